package runtime

import "iter"

// Pending yields the questions and offers that the next user turn will be read
// against. Of several values offered for one slot, only the first is kept.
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
			give(s.has(slot, justOffered), s.mentionAct(slot, SystemOffer))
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
			if !yield(s.mentionAct(slot, SystemOffer)) {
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
