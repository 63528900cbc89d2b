package normalizers

import (
	"cmp"
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// A Date is a day of the years 1 to 9999, in no particular time zone.
// The zero Date is not a valid date, and its text is empty.
type Date struct{ day calendar.Day }

// NewDate returns the given date, or the zero Date if there is no such day.
// Unlike [time.Date], it doesn't turn February 30 into a day of March.
func NewDate(year int, month time.Month, day int) Date {
	return Date{calendar.On(year, month, day)}
}

// DateOf returns the date of t in t's own zone.
func DateOf(t time.Time) Date { return NewDate(t.Date()) }

// decodeDate reads a date's canonical text, YYYY-MM-DD.
func decodeDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if d := DateOf(t); err == nil && d.IsValid() {
		return d, nil
	}
	return Date{}, &ParseError{text, "a date such as 2027-03-01"}
}

// IsValid reports whether d is not the zero Date.
func (d Date) IsValid() bool { return d.day != 0 }

// Date returns the year, month and day of d.
func (d Date) Date() (year int, month time.Month, day int) { return d.day.Date() }

// Weekday returns the day of the week.
func (d Date) Weekday() time.Weekday { return d.day.Weekday() }

// AddDays returns the date n days later. It returns the zero Date if d is zero
// or the result is out of range.
func (d Date) AddDays(n int) Date { return Date{d.day.Add(int64(n))} }

// Sub returns the number of days from e to d.
func (d Date) Sub(e Date) int { return int(d.day - e.day) }

// Compare returns -1 if d is before e, 0 if they are equal, and +1 otherwise.
func (d Date) Compare(e Date) int { return cmp.Compare(d.day, e.day) }

// At returns the moment at which clocks in loc show t on d.
func (d Date) At(t Time, loc *time.Location) time.Time {
	year, month, day := d.Date()
	return time.Date(year, month, day, t.Hour(), t.Minute(), 0, 0, loc)
}

// String returns d as YYYY-MM-DD.
func (d Date) String() string { return string(d.appendTo(nil)) }

// AppendText implements [encoding.TextAppender].
func (d Date) AppendText(b []byte) ([]byte, error) { return d.appendTo(b), nil }

// MarshalText implements [encoding.TextMarshaler].
func (d Date) MarshalText() ([]byte, error) { return d.AppendText(nil) }

// UnmarshalText implements [encoding.TextUnmarshaler]. Empty text is the zero Date.
func (d *Date) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*d = Date{}
		return nil
	}
	return unmarshal(d, text, decodeDate)
}

func (d Date) appendTo(b []byte) []byte {
	if !d.IsValid() {
		return b
	}
	return d.At(Time{}, time.UTC).AppendFormat(b, time.DateOnly)
}
