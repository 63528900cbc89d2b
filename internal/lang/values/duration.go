package values

import (
	"math"
	"strings"
	"time"
)

const maxSeconds = math.MaxInt64 / int64(time.Second)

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

// isFixed reports whether l is whole seconds that a duration can hold.
func (l length) isFixed() bool { return l.reading().Count == 1 }

func (p *parser) spokenDuration() (Reading, bool) {
	l, ok := p.length()
	return l.reading(), ok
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
	case p.takeValue(Unit, Hour) && fields == 2:
		return one(n * Minute), true
	case fields == 2 && p.takeValue(Unit, Minute):
		return one(n), true
	}
	r := one(n)
	if fields == 2 {
		r = either(n, n*Minute)
	}
	r.needs = onlyAlone
	return r, true
}

// isoDuration reads ISO 8601, such as P1DT2H30M. Its letters belong to no language.
func (p *parser) isoDuration() (Reading, bool) {
	if !p.is(letters) || p.peek(0).size > 2 {
		return Reading{}, false
	}
	size, afterT, ok := p.isoUnit(false)
	if !ok || size != 0 || !p.peek(0).touchesAs(digits) {
		return Reading{}, false
	}
	total := noLength
	for p.peek(0).touchesAs(digits) {
		count, _ := p.numeral()
		size, hasT, ok := p.isoUnit(afterT)
		if !ok || size == 0 {
			return Reading{}, false
		}
		total, afterT = total.add(count, size), afterT || hasT
	}
	return total.reading(), true
}

// The sizes of ISO 8601's units, before and after its T, as [length.add] takes them.
var (
	isoDateUnits = map[byte]int64{'p': 0, 'y': -monthsPerYear, 'm': -1, 'w': Week, 'd': Day}
	isoTimeUnits = map[byte]int64{'h': Hour, 'm': Minute, 's': 1}
)

// isoUnit reads a unit's letter, and the T that may follow it.
func (p *parser) isoUnit(afterT bool) (size int64, hasT, ok bool) {
	if !p.skip(letters) {
		return 0, false, false
	}
	text, units := p.source(p.at-1), isoDateUnits
	if afterT {
		units = isoTimeUnits
	}
	size, ok = units[text[0]|lowerCase]
	hasT = !afterT && strings.EqualFold(text[1:], "t")
	return size, hasT, ok && (len(text) == 1 || hasT)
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
