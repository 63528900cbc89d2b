package normalizers

import (
	"cmp"
	"math"
	"strconv"
	"time"
)

// maxSeconds is the longest span that a [time.Duration] holds: 292 years.
const maxSeconds = math.MaxInt64 / int64(time.Second)

// A Duration is a length of time in whole seconds. No slot accepts one that is
// negative, or too long for a [time.Duration].
type Duration struct{ seconds int64 }

// NewDuration returns a duration of so many seconds.
func NewDuration(seconds int64) Duration { return Duration{seconds} }

// DurationOf returns d without its fraction of a second.
func DurationOf(d time.Duration) Duration { return Duration{int64(d / time.Second)} }

// decodeDuration reads a duration's canonical text, a count of seconds.
func decodeDuration(text string) (Duration, error) {
	seconds, err := strconv.ParseInt(text, 10, 64)
	if err != nil || seconds < 0 || seconds > maxSeconds {
		return Duration{}, &ParseError{text, "a duration in seconds, such as 5400"}
	}
	return Duration{seconds}, nil
}

// Seconds returns the count of seconds.
func (d Duration) Seconds() int64 { return d.seconds }

// Std returns d as the standard library's type.
func (d Duration) Std() time.Duration { return time.Duration(d.seconds) * time.Second }

// Compare returns -1 if d is shorter than e, 0 if they are equal, and +1 otherwise.
func (d Duration) Compare(e Duration) int { return cmp.Compare(d.seconds, e.seconds) }

// String returns the count of seconds. For people, print [Duration.Std].
func (d Duration) String() string { return strconv.FormatInt(d.seconds, 10) }

// AppendText implements [encoding.TextAppender].
func (d Duration) AppendText(b []byte) ([]byte, error) {
	return strconv.AppendInt(b, d.seconds, 10), nil
}

// MarshalText implements [encoding.TextMarshaler].
func (d Duration) MarshalText() ([]byte, error) { return d.AppendText(nil) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Duration) UnmarshalText(text []byte) error { return unmarshal(d, text, decodeDuration) }
