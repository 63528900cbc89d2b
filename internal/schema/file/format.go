// Package file defines the format of schema and overlay files, and reads them with the position of every value.
//
// The structs in format.go are the one definition of the format. Each field is a key. Its comment is the help that
// editors show to a schema's author, by way of dstgen jsonschema, and its tags say the rest:
//
//	json:"clock,omitempty"  The key's name. A key without omitempty is required.
//	for:"time"              The slots that may have the key: a type's name, or a group from package slottype.
//	sets:"Options.Clock"    The field of runtime.Service, Slot or Intent that the loader stores the value in.
//	overlay:"replace"       An overlay replaces this list. It adds to other lists and mappings.
//	jsonschema:"minItems=1" An empty list is a fault. Any other is like an absent key.
//
// A key with rules of its own has no sets tag, and package load reads it by hand.
package file

// A Service is one entry of a schema file.
type Service struct {
	// Where an editor finds the JSON Schema of this file.
	Editor Text `json:"$schema,omitempty"`

	// The service's name, which starts the keys of its slots.
	Name Text `json:"service_name"`

	// What the service does. It becomes the package comment.
	Description Text `json:"description,omitempty" sets:"Description"`

	ServiceOptions

	// What the service needs to know or can tell.
	Slots []Slot `json:"slots,omitempty"`

	// What a user can ask the service to do.
	Intents []Intent `json:"intents,omitempty"`
}

// ServiceOptions are the keys of a service that an overlay can set too.
type ServiceOptions struct {
	// The service's field in the generated state. In lower case, it names the package.
	GoName Text `json:"go_name,omitempty"`

	// Words that bring up the service, for the lexical front end.
	Cues []Text `json:"cues,omitempty"`

	// What dst learn has added to the lexical front end's models for this service. Don't edit it.
	Weights Text `json:"weights,omitempty"`

	// What a bot says about the conversation: greeting, anything_else, help, restart, back and handover.
	Prompts Map[Text] `json:"prompts,omitempty"`

	// The service's words in other languages, by codes such as de.
	Languages Map[ServiceWords] `json:"languages,omitempty"`

	// Whether an intent that another interrupts is taken up again afterwards, with its own values.
	Resume Flag `json:"resume,omitempty" sets:"Resume"`

	// The service's earlier names, which stored state may still use.
	FormerNames []Text `json:"former_names,omitempty"`
}

// A Slot is one slot of a service.
type Slot struct {
	Field

	// With max_items, makes the slot a list of records that have these fields. A field may be a list, but not of records.
	Fields []Field `json:"fields,omitempty" jsonschema:"minItems=1"`
}

// A Field is one field of a list's records. It has all the keys of a slot but one.
type Field struct {
	// The slot's name within its service, or the field's within its record.
	Name Text `json:"name"`

	// What the slot holds. It becomes a doc comment, and helps to infer the type.
	Description Text `json:"description,omitempty"`

	// Whether possible_values lists every value. True by default if there are any.
	Categorical Flag `json:"is_categorical,omitempty"`

	SlotOptions
}

