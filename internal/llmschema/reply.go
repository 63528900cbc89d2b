package llmschema

import (
	"github.com/invopop/jsonschema"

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
	`select: the user takes what the bot offered ("that one").`

const (
	replyDescription = "What the user's latest utterance changes in the state of the conversation."
	inOwnWords       = `Give dates, times, durations and amounts in the user's own words, such as "next Friday".`
)

// Reply returns the format of a turn's changes, with the keys of the schema's
// slots and intents as an enum if they fit.
func Reply(schema *runtime.Schema) Format {
	var keys []string
	for _, slot := range schema.Slots() {
		keys = append(keys, slot.Key())
	}
	for _, intent := range schema.Intents() {
		keys = append(keys, intent.Key())
	}
	return newFormat(ReplyName, replyDescription, changes(userOps(), Ops, append(keys, "")))
}

// OpenReply is like [Reply] for a prompt that explains the ops and shows only some
// services. It names no slot, since a provider puts the format at the start of the
// prompt: there it would show every service, or spoil the cache as they change.
func OpenReply() Format {
	return newFormat(ReplyName, replyDescription, changes(append(userOps(), OpOpen), "", nil))
}

func userOps() []string {
	var ops []string
	for kind := runtime.UserInform; kind <= runtime.UserCancel; kind++ {
		ops = append(ops, kind.String())
	}
	return ops
}

// changes returns the schema of a list of changes, each of which has one of the ops and one of the keys.
func changes(ops []string, meanings string, keys []string) *jsonschema.Schema {
	b := budget{size: len("changes" + "op" + "slot" + "value")}
	change := newObject()
	require(change, "op", &jsonschema.Schema{Type: "string", Enum: b.enum(ops), Description: meanings})
	require(change, "slot", &jsonschema.Schema{Type: "string", Enum: b.enum(keys),
		Description: "The key of a slot or an intent. Empty if the op takes none."})
	require(change, "value", &jsonschema.Schema{Type: "string",
		Description: inOwnWords + " Empty if the op takes none."})
	root := newObject()
	require(root, "changes", &jsonschema.Schema{Type: "array", Items: change})
	return root
}
