package runtime

// readOutcome applies a success or a failure to the call that it is about.
func (s State) readOutcome(a *SystemAct) {
	in, succeeded := a.intent, a.kind == SystemSucceeded
	last := &s.progress(in.service).lastCall
	switch {
	case s.isAboutTakenCall(a):
		s.readOutcomeOfTakenCall(in, succeeded)
	case a.call == noCall || a.call == s.Call(in).id:
		// A bot with a policy of its own makes calls without taking them as steps.
		*last = lastCall{id: s.Call(in).id}
		s.finish(in, succeeded, s.dialogue().turn)
	default:
		// It is about an earlier call, which has no bearing on the state any more.
	}
}

// isAboutTakenCall reports whether an outcome is that of the last call that its
// service took as a step. One that names no call is, unless another is due now.
func (s State) isAboutTakenCall(a *SystemAct) bool {
	last := &s.progress(a.intent.service).lastCall
	switch {
	case last.intent != a.intent.number():
		return false
	case a.call != noCall:
		return a.call == last.id
	default:
		return !s.isDue(a.intent)
	}
}

func (s State) readOutcomeOfTakenCall(in *Intent, succeeded bool) {
	last := &s.progress(in.service).lastCall
	wasOpen := last.isOpen
	last.isOpen = false

	isUnchanged := s.isCurrent(in) && s.phase(in).hasCall()
	isAbandoned := s.Intent(in.service) == nil
	switch {
	case wasOpen && isUnchanged:
		s.finish(in, succeeded, last.turn)
	case !succeeded || !in.archives():
		// What follows is about archiving alone.
	case isUnchanged, wasOpen && isAbandoned:
		// A retry has worked after a failure, or a cancel came too late to stop the call.
		s.finish(in, succeeded, last.turn)
	default:
		// The outcome is a repeat, or the user has begun something else that must stay as it is.
	}
}

// finish ends the call that an intent made in some turn.
func (s State) finish(in *Intent, succeeded bool, turn uint32) {
	if succeeded && in.archives() {
		s.archiveSlots(in.service, turn)
	}
	s.enterCall(in, called)
	if !succeeded || !in.Transactional {
		return
	}
	for _, slot := range in.service.slots {
		if !s.has(slot, justOffered) {
			s.memoryAt(slot.index).flags &^= offered | several
		}
	}
	if in.archives() {
		s.endArchived(in.service)
	}
	s.tidy()
}

// archiveSlots keeps a call's values from the service's next intent. What the
// user has said anew since the call's turn is no part of it, and stays.
func (s State) archiveSlots(service *Service, turn uint32) {
	for _, slot := range service.Slots {
		switch b := s.beliefAt(slot.index); {
		case !b.isSettled() && b.bits.turn() > turn:
		case slot.MaxItems == 0:
			b.archive()
		default:
			s.dropList(slot)
		}
	}
}

// dropList empties a list, which no reference or link could read. What the bot
// told of its records goes too, or it would be taken for facts about the next ones.
func (s State) dropList(list *Slot) {
	s.unset(list)
	for _, field := range list.parts[1:] {
		s.forget(field)
	}
	s.tidy()
}

// endArchived ends the intent of a service whose slots have been archived.
func (s State) endArchived(service *Service) {
	for _, slot := range service.Slots {
		s.beliefAt(slot.index).bits &^= settledBit
	}
	p := s.progress(service)
	p.end()
	if p.leftovers != leftoversDropped {
		p.leftovers = leftoversArchived
	}
}
