// Package file defines the format of schema and overlay files, and reads
// them with the position of every value.
//
// The struct tags are the one definition of the format: both the reader and
// dstgen jsonschema follow them. A key without omitempty is required.
package file

import "go/token"

// A Service is one entry of a schema file.
type Service struct {
	Editor      Text     `json:"$schema,omitempty" jsonschema_description:"Where an editor finds the JSON Schema of this file."`
	Name        Text     `json:"service_name" jsonschema_description:"The service's name, which starts the keys of its slots."`
	Description Text     `json:"description,omitempty" jsonschema_description:"What the service does. It becomes the package comment."`
	GoName      Text     `json:"go_name,omitempty" jsonschema_description:"The service's field in the generated state. In lower case, it names the package."`
	Cues        []Text   `json:"cues,omitempty" jsonschema_description:"Words that bring up the service, for the lexical front end."`
	FormerNames []Text   `json:"former_names,omitempty" jsonschema_description:"The service's earlier names, which stored state may still use."`
	Slots       []Slot   `json:"slots,omitempty" jsonschema_description:"What the service needs to know or can tell."`
	Intents     []Intent `json:"intents,omitempty" jsonschema_description:"What a user can ask the service to do."`
}

// A Slot is one slot of a service.
type Slot struct {
	Name        Text `json:"name" jsonschema_description:"The slot's name within its service."`
	Description Text `json:"description,omitempty" jsonschema_description:"What the slot holds. It becomes a doc comment, and helps to infer the type."`
	Categorical Flag `json:"is_categorical,omitempty" jsonschema_description:"Whether possible_values lists every value. True by default if there are any."`
	SlotOptions
}

// SlotOptions are the keys of a slot that an overlay can set too.
type SlotOptions struct {
	PossibleValues   []Text      `json:"possible_values,omitempty" jsonschema_description:"The values of a categorical slot, or examples for another."`
	Type             TypeName    `json:"type,omitempty" jsonschema_description:"The type of the values. It is inferred if absent."`
	Min              Text        `json:"min,omitempty" jsonschema_description:"The least value, in canonical text."`
	Max              Text        `json:"max,omitempty" jsonschema_description:"The greatest value, in canonical text."`
	Currency         Text        `json:"currency,omitempty" jsonschema_description:"The ISO 4217 code of the only currency that a money slot takes."`
	KnownValues      []Text      `json:"known_values,omitempty" jsonschema_description:"The usual spellings of a text slot's values. Other text is accepted too."`
	Synonyms         Map[[]Text] `json:"synonyms,omitempty" jsonschema_description:"Other ways to say each value of an enum or text slot."`
	Cues             []Text      `json:"cues,omitempty" jsonschema_description:"Words that point to the slot, for the lexical front end. An _ stands for the value, as in: from _"`
	DateOrder        Text        `json:"date_order,omitempty" jsonschema_description:"How to read 3/7: month_first, day_first or either."`
	NextWeekday      Text        `json:"next_weekday,omitempty" jsonschema_description:"What next Friday means: next_week, coming or either."`
	Prefer           Text        `json:"prefer,omitempty" jsonschema_description:"Where a date without a year lies: future or past."`
	Clock            Text        `json:"clock,omitempty" jsonschema_description:"The clock of a time without am or pm: 12 or 24."`
	DecimalMark      Text        `json:"decimal_mark,omitempty" jsonschema_description:"How to read 1,250 and 1.250: point or comma."`
	Unit             Text        `json:"unit,omitempty" jsonschema_description:"What a duration that names no unit counts, such as minutes."`
	ConfirmThreshold Text        `json:"confirm_threshold,omitempty" jsonschema_description:"The confidence, from 0 to 1, below which this slot needs confirming."`
	Sensitive        Flag        `json:"sensitive,omitempty" jsonschema_description:"Whether to hide the slot's values in logs and errors."`
	CarryFrom        []Text      `json:"carry_from,omitempty" jsonschema_description:"The slots, as service-slot, that may fill this one when an intent that takes it starts."`
	CarryConfidence  Text        `json:"carry_confidence,omitempty" jsonschema_description:"The most confidence that a carried value has. By default it needs confirming."`
	TakeFromOffer    Flag        `json:"take_from_offer,omitempty" jsonschema_description:"Whether accepting an offer stores this slot's value."`
	GoName           Text        `json:"go_name,omitempty" jsonschema_description:"The slot's name in generated code."`
	ValueGoNames     Map[Text]   `json:"value_go_names,omitempty" jsonschema_description:"For each enum value, what follows the slot's name in its constant."`
	FormerNames      []Text      `json:"former_names,omitempty" jsonschema_description:"The slot's earlier names, which stored state may still use."`
	FormerValues     Map[[]Text] `json:"former_values,omitempty" jsonschema_description:"For each enum value, its earlier names, which stored state may still use."`
}

