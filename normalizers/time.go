package normalizers

import (
	"cmp"
	"errors"
	"time"
)

const minutesPerDay = 24 * 60

// A Time is a time of day, to the minute, from 00:00 to 24:00. The zero Time
// is the midnight that starts a day, and 24:00 is the one that ends it.
type Time struct{ minutes int16 }

// NewTime returns the given time on the 24-hour clock. If there is no such
// time, the result is not valid and no slot accepts it.
func NewTime(hour, minute int) Time {
	if hour < 0 || hour > 24 || minute < 0 || minute > 59 || hour*60+minute > minutesPerDay {
		return Time{-1}
	}
	return Time{int16(hour*60 + minute)}
}

// TimeOf returns the time of day of t in t's own zone, without its seconds.
func TimeOf(t time.Time) Time { return NewTime(t.Hour(), t.Minute()) }

// decodeTime reads a time's canonical text, HH:MM.
func decodeTime(text string) (Time, error) {
	if text == "24:00" {
		return Time{minutesPerDay}, nil
	}
	t, err := time.Parse("15:04", text)
	if err != nil {
		return Time{}, &ParseError{text, "a time such as 19:30"}
	}
	return TimeOf(t), nil
}

// IsValid reports whether t is a time of day.
func (t Time) IsValid() bool { return t.minutes >= 0 }

// Hour returns the hour, from 0 to 24.
func (t Time) Hour() int { return int(t.minutes / 60) }

// Minute returns the minute within the hour.
func (t Time) Minute() int { return int(t.minutes % 60) }

// Compare returns -1 if t is before u, 0 if they are equal, and +1 otherwise.
func (t Time) Compare(u Time) int { return cmp.Compare(t.minutes, u.minutes) }

// String returns t as HH:MM.
func (t Time) String() string {
	text, err := t.AppendText(nil)
	if err != nil {
		return "invalid time"
	}
	return string(text)
}

// AppendText implements [encoding.TextAppender].
func (t Time) AppendText(b []byte) ([]byte, error) {
	if !t.IsValid() {
		return b, errors.New("normalizers: invalid time")
	}
	h, m := byte(t.Hour()), byte(t.Minute())
	return append(b, '0'+h/10, '0'+h%10, ':', '0'+m/10, '0'+m%10), nil
}

// MarshalText implements [encoding.TextMarshaler].
func (t Time) MarshalText() ([]byte, error) { return t.AppendText(nil) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Time) UnmarshalText(text []byte) error { return unmarshal(t, text, decodeTime) }
