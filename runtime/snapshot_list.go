package runtime

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// writeList writes a record for each of a list's items, or one with the number of its records.
func (s State) writeList(w *snapshot.Writer, list *Slot, r snapshot.Record) {
	head := s.beliefAt(list.index)
	r.Kind, r.Status, r.Turn = snapshot.Count, snapshot.Set, head.bits.turn()
	r.Key, r.ServiceLength = list.key, len(list.service.Name)
	if list.HasRecords() {
		w.Add(&r, func(b []byte) []byte { return strconv.AppendInt(b, int64(head.count()), 10) })
		return
	}
	for _, it := range s.list(list).all {
		r := r
		r.Kind, r.Confidence = snapshot.Item, it.confidence
		if it.isExcluded {
			r.Flags |= snapshot.Excluded
		}
		writeSlot(w, &r, list, Set, it.value)
	}
}

// isAboutList reports whether a record adds to a list. So does a value that was
// stored before its slot became one.
func (s *Schema) isAboutList(r *snapshot.Record) bool {
	if r.Flags.Has(snapshot.Aside | snapshot.Faint) {
		return false
	}
	if r.Kind == snapshot.Item || r.Kind == snapshot.Count {
		return true
	}
	slot := s.slotByKey[r.Key]
	return r.Kind == snapshot.Belief && r.Status == snapshot.Set && slot != nil && slot.MaxItems > 0
}

// restoreLists follows the restoring of all other slots. It takes the records in their stored order.
func (s State) restoreLists(records []snapshot.Record, kept *Leftover) *Leftover {
	var misfits *Leftover
	for _, r := range records {
		if !s.schema.isAboutList(&r) || r.Flags.Has(snapshot.Archived) {
			continue
		}
		if err := s.restoreListPart(&r); err != nil {
			misfits = misfits.add(s, r, err)
		}
	}
	if misfits != nil {
		for _, r := range slices.Backward(misfits.records) {
			kept = kept.append(s, r)
		}
	}
	for _, list := range s.schema.declared {
		s.coverFields(list)
	}
	return kept
}

func (s State) restoreListPart(r *snapshot.Record) error {
	list, err := s.storedSlot(r)
	switch {
	case err != nil:
		return err
	case r.Kind == snapshot.Count && list.HasRecords():
		err = s.restoreCount(list, r)
	case r.Kind != snapshot.Count && list.IsList():
		err = s.restoreItem(list, r)
	default:
		return fmt.Errorf("%s: %w: it was stored as another sort of slot", r.Key, ErrValue)
	}
	if head := s.beliefAt(list.index); r.Flags.Has(snapshot.Settled) && head.IsSet() {
		head.bits |= settledBit
	}
	return err
}

func (s State) restoreCount(list *Slot, r *snapshot.Record) error {
	count, err := strconv.Atoi(r.Value)
	if err != nil || count < 1 {
		return fmt.Errorf("%s: %w: the number of its records is unreadable", list, ErrValue)
	}
	if r.Turn >= s.beliefAt(list.index).bits.turn() {
		s.setCount(list, min(count, list.MaxItems), r.Turn)
	}
	if count > list.MaxItems {
		return fmt.Errorf("%s: %w: it has room for %d of its %d records", list, ErrValue, list.MaxItems, count)
	}
	return nil
}

func (s State) restoreItem(list *Slot, r *snapshot.Record) error {
	v, err := list.storedValue(r)
	if err != nil {
		return err
	}
	l, it := s.list(list), item{v, r.Confidence, r.Flags.Has(snapshot.Excluded)}
	switch i := l.find(v); {
	case i >= 0:
		// Two values have become one. An exclusion is the safer to keep, but the counts must hold.
		if it.isExcluded && l.countOf(true) < list.MaxItems {
			l.set(i, it)
		}
	case l.countOf(it.isExcluded) == list.MaxItems:
		return fmt.Errorf("%s: %w: its max_items is %d", list, ErrValue, list.MaxItems)
	default:
		l.add(it)
	}
	l.sumUp(list, max(r.Turn, l.head.bits.turn()))
	return nil
}

// coverFields makes sure that a list counts every record that holds something.
func (s State) coverFields(list *Slot) {
	for _, field := range list.parts[1:] {
		b := s.beliefAt(field.index)
		if b.Status() == Unset {
			*b = Belief{}
			continue
		}
		b.bits &^= settledBit
		if field.record >= s.Len(list) {
			s.setCount(list, field.record+1, b.bits.turn())
		}
	}
}
