package model

// talk is what has been asked and told about a slot.
type talk struct {
	mention belief // The bot last told, offered or read back this value.

	// These are about the last user turn.
	isRequested bool
	isUnclear   bool
	isHeldOver  bool // The mention was read back, and the user corrected another slot.

	// These are about what the bot has said since.
	isAnswered    bool
	isAsked       bool
	isReadBack    bool
	isJustOffered bool

	// These outlast a turn.
	isOnOffer  bool
	hasSeveral bool // The offer gave the slot more than one value.
	isTold     bool // References and links may read the mention.
}

func (s *slot) awaitsAnswer() bool  { return s.isAsked || s.isReadBack || s.isJustOffered }
func (s *slot) standsOnOffer() bool { return s.isOnOffer }

// mentions reports whether a value is the one that the bot last mentioned, and that still counts.
func (s *slot) mentions(b belief) bool {
	counts := s.isHeldOver || s.isReadBack || s.isOnOffer || s.isTold
	return counts && s.mention.isSame(b)
}

// remember makes a value the slot's mention. What was said of another goes.
func (s *slot) remember(b belief, turn int) {
	if !s.mentions(b) {
		s.dropMention()
	}
	s.mention = belief{status: b.status, value: b.value, confidence: 1, turn: turn}
}

func (s *slot) dropMention() {
	s.talk = talk{isRequested: s.isRequested, isUnclear: s.isUnclear, isAnswered: s.isAnswered, isAsked: s.isAsked}
}

func (s *slot) endOffer() { s.isOnOffer, s.hasSeveral = false, false }

// endTurn keeps only what outlasts a turn.
func (s *slot) endTurn() {
	s.talk = talk{mention: s.mention, isOnOffer: s.isOnOffer, hasSeveral: s.hasSeveral, isTold: s.isTold}
}
