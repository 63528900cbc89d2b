// Package snapshot is the stored form of a state, which every later release
// must read. docs/stored-form.md lays it out. Nothing here depends on a schema,
// or on how the runtime keeps a state in memory.
package snapshot

import (
	"errors"
	"fmt"
)

// The formats. They have one layout, and differ in what a reader does with a
// record that it doesn't know.
const (
	Format1 = 1 // Such a record is corrupt.
	Format2 = 2 // It is skipped and written back, unless it is marked as essential.

	latestFormat = Format2
)

// MaxSize is the most bytes that a snapshot may have.
const MaxSize = 16 << 20

// MaxTurn is the last turn that a state can count, in the 26 bits that it has for one.
const MaxTurn = 1<<26 - 1

// The errors of reading.
var (
	ErrCorrupt = errors.New("corrupt snapshot")
	ErrNewer   = errors.New("snapshot from a newer release")

	errTooLarge = Corrupt(fmt.Sprintf("it is larger than %d MiB", MaxSize>>20))
)

// Corrupt returns an error that wraps [ErrCorrupt].
func Corrupt(why string) error { return fmt.Errorf("%w: %s", ErrCorrupt, why) }

// Newer returns an error that wraps [ErrNewer].
func Newer(why string) error { return fmt.Errorf("%w: %s; upgrade dstgen", ErrNewer, why) }

// CheckFormat returns an error unless a version is from 1 to the latest.
func CheckFormat(version, latest int) error {
	switch {
	case version > latest:
		return Newer(fmt.Sprintf("it has format %d, and this one reads up to %d", version, latest))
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
	Format  int
	Turn    uint32
	Flags   Flags
	Records []Record

	// Skipped has what a later release wrote, and this one can only write back.
	Skipped []Record
}

// check refuses what no state could have written, and moves what only a later
// release could have written from Records to Skipped.
func (s *Snapshot) check() error {
	hasUnknownFlags := s.Flags&^conversationFlags != 0
	switch {
	case hasUnknownFlags && s.Format > Format1:
		return Newer("its header has a flag that this one doesn't know")
	case hasUnknownFlags, s.Turn > MaxTurn:
		return Corrupt("its turn or flags are out of range")
	}
	known := s.Records[:0]
	for _, r := range s.Records {
		if !r.isWithin(s.Turn) {
			return r.impossible()
		}
		if s.Format == Format1 && r.oldestFormat() != Format1 {
			return r.impossible()
		}
		if !r.isKnown() {
			if r.Essential {
				return r.NewerError()
			}
			unknown, hasKnownPart := r.cutUnknown()
			s.Skipped = append(s.Skipped, unknown)
			if !hasKnownPart {
				continue
			}
		}
		if !r.isPossible() {
			return r.impossible()
		}
		known = append(known, r)
	}
	s.Records = known
	return nil
}
