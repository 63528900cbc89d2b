package model

import "github.com/dstgen/dstgen/runtime"

// This part of the model is "Records" in docs/lists.md.

func with(set map[int]bool, record int) map[int]bool {
	if set == nil {
		set = map[int]bool{}
	}
	set[record] = true
	return set
}

// gatherShape notes which records a turn brings into being, so that it doesn't matter which it speaks of first.
func (t *turn) gatherShape(h runtime.Hypothesis) {
	switch s := t.slotOf[h.Slot()]; {
	case s == nil:
	case h.Kind() == runtime.UserAdd && h.Confidence() >= s.threshold:
		t.about(s).added++
	case h.Kind() == runtime.UserAdd:
		t.about(s).isUnclear = true
	case h.Kind() == runtime.UserRemove && s.HasRecords():
		t.gatherRemove(s, h)
	case s.list != nil && t.leavesSomething(s, h):
		t.about(s.list).named = with(t.of(s.list).named, s.recordIndex())
	}
}

// leavesSomething reports whether a hypothesis would fill a slot that is unset.
func (t *turn) leavesSomething(s *slot, h runtime.Hypothesis) bool {
	switch h.Kind() {
	case runtime.UserDeny:
		return s.IsList()
	case runtime.UserSameAs:
		_, ok := t.slotOf[h.Source()].recall().copyTo(s, 1)
		return ok
	default:
		return statusOf[h.Kind()] != runtime.Unset
	}
}

// leavesGap reports whether a slot is a field of a record that lies past the first free index.
func (t *turn) leavesGap(s *slot) bool {
	if s.list == nil {
		return false
	}
	about := t.of(s.list)
	free := about.added
	if !about.isEmptied {
		free += s.list.records
	}
	for about.named[free] {
		free++
	}
	return s.recordIndex() > free
}

// hasNoRecord reports whether a slot is a field that the bot's question can no longer be about.
func (t *turn) hasNoRecord(s *slot) bool {
	return t.leavesGap(s) || t.isLeaving(s)
}

// isLeaving reports whether a slot is a field of a list that the turn empties.
func (t *turn) isLeaving(s *slot) bool { return s.list != nil && t.of(s.list).isEmptied }

func (t *turn) proposeToRecords(list *slot, p proposal) {
	if !p.isSet() {
		if list.records == 0 || t.of(list).isEmptied { // Dontcare never empties a list of records.
			t.addEdit(list, edit{p.belief, noWish, p.cause})
		}
		return
	}
	for _, field := range list.fieldsInUse() {
		if !field.held.isUnset() {
			t.agree(field, field.held.withConfidence(p.confidence), p.cause)
		}
	}
}

// countRecords makes each list as long as the turn's adds and values need.
func (t *turn) countRecords() {
	for _, list := range t.where(func(s *slot) bool { return s.HasRecords() }) {
		t.addRecords(list)
		for _, field := range list.fields {
			if t.speaksOf(field) {
				t.followField(field)
			}
		}
	}
}

func (t *turn) addRecords(list *slot) {
	said := t.of(list)
	if said.added == 0 && (len(said.removed) == 0 || said.isEmptied) {
		return
	}
	wanted := list.records + said.added
	t.about(list).isAltered = true
	t.about(list).isUnclear = said.isUnclear || wanted > list.MaxItems
	list.setRecordCount(min(wanted, list.MaxItems), t.turn)
}

// followField passes a change of a field on to its list, which then needs a new yes.
func (t *turn) followField(field *slot) {
	said, list, i := t.of(field), field.list, field.recordIndex()
	about := t.about(list)
	triedToChange := said.isAltered || said.isUnclear || t.proposesOther(field, field.held)
	about.isAltered = about.isAltered || said.hasChanged || triedToChange
	switch {
	case !said.hasChanged:
	case !field.held.isUnset():
		list.setRecordCount(max(list.records, i+1), t.turn)
	case list.records > 0:
		list.setRecordCount(list.records, t.turn)
		if said.deniesDoubt && list.isEmptyRecord(i) { // The record was only ever misheard.
			about.removed = with(about.removed, i)
		}
	}
}

// removeRecords comes last in a turn, since it changes what the indexes mean.
func (t *turn) removeRecords() {
	for _, list := range t.where(func(s *slot) bool { return s.HasRecords() && !t.of(s).isEmptied }) {
		for i := list.records - 1; i >= 0; i-- {
			if t.of(list).removed[i] {
				t.noteRemoved(list.record(i))
				for _, field := range list.fieldsInUse()[i*len(list.Fields):] {
					t.dropSlot(field) // Choices don't move up with their record.
				}
				list.removeRecord(i, t.turn)
			}
		}
	}
}
