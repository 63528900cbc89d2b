package runtime

import (
	"log/slog"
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
	value      scalar // zero unless the status, live or archived, is Set
	confidence float32
	stamp      stamp
}

// A stamp packs a turn and a status with what storing a value must clear. That
// keeps a Belief at 32 bytes, and an update to the one place in memory.
type stamp uint32

const (
	statusMask   stamp = 3 << 0
	sensitiveBit stamp = 1 << 2 // a field doesn't know its slot, and must redact
	settledBit   stamp = 1 << 3 // unchanged since the intent was read back or called

	// For a slot that is unset, the extra bits hold the status that it had
	// when archived. For another, they count the informs ignored in a row.
	extraShift       = 4
	extraMask  stamp = 3 << extraShift

	turnShift = 6
	markMask  = statusMask | sensitiveBit
)

// A mark is the part of a stamp that a hypothesis brings.
type mark uint8

func newStamp(turn uint32, m mark) stamp { return stamp(turn<<turnShift) | stamp(m) }

func (m mark) status() Status  { return stamp(m).status() }
func (s stamp) status() Status { return Status(s & statusMask) }
func (s stamp) turn() uint32   { return uint32(s >> turnShift) }
func (s stamp) extra() uint8   { return uint8(s & extraMask >> extraShift) }

// Status returns the slot's status.
func (b Belief) Status() Status { return b.stamp.status() }

// IsSet reports whether the slot holds a value.
func (b Belief) IsSet() bool { return b.Status() == Set }

// Confidence returns how sure the tracker is, from 0 to 1. It is 0 for an unset slot.
func (b Belief) Confidence() float32 { return b.live().confidence }

// Turn returns the turn that last set or reinforced the slot, counting from 1.
// It is 0 for an unset slot.
func (b Belief) Turn() int { return int(b.live().stamp.turn()) }

// contestedAt is how many informs in a row must be ignored to contest a slot.
const contestedAt = 2

// IsContested reports whether the last two informs were too weak to replace
// what the slot holds. The next step then asks about it.
func (b Belief) IsContested() bool { return b.live().stamp.extra() >= contestedAt }

// live returns the belief without what only the rule needs to know.
func (b Belief) live() Belief {
	if b.Status() == Unset {
		return Belief{}
	}
	b.stamp &^= settledBit
	return b
}

// archived returns what an unset slot held when it was archived.
func (b Belief) archived() Belief {
	if b.Status() != Unset || b.stamp.extra() == 0 {
		return Belief{}
	}
	b.stamp = b.stamp&^(extraMask|settledBit) | stamp(b.stamp.extra())
	return b
}

// archive unsets the slot in place. What it held can be read until the slot
// takes another value, which references would then prefer in any case.
func (b *Belief) archive() {
	if b.stamp &^= settledBit; b.Status() != Unset {
		b.stamp = b.stamp&^(extraMask|statusMask) | b.stamp&statusMask<<extraShift
	}
}

const redacted = "<redacted>"

// placeholder returns what to print instead of the value, or "" to print it.
func (b Belief) placeholder() string {
	switch {
	case !b.IsSet():
		return "<" + b.Status().String() + ">"
	case b.stamp&sensitiveBit != 0:
		return redacted
	default:
		return ""
	}
}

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

// String returns the value as [Value.String] does, or the status in angle brackets.
func (e Entry) String() string {
	if v, ok := e.Get(); ok {
		return v.String()
	}
	return e.placeholder()
}

// Text is like String, but doesn't redact. It is for the bot's own words to the user.
func (e Entry) Text() string {
	if v, ok := e.Get(); ok {
		return v.Text()
	}
	return e.placeholder()
}

// LogValue implements [slog.LogValuer].
func (e Entry) LogValue() slog.Value { return slog.StringValue(e.String()) }

// describe is String for logs: free text is quoted, and the confidence follows.
func (e Entry) describe() string { return e.quoted() + inBrackets(e.confidence) }

func (e Entry) quoted() string {
	if e.placeholder() == "" && e.slot.Type == TypeText {
		return strconv.Quote(e.String())
	}
	return e.String()
}

func inBrackets(confidence float32) string {
	return " (" + strconv.FormatFloat(float64(confidence), 'g', 3, 32) + ")"
}
