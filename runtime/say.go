package runtime

import (
	"fmt"
	"iter"
)

// Say records what the bot said or did, so that the next user turn is read
// against it. The calls between two user turns add up.
//
// If an act has a value that its slot doesn't take or belongs to another
// schema, Say returns an error and changes nothing.
func (s State) Say(acts ...SystemAct) error {
	for i := range acts {
		switch a := &acts[i]; {
		case a.schema != s.schema:
			return fmt.Errorf("%w: the system act %q is empty, or belongs to another schema", ErrUnknownSlot, a.String())
		case a.status == Set && !a.slot.takes(a.value):
			return fmt.Errorf("%s: %w", a.slot, a.slot.refusal(a.value))
		}
	}
	for i := range acts {
		s.say(&acts[i])
	}
	s.tidy()
	return nil
}

func (s State) say(a *SystemAct) {
	p := &s.dialogue().pending
	switch a.kind {
	case SystemAsk:
		s.flag(a.slot.index, asked)
	case SystemConfirm:
		s.readBack(a.slot, a.status, a.value)
	case SystemOffer:
		s.offer(a.slot, a.value)
	case SystemTell:
		s.remember(a.slot, Set, a.value)
		s.flag(a.slot.index, answered|told)
	case SystemOfferIntent:
		p.offered = a.intent.index + 1
	case SystemConfirmIntent:
		s.confirmIntent(a.intent)
	case SystemSucceeded, SystemFailed:
		s.finish(a.intent, a.kind == SystemSucceeded)
	case SystemAskMore:
		p.question |= askedMore
	case SystemAskChange:
		s.settle(a.intent, declined)
		p.question |= askedChange
	}
}

// remember makes a value the slot's mention. What was said of another goes.
func (s State) remember(slot *Slot, status Status, v scalar) {
	m := s.memoryAt(slot.index)
	if m.value != v || m.stamp.status() != status {
		s.dropMention(slot)
	}
	m.value, m.stamp = v, newStamp(s.dialogue().turn, slot.mark|mark(status))
}

func (s State) dropMention(slot *Slot) {
	m := s.memoryAt(slot.index)
	wasListed := m.flags&listed != 0
	m.value, m.stamp, m.flags = scalar{}, 0, m.flags&^(mentioning|justOffered|several)
	if wasListed && m.flags&listed == 0 {
		s.tidy()
	}
}

// readBack asks about a value, or about what the slot holds if status is Unset.
func (s State) readBack(slot *Slot, status Status, v scalar) {
	if held := s.Slot(slot); status == Unset {
		status, v = held.Status(), held.value
	}
	if status == Unset {
		s.flag(slot.index, asked)
		return
	}
	s.remember(slot, status, v)
	s.flag(slot.index, confirming)
}

func (s State) offer(slot *Slot, v scalar) {
	isFirst, isFirstOfService := true, true
	for other := range s.flagged(justOffered) {
		isFirst, isFirstOfService = false, isFirstOfService && other.service != slot.service
	}
	if isFirst {
		s.unflag(offered, offered|several)
		s.tidy()
	}
	// What the user was told before described some other result.
	for _, other := range slot.service.Slots {
		if m := s.memoryAt(other.index); isFirstOfService && m.flags&told != 0 && m.stamp.turn() < s.dialogue().turn {
			s.dropMention(other)
		}
	}
	m := s.memoryAt(slot.index)
	if m.flags&justOffered != 0 && m.value != v {
		m.flags = m.flags&^told | several
		return
	}
	s.remember(slot, Set, v)
	if s.flag(slot.index, answered|justOffered|offered); m.flags&several == 0 {
		m.flags |= told
	}
}

func (s State) confirmIntent(in *Intent) {
	s.dialogue().pending.confirming = in.index + 1
	s.settle(in, filling)
	for _, slot := range in.slots {
		if v, ok := in.Default(slot); s.Slot(slot).Status() != Unset {
			s.readBack(slot, Unset, scalar{})
		} else if ok {
			s.readBack(slot, Set, v.scalar)
		}
	}
}

// finish ends an intent's call.
func (s State) finish(in *Intent, succeeded bool) {
	s.settle(in, called)
	if p := &s.dialogue().pending; p.confirming == in.index+1 { // a yes would call it again
		p.confirming = 0
		for _, slot := range in.slots {
			s.memoryAt(slot.index).flags &^= confirming
		}
		s.tidy()
	}
	if s.dialogue().lastCalled = in.index + 1; !succeeded || !in.Transactional {
		return
	}
	for _, slot := range in.service.Slots {
		if m := s.memoryAt(slot.index); m.flags&justOffered == 0 {
			m.flags &^= offered | several
		}
		if !in.KeepSlots {
			s.beliefAt(slot.index).archive()
		}
	}
	if s.tidy(); !in.KeepSlots {
		p := s.progress(in.service)
		if p.end(); p.leftovers == stillKept {
			p.leftovers = nowArchived
		}
	}
}

// Pending yields the questions and offers that the next user turn will be read
// against. Of several values offered for one slot, only the first is kept.
func (s State) Pending() iter.Seq[SystemAct] {
	return func(yield func(SystemAct) bool) {
		p := s.dialogue().pending
		for slot := range s.flagged(asked | confirming | justOffered) {
			if s.has(slot, asked) && !yield(slot.Ask()) ||
				s.has(slot, confirming) && !yield(s.mentionAct(slot, SystemConfirm)) ||
				s.has(slot, justOffered) && !yield(s.mentionAct(slot, SystemOffer)) {
				return
			}
		}
		if p.question&askedChange != 0 {
			for in := range s.intentsIn(declined) {
				if !yield(in.AskChange()) {
					return
				}
			}
		}
		_ = (p.offered == 0 || yield(s.schema.intents[p.offered-1].Offer())) &&
			(p.confirming == 0 || yield(s.schema.intents[p.confirming-1].Confirm())) &&
			(p.question&askedMore == 0 || yield(s.schema.AskMore()))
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
	if m := s.memoryAt(slot.index); m.stamp.status() == Set {
		return slot.systemAct(kind, m.value)
	}
	return slot.ConfirmHeld()
}
