package values

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// twoBounds reads bounds that are each whole: "before 5pm but after 2pm", "3 at least, 5 at most".
func (p *parser) twoBounds() (Range, bool) {
	lower, ok := p.bounded()
	if !ok || lower.Shape != Bound || lower.Count == 0 {
		return Range{}, false
	}
	r := Range{Shape: Ends, Currency: lower.Currency, Currencies: lower.Currencies, link: p.at, hasOwnEnds: true}
	p.skipBetweenBounds()
	upper, ok := p.bounded()
	if !ok || upper.Shape != Bound || upper.Count == 0 || upper.Intervals[0].HasTo == lower.Intervals[0].HasTo {
		return Range{}, false
	}
	if upper.Currency != lower.Currency || !slices.Equal(upper.Currencies, lower.Currencies) {
		return r.refused(oneCurrency), true
	}
	if lower.Intervals[0].HasTo {
		lower, upper = upper, lower
	}
	for _, from := range lower.Intervals[:lower.Count] {
		for _, to := range upper.Intervals[:upper.Count] {
			r.add(closed(from.From, to.To))
		}
	}
	r.Ranked = lower.Ranked && upper.Ranked
	return r, true
}

// boundBeforeUnit reads "2+ hours" and "20 or more dollars".
func (p *parser) boundBeforeUnit() (Range, bool) {
	n, ok := p.scaledQuantity()
	if !ok {
		return Range{}, false
	}
	if !p.has(AmountLimit | Or) {
		return Range{}, false
	}
	side, ok := p.boundAfter()
	if !ok {
		return Range{}, false
	}
	var r Reading
	if p.kind == Money {
		var in denomination
		in, ok = p.currency()
		r = moneyReading(1, n, in)
	} else {
		var size int64
		size, ok = p.take(Unit)
		r = seconds(n.times(size))
	}
	return p.opened(r.atBothEnds(), side), ok
}

// twoLengthsAway reads "in 2 to 3 days", "in 10-15 minutes" and "5 or 6 weeks ago".
func (p *parser) twoLengthsAway() (Range, bool) {
	isAhead := p.skip(In)
	if isAhead {
		p.skip(Hedge)
	}
	count, ok := p.quantity()
	if !ok || !p.skip(dash) && !p.skipKeyword(Through|Or) {
		return Range{}, false
	}
	far, ok := p.length()
	if !ok || !p.peek(-1).is(Unit|LongUnit) {
		return Range{}, false
	}
	unit := p.peek(-1).word
	near := noLength.add(count, cmp.Or(unit.valueAs(Unit), -unit.valueAs(LongUnit)))
	direction, isAway := p.takeKeyword(Away)
	if isAhead {
		direction = 1
	} else if !isAway {
		return Range{}, false
	}
	if direction < 0 {
		near, far = far, near
	}
	var r Range
	if p.kind == Date {
		p.setToday()
		ok = far.seconds.num%Day == 0 && near.seconds.num%Day == 0
		r = p.days(near.from(p.origin(), direction), far.from(p.origin(), direction))
	} else {
		ok = far.isFixed() && near.isFixed() && max(far.seconds.num, near.seconds.num) < Day
		r = p.hoursBetween(direction*near.seconds.num, direction*far.seconds.num)
	}
	r.Shape = Ends
	return r, ok
}

// stay reads a first day and a length: "from Friday for 3 nights" and "3 nights from Friday".
func (p *parser) stay() (Range, bool) {
	var (
		first   Reading
		l       length
		unit    *token
		ok      bool
		before  = p.peek(-1)
		saysFor = p.skip(For)
	)
	l, ok = try(p, (*parser).length)
	if ok {
		unit = p.peek(-1)
		isStay := saysFor || unit.is(PartOfDay) || p.has(Starting) || p.language.FromStartsStay // "A week from Friday" is one day.
		if !isStay || !p.takeKeywordValue(TimeBound, int64(AtLeast)) {
			return Range{}, false
		}
		p.skip(On)
		first, ok = p.date()
	} else {
		p.takeKeywordValue(TimeBound, int64(AtLeast))
		p.skip(On)
		first, ok = p.date()
		p.skip(comma)
		if !ok || saysFor || !p.skip(For) {
			return Range{}, false
		}
		l, ok = p.length()
		unit = p.peek(-1)
	}
	if !ok || l.seconds.num%Day != 0 || p.inSentence && (first.needs.never || p.splitsWord() || before.is(Tens)) {
		return Range{}, false
	}
	r := Range{Shape: Start, Expected: first.Expected}
	for _, v := range first.Values[:first.Count] {
		last := l.from(calendar.Day(v), 1)
		if last == 0 {
			return r.refused(unclearPeriod), true
		}
		if !unit.is(PartOfDay) { // Unless nights are counted, the first day may be one of them.
			r.add(closed(v, int64(last-1)))
		}
		r.add(closed(v, int64(last)))
	}
	return r, true
}
