package values

import (
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

const (
	saturday = int64(time.Saturday)
	sunday   = int64(time.Sunday)
	monday   = int64(time.Monday)

	unclearPeriod = `its first and last day, such as "April 10-14"`
)

// days returns the period from one day to another.
func (p *parser) days(from, to calendar.Day) Range {
	r := Range{Shape: Period}
	switch {
	case from != 0 && to != 0:
		r.add(closed(int64(from), int64(to)))
	case p.today == 0:
		r.Expected = noClock
	default:
		r.Expected = "days that the calendar has"
	}
	return r
}

// period reads a stretch of days that has a name.
func (p *parser) period() (Range, bool) {
	if p.present&(Unit|LongUnit|Month|Holiday|digits) == 0 && p.keywords&Weekend == 0 {
		return Range{}, false
	}
	p.setToday()
	start := p.at
	r, ok := longest(p, (*parser).namedPeriod, (*parser).daysAround, (*parser).partOfPeriod)
	return r, ok && !p.cutsDate(start)
}

// cutsDate reports whether a date starts after start and goes on past the position, as in "check in March 8".
func (p *parser) cutsDate(start int) (cuts bool) {
	end := p.at
	for i := start + 1; i < end && !cuts; i++ {
		p.at = i
		_, ok := p.day()
		cuts = ok && p.at > end && !p.splitsWord()
	}
	p.at = end
	return cuts
}

// namedPeriod reads "next week", "over the weekend", "in March" and "last year".
func (p *parser) namedPeriod() (Range, bool) {
	hasPreposition := p.skip(In) || p.skipKeyword(During)
	r, ok := longest(p,
		(*parser).wholeWeek, (*parser).weekend, (*parser).wholeMonth, (*parser).calendarYear, (*parser).weekOf)
	if hasPreposition {
		r.needs.before = 0
	}
	return r, ok
}

// daysAround reads "the next 3 days", "the past month" and "within a week", each of which includes today.
func (p *parser) daysAround() (Range, bool) {
	l, direction, ok := p.stretch()
	if !ok || l.months == wholeNumber(0) && l.seconds.num%Day != 0 {
		return Range{}, false
	}
	if direction < 0 {
		return p.days(l.from(p.today, direction), p.today), true
	}
	return p.days(p.today, l.from(p.today, direction)), true
}

// stretch reads a length that starts or ends now.
func (p *parser) stretch() (l length, direction int64, ok bool) {
	isWithin := p.skipKeyword(Within)
	if !isWithin && !p.skip(In) {
		p.skipKeyword(During)
	}
	hasThe := p.skip(The)
	if before := p.peek(-1); p.is(Final) && before.has(Function) && !before.is(The|For|In|Of|Relation) {
		return l, 0, false // "It will last 7 days."
	}
	isComing := p.is(Coming)
	direction, _ = p.take(Shift | Coming)
	if direction == 0 && !isWithin || !isAdjacent(direction) {
		return l, 0, false
	}
	l, ok = try(p, (*parser).length)
	if direction == 0 {
		direction = p.direction()
	}
	isRolling := hasThe || isComing // Without "the", "next week" is the calendar's.
	if !ok && isRolling && !p.has(Plural) && !p.is(PartOfDay) {
		if months, found := p.take(LongUnit); found {
			l, ok = noLength.add(wholeNumber(1), -months), true
		} else if size, found := p.take(Unit); found {
			l, ok = noLength.add(wholeNumber(1), size), size != Day // "The next day" follows some other day.
		}
	}
	return l, direction, ok && !p.is(Of)
}

// wholeWeek reads "this week", "next week" and "the week after next".
func (p *parser) wholeWeek() (Range, bool) {
	isRolling := p.is(The) && p.peek(1).is(Shift|Coming) || p.is(Coming) && !p.is(Shift)
	if isRolling || !p.is(Shift|The|Unit) {
		return Range{}, false
	}
	weeks, ok := p.week()
	return p.days(inWeek(p.today, weeks, monday), inWeek(p.today, weeks, sunday)), ok
}

// weekend reads "the weekend", "next weekend" and "the weekend after next".
func (p *parser) weekend() (Range, bool) {
	hasThe := p.skip(The) || p.peek(-1).is(WithThe)
	isComing := p.is(Coming)
	weeks, isShifted := p.take(Shift | Coming)
	if !p.skipKeyword(Weekend) {
		return Range{}, false
	}
	if !isShifted && p.is(Relation) && p.peek(1).is(Shift) && !p.peek(2).is(Unit|LongUnit|Weekday|Month) {
		direction, _ := p.take(Relation)
		last := inWeek(p.today, 2*direction, sunday)
		return p.days(last.Add(-1), last), p.takeValue(Shift, direction)
	}
	last := inWeek(p.today, weeks, sunday)
	other := last
	switch coming := nthFrom(p.today, 1, 1, saturday).Add(1); {
	case !isShifted && p.AfterDate != 0:
		last = nthFrom(p.AfterDate, 1, 1, sunday)
		other = last
	case weeks == 0 && p.Past:
		last = nearest(p.today, -1, saturday).Add(1)
		other = last
	case weeks == 1 && (isComing || p.NextComing && !p.NextWeek):
		last, other = coming, coming
	case weeks == 1 && p.NextComing:
		last = coming
	}
	r := p.days(last.Add(-1), last)
	if r.Count > 0 {
		r.add(closed(int64(other-1), int64(other)))
	}
	if !hasThe && !isShifted {
		r.needs = onlyAlone // "a weekend trip"
	}
	return r, true
}
