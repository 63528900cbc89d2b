// Package calendar does arithmetic on days of the Gregorian calendar.
package calendar

import "time"

// A Day counts days: 1 is 0001-01-01, and 0 is no day.
type Day int32

// The days that have a four-digit year.
const (
	First Day = 1
	Last  Day = 3652059
)

const (
	secondsPerDay = 24 * 60 * 60
	unixEpoch     = 719163 // 1970-01-01
)

// lastYear is the last one with four digits.
const lastYear = 9999

// On returns the given day, or 0 if the calendar doesn't have it.
func On(year int, month time.Month, day int) Day {
	isMonth := year >= 1 && year <= lastYear && month >= time.January && month <= time.December
	if !isMonth || day < 1 || day > MonthLength(year, month) {
		return 0
	}
	// A year that starts in March has its leap day last.
	months := int(month - time.March)
	if months < 0 {
		year, months = year-1, months+12
	}
	const marchToDecember = 306 // the days of the year 0 that this count includes
	leapDays := year/4 - year/100 + year/400
	daysOfMonths := (months*153 + 2) / 5 // From March on, each five months have 153 days: 31, 30, 31, 30 and 31.
	return Day(year*365 + leapDays + daysOfMonths + day - marchToDecember)
}

// MonthLength returns the number of days in a month.
func MonthLength(year int, month time.Month) int {
	switch {
	case month != time.February:
		return 30 + int(month+month/time.August)%2 // Odd months are long until July, and even ones from August.
	case year%4 == 0 && (year%100 != 0 || year%400 == 0):
		return 29
	default:
		return 28
	}
}

// Date returns the year, month and day of d.
func (d Day) Date() (year int, month time.Month, day int) {
	return time.Unix((int64(d)-unixEpoch)*secondsPerDay, 0).UTC().Date()
}

// Weekday returns the day of the week.
func (d Day) Weekday() time.Weekday { return time.Weekday(d % 7) }

// Add returns the day n days after d, or 0 if that is outside First to Last.
func (d Day) Add(n int64) Day {
	if d == 0 || n < int64(First-d) || n > int64(Last-d) {
		return 0
	}
	return d + Day(n)
}

// AddMonths returns the same day of the month n months after d's, or that
// month's last day if it is shorter. Like Add, it returns 0 if out of range.
func (d Day) AddMonths(n int64) Day {
	const most = 12 * lastYear
	if d == 0 || n == 0 {
		return d
	}
	if n < -most || n > most {
		return 0
	}
	year, month, day := d.Date()
	months := year*12 + int(month) - 1 + int(n)
	year, month = months/12, time.Month(months%12+1)
	return On(year, month, min(day, MonthLength(year, month)))
}
