package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// mostInterrupted is how many intents of a service can wait to be resumed.
const mostInterrupted = 3

// A waiting intent keeps its own values. They also stay in their slots, unless the current intent takes those.
type waiting struct {
	intent *runtime.Intent
	values map[*slot]contents
}

func resumes(service *runtime.Service) bool { return service.Resume && len(service.Intents) > 1 }

func (w waiting) owns(s *slot) bool { return takes(w.intent, s) && !s.Keep }

// save keeps what a slot holds, without its history.
func (w waiting) save(s *slot) {
	for _, part := range s.parts() {
		kept := contents{held: part.held, items: slices.Clone(part.items), records: part.records}
		if part == s {
			kept.held.ignored = 0
		}
		w.values[part] = kept
	}
}

// load leaves a slot as it is if the intent has no value for it.
func (m *Model) load(w waiting, s *slot) {
	if w.values[s].held.isUnset() {
		return
	}
	proof := m.proofIn(s)
	for _, part := range s.parts() {
		part.contents = w.values[part]
		part.items = slices.Clone(part.items)
	}
	m.checkProof(s, proof)
}

// placeOf returns the place of an interrupted intent among those of its service, or -1.
func (m *Model) placeOf(intent *runtime.Intent) int {
	return slices.IndexFunc(m.progress[intent.Service()].interrupted, func(w waiting) bool { return w.intent == intent })
}

// lastOwner returns the intent that was interrupted last among those with their own value for a slot.
func (m *Model) lastOwner(s *slot) (_ waiting, ok bool) {
	for _, w := range slices.Backward(m.progress[s.Service()].interrupted) {
		if w.owns(s) {
			return w, true
		}
	}
	return waiting{}, false
}

func (m *Model) isInUse(s *slot) bool { return takes(m.current(s.Service()), s) || m.isTakenByGoal(s) }

// saveWaiting notes what the user has said meanwhile of the interrupted intents' slots.
func (m *Model) saveWaiting(service *runtime.Service) {
	for _, described := range service.Slots {
		s := m.slotOf[described]
		if w, ok := m.lastOwner(s); ok && m.current(service) != nil && !m.isInUse(s) {
			w.save(s)
		}
	}
}

// loadWaiting gives the interrupted intents' values back to the slots that no other intent is using.
func (m *Model) loadWaiting(service *runtime.Service) {
	for _, described := range service.Slots {
		if s := m.slotOf[described]; !m.isInUse(s) {
			m.loadLast(s)
		}
	}
}

// loadLast gives a slot the value of the last intent that waits with one. It isn't asked about until that resumes.
func (m *Model) loadLast(s *slot) {
	if w, ok := m.lastOwner(s); ok {
		m.load(w, s)
		s.isSettled = true
	}
}

// endAndSave ends a service's intent and its goal. Those that were interrupted go on waiting.
func (m *Model) endAndSave(service *runtime.Service) {
	m.saveWaiting(service)
	m.leave(service)
}

func (m *Model) leave(service *runtime.Service) {
	p := m.progress[service]
	current, goal := p.intent, p.goal
	p.goal = nil
	m.end(service)
	m.clearSharedSlots(current)
	m.clearSharedSlots(goal)
	m.loadWaiting(service)
}

// clearSharedSlots archives the slots that a transaction shares with an interrupted one. The intent may be nil.
func (m *Model) clearSharedSlots(intent *runtime.Intent) {
	if intent == nil || !intent.Transactional {
		return
	}
	for _, s := range m.takenBy(intent) {
		if w, ok := m.lastOwner(s); ok && w.intent.Transactional {
			s.moveToArchive()
			s.dropMention()
			s.isAsked, s.isUnclear = false, false
		}
	}
	m.dropEnded()
}

// switchTo makes way for another intent, which comes back at once if it was waiting.
func (m *Model) switchTo(intent *runtime.Intent, wantedWaits bool) {
	service := intent.Service()
	m.saveWaiting(service)
	if wanted := m.wanted(service); wanted != nil && wantedWaits {
		m.setAside(wanted, intent)
	}
	m.withdrawReadBack(service)
	m.leave(service)
	if m.placeOf(intent) >= 0 {
		m.resume(intent)
	}
}

