package spoken

import (
	"math"
	"time"
)

// The units, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day

	maxSeconds = math.MaxInt64 / int64(time.Second)
)

// A length is an amount of time. Months are apart because they vary.
type length struct{ months, seconds ratio }

func (p *parser) duration() (Reading, bool) {
	return longest(p, (*parser).spokenDuration, (*parser).stopwatch, (*parser).isoDuration, (*parser).unitless)
}

func seconds(n ratio) Reading {
	if !n.isWhole() || n.num > maxSeconds {
		return expected("a duration of whole seconds, up to 292 years")
	}
	return one(n.num)
}

func (l length) reading() Reading {
	if l.months != wholeNumber(0) {
		return expected("a duration in weeks, days or less, since months and years vary")
	}
	return seconds(l.seconds)
}

func (p *parser) spokenDuration() (Reading, bool) {
	l, ok := p.length()
	return l.reading(), ok
}

// length reads "2 hours and 5 minutes", "1h30" and "an hour and a half". Each
// unit stands once.
func (p *parser) length() (length, bool) {
	if p.present&(unit|longUnit) == 0 || !p.is(startsQuantity|whole) && !p.peek(1).is(whole) {
		return length{}, false
	}
	total, end := length{wholeNumber(0), wholeNumber(0)}, p.at
	var used [8]int64
	for i := range used {
		count, size, ok := p.countOfUnit()
		for _, earlier := range used[:i] {
			ok = ok && size != earlier
		}
		if !ok && i == 0 {
			return total, false
		}
		if !ok {
			p.at = end
			return total.add(p.remainder(used[i-1])), true
		}
		total, used[i], end = total.add(count, size), size, p.at
		p.skip(comma)
		p.skip(and)
	}
	return total, false
}

// add adds count units. A unit's size is its seconds, or minus its months.
func (l length) add(count ratio, size int64) length {
	if size < 0 {
		l.months = l.months.plus(count.times(-size))
	} else {
		l.seconds = l.seconds.plus(count.times(size))
	}
	return l
}

func (p *parser) countOfUnit() (count ratio, size int64, ok bool) {
	start := p.at
	p.skipBefore(the|article, whole)
	p.skip(whole)
	p.skipBefore(article, part) // "a half hour"
	if count, ok = try(p, (*parser).quantity); ok {
		p.skipOfA(unit | longUnit)
		p.skipBefore(whole, unit|longUnit)
	} else if count = wholeNumber(1); !p.skip(article) && p.at == start || p.peek(0).size == 1 {
		return count, 0, false
	}
	p.skip(dash)
	if p.peek(0).size == 1 && p.inSentence && !p.peek(0).touches {
		return count, 0, false
	}
	if months, ok := p.take(longUnit); ok {
		return count, -months, true
	}
	size, ok = p.take(unit)
	return count, size, ok
}

// remainder reads what follows the last unit without naming one: "and a half"
// of it, or the minutes of "1h30".
func (p *parser) remainder(last int64) (count ratio, size int64) {
	start := p.at
	if p.skip(and) {
		if n, ok := p.fraction(); ok && n.isBelow(1) {
			return n, last
		}
	}
	p.at = start
	if (last == hour || last == minute) && (!p.inSentence || p.peek(0).touches) {
		p.skip(and)
		if n, ok := p.small(); ok && n < 60 {
			return wholeNumber(n), last / 60
		}
	}
	p.at = start
	return wholeNumber(0), 0
}

// stopwatch reads "1:30:00", "1:30 hours" and "1:30", which may be either.
func (p *parser) stopwatch() (Reading, bool) {
	n, ok := p.takeDigits(1, 3)
	fields := 1
	for ; ok && fields < 3 && p.joins(0, colon); fields++ {
		p.at++
		var rest int64
		rest, ok = p.takeDigits(2, 2)
		n, ok = n*60+rest, ok && rest < 60
	}
	switch {
	case !ok || fields == 1:
		return Reading{}, false
	case p.takeValue(unit, hour) && fields == 2:
		return one(n * minute), true
	case fields == 2 && p.takeValue(unit, minute):
		return one(n), true
	}
	r := one(n)
	if fields == 2 {
		r = either(n, n*minute)
	}
	r.needs = onlyAlone
	return r, true
}

// isoDuration reads ISO 8601, such as P1DT2H30M. Its letters belong to no language.
func (p *parser) isoDuration() (Reading, bool) {
	if !p.is(letters) || p.peek(0).size > 2 {
		return Reading{}, false
	}
	total, afterT, found := length{wholeNumber(0), wholeNumber(0)}, false, false
	for first := true; ; first = false {
		count := wholeNumber(0)
		if !first {
			if !p.peek(0).touchesAs(digits) {
				return total.reading(), found
			}
			count, _ = p.numeral()
		}
		t := p.peek(0)
		if !p.skip(letters) || t.end-t.start > 2 {
			return Reading{}, false
		}
		size, known := isoUnit(p.text[t.start]|0x20, afterT)
		if !known || first != (size == 0) || t.end-t.start == 2 && (afterT || p.text[t.start+1]|0x20 != 't') {
			return Reading{}, false
		}
		total, afterT, found = total.add(count, size), afterT || t.end-t.start == 2, !first
	}
}

func isoUnit(letter byte, afterT bool) (size int64, ok bool) {
	units := map[byte]int64{'p': 0, 'y': -12, 'm': -1, 'w': week, 'd': day}
	if afterT {
		units = map[byte]int64{'h': hour, 'm': minute, 's': 1}
	}
	size, ok = units[letter]
	return size, ok
}

// unitless reads a number of the settings' unit. Without one, plain digits are
// the canonical text of a duration: seconds.
func (p *parser) unitless() (Reading, bool) {
	start := p.at
	n, ok := p.quantity()
	r := seconds(n.times(max(p.Unit, 1)))
	if ok && p.Unit == 0 && (p.at > start+1 || !p.peek(-1).is(digits)) {
		r = Reading{}
	}
	r.needs = onlyAlone
	return r, ok
}
