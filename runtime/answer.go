package runtime

// readAnswer adds the informs and denials that yes, no and select stand for,
// against what the bot has just said.
func (r *reduction) readAnswer(p pending) {
	if p.flagged == 0 {
		return
	}
	switch r.answer.act {
	case actYes:
		r.readYes(p)
	case actNo:
		r.readNo(p)
	default:
		r.readRepeat()
	}
	refusesOffer := false
	for slot := range r.flagged(offered) {
		refusesOffer = refusesOffer || r.tallies[slot.index].deniesMention || r.answer.act == actNo && r.has(slot, justOffered)
	}
	switch acceptance := r.acceptance(p); {
	case acceptance.act != 0 && (!refusesOffer || r.selection.act != 0):
		r.takeOffer(acceptance.confidence)
		r.unflag(offered, offered|several)
	case refusesOffer:
		r.unflag(offered, lasting)
	}
}

// unflag takes some flags from the slots that have others. The list is tidied
// when the exchange ends.
func (s State) unflag(with, f flags) {
	for slot := range s.flagged(with) {
		s.memoryAt(slot.index).flags &^= f
	}
}

// acceptance returns the select or the yes that takes the standing offer, if any.
// "Shall I book it?" stands for the offer as much as the offer itself does.
func (r *reduction) acceptance(p pending) Hypothesis {
	best := r.selection
	if r.answer.act != actYes {
		return best
	}
	for slot := range r.flagged(offered) {
		if r.has(slot, justOffered) || p.offered != 0 && r.schema.intents[p.offered-1].service == slot.service {
			keepStronger(&best, &r.answer)
		}
	}
	return best
}

func (r *reduction) takeOffer(confidence float32) {
	for slot := range r.flagged(offered) {
		if slot.TakeFromOffer.Or(!slot.onlyResult) && !r.has(slot, several) {
			r.imply(r.mention(slot, confidence), CauseOffer)
		}
	}
}

// imply proposes a value that the user agreed to without saying it. What they
// did say about the slot comes first: "yes, but on Friday".
func (r *reduction) imply(h Hypothesis, cause Cause) (agreed bool) {
	t, said := r.tally(h.index), r.proposal(h.index)
	if t.deniesMention || t.unclear || said != nil && (said.mark != h.mark || said.value != h.value) {
		return false
	}
	r.propose(&h, origin{cause: cause})
	return true
}

func (r *reduction) readYes(p pending) {
	confidence := r.answer.confidence
	for slot := range r.flagged(confirming | heldOver) {
		h, held := r.mention(slot, confidence), r.beliefAt(slot.index)
		switch {
		case !r.has(slot, confirming) && !r.isReadingBack(slot.service):
		case held.Status() == Unset && p.confirming != 0 && confidence < r.defaultThreshold(): // it will be read back again
		case held.Status() == DontCare && r.isDefault(slot, &h): // any value will still do
		default:
			r.tally(slot.index).agreedReadBack = r.imply(h, CauseYes)
		}
	}
	r.answerBool(p, CauseYes)
}

func (r *reduction) readNo(p pending) {
	confidence := r.answer.confidence
	if !r.corrects {
		if slot := r.only(confirming | justOffered); slot != nil && p.confirming == 0 {
			h := r.mention(slot, confidence)
			r.deny(&h, CauseNo)
		}
	}
	for slot := range r.flagged(confirming | justOffered | heldOver) {
		h, t := r.mention(slot, confidence), r.tally(slot.index)
		switch said := r.proposal(slot.index); {
		case said != nil:
			if !r.memoryAt(slot.index).mentions(said) {
				r.deny(&h, CauseNo)
			}
		case r.corrects && !t.deniesMention && !t.unclear && !r.has(slot, justOffered) &&
			r.beliefAt(slot.index).Status() == Unset && r.isReadingBack(slot.service):
			r.heldOver = append(r.heldOver, h)
		}
	}
	r.answerBool(p, CauseNo)
}

// readRepeat takes another value for a contested slot that was just asked about
// as a no to the held one. Otherwise a user who is always heard faintly is stuck.
func (r *reduction) readRepeat() {
	for slot := range r.flagged(asked | confirming) {
		held, said := r.beliefAt(slot.index), r.proposal(slot.index)
		if said != nil && held.IsContested() && !held.holds(said) {
			h, _ := slot.copyOf(r.Slot(slot), 1)
			h.confidence = said.confidence
			r.deny(&h, CauseNo)
		}
	}
}

// answerBool sets a bool slot if it is all that the bot asked about.
func (r *reduction) answerBool(p pending, cause Cause) {
	slot := r.only(asked | confirming | justOffered)
	if slot == nil || slot.Type != TypeBool || r.has(slot, confirming|justOffered) || p.offered != 0 || p.confirming != 0 || p.question != 0 {
		return
	}
	var h Hypothesis
	h.set(slot, actInform, Set, r.answer.confidence)
	h.value = boolCodec{}.encode(slot, cause == CauseYes)
	if r.proposal(slot.index) == nil && !r.tally(slot.index).deniesAny {
		r.propose(&h, origin{cause: cause})
	}
}

// only returns the one slot with any of the flags, or nil.
func (s State) only(f flags) (one *Slot) {
	for slot := range s.flagged(f) {
		if one != nil {
			return nil
		}
		one = slot
	}
	return one
}

func (s State) isReadingBack(service *Service) bool {
	for slot := range s.flagged(confirming) {
		if slot.service == service {
			return true
		}
	}
	return false
}

// isDefault reports whether h has the default of the current intent for a slot.
func (s State) isDefault(slot *Slot, h *Hypothesis) bool {
	intent := s.Intent(slot.service)
	if intent == nil {
		return false
	}
	v, ok := intent.Default(slot)
	return ok && h.mark.status() == Set && v.scalar == h.value
}
