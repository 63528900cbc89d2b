package llmschema

import (
	"fmt"
	"slices"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/internal/schema/today"
	"github.com/dstgen/dstgen/runtime"
)

// ReplyName is the name of the format of a turn's changes. It is no tool's:
// those have a hyphen or a hash.
const ReplyName = "state_changes"

// OpOpen asks for the slots of a service. Every other op is a [runtime.UserKind].
const OpOpen = "open"

// Ops tells a model what each op but [OpOpen] means.
const Ops = `inform: the user gives the slot a value. ` +
	`deny: the user says that the slot doesn't have this value. ` +
	`dontcare: any value of the slot will do. ` +
	`unknown: the user doesn't know the slot's value. ` +
	`unclear: the user gives the slot a value too vague to write down. ` +
	`request: the user asks for the slot's value. ` +
	`refer: the slot is the same as another ("the same day", "there"), whose key is the value. ` +
	`intent: the user wants an intent, whose key stands as the slot. ` +
	`cancel: the user no longer wants that intent. ` +
	`affirm: yes to what the bot said last. ` +
	`negate: no to it. ` +
	`select: the user takes what the bot offered ("that one"); of several, the value is its number, or -1 for the last. ` +
	`adjust: the user moves the slot's value by an amount ("two more", "an hour earlier"), which is the value: "+2", "-1 hour".`

// TalkOps tells a model the ops that are about the conversation.
const TalkOps = `repeat: the user asks to hear the last words again. ` +
	`help: the user asks what they can say. ` +
	`skip: the user wants to skip the question. ` +
	`restart: the user wants to start again from nothing. ` +
	`back: the user wants to undo their last answer. ` +
	`handover: the user asks for a person. ` +
	`courtesy: a greeting or thanks.`

var talkOps = opsOf(
	runtime.UserRepeat, runtime.UserHelp, runtime.UserSkip, runtime.UserRestart,
	runtime.UserBack, runtime.UserHandover, runtime.UserCourtesy,
)

func opsOf(kinds ...runtime.UserKind) (ops []string) {
	for _, kind := range kinds {
		ops = append(ops, kind.String())
	}
	return ops
}

// Nothing is in an enum for no value, since Gemini refuses one that has "".
const Nothing = "<none>"

// EditOps follows [Ops] for a schema that isn't [IsPlain].
const EditOps = `remove: the user takes back all that the slot holds, or the record whose key stands as the slot. ` +
	`add: the user wants a new record, whose key stands as the slot. ` +
	`A list takes one change for each value: inform adds it, and deny takes it out and excludes it. ` +
	`To replace a list ("only this"), remove it and inform what is left. ` +
	`Records count from 1: the key of the second is "list[2]", and that of its field is "list[2].field". ` +
	`Inform the fields of the next free number to add a record, even if the list is full. ` +
	`A removed record keeps its number until the turn is over. ` +
	`If you can't tell which record is meant, the list is unclear. ` +
	`Give a range or a bound whole ("between 2 and 4pm", "under 20"), even to a slot that takes one value. ` +
	`Copy contact details and codes as they were typed or dictated.`

const (
	replyDescription = "What the user's latest utterance changes in the state of the conversation."
	inOwnWords       = `Give dates, times, durations and amounts in the user's own words, such as "next Friday".`
)

// IsPlain reports whether each slot of a schema holds one value, with no format and no rule that ties it to
// another slot or to the day. A model is told nothing of [EditOps] for such a schema, which keeps its prompts short.
func IsPlain(schema *runtime.Schema) bool {
	hasConditions := func(intent *runtime.Intent) bool { return len(intent.RequiredIf) > 0 }
	return !slices.ContainsFunc(schema.Slots(), isRich) && !slices.ContainsFunc(schema.Intents(), hasConditions)
}

func isRich(slot *runtime.Slot) bool {
	_, startsFromToday := today.Parse(slot.Min)
	_, endsFromToday := today.Parse(slot.Max)
	return slot.MaxItems > 0 ||
		slot.Range ||
		slot.Format != 0 ||
		slot.Pattern != "" ||
		slot.After != "" ||
		startsFromToday ||
		endsFromToday
}

// Reply returns the format of a turn's changes, with the keys of the schema's
// slots and intents as an enum if they fit.
func Reply(schema *runtime.Schema) Format {
	keys := slotKeys(schema.Slots())
	for _, intent := range schema.Intents() {
		keys = append(keys, intent.Key())
	}
	isPlain, meanings := IsPlain(schema), Ops
	if !isPlain {
		meanings += " " + EditOps
	}
	return newFormat(ReplyName, replyDescription, changes(userOps(isPlain), meanings, append(keys, Nothing)))
}

// slotKeys returns the keys of the slots, with those of their records and fields. They go one record past
// the end of a list, or a model could put an item that doesn't fit only in the place of another.
func slotKeys(slots []*runtime.Slot) (keys []string) {
	for _, slot := range slots {
		keys = append(keys, slot.Key())
		for i := 0; slot.HasRecords() && i <= slot.MaxItems; i++ {
			record := fmt.Sprintf("%s[%d]", slot, i+1)
			keys = append(keys, record)
			for _, field := range slot.Fields {
				keys = append(keys, record+"."+field.Name)
			}
		}
	}
	return keys
}

// OpenReply is like [Reply] for a prompt that explains the ops and shows only some
// services. It names no slot, since a provider puts the format at the start of the
// prompt: there it would show every service, or spoil the cache as they change.
func OpenReply(isPlain, hasTalk bool) Format {
	ops := append(userOps(isPlain), OpOpen)
	if hasTalk {
		ops = append(ops, talkOps...)
	}
	return newFormat(ReplyName, replyDescription, changes(ops, "", nil))
}

func userOps(isPlain bool) []string {
	var ops []string
	for kind := runtime.UserInform; kind <= runtime.UserCancel; kind++ {
		ops = append(ops, kind.String())
	}
	ops = append(ops, runtime.UserAdjust.String())
	if !isPlain {
		ops = append(ops, runtime.UserRemove.String(), runtime.UserAdd.String())
	}
	return ops
}

// changes returns the schema of a list of changes, each of which has one of the ops and one of the keys.
func changes(ops []string, meanings string, keys []string) *jsonschema.Schema {
	b := budget{size: len("changes" + "op" + "slot" + "value")}
	change := newObject()
	require(change, "op", &jsonschema.Schema{Type: "string", Enum: b.enum(ops), Description: meanings})
	require(change, "slot", &jsonschema.Schema{Type: "string", Enum: b.enum(keys),
		Description: "The key of a slot or an intent, or " + Nothing + " if the op takes none."})
	require(change, "value", &jsonschema.Schema{Type: "string",
		Description: inOwnWords + " Empty if the op takes none."})
	root := newObject()
	require(root, "changes", &jsonschema.Schema{Type: "array", Items: change})
	return root
}
