package model

import "github.com/dstgen/dstgen/runtime"

// This part of the model is "Yes, no and select" in docs/tracking.md, as far as that is about slots.

func (t *turn) saysYes() bool { return t.answer.Kind() == runtime.UserYes }
func (t *turn) saysNo() bool  { return t.answer.Kind() == runtime.UserNo }

func (t *turn) isSure(h runtime.Hypothesis) bool { return h.Confidence() >= t.threshold() }

// readAnswer notes the values that a yes, a no or a select gives and denies.
func (t *turn) readAnswer() {
	switch {
	case t.saysYes():
		t.readYes()
		t.answerBool("true", runtime.CauseYes)
	case t.saysNo():
		t.readNo()
		t.answerBool("false", runtime.CauseNo)
	default:
		t.readInsistence()
	}
	t.settleOffer()
}

// agree proposes a value that the user took without saying it. What they said outright comes first.
func (t *turn) agree(s *slot, b belief, cause runtime.Cause) (isTaken bool) {
	about := t.about(s)
	if about.refutesBot || about.isUnclear || t.proposesOther(s, b) || t.hasNoRecord(s) {
		return false
	}
	t.propose(s, proposal{belief: b, cause: cause})
	return true
}

func (t *turn) readYes() {
	isWeakYesToIntent := t.asked.readBack != nil && !t.isSure(t.answer)
	for _, s := range t.where(func(s *slot) bool { return s.isReadBack || s.isHeldOver }) {
		switch {
		case !t.isReadingBack(s.Service()):
		case s.held.isUnset() && isWeakYesToIntent:
		case s.held.status == runtime.DontCare && t.mentionsDefault(s):
		default:
			t.about(s).isAgreed = t.agree(s, s.mention.withConfidence(t.answer.Confidence()), runtime.CauseYes)
		}
	}
}

func (m *Model) isReadingBack(service *runtime.Service) bool {
	return m.first(func(s *slot) bool { return s.isReadBack && s.Service() == service }) != nil
}

func (m *Model) mentionsDefault(s *slot) bool {
	intent := m.current(s.Service())
	if intent == nil {
		return false
	}
	v, hasDefault := intent.Default(s.Slot)
	return hasDefault && s.mention.value == v
}

func (t *turn) readNo() {
	denyMention := func(s *slot) { t.deny(s, s.mention.withConfidence(t.answer.Confidence()), runtime.CauseNo) }
	isAboutSlotsAlone := t.asked.readBack == nil
	asked := t.where(func(s *slot) bool { return s.isReadBack || s.isJustOffered })
	if len(asked) == 1 && isAboutSlotsAlone && !t.corrects {
		denyMention(asked[0])
	}
	for _, s := range t.where(func(s *slot) bool { return s.isReadBack || s.isJustOffered || s.isHeldOver }) {
		about := t.about(s)
		replacesItem := s.IsList() && len(about.edits) > 0 && !about.deniesAny && isAboutSlotsAlone
		if t.proposesOther(s, s.mention) || replacesItem {
			denyMention(s)
		} else if t.leavesUncorrected(s) {
			about.heldOver = s.mention
		}
	}
}

// leavesUncorrected reports whether a no corrects other values of a read-back, and not the one that was suggested for a slot.
func (t *turn) leavesUncorrected(s *slot) bool {
	about := t.of(s)
	isCorrected := about.proposal != nil || about.refutesBot || about.isUnclear
	isSuggested := s.held.isUnset() && !s.isJustOffered && !s.mention.isWholeList()
	return t.corrects && !isCorrected && isSuggested && t.isReadingBack(s.Service())
}

// readInsistence takes another value for a contested slot that the bot has asked about as a no to the held one.
func (t *turn) readInsistence() {
	for _, s := range t.where(func(s *slot) bool { return s.isAsked || s.isReadBack }) {
		if s.isContested() && t.proposesOther(s, s.held) {
			t.deny(s, s.held.withConfidence(t.of(s).proposal.confidence), runtime.CauseNo)
		}
	}
}

// answerBool gives a bool slot a value, if that is all that the bot asked for and the user said nothing else of it.
func (t *turn) answerBool(text string, cause runtime.Cause) {
	asked := t.where((*slot).awaitsAnswer)
	if len(asked) != 1 || t.asked != (questions{}) {
		return
	}
	s := asked[0]
	isOpenQuestion := s.Type == runtime.TypeBool && !s.isReadBack && !s.isJustOffered
	if !isOpenQuestion || t.hasNoRecord(s) || t.of(s).proposal != nil {
		return
	}
	if !t.about(s).deniesAny {
		v, _ := s.Decode(text)
		t.propose(s, proposal{belief: belief{status: runtime.Set, value: v, confidence: t.answer.Confidence()}, cause: cause})
	}
}

// settleOffer takes or refuses the standing offer, or leaves it standing. Only a select outweighs a refusal.
func (t *turn) settleOffer() {
	offer := t.where((*slot).standsOnOffer)
	isAgreed, isRefused := false, false
	for _, s := range offer {
		isAgreed = isAgreed || (t.saysYes() && (s.isJustOffered || isOf(t.asked.offered, s.Service())))
		isRefused = isRefused || t.of(s).refutesBot || t.refusesChoices(s) || (t.saysNo() && s.isJustOffered)
	}
	confidence := t.selection.Confidence()
	if isAgreed {
		confidence = max(confidence, t.answer.Confidence())
	}
	isTaken := t.selection.Kind() == runtime.UserSelect || (isAgreed && !isRefused)
	switch {
	case isTaken:
		for _, s := range offer {
			t.takeOffer(s, confidence)
		}
	case isRefused:
		t.hasPoint = true
		t.askAfterRefusal()
		for _, s := range offer {
			s.endOffer()
			s.isTold = false
		}
	}
}

// takeOffer leaves the offer of a slot standing if the user hasn't said which of its values.
func (t *turn) takeOffer(s *slot, confidence float32) {
	switch {
	case !s.isTakenFromOffer():
	case !s.hasSeveral:
		t.agree(s, s.mention.withConfidence(confidence), runtime.CauseOffer)
	case !t.of(s).givesValue():
		t.about(s).isUnclear = true
		return
	}
	s.endOffer()
	t.hasPoint = true
}
