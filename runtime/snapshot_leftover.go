package runtime

import (
	"errors"
	"math"
	"slices"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// A Leftover is the part of a snapshot that a state has no place for: slots and
// intents that its schema doesn't have, values that its slots don't take, and
// records that a later release wrote. Writing it back means that an old replica
// in a rolling deploy loses nothing.
//
// It is archived or reset with its service, and gives way when its slot gets
// another value. A field moves up with its record.
type Leftover struct {
	records []leftoverRecord // They run from the last to the first.
}

type leftoverRecord struct {
	snapshot.Record
	service *Service // It is nil if the schema lacks it.
	slot    *Slot    // So is this.
	owner   *Intent  // It is the interrupted intent that the value was kept for, if any.
	err     error
	place   leftoverPlace
	readAt  uint32 // It is the turn of the snapshot.

	isSkipped  bool // This release doesn't know what the record means.
	isShadowed bool // The slot got a value from another record.
}

// A leftoverStatus says what has become of a service's leftovers since they were
// read. It lives in the state, so that whatever resets the state also drops them.
type leftoverStatus uint8

const (
	leftoversDropped  leftoverStatus = 0
	leftoversArchived leftoverStatus = 1 << 0
	leftoversKept     leftoverStatus = 1 << 1

	// While they are kept, the other bits say what the service's lists have lost.
	listEmptied  leftoverStatus = 1 << 2
	removalShift                = 3
)

// A removal is one of these, or else the number of the only record that has gone, counting from 1.
const (
	noRemoval       = 0
	unknownRemovals = math.MaxUint8 >> removalShift
)

func (status leftoverStatus) removal() int { return int(status >> removalShift) }

// add keeps a record that the schema has no place for.
func (l *Leftover) add(s State, r snapshot.Record, err error) *Leftover {
	left := leftoverRecord{Record: r, err: err}
	if r.Kind != snapshot.Intent {
		left.slot, _ = s.schema.Slot(r.Key)
	}
	return l.append(s, left)
}

// addSkipped keeps a record that a later release wrote.
func (l *Leftover) addSkipped(s State, r snapshot.Record) *Leftover {
	return l.append(s, leftoverRecord{Record: r, err: r.NewerError(), isSkipped: true})
}

func (l *Leftover) append(s State, r leftoverRecord) *Leftover {
	if l == nil {
		l = new(Leftover)
	}
	r.service = s.schema.serviceByName[r.Service()]
	l.records = append(l.records, r)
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
	s.dialogue().leftovers = leftoversKept
	for i := range l.records {
		r := &l.records[i]
		r.isShadowed = r.isValue() && !r.slot.isOfNoRecord() && s.hasValue(r.slot)
		r.place, r.readAt = s.placeOf(r.Key), s.dialogue().turn
		if r.service != nil {
			s.progress(r.service).leftovers = leftoversKept
		}
	}
	return l
}

// isValue reports whether the record is what the user said of a known slot.
func (r *leftoverRecord) isValue() bool { return r.slot != nil && r.Kind != snapshot.Talk }

// isField reports whether the record is about a field of one of a list's records.
func (r *leftoverRecord) isField() bool { return recordNumber.MatchString(r.Key) }

func (r *leftoverRecord) isPartOfList() bool {
	return r.Kind == snapshot.Item || r.Kind == snapshot.Count || r.isField()
}

// canBeArchived is false for what no reference could read.
func (r *leftoverRecord) canBeArchived() bool {
	return !r.isPartOfList() && !r.Flags.Has(snapshot.Aside|snapshot.Faint)
}

// isReplaced reports whether the user has spoken of the record's slot since.
// Two slots that have become one keep both values until then.
func (r *leftoverRecord) isReplaced(s State) bool {
	switch {
	case r.slot.isOfNoRecord():
		return false // The list has no room for its record, so nobody could speak of it.
	case r.isItem():
		return r.isItemWithdrawn(s)
	case !s.hasValue(r.slot):
		return r.isShadowed // The value that hid it was denied.
	default:
		return s.beliefAt(r.slot.index).bits.turn() > r.Written
	}
}

// hasValue reports whether a slot holds anything, live or archived.
func (s State) hasValue(slot *Slot) bool { return s.beliefAt(slot.index).bits&^settledBit != 0 }

// Err returns an error for each thing that is left over, joined, or nil if l is.
// Each wraps [ErrUnknownSlot], [ErrUnknownIntent] or [ErrNewer], or is an error
// of [Slot.Decode].
func (l *Leftover) Err() error { return l.join(func(*leftoverRecord) bool { return true }) }

// Misfits is like [Leftover.Err], for only the values that a slot of the schema
// doesn't take. The user gave those, and the state doesn't have them.
func (l *Leftover) Misfits() error { return l.join((*leftoverRecord).isMisfit) }

func (r *leftoverRecord) isMisfit() bool {
	return r.isValue() || (r.owner != nil && !errors.Is(r.err, ErrUnknownSlot))
}

func (l *Leftover) join(wanted func(*leftoverRecord) bool) error {
	if l == nil {
		return nil
	}
	const mostErrors = 20
	var errs []error
	for i := len(l.records) - 1; i >= 0 && len(errs) < mostErrors; i-- {
		if wanted(&l.records[i]) {
			errs = append(errs, l.records[i].err)
		}
	}
	return errors.Join(errs...)
}

func (l *Leftover) write(w *snapshot.Writer, s State) {
	if l == nil || s.dialogue().leftovers == leftoversDropped {
		return
	}
	for _, r := range slices.Backward(l.records) {
		if !r.followRoom(s) || !r.followRemoval(s) || !r.stillMatters(s) {
			continue
		}
		if r.Kind == snapshot.Belief && r.isArchived(s) {
			r.Flags = snapshot.Archived
		}
		w.Add(&r.Record, nil)
	}
}

func (r *leftoverRecord) isArchived(s State) bool {
	return r.service != nil && s.progress(r.service).leftovers == leftoversArchived
}

// stillMatters reports whether a record has outlived what happened since it was read.
func (r *leftoverRecord) stillMatters(s State) bool {
	if r.service == nil {
		return true
	}
	switch p := s.progress(r.service); {
	case p.leftovers == leftoversDropped:
		return false
	case r.owner != nil:
		return true // It lasts as long as its intent waits.
	case !r.canBeArchived() && r.isArchived(s):
		return false
	case r.isSkipped:
		return !r.isArchived(s) // It might otherwise become part of the next transaction.
	case r.Kind == snapshot.Intent:
		return p.intent == noIntent && !r.isArchived(s)
	case r.slot == nil:
		return true
	case r.Kind == snapshot.Talk:
		return !s.has(r.slot, mentioning)
	default:
		return !r.isReplaced(s)
	}
}
