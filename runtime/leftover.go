package runtime

import (
	"errors"
	"slices"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// A Leftover is the part of a snapshot that a schema has no place for: slots and
// intents that it doesn't have, and values that its slots don't take. Writing it
// back means that an old replica in a rolling deploy loses nothing.
//
// It shares the fate of its service, which may be archived or reset, and gives
// way when its slot gets another value.
type Leftover struct {
	records []leftoverRecord // from the last to the first
}

type leftoverRecord struct {
	snapshot.Record
	service *Service // nil if unknown
	slot    *Slot    // likewise
	err     error

	shadowed bool // the slot got a value from another record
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
		l = new(Leftover)
	}
	left := leftoverRecord{Record: r, service: s.schema.serviceByName[r.Key[:r.Service]], err: err}
	if r.Kind != snapshot.Intent {
		left.slot = s.schema.slotByKey[r.Key]
	}
	l.records = append(l.records, left)
	return l
}

// attach ties the records to the state that was restored without them. It drops
// the values that the user has since replaced, and returns nil if nothing is left.
func (l *Leftover) attach(s State) *Leftover {
	if l == nil {
		return nil
	}
	l.records = slices.DeleteFunc(l.records, func(r leftoverRecord) bool { return r.isValue() && r.isReplaced(s) })
	if len(l.records) == 0 {
		return nil
	}
	s.dialogue().leftovers = stillKept
	for i := range l.records {
		r := &l.records[i]
		if r.shadowed = r.isValue() && s.hasValue(r.slot); r.service != nil {
			s.progress(r.service).leftovers = stillKept
		}
	}
	return l
}

// isValue reports whether the record is what the user said of a known slot.
func (r *leftoverRecord) isValue() bool { return r.slot != nil && r.Kind == snapshot.Belief }

// isReplaced reports whether the user has spoken of the record's slot since.
// Two slots that have become one keep both values until then.
func (r *leftoverRecord) isReplaced(s State) bool {
	if !s.hasValue(r.slot) {
		return r.shadowed // by a value that was denied
	}
	return s.beliefAt(r.slot.index).stamp.turn() > r.Written
}

// hasValue reports whether a slot holds anything, live or archived.
func (s State) hasValue(slot *Slot) bool { return s.beliefAt(slot.index).stamp&^settledBit != 0 }

// Err returns an error for each slot or intent that is left over, joined, or nil
// if l is. Each wraps [ErrUnknownSlot] or [ErrUnknownIntent], or is an error of
// [Slot.Decode].
func (l *Leftover) Err() error { return l.join(func(*leftoverRecord) bool { return true }) }

// Misfits is like [Leftover.Err], for only the values that a slot of the schema
// doesn't take. The user gave those, and the state doesn't have them.
func (l *Leftover) Misfits() error { return l.join((*leftoverRecord).isValue) }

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
	return r.slot == nil || !r.isReplaced(s)
}
