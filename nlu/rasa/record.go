package rasa

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

func listOf(slot *runtime.Slot) *runtime.Slot {
	list, _ := slot.Place()
	return list
}

// inRecord returns a field as it is in another record of its list. For a record that can't be,
// that is one of the Fields.
func inRecord(field *runtime.Slot, record int) *runtime.Slot {
	fields := listOf(field).Record(record)
	return fields[slices.IndexFunc(fields, func(other *runtime.Slot) bool { return other.Name == field.Name })]
}

// described returns the one of its list's Fields that a field is, or else the slot.
func described(slot *runtime.Slot) *runtime.Slot {
	if listOf(slot) == nil {
		return slot
	}
	return inRecord(slot, -1)
}

// narrowToFields tells apart fields that share a name, such as the size of a pizza and of a drink:
// by the other entities of the group, by the turn's intent, and by the value.
func (t *turn) narrowToFields(e *entity, slots []*runtime.Slot) []*runtime.Slot {
	isField := func(slot *runtime.Slot) bool { return listOf(slot) != nil }
	if len(slots) <= 1 || !slices.ContainsFunc(slots, isField) {
		return slots
	}
	if e.Group != "" {
		slots = prefer(slots, isField)
	}
	var lists []*runtime.Slot
	for _, other := range t.entities {
		if named := t.slotsNamed(other); len(named) == 1 && other.Group == e.Group {
			lists = append(lists, listOf(named[0]))
		}
	}
	slots = prefer(slots, func(slot *runtime.Slot) bool {
		return isField(slot) && slices.Contains(lists, listOf(slot))
	})
	slots = prefer(slots, func(slot *runtime.Slot) bool { return t.edits[listOf(slot)].kind != 0 })
	return prefer(slots, func(slot *runtime.Slot) bool { return t.read(e, slot, t.in.Options).Err == nil })
}

// placeRecords gives each mention of a field its record, and acts on the intents that edit lists.
func (t *turn) placeRecords(mentions []mention) []mention {
	placed := slices.DeleteFunc(slices.Clone(mentions), func(m mention) bool { return listOf(m.slot) != nil })
	for _, list := range t.schema.Slots() {
		kind := t.edits[list].kind
		switch {
		case list.HasRecords():
			own := slices.DeleteFunc(slices.Clone(mentions), func(m mention) bool { return listOf(m.slot) != list })
			placed = append(placed, t.placeInList(list, own)...)
		case kind != 0 && kind != runtime.UserRemove && !mentionsSlot(mentions, list):
			t.add(list.Unclear()) // The intent doesn't say which value.
		}
	}
	return placed
}

func mentionsSlot(mentions []mention, slot *runtime.Slot) bool {
	return slices.ContainsFunc(mentions, func(m mention) bool { return m.slot == slot })
}

func (t *turn) placeInList(list *runtime.Slot, mentions []mention) (placed []mention) {
	groups, ok := t.groups(mentions)
	isEdited := func(field *runtime.Slot) bool { return t.edits[field].kind != 0 }
	switch edit := t.edits[list]; {
	case !ok:
	case edit.kind == runtime.UserDeny:
		if i, ok := t.recordToRemove(list, groups); ok {
			t.add(list.RemoveRecord(i, edit.confidence))
			return nil
		}
	case len(groups) > 0:
		if first, ok := t.firstRecord(list, groups); ok {
			for i, group := range groups {
				placed = append(placed, t.putInRecord(group, first+i)...)
			}
			return placed
		}
	case edit.kind == runtime.UserAdd:
		t.add(list.AddRecord(edit.confidence))
		return nil
	case slices.ContainsFunc(list.Fields, isEdited):
		if i, ok := t.namedRecord(list); ok {
			t.add(list.Record(i)[slices.IndexFunc(list.Fields, isEdited)].Unclear())
			return nil
		}
	case edit.kind != runtime.UserUnclear:
		return nil
	}
	t.reject(list, fmt.Errorf("%w: %s: it isn't clear which record is meant", ErrAmbiguous, list))
	return nil
}

func (t *turn) putInRecord(group []mention, record int) (placed []mention) {
	for _, m := range group {
		list := listOf(m.slot)
		if record >= list.MaxItems {
			t.reject(list, fmt.Errorf("%s: %w: the list has room for %d", list, runtime.ErrValue, list.MaxItems))
			return nil
		}
		m.slot = inRecord(m.slot, record)
		m.confidence *= clampScore(m.GroupConfidence, 1)
		placed = append(placed, m)
	}
	return placed
}

// groups parts mentions by their group, in the order of the text. A group's label holds only within its message.
// It isn't ok if a mention could be in any of several, or a group has two values for a field that takes one.
// Nor is it if the labels don't fit the text: the groups are interleaved, or "with" starts a later one.
func (t *turn) groups(mentions []mention) (groups [][]mention, ok bool) {
	slices.SortStableFunc(mentions, func(a, b mention) int { return a.Start - b.Start })
	var labels []string
	for _, m := range mentions {
		if m.Group != "" && !slices.Contains(labels, m.Group) {
			labels = append(labels, m.Group)
		}
	}
	groups = make([][]mention, max(len(labels), min(len(mentions), 1)))
	for _, m := range mentions {
		if m.Group == "" && len(labels) > 1 {
			return nil, false
		}
		i := max(0, slices.Index(labels, m.Group))
		isOutOfPlace := i+1 < len(groups) && len(groups[i+1]) > 0 || i > 0 && len(groups[i]) == 0 && t.followsWith(m.entity)
		if isOutOfPlace || slices.ContainsFunc(groups[i], func(other mention) bool { return t.areRivals(m, other) }) {
			return nil, false
		}
		groups[i] = append(groups[i], m)
	}
	return groups, true
}

func (t *turn) areRivals(a, b mention) bool {
	return a.slot == b.slot &&
		!a.slot.IsList() &&
		!a.slot.Range &&
		!a.overlaps(b.entity) &&
		!a.isNegated() && !b.isNegated() &&
		!t.saysNo
}
