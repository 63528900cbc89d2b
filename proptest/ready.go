package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// lacking returns the slots and fields that keep an intent from being ready.
// It follows docs/rules.md, and doesn't ask the state what it requires.
func lacking(s runtime.State, intent *runtime.Intent) (slots []*runtime.Slot) {
	for _, slot := range intent.Slots() {
		if !isFilled(s, slot) && isRequired(s, intent, slot) {
			slots = append(slots, slot)
		}
		if !slot.HasRecords() {
			continue
		}
		for i := range s.Len(slot) {
			for _, field := range slot.Record(i) {
				if !isFilled(s, field) && slices.Contains(slot.RequiredFields, field.Name) {
					slots = append(slots, field)
				}
			}
		}
	}
	return slots
}

func isFilled(s runtime.State, slot *runtime.Slot) bool {
	if slot.MaxItems > 0 {
		return s.Len(slot) > 0
	}
	return s.Slot(slot).IsSet()
}

func isRequired(s runtime.State, intent *runtime.Intent, slot *runtime.Slot) (required bool) {
	for _, c := range conditionsOf(intent) {
		if c.required != slot {
			continue
		}
		if !c.holds(s, intent) {
			return false
		}
		required = true
	}
	return required || slices.Contains(intent.RequiredSlots(), slot)
}

func (c condition) holds(s runtime.State, intent *runtime.Intent) bool {
	wanted, _ := c.slot.Decode(c.text)
	if c.slot.IsList() {
		return listHolds(s, c.slot, wanted)
	}
	for slot, v := range s.Arguments(intent) {
		if slot == c.slot {
			return v == wanted
		}
	}
	return false
}