// An Intent is one intent of a service.
type Intent struct {
	Name          Text      `json:"name" jsonschema_description:"The intent's name within its service."`
	Description   Text      `json:"description,omitempty" jsonschema_description:"What the intent does. It becomes a doc comment."`
	Transactional Flag      `json:"is_transactional,omitempty" jsonschema_description:"Whether the intent changes something, rather than searches."`
	Required      []Text    `json:"required_slots,omitempty" jsonschema_description:"The slots that must have a value before the call."`
	Optional      Map[Text] `json:"optional_slots,omitempty" jsonschema_description:"The other slots that the call takes, each with its default or dontcare."`
	Results       []Text    `json:"result_slots,omitempty" jsonschema_description:"The slots that the call returns."`
	IntentOptions
}

// IntentOptions are the keys of an intent that an overlay can set too.
type IntentOptions struct {
	Cues        []Text `json:"cues,omitempty" jsonschema_description:"Words that ask for the intent, for the lexical front end."`
	Confirm     Flag   `json:"confirm,omitempty" jsonschema_description:"Whether a transaction is read back before its call. True by default."`
	OnSuccess   Text   `json:"on_success,omitempty" jsonschema_description:"What a finished transaction does to its service's slots: archive or keep."`
	GoName      Text   `json:"go_name,omitempty" jsonschema_description:"The intent's name in generated code."`
	FormerNames []Text `json:"former_names,omitempty" jsonschema_description:"The intent's earlier names, which stored state may still use."`
}

// An Overlay adds keys to a schema without editing it.
type Overlay struct {
	Editor   Text                `json:"$schema,omitempty" jsonschema_description:"Where an editor finds the JSON Schema of this file."`
	Services Map[ServiceOverlay] `json:"services" jsonschema_description:"What to add, by service name."`
}

// A ServiceOverlay is an overlay's entry for one service.
type ServiceOverlay struct {
	GoName      Text               `json:"go_name,omitempty" jsonschema_description:"The service's field in the generated state. In lower case, it names the package."`
	Cues        []Text             `json:"cues,omitempty" jsonschema_description:"Words that bring up the service, for the lexical front end."`
	FormerNames []Text             `json:"former_names,omitempty" jsonschema_description:"The service's earlier names, which stored state may still use."`
	Slots       Map[SlotOptions]   `json:"slots,omitempty" jsonschema_description:"What to add, by slot name."`
	Intents     Map[IntentOptions] `json:"intents,omitempty" jsonschema_description:"What to add, by intent name."`
}

// A Text is a scalar as it was written: 1, "1" and 01 are all text.
type Text struct {
	Value string
	Pos   token.Position `json:"-"`
}

// Present reports whether the file gave the value.
func (t Text) Present() bool { return t.Pos.IsValid() }

// A TypeName is a Text that names a slot's type.
type TypeName struct{ Text }

// A Flag is true, false or absent.
type Flag struct{ Value, Present bool }

// A Map is a mapping in the order of the file.
type Map[T any] []Entry[T]

// An Entry is one key of a Map with its value.
type Entry[T any] struct {
	Key   Text
	Value T
}

// JSONSchemaAlias tells invopop/jsonschema how a Map is written.
func (Map[T]) JSONSchemaAlias() any { return map[string]T{} }

func (Map[T]) isMap() {}
