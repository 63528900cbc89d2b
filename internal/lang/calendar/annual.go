package calendar

import "time"

// An Annual is a rule that gives one day in each year.
type Annual struct {
	// Month and Day are the date, unless Easter is set.
	Month time.Month
	Day   int

	// If Moves is set, the day is the first Weekday from that date on. The
	// fourth Thursday of a month is the first from its 22nd on.
	Moves   bool
	Weekday time.Weekday

	Easter Easter
	Offset int64 // days that are added last
}

// An Easter is a way to reckon Easter Sunday.
type Easter uint8

// The reckonings.
const (
	Western Easter = iota + 1
	Orthodox
)

// In returns the rule's day in a year, or 0 if the calendar doesn't have it.
func (a *Annual) In(year int) Day {
	d := On(year, a.Month, a.Day)
	switch {
	case a.Easter != 0:
		d = a.Easter.fullMoon(year).Add(1).onOrAfter(time.Sunday)
	case a.Moves:
		d = d.onOrAfter(a.Weekday)
	}
	return d.Add(a.Offset)
}

func (d Day) onOrAfter(weekday time.Weekday) Day { return d.Add(int64(weekday-d.Weekday()+7) % 7) }

// fullMoon returns the day of the first full moon of spring, by a church's tables. Easter is the Sunday after it.
func (e Easter) fullMoon(year int) Day {
	const cycle, lunarMonth = 19, 30 // The moon's phases fall on the same dates every 19 years.
	century, place := year/100, year%cycle
	equinox, skippedLeapDays := On(year, time.March, 21), century-century/4
	if e == Orthodox { // It counts in the Julian calendar.
		return equinox.Add(int64((cycle*place+15)%lunarMonth + skippedLeapDays - 2))
	}
	moonDrift := (8*century + 13) / 25
	days := (cycle*place + 15 + skippedLeapDays - moonDrift) % lunarMonth
	if days == 29 || days == 28 && place > 10 { // The tables end on April 18, and use no date twice in a cycle.
		days--
	}
	return equinox.Add(int64(days))
}
