package file

// ServiceWords are a service's words in another language.
type ServiceWords struct {
	// A word for the service.
	Name Text `json:"name,omitempty"`

	// What the service does.
	Description Text `json:"description,omitempty"`

	// Words that bring up the service, for the lexical front end.
	Cues []Text `json:"cues,omitempty"`

	// What dst learn has added to the lexical front end's models. Don't edit it.
	Weights Text `json:"weights,omitempty"`

	// What a bot says about the conversation.
	Prompts Map[Text] `json:"prompts,omitempty"`
}

// SlotWords are a slot's words in another language.
type SlotWords struct {
	// A word for the slot.
	Name Text `json:"name,omitempty"`

	// What the slot holds.
	Description Text `json:"description,omitempty"`

	// The ways to say each value. A bot calls an enum's value by the first.
	Synonyms Map[[]Text] `json:"synonyms,omitempty"`

	// Words that point to the slot, for the lexical front end. An _ stands for the value.
	Cues []Text `json:"cues,omitempty"`

	// What a bot says about the slot.
	Prompts Map[Text] `json:"prompts,omitempty"`
}

// IntentWords are an intent's words in another language.
type IntentWords struct {
	// A word or two for the intent.
	Name Text `json:"name,omitempty"`

	// What the intent does, with its verb in the infinitive.
	Description Text `json:"description,omitempty"`

	// Words that ask for the intent, for the lexical front end.
	Cues []Text `json:"cues,omitempty"`

	// Whole utterances that ask for the intent, for the front ends.
	Examples []Text `json:"examples,omitempty"`

	// What a bot says about the intent.
	Prompts Map[Text] `json:"prompts,omitempty"`
}
