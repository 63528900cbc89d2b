package runtime

import (
	"cmp"
	"strconv"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// noteRemovedRecord tells a service's leftovers that a list has lost record i, or all its records for noRecord.
func (s State) noteRemovedRecord(list *Slot, i int) {
	status := &s.progress(list.service).leftovers
	switch {
	case *status&leftoversKept == 0:
	case i != noRecord && status.removal() == noRemoval:
		*status |= leftoverStatus(min(i+1, unknownRemovals)) << removalShift
	default:
		*status |= unknownRemovals << removalShift
	}
}

// noteEmptiedList tells a service's leftovers that the user no longer wants a list's values.
func (s State) noteEmptiedList(list *Slot) {
	if status := &s.progress(list.service).leftovers; *status&leftoversKept != 0 {
		*status |= listEmptied
	}
}

// A leftoverPlace is where a field lies in a list that the schema has, whether or not it has the field.
type leftoverPlace struct {
	list           *Slot // It is nil for any other leftover.
	record         int
	listKey, field string // These are the parts of the stored key.

	// These are the list's as it was restored.
	count int
	turn  uint32
}

func (s State) placeOf(key string) leftoverPlace {
	for _, span := range recordNumber.FindAllStringIndex(key, -1) {
		listKey, digits, field := key[:span[0]], key[span[0]+len("["):span[1]-len("].")], key[span[1]:]
		if list := s.schema.slotByKey[listKey]; list != nil && list.HasRecords() {
			number, _ := strconv.Atoi(digits) // Too many digits give the greatest int.
			return leftoverPlace{list, number - 1, listKey, field, s.Len(list), s.beliefAt(list.index).bits.turn()}
		}
	}
	return leftoverPlace{}
}

// followRemoval gives a field the key that its record has now. It reports false if
// that record is gone or can't be told, since the field might then join another.
func (r *leftoverRecord) followRemoval(s State) bool {
	p := &r.place
	if p.list == nil {
		return true
	}
	switch removal := s.progress(p.list.service).leftovers.removal(); {
	case removal == noRemoval || s.beliefAt(p.list.index).bits.turn() == p.turn:
		return true
	case removal == unknownRemovals:
		return false
	case p.record+1 < removal:
		return true
	case p.record+1 == removal || s.Len(p.list) != p.count-1:
		return false
	}
	r.Key = fieldKey(p.listKey, p.record-1, p.field)
	r.slot, _ = s.schema.Slot(r.Key)
	return true
}

// isItem reports whether the record is one value of a list that the schema has.
func (r *leftoverRecord) isItem() bool {
	return r.Kind == snapshot.Item && r.slot != nil && r.slot.IsList()
}

// isItemWithdrawn is like isReplaced, for a value that a list didn't take. What the user adds doesn't
// replace it. Nor does an exclusion go when the list is emptied, since it may be an allergy.
func (r *leftoverRecord) isItemWithdrawn(s State) bool {
	list := s.list(r.slot)
	if v, err := r.slot.storedValue(&r.Record); err == nil && list.find(v) >= 0 {
		return true
	}
	isUntouched := list.head.IsSet() && list.head.bits.turn() <= r.readAt
	return s.progress(r.slot.service).leftovers&listEmptied != 0 &&
		!isUntouched &&
		!r.Flags.Has(snapshot.Excluded)
}

// doubtChangedLists keeps a yes from booking a list that has lost a part since it was read back, or got one back.
func (s State) doubtChangedLists(from *snapshot.Snapshot, kept *Leftover) {
	// The last replica had in its state what it wrote in the last turn, and passed on the rest.
	type part struct{ key, value string }
	isLeftOver := map[part]bool{}
	if kept != nil {
		for _, r := range kept.records {
			isLeftOver[part{r.Key, r.Value}] = true
			if r.Written == from.Turn && r.Kind != snapshot.Talk {
				s.doubtList(cmp.Or(r.slot, s.schema.listOfKey(r.Key)))
			}
		}
	}
	for _, r := range from.Records {
		if r.Written != from.Turn && r.Kind != snapshot.Talk && !isLeftOver[part{r.Key, r.Value}] {
			s.doubtList(s.schema.slotByKey[r.Key])
		}
	}
}

// listOfKey returns the list that a field's key starts with, or nil. The schema needn't have the field.
func (s *Schema) listOfKey(key string) *Slot {
	span := recordNumber.FindStringIndex(key)
	if span == nil {
		return nil
	}
	return s.slotByKey[key[:span[0]]]
}

// doubtList has the list that a slot is or belongs to read back again. The slot may be nil.
func (s State) doubtList(slot *Slot) {
	if slot == nil || slot.whole().MaxItems == 0 {
		return
	}
	list := slot.whole()
	if in := s.Intent(list.service); in == nil || !s.progress(list.service).phase.hasCall() {
		s.beliefAt(list.index).bits &^= settledBit
		s.memoryAt(list.index).flags &^= confirming
	}
}
