package llmschema

import (
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/runtime"
)

// A Tool is an intent as a function that a model can call.
type Tool struct {
	Format
	Intent *runtime.Intent `json:"-"`

	// Slots has the slot of each parameter. It is nil if there are too many for
	// a schema, and the tool takes a list of changes instead.
	Slots map[string]*runtime.Slot `json:"-"`
}

// Tools returns a tool for each of the schema's intents, in order.
func Tools(schema *runtime.Schema) []Tool {
	intents := schema.Intents()
	keys := make([]string, len(intents))
	for i, intent := range intents {
		keys[i] = intent.Key()
	}
	tools := make([]Tool, len(intents))
	for i, name := range legalNames(keys) {
		tools[i] = newTool(name, intents[i])
	}
	return tools
}

func newTool(name string, intent *runtime.Intent) Tool {
	var slots []*runtime.Slot
	var names, keys []string
	seen := map[*runtime.Slot]bool{}
	for _, slot := range intent.Slots() {
		if !seen[slot] {
			seen[slot] = true
			slots = append(slots, slot)
			keys = append(keys, slot.Key())
			names = append(names, strings.TrimPrefix(slot.Key(), intent.Service().Name+"-"))
		}
	}
	parameters := legalNames(names)
	b := budget{size: len(strings.Join(parameters, ""))}
	description := intent.Description
	if name != intent.Key() || description == "" {
		description = intent.Key() + ". " + description
	}
	if len(slots) > maxProperties || b.size > maxTotalSize {
		list := changes([]string{runtime.UserInform.String()}, "", keys)
		list.Description = "The values that the user gave, for slots such as " +
			Line(strings.Join(keys, ", "), maxDescription)
		return Tool{Format: newFormat(name, description, list), Intent: intent}
	}

	object, bySlot := newObject(), map[string]*runtime.Slot{}
	object.Description = "Leave a parameter empty unless the user gave it a value. " + inOwnWords
	for i, slot := range slots {
		property := &jsonschema.Schema{Type: "string", Description: Describe(slot)}
		if values := choices(slot); values != nil {
			property.Enum = b.enum(append(values, ""))
		}
		if property.Enum != nil { // The description need not list the values again.
			property.Description = describe(slot, "")
		}
		if parameters[i] != names[i] {
			property.Description = strings.TrimSpace(Line(names[i], maxDescription) + ": " + property.Description)
		}
		require(object, parameters[i], property)
		bySlot[parameters[i]] = slot
	}
	return Tool{newFormat(name, description, object), intent, bySlot}
}
