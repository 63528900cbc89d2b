package runtime

// readOutcome applies a success or a failure to the call that it is about.
func (s State) readOutcome(a *SystemAct) {
	in, succeeded := a.intent, a.kind == SystemSucceeded
	switch {
	case s.isAboutTakenCall(a):
		s.readOutcomeOfTakenCall(in, succeeded)
	case a.call == noCall || a.call == s.Call(in).id:
		// A bot with a policy of its own makes calls without taking them as steps.
		s.noteCall(in, lastCall{id: s.Call(in).id})
		s.noteOutcome(in, succeeded)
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
	wasOpen, isRepeated := last.isOpen, s.isCurrent(in) && s.repeatsOpenCall(in)
	last.isOpen = false

	isUnchanged := s.isCurrent(in) && s.phase(in).hasCall()
	isAbandoned := s.Intent(in.service) == nil
	if (wasOpen && isUnchanged) || (succeeded && (isUnchanged || isRepeated)) {
		s.noteOutcome(in, succeeded)
	}
	switch {
	case wasOpen && isUnchanged:
		s.finish(in, succeeded, last.turn)
	case isRepeated && succeeded:
		s.finish(in, succeeded, s.dialogue().turn) // What the user is about to order has been ordered.
	case succeeded && isUnchanged && !in.archives():
		s.moveOnFrom(in) // A retry has worked after a failure.
	case !succeeded || !in.archives():
		// What follows is about archiving alone.
	case isUnchanged, wasOpen && isAbandoned:
		// A retry has worked after a failure, or a cancel came too late to stop the call.
		s.finish(in, succeeded, last.turn)
	case wasOpen && !s.isCurrent(in):
		s.archiveBeside(s.Intent(in.service), in, last.turn)
	default:
		// The outcome is a repeat, or the user has begun another order that must stay as it is.
	}
}

// archiveBeside archives what an ended intent's call of some turn has used up, and
// leaves the service's current intent as it is. The values would otherwise be ordered again.
func (s State) archiveBeside(current, ended *Intent, turn uint32) {
	ph := s.phase(current)
	isDone := !current.Transactional && ph == called
	for _, slot := range ended.slots {
		isNeeded := (current.takes(slot) && !isDone) || s.outlivesCall(slot) || s.lastRoomWith(slot) >= 0
		if !isNeeded && s.beliefAt(slot.index).bits.turn() <= turn {
			s.archiveSlot(slot)
		}
	}
	if isDone {
		s.settle(current, ph)
	}
}

// finish ends the call that an intent made in some turn.
func (s State) finish(in *Intent, succeeded bool, turn uint32) {
	s.makeWay(in)
	s.saveWaiting(in.service)
	if succeeded && in.archives() {
		s.archiveSlots(in.service, turn)
	}
	s.enterCall(in, called)
	if succeeded && in.Transactional {
		s.endTransaction(in)
	}
	if succeeded {
		s.moveOnFrom(in)
	}
}

// moveOnFrom lets the intents that waited for one that has succeeded have their turn.
func (s State) moveOnFrom(in *Intent) {
	switch p := s.progress(in.service); {
	case p.interruptedCount() == 0:
	case p.goal == noIntent:
		s.endIntent(in.service)
	default:
		s.loadWaiting(in.service)
	}
	if in.needBit != 0 {
		s.carryToDependents(in)
	}
}

func (s State) endTransaction(in *Intent) {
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
		b := s.beliefAt(slot.index)
		isUsedUp := b.isSettled() || b.bits.turn() <= turn
		if isUsedUp && !s.outlivesCall(slot) {
			s.archiveSlot(slot)
		}
	}
}

func (s State) outlivesCall(slot *Slot) bool { return slot.Keep || s.isTakenByGoal(slot) }

func (s State) archiveSlot(slot *Slot) {
	if slot.MaxItems > 0 {
		s.dropList(slot)
	} else {
		s.beliefAt(slot.index).archive()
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
