package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// This part of the model is "Records" in docs/lists.md, with removes.

// A place is one record of a list.
type place struct {
	list  *runtime.Slot
	index int
}

func placeOf(field *runtime.Slot) place {
	list, index := field.Place()
	return place{list, index}
}

// gatherShape notes which slots a turn empties, and which records it adds, names and removes.
func (m *model) gatherShape(t modelTurn, h runtime.Hypothesis) {
	slot, kind := h.Slot(), h.Kind()
	switch {
	case slot == nil:
	case listOf(slot) != nil:
		t.named[placeOf(slot)] = t.named[placeOf(slot)] || m.leavesSomething(h)
	case !slot.HasRecords() || (kind != runtime.UserAdd && kind != runtime.UserRemove):
	case h.Confidence() < m.settings.ConfirmThreshold(slot) || h.Record() >= m.records[slot]:
		t.unclear[slot] = true
	case kind == runtime.UserAdd:
		t.added[slot]++
	case h.Record() >= 0:
		t.removed[place{slot, h.Record()}] = true
	default:
		t.emptied[slot] = true
	}
}

// leavesSomething reports whether a hypothesis would fill a slot that is unset.
func (m *model) leavesSomething(h runtime.Hypothesis) bool {
	switch h.Kind() {
	case runtime.UserDeny:
		return h.Slot().IsList()
	case runtime.UserSameAs:
		_, ok := m.recall(h.Source()).copyTo(h.Slot(), 1)
		return ok
	default:
		return slices.Contains(givesValue, h.Kind())
	}
}

// leavesGap reports whether a slot is a field of a record that lies past the first free index.
func (m *model) leavesGap(t modelTurn, slot *runtime.Slot) bool {
	p := placeOf(slot)
	if p.list == nil {
		return false
	}
	free := t.added[p.list]
	if !t.emptied[p.list] {
		free += m.records[p.list]
	}
	for t.named[place{p.list, free}] {
		free++
	}
	return p.index > free
}

func (m *model) isUnset(slot *runtime.Slot) bool {
	return m.slots[slot].status == runtime.Unset && len(m.lists[slot]) == 0 && m.records[slot] == 0
}

// empty unsets a slot. Its records go with all that the bot has said of them.
func (m *model) empty(slot *runtime.Slot) {
	delete(m.slots, slot)
	delete(m.lists, slot)
	delete(m.records, slot)
	for _, field := range fieldsOf(slot) {
		m.forget(field)
	}
}

func (m *model) forget(field *runtime.Slot) {
	m.empty(field)
	delete(m.told, field)
	delete(m.askAgain, field)
	if m.offer == field {
		m.offer = nil
	}
}

// countRecords makes a list as long as the turn's adds and values need.
func (m *model) countRecords(t modelTurn, list *runtime.Slot) {
	count := m.records[list] + t.added[list]
	if count > list.MaxItems {
		count, t.unclear[list] = list.MaxItems, true
	}
	for i := count; i < list.MaxItems; i++ {
		if !m.isEmptyRecord(place{list, i}) {
			count = i + 1
		}
	}
	m.records[list] = count
	if count > 0 {
		delete(m.slots, list)
	}
}

func (m *model) isEmptyRecord(p place) bool {
	return !slices.ContainsFunc(p.list.Record(p.index), func(field *runtime.Slot) bool { return !m.isUnset(field) })
}

func (m *model) removeRecords(t modelTurn, list *runtime.Slot) {
	if t.emptied[list] {
		return // The records that the indexes meant have gone already.
	}
	for i := m.records[list] - 1; i >= 0; i-- {
		p := place{list, i}
		wasDoubted := slices.ContainsFunc(list.Record(i), func(field *runtime.Slot) bool { return t.doubted[field] })
		if t.removed[p] || (wasDoubted && m.isEmptyRecord(p)) {
			m.removeRecord(p)
		}
	}
}

func (m *model) removeRecord(p place) {
	for _, field := range p.list.Record(p.index) {
		m.forget(field)
	}
	for i := p.index + 1; i < m.records[p.list]; i++ {
		for _, from := range p.list.Record(i) {
			m.move(from, inRecord(from, i-1))
		}
	}
	m.records[p.list]--
}

// move gives one field all that another has. A value knows its slot, so each is made anew.
func (m *model) move(from, to *runtime.Slot) {
	for _, beliefs := range []map[*runtime.Slot]belief{m.slots, m.told} {
		if b, ok := beliefs[from].copyTo(to, 1); ok {
			beliefs[to] = b
		}
	}
	for _, item := range m.lists[from] {
		item.Value, _ = to.Decode(item.Value.Text())
		m.lists[to] = append(m.lists[to], item)
	}
	if m.askAgain[from] {
		m.askAgain[to] = true
	}
	if m.offer == from {
		m.offer = to
	}
	m.forget(from)
}
