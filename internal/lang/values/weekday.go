package values

import "github.com/dstgen/dstgen/internal/lang/calendar"

// inWeek returns the given weekday of the week that is some weeks from d's.
// Weeks start on Monday.
func inWeek(d calendar.Day, weeks, weekday int64) calendar.Day {
	return d.Add(weeks*daysPerWeek + sinceMonday(weekday) - sinceMonday(int64(d.Weekday())))
}

// sinceMonday returns 0 for Monday, and 6 for Sunday.
func sinceMonday(weekday int64) int64 { return modulo(weekday-1, daysPerWeek) }

// modulo is the remainder that is never negative.
func modulo(n, divisor int64) int64 { return (n%divisor + divisor) % divisor }

// nthFrom returns the nth such weekday after d, or before it if direction is -1.
func nthFrom(d calendar.Day, n, direction, weekday int64) calendar.Day {
	apart := (weekday - int64(d.Weekday())) * direction
	toFirst := modulo(apart-1, daysPerWeek) + 1 // 1 to 7, since d itself doesn't count
	return d.Add(direction * (toFirst + (n-1)*daysPerWeek))
}

// nearest is like nthFrom for the first such weekday, but d itself counts.
func nearest(d calendar.Day, direction, weekday int64) calendar.Day {
	return nthFrom(d.Add(-direction), 1, direction, weekday)
}

// dayOfWeek reads a date that is given by its weekday.
func (p *parser) dayOfWeek() (Reading, bool) {
	if p.present&Weekday == 0 {
		return Reading{}, false
	}
	if !p.language.CardinalDays || !p.skipLeadOfDay(Weekday) {
		p.skip(The)
	}
	switch {
	case p.is(Weekday):
		return p.weekdayFirst()
	case p.is(Shift|Coming|In) || p.has(AwayFirst):
		return longest(p, (*parser).shiftedWeekday, (*parser).weekFirst)
	case p.inSentence:
		return p.countedWeekdays()
	default:
		return longest(p, (*parser).countedWeekdays, (*parser).weekFirst)
	}
}

// weekdayFirst reads "Friday", "Friday next week", "Friday after next" and
// "Friday before Christmas".
func (p *parser) weekdayFirst() (Reading, bool) {
	said := p.peek(0)
	recurs := said.isPlural() || p.peek(-1).is(The) && p.peek(-1).has(Plural) // "los lunes"
	weekday, _ := p.take(Weekday)
	end := p.at
	p.skip(dot)
	p.skip(comma | Of)
	if weeks, ok := p.week(); ok {
		return onDay(inWeek(p.today, weeks, weekday)), true
	}
	p.at = end
	if direction, ok := p.take(Relation); ok {
		if r, ok := try(p, (*parser).day); ok && (!p.inSentence || r.needs == context{}) {
			return r.moved(func(d calendar.Day) calendar.Day { return nthFrom(d, 1, direction, weekday) }), true
		}
		if p.takeValue(Shift, direction) {
			aWeekOn := func(d calendar.Day) calendar.Day { return d.Add(direction * daysPerWeek) }
			return p.shifted(direction, weekday).moved(aWeekOn), true
		}
	}
	p.at = end
	if !p.inSentence && p.is(Shift) { // the British "Friday next"
		if direction, _ := p.take(Shift); direction != 0 {
			return p.shifted(direction, weekday), true
		}
	}
	p.at = end
	if days := p.weekLater(); days > 0 {
		return onDay(nearest(p.today, 1, weekday).Add(days)), true
	}
	// Said on a Friday, "Friday" may be today or a week away.
	r := eitherDay(nearest(p.today, p.direction(), weekday), nthFrom(p.today, 1, p.direction(), weekday))
	if p.AfterDate != 0 {
		r = onDay(nthFrom(p.AfterDate, 1, 1, weekday))
	}
	if said.has(Homonym) {
		r.needs = context{before: On | For}
	}
	return r, !recurs
}

// week reads "next week", "the week after next" and "in two weeks", and returns
// how many weeks away that is.
func (p *parser) week() (weeks int64, ok bool) {
	start := p.at
	if p.language.ArticleBeforeShift { // "in der nächsten Woche"
		p.skipBefore(In, Shift)
	}
	p.skip(The)
	if weeks, ok := p.take(Shift | Coming); ok {
		return weeks, p.takeValue(Unit, Week)
	}
	if p.takeValue(Unit, Week) {
		direction, ok := p.take(Relation)
		return 2 * direction, ok && p.takeValue(Shift, direction)
	}
	p.at = start
	l, direction, ok := p.fromNow()
	toOrigin := int64(inWeek(p.origin(), 0, monday)-inWeek(p.today, 0, monday)) / daysPerWeek
	return toOrigin + direction*l.seconds.num/Week, ok && l.isFixed() && l.seconds.num%Week == 0
}

// weekFirst reads "next week on Friday" and "2 weeks ago on Friday".
func (p *parser) weekFirst() (Reading, bool) {
	weeks, ok := p.week()
	p.skip(comma)
	p.skip(On)
	if p.language.CardinalDays {
		p.skipLeadOfDay(Weekday)
	}
	weekday, found := p.take(Weekday)
	return onDay(inWeek(p.today, weeks, weekday)), ok && found
}

// shiftedWeekday reads "next Friday", "last Friday" and "this coming Friday".
func (p *parser) shiftedWeekday() (Reading, bool) {
	isComing, isRelative := p.is(Coming), p.has(Relative)
	direction, _ := p.take(Shift | Coming)
	weekday, ok := p.take(Weekday)
	if isRelative && p.otherDate != 0 { // "el lunes siguiente"
		return onDay(nthFrom(p.otherDate, 1, direction, weekday)), ok
	}
	if isComing {
		return onDay(nthFrom(p.today, 1, direction, weekday)), ok
	}
	return p.shifted(direction, weekday), ok
}

func (p *parser) shifted(direction, weekday int64) Reading {
	if direction == 0 {
		return onDay(nearest(p.today, p.direction(), weekday))
	}
	if !isAdjacent(direction) { // "übernächsten Freitag"
		return p.shifted(direction/2, weekday).moved(func(d calendar.Day) calendar.Day { return d.Add(direction / 2 * daysPerWeek) })
	}
	first, ofNextWeek := nthFrom(p.today, 1, direction, weekday), inWeek(p.today, 1, weekday)
	switch {
	case direction < 0 || p.NextComing && !p.NextWeek:
		return onDay(first)
	case p.NextComing:
		return eitherDay(first, ofNextWeek)
	default:
		return onDay(ofNextWeek)
	}
}

// countedWeekdays reads "2 Sundays from now" and "the second Sunday after Christmas".
func (p *parser) countedWeekdays() (Reading, bool) {
	n, ok := try(p, (*parser).ordinal)
	if !ok {
		n, ok = p.small()
	}
	weekday, found := p.take(Weekday)
	if !ok || !found || n == 0 {
		return Reading{}, false
	}
	if direction, ok := p.takeKeyword(Away); ok {
		return onDay(nthFrom(p.origin(), n, direction, weekday)), true
	}
	direction, ok := p.take(Relation)
	if !ok {
		return Reading{}, false
	}
	r, ok := p.day()
	return r.moved(func(d calendar.Day) calendar.Day { return nthFrom(d, n, direction, weekday) }), ok
}
