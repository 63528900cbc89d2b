package runtime

// SlotPrompts replace what package bot would say about a slot. Each may be "".
// In all prompts, "{day}" stands for a slot's value, and "[ on {day}]" is left out if it has none.
type SlotPrompts struct {
	Label    string // It names the slot within a sentence: "the destination".
	Ask      string
	AskAgain string // It follows an answer that wasn't understood.
	Confirm  string
	Offer    string // The slot's own name stands for the values on offer.
	Answer   string
	Help     string
	Skip     string // It says why the question can't be skipped.
}

// IntentPrompts replace what package bot would say about an intent. Each may be "".
type IntentPrompts struct {
	Confirm   string // Any argument that it leaves out is read back before it.
	AskChange string
	Offer     string
	Success   string
	Failure   string
}

// ServicePrompts replace what package bot would say about the conversation. Each may be "".
// Those of the service that was spoken of last come first, and then those of the others.
type ServicePrompts struct {
	Greeting     string
	AnythingElse string
	Help         string
	Restart      string
	Back         string
	Handover     string // Without it, the bot says that it has no person to pass the user to.
}
