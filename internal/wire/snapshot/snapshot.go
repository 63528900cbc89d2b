// Package snapshot is the stored form of a state, which every later release
// must read. docs/stores.md lays it out. Nothing here depends on a schema, or on
// how the runtime keeps a state in memory.
package snapshot

import (
	"errors"
	"fmt"
)

// Format is the version that is written, and the latest that is read.
const Format = 1

// MaxSize is the most bytes that a snapshot may have.
const MaxSize = 16 << 20

// MaxTurn is the last turn that a state can count.
const MaxTurn = 1<<26 - 1

// The errors of reading.
var (
	ErrCorrupt = errors.New("corrupt snapshot")
	ErrNewer   = errors.New("snapshot from a newer release")
)

// Corrupt returns an error that wraps [ErrCorrupt].
func Corrupt(why string) error { return fmt.Errorf("%w: %s", ErrCorrupt, why) }

// CheckFormat returns an error unless this release reads a version.
func CheckFormat(version int) error {
	switch {
	case version > Format:
		return fmt.Errorf("%w: it has format %d, and this one reads up to %d; upgrade dstgen", ErrNewer, version, Format)
	case version < 1:
		return Corrupt("it has no format version")
	default:
		return nil
	}
}

// CheckLimits returns an error if a snapshot that was just written couldn't be read.
func CheckLimits(size, turn int) error {
	switch {
	case size > MaxSize:
		return fmt.Errorf("the state is larger than %d MiB: shorten its texts", MaxSize>>20)
	case turn > MaxTurn:
		return fmt.Errorf("the conversation has more than %d turns: reset it", MaxTurn)
	default:
		return nil
	}
}

// A Snapshot is a state, by names.
type Snapshot struct {
	Turn    uint32
	Flags   Flags
	Records []Record
}

// A Kind says what a record describes.
type Kind uint8

// The kinds.
const (
	Belief Kind = iota + 1 // what the user said of a slot
	Talk                   // what was asked and told about a slot
	Intent
)

// The statuses of a value.
const (
	Unset uint8 = iota
	Set
	DontCare
	Unknown
)

// A Record describes one slot or intent.
type Record struct {
	Kind    Kind
	Key     string // service-slot, or service-intent
	Service int    // the length of the service's name in Key
	Flags   Flags

	// Written is the state's turn when the record was written. A replica that
	// doesn't know the key passes the record on, and Passing flags then lapse.
	Written uint32

	Turn       uint32
	Confidence float32
	Status     uint8
	Value      string // canonical text
}

// Flags are facts about a record or the whole conversation.
type Flags uint32

// The flags. Their numbers and names are part of the format.
const (
	// Of a belief:
	Archived Flags = 1 << iota
	Settled
	IgnoredOnce
	Contested

	// Of talk:
	Requested
	Unclear
	HeldOver
	Answered
	Asked
	Confirming // of an intent too
	JustOffered
	Offered // of an intent too
	Several
	Told

	// Of an intent:
	Current
	Confirmed
	Declined
	Called
	CalledLast

	// Of the conversation:
	AskedMore
	AskedChange

	Calling // of an intent
)

var flagNames = []string{
	"archived", "settled", "ignored_once", "contested", "requested", "unclear", "held_over", "answered", "asked", "confirming",
	"just_offered", "offered", "several", "told", "current", "confirmed", "declined", "called", "called_last", "asked_more", "asked_change", "calling",
}

// Passing are the flags of talk that last until the next user turn.
const Passing = Requested | Unclear | HeldOver | Answered | Asked | Confirming | JustOffered

var flagsOf = [...]Flags{
	Belief: Archived | Settled | IgnoredOnce | Contested,
	Talk:   Passing | Offered | Several | Told,
	Intent: Confirming | Offered | Current | Confirmed | Declined | Called | CalledLast | Calling,
}

// check refuses what no state could have written.
func (s *Snapshot) check() error {
	if s.Turn > MaxTurn || s.Flags&^(AskedMore|AskedChange) != 0 {
		return Corrupt("its turn or flags are out of range")
	}
	for i := range s.Records {
		if r := &s.Records[i]; !r.isPossible(s.Turn) {
			return Corrupt(fmt.Sprintf("its record for %.80q is impossible", r.Key))
		}
	}
	return nil
}

func (r *Record) isPossible(turn uint32) bool {
	if r.Kind < Belief || r.Kind > Intent || r.Flags&^flagsOf[r.Kind] != 0 || r.Service > len(r.Key) || r.Status > Unknown ||
		max(r.Turn, r.Written) > turn || !(r.Confidence >= 0 && r.Confidence <= 1) || r.Status != Set && r.Value != "" {
		return false
	}
	return r.Kind != Talk || (r.Flags&(HeldOver|Confirming) == 0 || r.Status != Unset) &&
		(r.Flags&(Offered|Told) == 0 || r.Status == Set) && (r.Flags&(JustOffered|Several) == 0 || r.Flags&Offered != 0)
}
