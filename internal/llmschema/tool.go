package llmschema

import (
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/runtime"
)

// A Tool is an intent as a function that a model can call.
type Tool struct {
	Format
	Intent *runtime.Intent `json:"-"`

	// Parameters has one for each slot. It is nil if there are too many for
	// a schema, and the tool takes a list of changes instead.
	Parameters []Parameter `json:"-"`
}

// Tools returns a tool for each of the schema's intents, in order.
func Tools(schema *runtime.Schema) []Tool {
	intents := schema.Intents()
	keys, ends := make([]string, len(intents)), 0
	for i, intent := range intents {
		keys[i] = intent.Key()
		ends += countEnds(intent.Slots())
	}
	tools := make([]Tool, len(intents))
	for i, name := range legalNames(keys) {
		tools[i] = newTool(name, intents[i], ends <= maxUnions)
	}
	return tools
}

// countEnds counts the ends of the ranges among some slots and their fields.
func countEnds(slots []*runtime.Slot) (ends int) {
	for _, slot := range slots {
		if slot.Range {
			ends += len(rangeEnds)
		}
		ends += countEnds(slot.Fields)
	}
	return ends
}

const wholeLists = " A list is the whole of what the user wants now, in its order so far: " +
	"repeat what hasn't changed, and leave out only what they took back. Give it all, even if it is too long."

func newTool(name string, intent *runtime.Intent, hasNullableEnds bool) Tool {
	var slots []*runtime.Slot
	seen := map[*runtime.Slot]bool{}
	for _, slot := range intent.Slots() {
		if !seen[slot] {
			seen[slot] = true
			slots = append(slots, slot)
		}
	}
	description := intent.Description
	if name != intent.Key() || description == "" {
		description = intent.Key() + ". " + description
	}
	parameters := newParameters(slots)
	names := propertyNames(parameters)
	b := builder{budget{size: len(strings.Join(names, ""))}, intent, hasNullableEnds}
	if len(names) > maxProperties || b.size > maxTotalSize {
		return Tool{Format: newFormat(name, description, changesOf(slots)), Intent: intent}
	}
	object := b.object(parameters)
	object.Description = "Leave a parameter empty, or " + Nothing + " if it has a list of values, " +
		"unless the user gave it a value. " + inOwnWords
	if slices.ContainsFunc(slots, isList) {
		object.Description += wholeLists
	}
	return Tool{newFormat(name, description, object), intent, parameters}
}

func isList(slot *runtime.Slot) bool { return slot.MaxItems > 0 }

// changesOf returns the schema of a tool that takes a list of changes to its slots.
func changesOf(slots []*runtime.Slot) *jsonschema.Schema {
	ops, meanings := []string{runtime.UserInform.String()}, ""
	if slices.ContainsFunc(slots, isList) {
		ops = append(ops, runtime.UserDeny.String(), runtime.UserRemove.String(), runtime.UserAdd.String())
		meanings = EditOps
	}
	keys := slotKeys(slots)
	list := changes(ops, meanings, keys)
	list.Description = "The values that the user gave, for slots such as " +
		Line(strings.Join(keys, ", "), maxDescription)
	return list
}
