package values

import (
	"cmp"
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// lastOne is the day of "the last day" and "the last Friday".
const lastOne = -1

// A pattern is what a text says about a day of a month.
type pattern struct {
	year, month, day int64 // the month is 0 if it was left out
	exact            bool  // the year is known
	direction        int64 // from "next" or "last", or 0

	// These are a weekday plus one, or 0.
	nthWeekday int64 // day counts these
	weekday    int64 // the date is said to fall on this

	numeric, dotted bool // month and day are digits, which may be the other way round
	needs           context

	// A holiday has no day of a month. It is found by one of its rules at a time.
	holiday *HolidayName
	country string
	annual  *calendar.Annual
}

// in returns the pattern's day in a month, or 0 if the month has none.
func (pt pattern) in(year, month int64) calendar.Day {
	if pt.annual != nil {
		return pt.annual.In(int(year))
	}
	y, m := int(year), time.Month(month)
	n, direction := pt.day, int64(1)
	from := calendar.On(y, m, 1)
	if from == 0 {
		return 0
	}
	first, last := from, from+calendar.Day(calendar.MonthLength(y, m))-1
	if pt.day == lastOne {
		from, n, direction = last, 1, -1
	}
	d := from.Add(n - 1)
	if pt.nthWeekday != 0 {
		d = nearest(from, direction, pt.nthWeekday-1).Add((n - 1) * daysPerWeek)
	}
	if d < first || d > last {
		return 0
	}
	return d
}

// search returns the pattern's first day from a day on, in a direction.
func (pt pattern) search(from calendar.Day, direction int64) calendar.Day {
	if from == 0 {
		return 0
	}
	year, month, _ := from.Date()
	// Months are counted from the year 0, so that a step can cross a year's end.
	months, step := int64(year)*monthsPerYear+int64(month)-1, direction
	if pt.month != 0 {
		months, step = int64(year)*monthsPerYear+pt.month-1, monthsPerYear*direction
	}
	const longestWait = 40 // years, for a fifth Friday of February
	for range longestWait + 1 {
		if d := pt.in(months/monthsPerYear, months%monthsPerYear+1); d != 0 && int64(d-from)*direction >= 0 {
			return d
		}
		months += step
	}
	return 0
}

func (pt pattern) fits(d calendar.Day) bool {
	return d != 0 && (pt.weekday == 0 || int64(d.Weekday()) == pt.weekday-1)
}

// resolve returns the day of a pattern, in the settings' order if it is numeric.
func (p *parser) resolve(pt pattern) Reading {
	if pt.holiday != nil {
		return p.locateHoliday(pt)
	}
	if !pt.numeric {
		return p.locate(pt)
	}
	swapped := pt
	swapped.month, swapped.day = pt.day, pt.month
	if p.DayFirst && !p.MonthFirst {
		pt, swapped = swapped, pt
	}
	a, b := p.locate(pt), p.locate(swapped)
	// Those who write dates with dots nearly all put the day first.
	undecided := p.DayFirst == p.MonthFirst && (p.DayFirst || pt.dotted)
	switch {
	case a.Count == 0:
		return b
	case b.Count > 0 && undecided:
		return either(a.Values[0], b.Values[0])
	default:
		return a
	}
}

func (p *parser) locate(pt pattern) Reading {
	const wrongWeekday = "a date that falls on the weekday that it names"
	if pt.month > monthsPerYear {
		return onDay(0)
	}
	direction := cmp.Or(pt.direction, p.direction())
	var d calendar.Day
	isAfter := p.AfterDate != 0 && pt.direction == 0
	switch {
	case pt.exact:
		d = pt.in(pt.year, pt.month)
	case isAfter:
		d, direction = pt.search(p.AfterDate.Add(1), 1), 1
	default:
		d = pt.search(p.today.Add(pt.direction), direction)
	}
	switch {
	case d == 0 || pt.fits(d):
		return onDay(d)
	case pt.exact || pt.direction != 0:
		return expected(wrongWeekday)
	}

	// The weekday shows that another month or year is meant.
	var behind calendar.Day
	if !isAfter {
		behind = pt.search(p.today, -direction)
	}
	if p.language.StrictWeekdays && max(behind-p.today, p.today-behind) > longestMonth {
		behind = 0
	}
	for pt.month == 0 && d != 0 && !pt.fits(d) {
		d = pt.search(d.Add(direction), direction)
	}
	switch {
	case pt.fits(behind) && pt.fits(d):
		return ranked(int64(behind), int64(d))
	case pt.fits(behind):
		return onDay(behind)
	case pt.fits(d):
		return onDay(d)
	default:
		return expected(wrongWeekday)
	}
}