// setAside has an intent wait. If too many do, the one that has waited longest is forgotten, unless it is about to resume.
func (m *Model) setAside(intent, next *runtime.Intent) {
	p := m.progress[intent.Service()]
	if len(p.interrupted) == min(mostInterrupted, len(intent.Service().Intents)) {
		oldest := 0
		if m.placeOf(next) == 0 {
			oldest = 1
		}
		p.interrupted = slices.Delete(p.interrupted, oldest, oldest+1)
	}
	w := waiting{intent, map[*slot]contents{}}
	for _, s := range m.takenBy(intent) {
		if w.owns(s) {
			w.save(s)
		}
	}
	p.interrupted = append(p.interrupted, w)
}

// withdrawReadBack keeps a yes from giving one intent the values that were read back for another.
func (m *Model) withdrawReadBack(service *runtime.Service) {
	if isOf(m.questions.readBack, service) {
		m.questions.readBack = nil
	}
	if isOf(m.agreed, service) {
		m.agreed = nil
	}
	for _, s := range m.slotsOf(service) {
		s.isReadBack, s.isHeldOver = false, false
	}
}

// isOwnedLater reports whether an intent that was interrupted after some other has its own value for a slot.
func (m *Model) isOwnedLater(s *slot, place int) bool {
	return slices.ContainsFunc(m.progress[s.Service()].interrupted[place+1:], func(later waiting) bool { return later.owns(s) })
}

// resume makes an interrupted intent current, with its own values.
func (m *Model) resume(intent *runtime.Intent) {
	p, place := m.progress[intent.Service()], m.placeOf(intent)
	for _, s := range m.takenBy(intent) {
		if m.isOwnedLater(s, place) {
			s.moveToArchive()
		}
		m.load(p.interrupted[place], s)
	}
	p.interrupted = slices.Delete(p.interrupted, place, place+1)
	m.withdrawReadBack(intent.Service())
	m.begin(intent, 1)
}

// stopWaiting is for an interrupted intent that begins for another reason. What the user has just said stays.
func (m *Model) stopWaiting(intent *runtime.Intent) {
	p, place := m.progress[intent.Service()], m.placeOf(intent)
	if place < 0 {
		return
	}
	for _, s := range m.takenBy(intent) {
		if m.isOwnedLater(s, place) && s.held.turn != m.turn && !m.isTakenByGoal(s) {
			s.moveToArchive()
			m.load(p.interrupted[place], s)
		}
	}
	p.interrupted = slices.Delete(p.interrupted, place, place+1)
}

// cancelInterrupted forgets a waiting intent, and archives the values that only it was using.
func (m *Model) cancelInterrupted(intent *runtime.Intent) {
	p, place := m.progress[intent.Service()], m.placeOf(intent)
	m.saveWaiting(intent.Service())
	p.interrupted = slices.Delete(p.interrupted, place, place+1)
	for _, s := range m.takenBy(intent) {
		if !s.Keep && !m.isInUse(s) {
			s.moveToArchive()
			m.loadLast(s)
		}
	}
}

// makeWay is for an intent that the bot reads back or calls of its own accord.
func (m *Model) makeWay(intent *runtime.Intent) {
	p := m.progress[intent.Service()]
	switch wanted := m.wanted(intent.Service()); {
	case m.isCurrent(intent):
	case intent != wanted && LeadsTo(intent, wanted):
		p.goal = wanted
	case intent != wanted && resumes(intent.Service()):
		m.switchTo(intent, true)
	default:
		p.goal = nil
	}
}

// moveOnFrom lets the intents that waited for one that has succeeded have their turn.
func (m *Model) moveOnFrom(intent *runtime.Intent) {
	switch p := m.progress[intent.Service()]; {
	case len(p.interrupted) == 0:
	case p.goal == nil:
		m.endAndSave(intent.Service())
	default:
		m.loadWaiting(intent.Service())
	}
	for _, service := range m.schema.Services() {
		if wanted := m.wanted(service); wanted != nil && wanted.Needed() == intent {
			m.carryInto(wanted)
		}
	}
}
