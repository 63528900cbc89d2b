package runtime

import (
	"errors"
	"slices"

	"github.com/dstgen/dstgen/internal/snapshot"
)

// A Leftover is the part of a snapshot that a schema has no place for: slots and
// intents that it doesn't have, and values that its slots don't take. Writing it
// back means that an old replica in a rolling deploy loses nothing.
//
// It shares the fate of its service, which may be archived or reset, and gives
// way when its slot gets another value.
type Leftover struct {
	records []leftoverRecord // from the last to the first
	misfits map[*Slot]bool   // the slots whose belief is among them
}

type leftoverRecord struct {
	snapshot.Record
	service *Service // nil if unknown
	slot    *Slot    // likewise
	err     error
}

// A fate says what has become of a service's leftovers since they were read.
// It lives in the state, so that whatever resets the state also drops them.
type fate uint8

const (
	dropped fate = iota
	stillKept
	nowArchived
)

func (l *Leftover) add(s State, r snapshot.Record, err error) *Leftover {
	if l == nil {
		l = &Leftover{misfits: map[*Slot]bool{}}
	}
	left := leftoverRecord{Record: r, service: s.schema.serviceByName[r.Key[:r.Service]], err: err}
	if r.Kind != snapshot.Intent {
		left.slot = s.schema.slotByKey[r.Key]
	}
	if left.slot != nil && r.Kind == snapshot.Belief {
		l.misfits[left.slot] = true
	}
	if s.dialogue().leftovers = stillKept; left.service != nil {
		s.progress(left.service).leftovers = stillKept
	}
	l.records = append(l.records, left)
	return l
}

// Err returns an error for each slot or intent that is left over, joined, or nil
// if l is. Each wraps [ErrUnknownSlot] or [ErrUnknownIntent], or is an error of
// [Slot.Decode].
func (l *Leftover) Err() error { return l.join(func(*leftoverRecord) bool { return true }) }

// Misfits is like [Leftover.Err], for only the values that a slot of the schema
// doesn't take. The user gave those, and the state doesn't have them.
func (l *Leftover) Misfits() error {
	return l.join(func(r *leftoverRecord) bool { return r.slot != nil && r.Kind == snapshot.Belief })
}

func (l *Leftover) join(wanted func(*leftoverRecord) bool) error {
	if l == nil {
		return nil
	}
	const most = 20
	var errs []error
	for i := len(l.records) - 1; i >= 0 && len(errs) < most; i-- {
		if wanted(&l.records[i]) {
			errs = append(errs, l.records[i].err)
		}
	}
	return errors.Join(errs...)
}

// standsFor reports whether a leftover is written in place of a slot's belief.
func (l *Leftover) standsFor(s State, slot *Slot) bool {
	return l != nil && l.misfits[slot] && s.progress(slot.service).leftovers != dropped && s.beliefAt(slot.index).stamp&^settledBit == 0
}

func (l *Leftover) appendTo(b []byte, s State) []byte {
	if l == nil || s.dialogue().leftovers == dropped {
		return b
	}
	for _, r := range slices.Backward(l.records) {
		if r.update(s) {
			b = snapshot.End(r.Begin(b), len(b))
		}
	}
	return b
}

// update brings a record up to date with a state, and reports whether it still matters.
func (r *leftoverRecord) update(s State) bool {
	if r.service == nil {
		return true
	}
	p := s.progress(r.service)
	switch {
	case p.leftovers == dropped:
		return false
	case r.Kind == snapshot.Intent:
		return p.intent == 0 && p.leftovers != nowArchived
	case r.Kind == snapshot.Talk:
		return r.slot == nil || s.memoryAt(r.slot.index).flags&mentioning == 0
	case p.leftovers == nowArchived:
		r.Flags = snapshot.Archived
	}
	// Two slots that have become one keep both values, until that one changes.
	return r.slot == nil || s.beliefAt(r.slot.index).stamp&^settledBit == 0 || s.beliefAt(r.slot.index).stamp.turn() <= r.Written
}
