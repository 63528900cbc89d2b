package values

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// The values of the units of time, which are their seconds.
const (
	Minute = 60
	Hour   = 60 * Minute
	Day    = 24 * Hour
	Week   = 7 * Day
)

// A length is an amount of time. Months are apart because they vary.
type length struct{ months, seconds ratio }

var noLength = length{wholeNumber(0), wholeNumber(0)}

// length reads "2 hours and 5 minutes", "1h30" and "an hour and a half". Each
// unit stands once.
func (p *parser) length() (length, bool) {
	if p.present&(Unit|LongUnit) == 0 || !p.is(startsQuantity|Whole|Unit|LongUnit) && !p.peek(1).is(Whole) {
		return length{}, false
	}
	if p.peek(-1).is(HourArticle) && p.peek(1).has(HourMark) { // "a las 19 horas"
		return length{}, false
	}
	total, end := noLength, p.at
	const mostUnits = 8
	var used [mostUnits]int64
	for i := range used {
		count, size, ok := p.countOfUnit()
		ok = ok && !slices.Contains(used[:i], size)
		if !ok && i == 0 {
			return total, false
		}
		if !ok {
			p.at = end
			isName := p.inSentence && i == 1 && p.peek(-1).has(Homonym) // "3D", "my 30s"
			return total.add(p.remainder(used[i-1])), !isName
		}
		total, used[i], end = total.add(count, size), size, p.at
		p.skip(comma)
		if !p.skip(And) {
			p.skipKeyword(BeforeCents)
		}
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

// countOfUnit reads "2 hours", "half an hour", "an hour" and "all day".
func (p *parser) countOfUnit() (count ratio, size int64, ok bool) {
	p.skipBefore(The|Article, Whole)
	isWhole := p.skip(Whole)
	if isWhole && p.language.OmitsArticles { // "todo el día"
		p.skipBefore(The|Article, Unit|LongUnit)
	}
	p.skipBefore(Article, Part) // "a half hour"
	if p.language.Compounds && !p.is(Cardinal) {
		p.skipBefore(Article, Fraction) // "eine Dreiviertelstunde"
	}
	if p.peek(2).touchesAs(dash) && !p.inSentence {
		p.skipBefore(Article, endsNumber&^Scale) // "a 20-minute"
	}
	count, ok = try(p, (*parser).quantity)
	switch {
	case ok:
		p.skipOfA(Unit | LongUnit)
		if p.is(Whole) || p.peek(0).touchesAs(Hedge) { // "2 more hours", "20ish minutes"
			p.skipBefore(Whole|Hedge, Unit|LongUnit)
		}
	case p.impliesOne(isWhole):
		count = wholeNumber(1)
	default:
		return count, 0, false
	}
	p.skip(dash)
	if p.atStrayLetter() {
		return count, 0, false
	}
	if months, ok := p.take(LongUnit); ok {
		return count, -months, true
	}
	size, ok = p.take(Unit)
	return count, size, ok
}

// impliesOne reports whether a unit without a number counts one, and skips its
// article. "All night" is no 24 hours, and in a sentence "a second" is an ordinal.
func (p *parser) impliesOne(isWhole bool) bool {
	hasArticle := p.skip(Article)
	switch t := p.peek(0); {
	case t.size == 1 || t.isPlural():
		return false
	case t.is(NamedTime): // The Spanish "medio día" is half a day, or noon.
		return t.is(Unit) && (!p.inSentence || p.peek(-1).is(For))
	case hasArticle:
		return !p.inSentence || !t.is(Ordinal)
	case p.atAndAHalf(): // "hour and a half"
		return t.is(Unit) || p.language.OmitsArticles
	default:
		return isWhole && !t.is(PartOfDay)
	}
}

// atAndAHalf reports whether "and a half" or the like follows the next word.
func (p *parser) atAndAHalf() bool {
	isBare := p.language.OmitsArticles && p.peek(2).is(Part)
	return p.peek(1).is(And) && (isBare || p.peek(2).is(Article) && p.peek(3).is(Part))
}

// remainder reads what follows the last unit without naming one: "and a half"
// of it, or the minutes of "1h30".
func (p *parser) remainder(last int64) (count ratio, size int64) {
	start := p.at
	if p.skip(And) {
		if n, ok := p.fraction(); ok && n.isBelow(1) {
			return n, last
		}
	}
	p.at = start
	if (last == Hour || last == Minute) && (!p.inSentence || p.peek(0).touches) {
		p.skip(And)
		if n, ok := p.small(); ok && n < 60 {
			return wholeNumber(n), last / 60
		}
	}
	p.at = start
	return wholeNumber(0), 0
}

// fromNow reads "in a week", "in a week's time" and "a week ago".
func (p *parser) fromNow() (l length, direction int64, ok bool) {
	if direction, isFirst := p.takeKeyword(AwayFirst); isFirst {
		p.skipAll(Hedge)
		l, ok = p.length()
		return l, direction, ok
	}
	ahead := p.skip(In)
	if ahead {
		p.skip(Hedge)
	}
	l, ok = p.length()
	if !ok {
		return l, 0, false
	}
	if !ahead {
		direction, ok = p.takeKeyword(Away)
		return l, direction, ok
	}
	if p.is(apostrophe) && p.peek(1).has(TimeWord) {
		p.at++
	}
	if !p.skipKeyword(TimeWord) {
		p.takeKeywordValue(Away, 1)
	}
	return l, 1, true
}

// from returns the day that lies l from d, or 0 if l isn't whole days.
func (l length) from(d calendar.Day, direction int64) calendar.Day {
	if !l.months.isWhole() || !l.seconds.isWhole() || l.seconds.num%Day != 0 {
		return 0
	}
	return d.AddMonths(direction * l.months.num).Add(direction * l.seconds.num / Day)
}
