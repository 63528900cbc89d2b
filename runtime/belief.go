package runtime

import (
	"strconv"

	"github.com/dstgen/dstgen/normalizers"
)

// A Status says what the user has said about a slot.
type Status uint8

// The statuses. False, 0, midnight and the text "dontcare" are ordinary values
// of a slot that is Set.
const (
	Unset    Status = iota // nothing yet
	Set                    // a value
	DontCare               // anything will do
	Unknown                // the user doesn't know
)

var statusNames = []string{"unset", "set", "dontcare", "unknown"}

// Values returns all the statuses.
func (Status) Values() []Status { return valuesOf(len(statusNames), Unset) }

// String returns "unset", "set", "dontcare" or "unknown".
func (s Status) String() string { return nameOf(statusNames, s) }

// MarshalText implements [encoding.TextMarshaler].
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Status) UnmarshalText(text []byte) error {
	return unmarshalName(s, statusNames, "status", text)
}

// A Belief is what a state holds about one slot. The zero Belief is unset.
// It is embedded in [Field] and [Entry], which add the value.
type Belief struct {
	value      scalar // zero unless the status is Set
	confidence float32
	turn       uint32
	status     Status
}

// Status returns the slot's status.
func (b Belief) Status() Status { return b.status }

// IsSet reports whether the slot holds a value.
func (b Belief) IsSet() bool { return b.status == Set }

// Confidence returns how sure the tracker is, from 0 to 1. It is 0 for an unset slot.
func (b Belief) Confidence() float32 { return b.confidence }

// Turn returns the turn that last set or reinforced the slot, counting from 1.
// It is 0 for an unset slot.
func (b Belief) Turn() int { return int(b.turn) }

// A Field is a slot of a generated state, with values of type T.
type Field[T any, C codec[T]] struct{ Belief }

// The fields of a generated state, one for each [Type].
type (
	Text                = Field[string, textCodec]
	Enum[E Enumeration] = Field[E, enumCodec[E]]
	Bool                = Field[bool, boolCodec]
	Int                 = Field[int, intCodec]
	Number              = Field[float64, numberCodec]
	Money               = Field[normalizers.Money, moneyCodec]
	Date                = Field[normalizers.Date, dateCodec]
	Time                = Field[normalizers.Time, timeCodec]
	Duration            = Field[normalizers.Duration, durationCodec]
)

// Get returns the value if the status is [Set].
func (f Field[T, C]) Get() (v T, ok bool) {
	if f.status != Set {
		return v, false
	}
	var c C
	return c.decode(f.value), true
}

// Or returns the value if the status is [Set], and fallback otherwise.
func (f Field[T, C]) Or(fallback T) T {
	if v, ok := f.Get(); ok {
		return v
	}
	return fallback
}

// Filter returns what a search should be narrowed to: the value if the status
// is [Set], nothing if it is [DontCare], and fallback otherwise.
func (f Field[T, C]) Filter(fallback T) Optional[T] {
	if f.status == DontCare {
		return Optional[T]{}
	}
	return Some(f.Or(fallback))
}

// String returns the value's canonical text, or the status in angle brackets.
func (f Field[T, C]) String() string {
	if v, ok := f.Get(); ok {
		var c C
		return c.text(v)
	}
	return f.placeholder()
}

func (b Belief) placeholder() string { return "<" + b.status.String() + ">" }

// An Entry is a copy of one slot of a dynamic [State].
type Entry struct {
	Belief
	slot *Slot
}

// Get returns the value if the status is [Set].
func (e Entry) Get() (v Value, ok bool) {
	if e.status != Set {
		return Value{}, false
	}
	return Value{e.slot, e.value}, true
}

// String returns the value's canonical text, or the status in angle brackets.
func (e Entry) String() string {
	if v, ok := e.Get(); ok {
		return v.String()
	}
	return e.placeholder()
}

// describe is String for logs: free text is quoted, and the confidence follows.
func (e Entry) describe() string {
	text := e.String()
	if e.status == Set && e.slot.Type == TypeText {
		text = strconv.Quote(text)
	}
	return text + " (" + strconv.FormatFloat(float64(e.confidence), 'g', 3, 32) + ")"
}
