package proptest

import (
	"maps"
	"slices"

	"github.com/dstgen/dstgen/proptest/internal/model"
	"github.com/dstgen/dstgen/runtime"
)

// allSlots returns a schema's slots, with the fields of each record after their list.
func allSlots(schema *runtime.Schema) (slots []*runtime.Slot) {
	for _, slot := range schema.Slots() {
		slots = append(append(slots, slot), fieldsOf(slot)...)
	}
	return slots
}

// fieldsOf returns the fields of every record that a slot has room for.
func fieldsOf(slot *runtime.Slot) (fields []*runtime.Slot) {
	if !slot.HasRecords() {
		return nil
	}
	for i := range slot.MaxItems {
		fields = append(fields, slot.Record(i)...)
	}
	return fields
}

// listOf returns the list of records that a slot is a field of, or nil.
func listOf(slot *runtime.Slot) *runtime.Slot {
	list, _ := slot.Place()
	return list
}

// inRecord returns the same field of another record.
func inRecord(field *runtime.Slot, record int) *runtime.Slot {
	list, own := field.Place()
	return list.Record(record)[slices.Index(list.Record(own), field)]
}

// slotNamed returns the slot that an intent knows by a name.
func slotNamed(intent *runtime.Intent, name string) *runtime.Slot {
	slot, _ := intent.Service().Schema().Slot(runtime.SlotKey(intent.Service().Name, name))
	return slot
}

// A condition is a value that helps to make an optional slot required.
type condition struct {
	required, slot *runtime.Slot
	text           string
}

// conditionsOf returns those of an intent's RequiredIf, always in the same order.
func conditionsOf(intent *runtime.Intent) (all []condition) {
	for _, name := range intent.Optional {
		for _, other := range slices.Sorted(maps.Keys(intent.RequiredIf[name])) {
			text := intent.RequiredIf[name][other]
			all = append(all, condition{slotNamed(intent, name), slotNamed(intent, other), text})
		}
	}
	return all
}

// isPlain reports whether a schema has no list, range, format or rule between slots.
func isPlain(schema *runtime.Schema) bool {
	hasCondition := func(intent *runtime.Intent) bool { return len(intent.RequiredIf) > 0 }
	return !slices.ContainsFunc(schema.Slots(), hasRule) && !slices.ContainsFunc(schema.Intents(), hasCondition)
}

func hasRule(slot *runtime.Slot) bool {
	return slot.MaxItems > 0 || slot.Range || hasForm(slot) || slot.After != "" || countsFromToday(slot)
}

func hasForm(slot *runtime.Slot) bool { return slot.Format != 0 || slot.Pattern != "" }

// findItem returns what a list has of a value, whether it is held or excluded.
func findItem(s runtime.State, list *runtime.Slot, v runtime.Value) (_ runtime.Item, ok bool) {
	for item := range s.Items(list) {
		if model.IsSameItem(list, item.Value, v) {
			return item, true
		}
	}
	return runtime.Item{}, false
}

func listHolds(s runtime.State, list *runtime.Slot, v runtime.Value) bool {
	item, ok := findItem(s, list, v)
	return ok && !item.Excluded
}

func isWeak(s runtime.State, slot *runtime.Slot) bool {
	e := s.Slot(slot)
	return e.Status() != runtime.Unset && e.Confidence() < s.ConfirmThreshold(slot)
}

// ratioOf returns the overwrite ratio that holds for a slot.
func ratioOf(s runtime.State, slot *runtime.Slot) float32 {
	return slot.OverwriteRatio.Or(s.OverwriteRatio())
}

// isWanted reports whether an intent that is current or waiting takes a slot.
func isWanted(s runtime.State, slot *runtime.Slot) bool {
	intents := append(slices.Collect(s.Waiting(slot.Service())), s.Intent(slot.Service()))
	return slices.ContainsFunc(intents, func(intent *runtime.Intent) bool { return intent != nil && slices.Contains(intent.Slots(), slot) })
}

func hasNeeds(schema *runtime.Schema) bool {
	return slices.ContainsFunc(schema.Intents(), func(intent *runtime.Intent) bool { return intent.Needed() != nil })
}
