package runtime

// endIntent ends a service's current intent, and its goal. Those that were interrupted go on waiting.
func (s State) endIntent(service *Service) {
	s.saveWaiting(service)
	s.leave(service)
}

// leave is endIntent once the waiting intents' values have been saved.
func (s State) leave(service *Service) {
	p := s.progress(service)
	current, goal := s.Intent(service), s.schema.intentNumbered(p.goal)
	p.goal = noIntent
	p.end()
	if p.interruptedCount() > 0 {
		s.clearSharedSlots(current)
		s.clearSharedSlots(goal)
		s.loadWaiting(service)
	}
}

// clearSharedSlots archives the slots that a transaction shares with an interrupted one, so
// that neither takes the other's values for its own. The intent may be nil.
func (s State) clearSharedSlots(in *Intent) {
	if in == nil || !in.Transactional {
		return
	}
	for _, slot := range in.slots {
		room := s.lastRoomWith(slot)
		if room >= 0 && s.interruptedIn(in.service, room).Transactional {
			s.archiveSlot(slot)
			s.dropMention(slot)
			s.memoryAt(slot.index).flags &^= asked | unclear
			s.tidy()
		}
	}
}

// switchTo makes way for another intent of a service that resumes. The wanted intent
// may be set aside to wait, and the other comes back at once if it was waiting.
func (s State) switchTo(in *Intent, wantedWaits bool) {
	service := in.service
	s.saveWaiting(service)
	if wanted := s.wanted(service); wanted != nil && wantedWaits {
		s.makeRoom(in)
		s.setAside(wanted)
	}
	s.withdrawReadBack(service)
	s.leave(service)
	if s.roomOf(in) >= 0 {
		s.resume(in)
	}
}

// makeRoom forgets the intent that has waited longest, if no room is free.
func (s State) makeRoom(spared *Intent) {
	service := spared.service
	switch {
	case s.progress(service).interruptedCount() < service.rooms:
	case s.roomOf(spared) == 0:
		s.dropInterrupted(service, 1)
	default:
		s.dropInterrupted(service, 0)
	}
}

// withdrawReadBack keeps a yes from giving one intent the values that were read back for another.
func (s State) withdrawReadBack(service *Service) {
	p := &s.dialogue().pending
	if p.confirming.isOfService(service) {
		p.confirming = noIntent
	}
	if p.confirmed.isOfService(service) {
		p.confirmed = noIntent
	}
	for _, slot := range service.slots {
		s.memoryAt(slot.index).flags &^= confirming | heldOver
	}
	s.tidy()
}

// resumeLast takes up the intent that was interrupted last, unless another has the turn.
func (s State) resumeLast(service *Service) {
	if p := s.progress(service); p.goal == noIntent && p.interruptedCount() > 0 {
		s.resume(s.interruptedIn(service, p.interruptedCount()-1))
	}
}

// resume makes an interrupted intent current, with its own values.
func (s State) resume(in *Intent) {
	room := s.roomOf(in)
	for _, slot := range in.slots {
		if s.lastRoomWith(slot) > room {
			s.archiveSlot(slot) // It has the value of an intent that interrupted this one.
		}
		s.load(slot, room)
	}
	s.dropInterrupted(in.service, room)
	s.withdrawReadBack(in.service)
	s.begin(in, 1)
}

// stopWaiting is for an interrupted intent that begins without being resumed, as when another
// needs it. It keeps what the user has just said, but not the values of a later one that waits.
func (s State) stopWaiting(in *Intent) {
	room := s.roomOf(in)
	if room < 0 {
		return
	}
	for _, slot := range in.slots {
		isFresh := s.beliefAt(slot.index).Turn() == s.Turn()
		if s.lastRoomWith(slot) > room && !isFresh && !s.isTakenByGoal(slot) {
			s.archiveSlot(slot)
			s.load(slot, room)
		}
	}
	s.dropInterrupted(in.service, room)
}

// cancelInterrupted forgets a waiting intent, and archives the values that only it was using.
func (s State) cancelInterrupted(in *Intent) {
	s.saveWaiting(in.service)
	s.dropInterrupted(in.service, s.roomOf(in))
	for _, slot := range in.slots {
		if !in.owns(slot) || s.isInUse(slot) {
			continue
		}
		s.archiveSlot(slot)
		s.loadLast(slot)
	}
}

// makeWay is for an intent that the bot reads back or calls of its own accord.
func (s State) makeWay(in *Intent) {
	p := s.progress(in.service)
	switch wanted := s.wanted(in.service); {
	case s.isCurrent(in):
	case in != wanted && in.leadsTo(wanted):
		p.goal = wanted.number()
	case in != wanted && in.service.rooms > 0:
		s.switchTo(in, true)
	default:
		p.goal = noIntent
	}
}
