package runtime

import (
	"strconv"

	"github.com/dstgen/dstgen/internal/enum"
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

var statusNames = enum.Names[Status]{"unset", "set", "dontcare", "unknown"}

// Values returns all the statuses.
func (Status) Values() []Status { return valuesOf(len(statusNames), Unset) }

// String returns "unset", "set", "dontcare" or "unknown".
func (s Status) String() string { return statusNames.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Status) UnmarshalText(text []byte) error { return statusNames.Unmarshal(s, "status", text) }

// A Belief is what a state holds about one slot. The zero Belief is unset.
// It is embedded in [Entry] and in fields such as [Text], which add the value.
type Belief struct {
	value      scalar // zero unless the status is Set
	confidence float32
	stamp      stamp
}

// A stamp packs a turn and a status, which keeps a Belief at 32 bytes.
type stamp uint32

const statusBits = 2

func newStamp(turn uint32, status Status) stamp { return stamp(turn<<statusBits | uint32(status)) }

func (s stamp) status() Status { return Status(s & (1<<statusBits - 1)) }
func (s stamp) turn() uint32   { return uint32(s >> statusBits) }

// Status returns the slot's status.
func (b Belief) Status() Status { return b.stamp.status() }

// IsSet reports whether the slot holds a value.
func (b Belief) IsSet() bool { return b.Status() == Set }

// Confidence returns how sure the tracker is, from 0 to 1. It is 0 for an unset slot.
func (b Belief) Confidence() float32 { return b.confidence }

// Turn returns the turn that last set or reinforced the slot, counting from 1.
// It is 0 for an unset slot.
func (b Belief) Turn() int { return int(b.stamp.turn()) }

func (b Belief) placeholder() string { return "<" + b.Status().String() + ">" }

// An Entry is a copy of one slot of a dynamic [State].
type Entry struct {
	Belief
	slot *Slot
}

// Get returns the value if the status is [Set].
func (e Entry) Get() (v Value, ok bool) {
	if e.Status() != Set {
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
	if e.Status() == Set && e.slot.Type == TypeText {
		text = strconv.Quote(text)
	}
	return text + " (" + strconv.FormatFloat(float64(e.confidence), 'g', 3, 32) + ")"
}