// SlotOptions are the keys of a slot that an overlay can set too.
type SlotOptions struct {
	// The values of a categorical slot, or examples for another.
	PossibleValues []Text `json:"possible_values,omitempty" overlay:"replace"`

	// The type of the values. It is inferred if absent.
	Type TypeName `json:"type,omitempty"`

	// Makes the slot a list of up to this many values or records, from 1 to 64.
	MaxItems Text `json:"max_items,omitempty"`

	// The fields that each record needs before an intent that takes the list is ready.
	RequiredFields []Text `json:"required_fields,omitempty"`

	// Whether each value is a range of the slot's type, such as 14:00..16:00.
	Range Flag `json:"range,omitempty" for:"ordered" sets:"Range"`

	// What a text slot holds: email, phone, postcode, code, digits, person_name or address.
	Format FormatName `json:"format,omitempty" for:"text" sets:"Format"`

	// A Go regular expression that the whole canonical text must match.
	Pattern Text `json:"pattern,omitempty" for:"text"`

	// The slot, or the field of the same record, that this date or time must be later than.
	After Text `json:"after,omitempty" for:"moment"`

	// The least value, in canonical text. For a date, also today, today+90 or today-7.
	Min Text `json:"min,omitempty" for:"ordered"`

	// The greatest value, in canonical text. For a date, also today, today+90 or today-7.
	Max Text `json:"max,omitempty" for:"ordered"`

	// The ISO 4217 code of the only currency that a money slot takes.
	Currency Text `json:"currency,omitempty" for:"money"`

	// The usual spellings of a text slot's values. Other text is accepted too.
	KnownValues []Text `json:"known_values,omitempty" for:"text"`

	// Other ways to say each value of an enum or text slot.
	Synonyms Map[[]Text] `json:"synonyms,omitempty" for:"named"`

	// Words that point to the slot, for the lexical front end. An _ stands for the value, as in: from _
	Cues []Text `json:"cues,omitempty"`

	// What a bot says about the slot: label, ask, ask_again, confirm, offer, answer, help and skip. {day} stands for a slot's value.
	Prompts Map[Text] `json:"prompts,omitempty"`

	// The slot's words in other languages, by codes such as de.
	Languages Map[SlotWords] `json:"languages,omitempty"`

	// How to read 3/7: month_first, day_first or either.
	DateOrder Text `json:"date_order,omitempty" for:"date" sets:"Options.DateOrder"`

	// What next Friday means: next_week, coming or either.
	NextWeekday Text `json:"next_weekday,omitempty" for:"date" sets:"Options.NextWeekday"`

	// Where a date without a year lies: future or past.
	Prefer Text `json:"prefer,omitempty" for:"date" sets:"Options.Prefer"`

	// The clock of a time without am or pm: 12 or 24.
	Clock Text `json:"clock,omitempty" for:"time" sets:"Options.Clock"`

	// How to read 1,250 and 1.250: point or comma.
	DecimalMark Text `json:"decimal_mark,omitempty" for:"numeric" sets:"Options.DecimalMark"`

	// What a duration that names no unit counts, such as minutes.
	Unit Text `json:"unit,omitempty" for:"duration"`

	// The confidence, from 0 to 1, below which this slot needs confirming.
	ConfirmThreshold Share `json:"confirm_threshold,omitempty" sets:"ConfirmThreshold"`

	// Another value replaces this slot's only if it is at least this share as sure, from 0 to 1.
	OverwriteRatio Share `json:"overwrite_ratio,omitempty" sets:"OverwriteRatio"`

	// The confidence, from 0 to 1, below which a value is only remembered, and the slot reads as unset.
	NoiseFloor Share `json:"noise_floor,omitempty" sets:"NoiseFloor"`

	// Whether the value outlives a finished transaction, an interruption and a restart.
	Keep Flag `json:"keep,omitempty" sets:"Keep"`

	// Whether to hide the slot's values in logs and errors.
	Sensitive Flag `json:"sensitive,omitempty" sets:"Sensitive"`

	// The slots, as service-slot, that may fill this one when an intent that takes it starts.
	CarryFrom []Text `json:"carry_from,omitempty"`

	// The most confidence that a carried value has. By default it needs confirming.
	CarryConfidence Share `json:"carry_confidence,omitempty" sets:"CarryConfidence"`

	// Whether accepting an offer stores this slot's value.
	TakeFromOffer Flag `json:"take_from_offer,omitempty" sets:"TakeFromOffer"`

	// The slot's name in generated code.
	GoName Text `json:"go_name,omitempty"`

	// For each enum value, what follows the slot's name in its constant.
	ValueGoNames Map[Text] `json:"value_go_names,omitempty" for:"enum"`

	// The slot's earlier names, which stored state may still use.
	FormerNames []Text `json:"former_names,omitempty"`

	// For each enum value, its earlier names, which stored state may still use.
	FormerValues Map[[]Text] `json:"former_values,omitempty" for:"enum"`
}

// An Intent is one intent of a service.
type Intent struct {
	// The intent's name within its service.
	Name Text `json:"name"`

	// What the intent does. It becomes a doc comment.
	Description Text `json:"description,omitempty" sets:"Description"`

	// Whether the intent changes something, rather than searches.
	Transactional Flag `json:"is_transactional,omitempty" sets:"Transactional"`

	// The slots that must have a value before the call.
	Required []Text `json:"required_slots,omitempty"`

	// The other slots that the call takes, each with its default or dontcare.
	Optional Map[Text] `json:"optional_slots,omitempty"`

	// The slots that the call returns.
	Results []Text `json:"result_slots,omitempty"`

	IntentOptions
}

// IntentOptions are the keys of an intent that an overlay can set too.
type IntentOptions struct {
	// For an optional slot, the values of other slots that make it required: {address: {method: delivery}}
	RequiredIf Map[Map[Text]] `json:"required_if,omitempty"`

	// An intent that must have succeeded first: one of this service by its name, or any as service-Intent.
	Needs Text `json:"needs,omitempty"`

	// Words that ask for the intent, for the lexical front end.
	Cues []Text `json:"cues,omitempty"`

	// Whole utterances that ask for the intent, for the front ends.
	Examples []Text `json:"examples,omitempty"`

	// What a bot says about the intent: confirm, ask_change, offer, success and failure. {day} stands for a slot's value.
	Prompts Map[Text] `json:"prompts,omitempty"`

	// The intent's words in other languages, by codes such as de.
	Languages Map[IntentWords] `json:"languages,omitempty"`

	// Whether a transaction is read back before its call. True by default.
	Confirm Flag `json:"confirm,omitempty"`

	// What a finished transaction does to its service's slots: archive or keep.
	OnSuccess Text `json:"on_success,omitempty"`

	// The intent's name in generated code.
	GoName Text `json:"go_name,omitempty"`

	// The intent's earlier names, which stored state may still use.
	FormerNames []Text `json:"former_names,omitempty"`
}

// An Overlay adds keys to a schema without editing it.
type Overlay struct {
	// Where an editor finds the JSON Schema of this file.
	Editor Text `json:"$schema,omitempty"`

	// What to add, by service name.
	Services Map[ServiceOverlay] `json:"services"`
}

// A ServiceOverlay is an overlay's entry for one service.
type ServiceOverlay struct {
	ServiceOptions

	// What to add, by slot name. A field is named list.field.
	Slots Map[SlotOptions] `json:"slots,omitempty"`

	// What to add, by intent name.
	Intents Map[IntentOptions] `json:"intents,omitempty"`
}
