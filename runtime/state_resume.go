package runtime

import (
	"iter"
	"slices"
)

// An interrupted intent keeps its values in a room of its own. They also stay in
// their slots, where the user may change them, unless the current intent takes those.

// Waiting yields the intents that a service will take up after its current one, in
// that order: one that [Intent.Needs] the current one, and those that were interrupted.
func (s State) Waiting(service *Service) iter.Seq[*Intent] {
	return func(yield func(*Intent) bool) {
		if service.schema != s.schema {
			return
		}
		p := s.progress(service)
		if p.goal != noIntent && !yield(s.schema.intentNumbered(p.goal)) {
			return
		}
		for room := p.interruptedCount() - 1; room >= 0; room-- {
			if !yield(s.interruptedIn(service, room)) {
				return
			}
		}
	}
}

// rooms yields each room for an interrupted intent, with its service.
func (s *Schema) rooms(yield func(*Service, int) bool) {
	for _, service := range s.sequenced {
		for room := range service.rooms {
			if !yield(service, room) {
				return
			}
		}
	}
}

func (q *queue) interruptedCount() int {
	if n := slices.Index(q.interrupted[:], noIntent); n >= 0 {
		return n
	}
	return len(q.interrupted)
}

func (s State) interruptedIn(service *Service, room int) *Intent {
	return s.schema.intentNumbered(s.progress(service).interrupted[room])
}

// roomOf returns the room of an interrupted intent, or -1 for any other.
func (s State) roomOf(in *Intent) int {
	return slices.Index(s.progress(in.service).interrupted[:], in.number())
}

// lastRoomWith returns the room of the last interrupted intent that has its own value for a slot, or -1.
func (s State) lastRoomWith(slot *Slot) int {
	room := s.progress(slot.service).interruptedCount() - 1
	for room >= 0 && !s.interruptedIn(slot.service, room).owns(slot) {
		room--
	}
	return room
}

// owns reports whether an intent keeps its own value for a slot while it is interrupted.
func (in *Intent) owns(slot *Slot) bool { return in.takes(slot) && !slot.Keep }

// copyLive copies what a slot holds, without its history.
func (s State) copyLive(from State, slot *Slot) {
	s.copySlots(from, slot.parts)
	for _, part := range slot.parts {
		*s.beliefAt(part.index) = s.beliefAt(part.index).live()
	}
	if b := s.beliefAt(slot.index); b.Status() != Unset {
		b.bits &^= sharedMask // A contest would be asked about at once, even while its intent waits.
	}
}

// isInUse reports whether the current intent of a slot's service takes it, or the one that needs that.
func (s State) isInUse(slot *Slot) bool {
	current := s.Intent(slot.service)
	return (current != nil && current.takes(slot)) || s.isTakenByGoal(slot)
}

// saveWaiting notes what the user has said meanwhile of the interrupted intents' slots.
func (s State) saveWaiting(service *Service) {
	if s.Intent(service) == nil || s.progress(service).interruptedCount() == 0 {
		return
	}
	for _, slot := range service.Slots {
		if room := s.lastRoomWith(slot); room >= 0 && !s.isInUse(slot) {
			s.aside(service, room).copyLive(s, slot)
		}
	}
}

// loadWaiting gives the interrupted intents' values back to the slots that no other intent is using.
func (s State) loadWaiting(service *Service) {
	for _, slot := range service.Slots {
		if !s.isInUse(slot) {
			s.loadLast(slot)
		}
	}
}

// loadLast gives a slot the value of the last intent that waits with one. It isn't asked about until that resumes.
func (s State) loadLast(slot *Slot) {
	if room := s.lastRoomWith(slot); room >= 0 {
		s.load(slot, room)
		s.shelve(slot)
	}
}

// load leaves a slot as it is if the room has nothing for it.
func (s State) load(slot *Slot, room int) {
	if aside := s.aside(slot.service, room); aside.beliefAt(slot.index).Status() != Unset {
		former := s.voucherOf(slot)
		s.copyLive(aside, slot)
		s.checkVoucher(slot, former)
	}
}

// setAside puts an intent in the first free room.
func (s State) setAside(in *Intent) {
	p := s.progress(in.service)
	room := p.interruptedCount()
	p.interrupted[room] = in.number()
	for _, slot := range in.slots {
		if in.owns(slot) {
			s.aside(in.service, room).copyLive(s, slot)
		}
	}
}

// dropInterrupted forgets the intent of a room, and moves the later ones down.
func (s State) dropInterrupted(service *Service, room int) {
	p := s.progress(service)
	last := p.interruptedCount() - 1
	for ; room < last; room++ {
		s.aside(service, room).copySlots(s.aside(service, room+1), service.slots)
		p.interrupted[room] = p.interrupted[room+1]
	}
	s.aside(service, last).unsetAll(service.slots)
	p.interrupted[last] = noIntent
}

func (s State) dropAllInterrupted(service *Service) {
	for room := s.progress(service).interruptedCount() - 1; room >= 0; room-- {
		s.dropInterrupted(service, room)
	}
}
