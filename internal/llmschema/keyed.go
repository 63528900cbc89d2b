package llmschema

import (
	"slices"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/runtime"
)

// These stop a small model that has begun to repeat itself. An order of several items needs more changes than other turns.
const (
	mostPlainChanges = 6
	mostListChanges  = 24
	longestValue     = 200 // in characters
)

// NoIntent is the intent of a keyed reply that has none.
const NoIntent = "none"

// Keys are what a keyed reply may name.
type Keys struct {
	Shown   []*runtime.Service // Their slots are in the prompt.
	Closed  []*runtime.Service
	Intents []*runtime.Intent
}

// KeyedReply is the format for a model that can't keep to the keys by itself. Each op takes only its own kind of key,
// and has no field that it doesn't need. The intent is a field, since such a model never thinks of its op.
func KeyedReply(schema *runtime.Schema, keys Keys, hasTalk bool) Format {
	var b budget
	oneOf := func(values ...string) *jsonschema.Schema {
		return &jsonschema.Schema{Type: "string", Enum: b.enum(values)}
	}
	var slots, arguments, closed, intents []string
	for _, service := range keys.Shown {
		slots = append(slots, slotKeys(service.Slots)...)
		arguments = append(arguments, slotKeys(slices.DeleteFunc(slices.Clone(service.Slots), isOnlyResult))...)
	}
	for _, service := range keys.Closed {
		closed = append(closed, service.Name)
	}
	for _, intent := range keys.Intents {
		intents = append(intents, intent.Key())
	}
	onArguments := opsOf(runtime.UserDontCare, runtime.UserUnknown, runtime.UserUnclear)
	mostChanges := uint64(mostPlainChanges)
	if !IsPlain(schema) {
		mostChanges = mostListChanges
		onArguments = append(onArguments, opsOf(runtime.UserRemove, runtime.UserAdd)...)
	}

	var shapes []*jsonschema.Schema
	add := func(ops, keys []string, hasKey, hasValue bool) {
		if hasKey && len(keys) == 0 {
			return
		}
		shape := newObject()
		require(shape, "op", oneOf(ops...))
		if hasValue { // It comes first, so that the model quotes the user before it picks a slot.
			require(shape, "value", &jsonschema.Schema{Type: "string", MaxLength: new(uint64(longestValue))})
		}
		if hasKey {
			require(shape, "slot", oneOf(keys...))
		}
		shapes = append(shapes, shape)
	}
	add(opsOf(runtime.UserInform, runtime.UserDeny, runtime.UserSameAs, runtime.UserAdjust), arguments, true, true)
	add(onArguments, arguments, true, false)
	add(opsOf(runtime.UserRequest), slots, true, false)
	add(opsOf(runtime.UserCancel), intents, true, false)
	add([]string{OpOpen}, closed, true, false)
	add(opsOf(runtime.UserSelect), nil, false, true)
	alone := opsOf(runtime.UserYes, runtime.UserNo)
	if hasTalk {
		alone = append(alone, talkOps...)
	}
	add(alone, nil, false, false)

	root := newObject()
	require(root, "intent", oneOf(append([]string{NoIntent}, intents...)...))
	require(root, "changes", &jsonschema.Schema{
		Type: "array", Items: &jsonschema.Schema{AnyOf: shapes}, MaxItems: &mostChanges,
	})
	return newFormat(ReplyName, replyDescription, root)
}

// isOnlyResult reports whether a slot is one that the bot tells of, and no intent takes.
func isOnlyResult(slot *runtime.Slot) bool {
	intents := slot.Service().Intents
	takesIt := func(intent *runtime.Intent) bool { return slices.Contains(intent.Slots(), slot) }
	givesIt := func(intent *runtime.Intent) bool { return slices.Contains(intent.Results, slot.Name) }
	return slices.ContainsFunc(intents, givesIt) && !slices.ContainsFunc(intents, takesIt)
}
