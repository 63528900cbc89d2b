package runtime

import "iter"

// Pending yields the questions and offers that the next user turn will be read
// against. A slot's offers come together, up to [MaxChoices] values in all.
func (s State) Pending() iter.Seq[SystemAct] {
	return func(yield func(SystemAct) bool) {
		wantsMore := true
		give := func(isPending bool, act SystemAct) {
			if isPending && wantsMore {
				wantsMore = yield(act)
			}
		}
		for slot := range s.flagged(awaitingAnswer) {
			give(s.has(slot, asked), slot.Ask())
			give(s.has(slot, confirming), s.mentionAct(slot, SystemConfirm))
			for offer := range s.offers(slot) {
				give(s.has(slot, justOffered), offer)
			}
		}
		p := s.dialogue().pending
		if p.question&askedChange != 0 {
			for in := range s.intentsIn(declined) {
				give(true, in.AskChange())
			}
		}
		if in := s.schema.intentNumbered(p.offered); in != nil {
			give(true, in.Offer())
		}
		if in := s.schema.intentNumbered(p.confirming); in != nil {
			give(true, in.Confirm())
		}
		give(p.question&askedMore != 0, s.schema.AskMore())
	}
}

// StandingOffer yields the standing offer, which a select would take. It outlives the
// user's questions about it.
func (s State) StandingOffer() iter.Seq[SystemAct] {
	return func(yield func(SystemAct) bool) {
		for slot := range s.flagged(offered) {
			for offer := range s.offers(slot) {
				if !yield(offer) {
					return
				}
			}
		}
	}
}

// offers yields the acts that offered a slot's values.
func (s State) offers(slot *Slot) iter.Seq[SystemAct] {
	return func(yield func(SystemAct) bool) {
		c := &s.dialogue().choices
		if !s.has(slot, several) || c.countOf(offersOf(slot)) == 0 {
			yield(s.mentionAct(slot, SystemOffer))
			return
		}
		for _, v := range c.of(offersOf(slot)) {
			if !yield(slot.systemAct(SystemOffer, v)) {
				return
			}
		}
	}
}

func (s State) mentionAct(slot *Slot, kind SystemKind) SystemAct {
	if m := s.memoryAt(slot.index); m.bits.status() == Set && !m.value.isWholeList() {
		return slot.systemAct(kind, m.value)
	}
	return slot.ConfirmHeld()
}
