package eval

// A ResponseReport is the result of [ScoreResponses].
type ResponseReport struct {
	Predictions string `json:"predictions"` // the file that was scored
	References  string `json:"references"`  // the file that BLEU is against

	ResponseMetrics

	// Notes say in words what a reader of the figures must know.
	Notes []string `json:"notes"`

	Turns            int `json:"turns"`
	MissingDialogues int `json:"missing_dialogues"` // in the goals only
	MissingTurns     int `json:"missing_turns"`     // of the dialogues that were scored
	ExtraDialogues   int `json:"extra_dialogues"`   // without a goal, and left out
	ExtraTurns       int `json:"extra_turns"`       // without a reference, and left out
	StatelessTurns   int `json:"stateless_turns"`

	GoldStates       bool `json:"gold_states"`       // replaced the predicted ones
	EstimatedDomains bool `json:"estimated_domains"` // from the states

	// UnknownPlaceholders counts those of no class, which were dropped.
	UnknownPlaceholders map[string]int `json:"unknown_placeholders"`

	Domains  []DomainMetrics `json:"domains"`  // by name
	Verdicts []Verdict       `json:"verdicts"` // by dialogue id
}

// ResponseMetrics are the scores of some dialogues' responses.
type ResponseMetrics struct {
	Dialogues int `json:"dialogues"`

	// These follow the standard definition, of Nekvinda and Dušek (2021).
	Inform   Mean    `json:"inform"`   // the dialogues whose offers fit the goal
	Success  Mean    `json:"success"`  // those of them with every request answered
	BLEU     float64 `json:"bleu"`     // from 0 to 100, against the given references
	Combined float64 `json:"combined"` // (inform + success) / 2 + BLEU

	// These follow the attribute recipe, and don't compare with the leaderboard.
	AttributeInform  Mean `json:"attribute_inform"`  // the goals' constraints that the offers met
	AttributeSuccess Mean `json:"attribute_success"` // the dialogues with every request answered
}

// DomainMetrics are the scores of the dialogues whose goal has a domain. BLEU is
// of all their turns, and Success needs all their domains to be informed.
type DomainMetrics struct {
	Domain string `json:"domain"`
	ResponseMetrics
}

// A Verdict says how one dialogue went.
type Verdict struct {
	Dialogue         string `json:"dialogue"`
	Inform           bool   `json:"inform"`
	Success          bool   `json:"success"`
	AttributeSuccess bool   `json:"attribute_success"`

	// These are set if the dialogue didn't succeed.
	Reasons []Reason   `json:"reasons,omitempty"`
	Turns   []Response `json:"turns,omitempty"`
}

// A Reason is one cause of a dialogue's failure.
type Reason struct {
	Domain string `json:"domain"`

	// Kind is "no_offer", "no_match" or "wrong_offer" for inform, and "not_given"
	// or "not_booked" for a request. More kinds may be added.
	Kind string `json:"kind"`

	Turn int    `json:"turn,omitempty"` // from 1, or 0 if no one turn is to blame
	Text string `json:"text"`           // for people; its wording may change
}

// A Response is one turn of a system.
type Response struct {
	Text    string   `json:"response"`
	Domains []string `json:"active_domains,omitempty"` // as given, or as estimated
}
