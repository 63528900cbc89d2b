package values

import "github.com/dstgen/dstgen/internal/lang/calendar"

// inWeek returns the given weekday of the week that is some weeks from d's.
// Weeks start on Monday.
func inWeek(d calendar.Day, weeks, weekday int64) calendar.Day {
	return d.Add(weeks*7 + (weekday+6)%7 - (int64(d.Weekday())+6)%7)
}

// nthFrom returns the nth such weekday after d, or before it if direction is -1.
func nthFrom(d calendar.Day, n, direction, weekday int64) calendar.Day {
	days := ((weekday-int64(d.Weekday()))*direction+13)%7 + 1
	return d.Add(direction * (days + (n-1)*7))
}

// nearest is like nthFrom for the first such weekday, but d itself counts.
func nearest(d calendar.Day, direction, weekday int64) calendar.Day {
	return nthFrom(d.Add(-direction), 1, direction, weekday)
}

// dayOfWeek reads a date that is given by its weekday.
func (p *parser) dayOfWeek() (Reading, bool) {
	if p.present&weekday == 0 {
		return Reading{}, false
	}
	p.skip(the)
	switch {
	case p.is(weekday):
		return p.weekdayFirst()
	case p.is(shift | coming | in):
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
	weekday, _ := p.take(weekday)
	end := p.at
	p.skip(dot)
	p.skip(comma | of)
	if weeks, ok := p.week(); ok {
		return onDay(inWeek(p.today, weeks, weekday)), true
	}
	p.at = end
	if direction, ok := p.take(relation); ok {
		if r, ok := try(p, (*parser).day); ok && (!p.inSentence || r.needs == context{}) {
			return r.moved(func(d calendar.Day) calendar.Day { return nthFrom(d, 1, direction, weekday) }), true
		}
		if p.takeValue(shift, direction) {
			return p.shifted(direction, weekday).moved(func(d calendar.Day) calendar.Day { return d.Add(7 * direction) }), true
		}
	}
	if p.at = end; !p.inSentence && p.is(shift) { // the British "Friday next"
		if direction, _ := p.take(shift); direction != 0 {
			return p.shifted(direction, weekday), true
		}
	}
	p.at = end
	if days := p.weekLater(); days > 0 {
		return onDay(nearest(p.today, 1, weekday).Add(days)), true
	}
	// Said on a Friday, "Friday" may be today or a week away.
	r := eitherDay(nearest(p.today, p.direction(), weekday), nthFrom(p.today, 1, p.direction(), weekday))
	if said.is(homonym) {
		r.needs = context{before: on | forWord}
	}
	return r, !said.isPlural()
}

// week reads "next week", "the week after next" and "in two weeks", and returns
// how many weeks away that is.
func (p *parser) week() (weeks int64, ok bool) {
	start := p.at
	p.skip(the)
	if weeks, ok = p.take(shift | coming); ok {
		return weeks, p.takeValue(unit, week)
	}
	if p.takeValue(unit, week) {
		direction, ok := p.take(relation)
		return 2 * direction, ok && p.takeValue(shift, direction)
	}
	p.at = start
	l, direction, ok := p.fromNow()
	return direction * l.seconds.num / week, ok && l.isFixed() && l.seconds.num%week == 0
}

// weekFirst reads "next week on Friday" and "2 weeks ago on Friday".
func (p *parser) weekFirst() (Reading, bool) {
	weeks, ok := p.week()
	p.skip(comma)
	p.skip(on)
	weekday, found := p.take(weekday)
	return onDay(inWeek(p.today, weeks, weekday)), ok && found
}

// shiftedWeekday reads "next Friday", "last Friday" and "this coming Friday".
func (p *parser) shiftedWeekday() (Reading, bool) {
	isComing := p.is(coming)
	direction, _ := p.take(shift | coming)
	weekday, ok := p.take(weekday)
	if isComing {
		return onDay(nthFrom(p.today, 1, direction, weekday)), ok
	}
	return p.shifted(direction, weekday), ok
}

func (p *parser) shifted(direction, weekday int64) Reading {
	if direction == 0 {
		return onDay(nearest(p.today, p.direction(), weekday))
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
	weekday, found := p.take(weekday)
	if !ok || !found || n == 0 {
		return Reading{}, false
	}
	if direction, ok := p.take(away); ok {
		return onDay(nthFrom(p.today, n, direction, weekday)), true
	}
	direction, ok := p.take(relation)
	if !ok {
		return Reading{}, false
	}
	r, ok := p.day()
	return r.moved(func(d calendar.Day) calendar.Day { return nthFrom(d, n, direction, weekday) }), ok
}
