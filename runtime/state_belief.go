package runtime

import (
	"math/bits"

	"github.com/dstgen/dstgen/internal/enum"
)

// A Status says what the user has said about a slot.
type Status uint8

// The statuses. False, 0, midnight and the text "dontcare" are ordinary values
// of a slot that is Set.
const (
	Unset    Status = iota // The user has said nothing yet.
	Set                    // The slot has a value.
	DontCare               // Anything will do.
	Unknown                // The user doesn't know.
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
	_ [(64 - bits.UintSize) / 4]byte // It gives a Belief the same size on a 32-bit machine.

	value      scalar  // It is zero unless the status, live or hidden, is Set.
	confidence float32 // It is negated for a faint value, which tells that from an archived one.
	bits       beliefBits
}

// beliefBits pack a turn and a status with all that storing a value must clear.
// That keeps a Belief at 32 bytes, and an update to one place in memory.
//
//	bits 0-1   the Status
//	bit  2     sensitiveBit
//	bit  3     settledBit
//	bits 4-5   the count of ignored informs, or the Status that an unset slot has archived or heard faintly
//	bits 6-31  the turn
type beliefBits uint32

const (
	statusMask beliefBits = 0b11

	// A field of a generated state doesn't know its slot, and must still redact.
	sensitiveBit beliefBits = 1 << 2

	// A slot is settled if it hasn't changed since its intent was read back,
	// called or given up.
	settledBit beliefBits = 1 << 3

	sharedShift            = 4
	sharedMask  beliefBits = 0b11 << sharedShift
	ignoredOnce beliefBits = 1 << sharedShift

	turnShift = 6
)

// statusBits are the beliefBits that a hypothesis brings: a status and sensitiveBit.
type statusBits uint8

func (s *Slot) statusBits(status Status) statusBits { return s.sensitivity | statusBits(status) }

func (b statusBits) status() Status { return beliefBits(b).status() }

func newBeliefBits(turn uint32, status statusBits) beliefBits {
	return beliefBits(turn<<turnShift) | beliefBits(status)
}

func (b beliefBits) status() Status         { return Status(b & statusMask) }
func (b beliefBits) statusBits() statusBits { return statusBits(b & (statusMask | sensitiveBit)) }
func (b beliefBits) turn() uint32           { return uint32(b >> turnShift) }
func (b beliefBits) timesIgnored() uint8    { return uint8(b & sharedMask >> sharedShift) }
func (b beliefBits) archivedStatus() Status { return Status(b & sharedMask >> sharedShift) }

// Status returns the slot's status.
func (b Belief) Status() Status { return b.bits.status() }

// IsSet reports whether the slot holds a value.
func (b Belief) IsSet() bool { return b.Status() == Set }

// Confidence returns how sure the tracker is, from 0 to 1. It is 0 for an unset slot.
func (b Belief) Confidence() float32 { return b.live().confidence }

// Turn returns the turn that last set or reinforced the slot, counting from 1.
// It is 0 for an unset slot.
func (b Belief) Turn() int { return int(b.live().bits.turn()) }

// contestedAt is how many informs in a row must be ignored to contest a slot.
const contestedAt = 2

// IsContested reports whether the last two informs were too weak to replace
// what the slot holds. The next step then asks about it.
func (b Belief) IsContested() bool { return b.live().bits.timesIgnored() >= contestedAt }

// live returns the belief without what only the rule needs to know.
func (b Belief) live() Belief {
	if b.Status() == Unset {
		return Belief{}
	}
	b.bits &^= settledBit
	return b
}

func (b *Belief) isSettled() bool { return b.bits&settledBit != 0 }

func (b *Belief) isArchived() bool {
	return b.Status() == Unset && b.bits.archivedStatus() != Unset && !b.isFaint()
}

// isFaint reports whether an unset slot remembers a value that was below its noise floor.
func (b *Belief) isFaint() bool { return b.confidence < 0 }

// faint returns the value that an unset slot remembers from below its noise floor.
func (b Belief) faint() Belief {
	if !b.isFaint() {
		return Belief{}
	}
	b.confidence = -b.confidence
	return b.archived()
}

// fade unsets the slot in place, and leaves its value faint.
func (b *Belief) fade() {
	b.archive()
	b.confidence = -b.confidence
	if !b.isFaint() {
		*b = Belief{} // A confidence of 0 leaves nothing to reinforce.
	}
}

// dropFaint forgets a faint value, which is no change to the slot.
func (b *Belief) dropFaint() {
	if b.isFaint() {
		*b = Belief{bits: b.bits & settledBit}
	}
}

// archived returns what an unset slot held when it was archived.
func (b Belief) archived() Belief {
	if !b.isArchived() {
		return Belief{}
	}
	status := b.bits.archivedStatus()
	b.bits &^= sharedMask | settledBit
	b.bits |= beliefBits(status)
	return b
}

// archive unsets the slot in place. What it held can be read until the slot
// takes another value, which references would then prefer in any case.
func (b *Belief) archive() {
	b.dropFaint()
	b.bits &^= settledBit
	if status := b.Status(); status != Unset {
		b.bits &^= sharedMask | statusMask
		b.bits |= beliefBits(status) << sharedShift
	}
}

const redacted = "<redacted>"

// placeholder returns what to print instead of the value, or "" to print it.
func (b Belief) placeholder() string {
	switch {
	case !b.IsSet():
		return "<" + b.Status().String() + ">"
	case b.bits&sensitiveBit != 0:
		return redacted
	default:
		return ""
	}
}
