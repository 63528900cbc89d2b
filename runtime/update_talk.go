package runtime

import "math"

// readTalk comes first in a turn, since a restart clears the way for the rest of it.
func (r *reading) readTalk(hyps []Hypothesis) {
	for i := range hyps {
		h := &hyps[i]
		talk := h.kind.info().talk
		r.hasReservation = r.hasReservation || talk != 0
		if r.isSure(h) {
			r.talk |= talk
		}
	}
	if r.talk&wantsRestart != 0 {
		r.restart()
	}
	if r.talk == 0 || r.dialogue().pending.confirming != noIntent {
		return
	}
	slot := r.onlyFlagged(asked | confirming)
	if slot == nil {
		return
	}
	r.talkedOver = slotNumber(slot.index + 1)
	if r.talk&wantsSkip != 0 && r.has(slot, confirming) {
		r.skipDoubt(slot)
	}
}

// skipDoubt drops a value that the user won't confirm. The bot would otherwise ask about it forever.
func (r *reading) skipDoubt(slot *Slot) {
	switch {
	case !r.isWeak(slot) && !r.beliefAt(slot.index).IsContested():
	case slot.IsList():
		h := r.entry(slot).asInform(1)
		r.deny(&h, CauseNo)
	default:
		t := r.tally(slot.index)
		t.isRemoved, t.deniesMention = true, true
	}
}

// restart keeps each service's last call, so that the next has another key and a late outcome is known.
func (r *reading) restart() {
	for _, service := range r.schema.services {
		for _, slot := range service.Slots {
			r.restartSlot(slot)
		}
		r.dropAllInterrupted(service)
		p := r.progress(service)
		p.end()
		p.goal, p.leftovers = noIntent, leftoversDropped
	}
	d := r.dialogue()
	d.pending = pending{firstFlagged: d.pending.firstFlagged}
	d.lastCalled = noIntent
	r.tidy()
}

func (r *reading) restartSlot(slot *Slot) {
	if !slot.Keep {
		r.noteRestart(slot.parts)
		r.unsetAll(slot.parts)
	}
	for _, part := range slot.parts {
		m := r.memoryAt(part.index)
		*m = Memory{next: m.next}
	}
}

// saysAnything reports whether the turn has anything besides talk and answers that the tracker can use.
func (r *reading) saysAnything() bool {
	return r.hasPoint || len(r.plain) > 0 || len(r.edits) > 0 || len(r.starts) > 0
}

// isUnderstood reports whether the turn, which has been read but not applied, was of any use.
func (r *reading) isUnderstood(p pending) bool {
	if r.saysAnything() || r.talk != 0 {
		return true
	}
	// A yes or a no is no answer to "Which day?", or to "This one or that one?"
	wantsValue := r.firstFlagged(asked|several) != nil && r.firstFlagged(confirming) == nil && !p.asksBeyondSlots()
	return !r.answer.isAbsent() && !wantsValue
}

// A standingQuestion is what a slot gets back once the turn has cleared it.
type standingQuestion struct {
	slot *Slot
	Memory
}

// onlyAsksAboutQuestion reports whether all that the user said was "pardon?" or "help".
func (r *reading) onlyAsksAboutQuestion() bool {
	isOnlyTalk := !r.saysAnything() && r.answer.isAbsent() && r.selection.isAbsent() && len(r.touched) == 0
	return isOnlyTalk && r.talk != 0 && r.talk&^asksAboutQuestion == 0
}

// noteStandingQuestions finds the questions that the turn leaves open.
func (r *reading) noteStandingQuestions(p pending, isUnderstood bool) {
	if r.onlyAsksAboutQuestion() {
		kept := unclear | heldOver | awaitingAnswer
		if p.confirming != noIntent || p.question&askedChange != 0 {
			kept = unclear // Only the latest words of the bot can win a yes to a transaction.
		}
		for slot := range r.flagged(kept) {
			question := standingQuestion{slot, *r.memoryAt(slot.index)}
			question.keep(kept | lasting)
			r.standing = append(r.standing, question)
			r.keepCandidates(slot)
		}
		r.talk |= questionsStand
		return
	}
	for slot := range r.flagged(unclear) {
		if r.hasCandidates(slot) && r.keepsCandidates(slot, isUnderstood) {
			r.tally(slot.index).unclear = true
			r.keepCandidates(slot)
		}
	}
}

// keepsCandidates reports whether the user has yet to say which reading they meant: their
// answer wasn't understood, or the bot first had to ask about something else that was unclear.
func (r *reading) keepsCandidates(slot *Slot, isUnderstood bool) bool {
	t := &r.tallies[slot.index]
	switch {
	case t.strongest != 0 || t.firstEdit != 0 || t.hasCandidates:
		return false
	case t.deniesAny || t.isRemoved || r.isLeaving(slot):
		return false
	case r.has(slot, asked):
		return !isUnderstood || t.unclear
	}
	first := r.firstFlagged(asked)
	return first != nil && r.has(first, unclear)
}

func (r *reading) keepCandidates(slot *Slot) {
	for _, v := range r.dialogue().choices.of(candidatesOf(slot)) {
		r.addCandidate(choice{slot, v})
	}
}

// restoreStandingQuestions follows the rule, which has cleared all that was pending.
func (r *reading) restoreStandingQuestions(before pending) {
	d := r.dialogue()
	for _, question := range r.standing {
		r.flag(question.slot.index, question.flags)
		m := r.memoryAt(question.slot.index)
		m.value, m.bits = question.value, question.bits
	}
	if r.talk&questionsStand != 0 {
		d.pending.offered, d.pending.question = before.offered, before.question&askedMore
	}
	if d.choices.count > 0 {
		d.choices.keep(func(owner choiceOwner) bool { return !owner.isCandidates })
		r.tidy()
	}
	for _, c := range r.candidates {
		if r.hasRoomForCandidates(c.slot) {
			d.choices.add(candidatesOf(c.slot), c.value)
		}
	}
}

// hasRoomForCandidates reports whether all the rest of a slot's candidates fit. A part of them would mislead.
func (r *reading) hasRoomForCandidates(slot *Slot) bool {
	c, needed := &r.dialogue().choices, 0
	for _, candidate := range r.candidates {
		if candidate.slot == slot {
			needed++
		}
	}
	return r.has(slot, unclear) && int(c.count)+needed-c.countOf(candidatesOf(slot)) <= MaxChoices
}

// leaveTalk keeps what the next steps need to know of the turn.
func (r *reading) leaveTalk(before pending, isUnderstood bool) {
	p := &r.dialogue().pending
	p.talk, p.talkedOver = r.talk, r.talkedOver
	if !isUnderstood {
		p.misunderstandings = uint8(min(int(before.misunderstandings)+1, math.MaxUint8))
	}
}
