package model

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// LeadsTo reports whether an intent is another, or comes before it by way of needs. The later one may be nil.
func LeadsTo(intent, later *runtime.Intent) bool {
	return later != nil && (later == intent || LeadsTo(intent, later.Needed()))
}

func (m *Model) isNeeded(intent *runtime.Intent) bool {
	return slices.ContainsFunc(m.schema.Intents(), func(other *runtime.Intent) bool { return other.Needed() == intent })
}

// noteOutcome records whether an intent that others need has succeeded.
func (m *Model) noteOutcome(intent *runtime.Intent, succeeded bool) {
	delete(m.succeeded, intent)
	if succeeded && m.isNeeded(intent) {
		m.succeeded[intent] = true
	}
}

// firstUnmet returns the intent that has to succeed next before another can be called, or nil.
func (m *Model) firstUnmet(intent *runtime.Intent) (first *runtime.Intent) {
	for needed := intent.Needed(); needed != nil && !m.succeeded[needed]; needed = needed.Needed() {
		first = needed
	}
	return first
}

// wanted returns the intent that the user wants of a service and that has no call yet, or nil.
func (m *Model) wanted(service *runtime.Service) *runtime.Intent {
	switch p := m.progress[service]; {
	case p.goal != nil:
		return p.goal
	case m.hasCall(p.intent):
		return nil
	default:
		return p.intent
	}
}

// awaited returns the intent that a service's wanted one waits for, or nil.
func (m *Model) awaited(service *runtime.Service) *runtime.Intent {
	if wanted := m.wanted(service); wanted != nil {
		return m.firstUnmet(wanted)
	}
	return nil
}

// hasFailed reports whether an intent that others need is current, and its call didn't work.
func (m *Model) hasFailed(intent *runtime.Intent) bool {
	return m.isCurrent(intent) && m.stageOf(intent) == called && m.isNeeded(intent) && !m.succeeded[intent]
}

// retryNeed begins again what an intent needs if that has failed, or gives up another failure that is in its way.
func (m *Model) retryNeed(intent *runtime.Intent) {
	first := m.firstUnmet(intent)
	if first == nil {
		return
	}
	switch p := m.progress[first.Service()]; {
	case p.intent == nil || !m.hasFailed(p.intent):
	case p.intent == first:
		m.begin(first, 1)
	case !isOf(intent, first.Service()) && p.goal == nil:
		m.endAndSave(first.Service())
	}
}

// isOver reports whether a current intent has been called. Only a transaction waits for its outcome.
func (m *Model) isOver(intent *runtime.Intent) bool {
	return m.stageOf(intent) == called || (m.stageOf(intent) == calling && !intent.Transactional)
}

// giveTurns gives each service the intent whose turn it is.
func (m *Model) giveTurns() {
	for _, service := range m.schema.Services() {
		m.resumeLast(service)
	}
	for _, service := range m.schema.Services() {
		if wanted := m.wanted(service); wanted != nil {
			m.workTowards(wanted)
		}
	}
}

// resumeLast returns the intent that comes back to a service that has none, or nil.
func (m *Model) resumeLast(service *runtime.Service) *runtime.Intent {
	p := m.progress[service]
	if p.intent != nil || p.goal != nil || len(p.interrupted) == 0 {
		return nil
	}
	m.resume(p.interrupted[len(p.interrupted)-1].intent)
	return p.intent
}

func (m *Model) workTowards(wanted *runtime.Intent) {
	p, first := m.progress[wanted.Service()], m.firstUnmet(wanted)
	if isOf(first, wanted.Service()) {
		p.goal = wanted
		m.giveTurn(first)
		return
	}
	p.goal = nil
	m.giveTurn(wanted)
	if first != nil && m.isIdle(first.Service()) {
		m.giveTurn(first)
	}
}

// isIdle reports whether a service has nothing to finish or to try again.
func (m *Model) isIdle(service *runtime.Service) bool {
	p := m.progress[service]
	isDone := p.intent == nil || (m.isOver(p.intent) && !m.hasFailed(p.intent))
	return isDone && p.goal == nil && len(p.interrupted) == 0
}

func (m *Model) giveTurn(intent *runtime.Intent) {
	if !m.isCurrent(intent) {
		m.begin(intent, 1)
		m.carryInto(intent)
	}
}

// carryInto follows the links of an intent that the tracker itself has moved on to. It carries nothing that would break an order.
func (m *Model) carryInto(intent *runtime.Intent) {
	for _, s := range m.takenBy(intent) {
		p := m.linkedValue(s)
		if p == nil || !s.held.isUnset() || s.isUnclear {
			continue
		}
		old, proof := s.contents, m.proofIn(s)
		s.store(p.belief, m.turn)
		if slices.ContainsFunc(m.chainOf(s), func(other *slot) bool { return !m.isInOrder(other) }) {
			s.contents = old
		}
		m.checkProof(s, proof)
	}
}

// isTakenByGoal reports whether an intent that waits for the current one takes a slot.
func (m *Model) isTakenByGoal(s *slot) bool {
	for intent := m.progress[s.Service()].goal; intent != nil && !m.isCurrent(intent); intent = intent.Needed() {
		if takes(intent, s) {
			return true
		}
	}
	return false
}

// proofIn describes what a slot holds or has archived, if some success rests on that. Otherwise it returns "".
func (m *Model) proofIn(s *slot) (proof string) {
	for intent := range m.succeeded {
		if !takes(intent, s) || (!s.held.isSet() && !s.archive.isSet()) {
			continue
		}
		for _, part := range s.parts() {
			proof += fmt.Sprintf("%q;", part.held.value.Text()+part.archive.value.Text())
			for _, item := range part.items {
				proof += fmt.Sprintf("%q %t,", item.Value.Text(), item.Excluded)
			}
		}
		break
	}
	return proof
}

// checkProof takes back the successes that rested on a slot's former value.
func (m *Model) checkProof(s *slot, former string) {
	if former == "" || former == m.proofIn(s) {
		return
	}
	for intent := range m.succeeded {
		if takes(intent, s) {
			delete(m.succeeded, intent)
		}
	}
}

// checkNewProof takes back the successes that came while a required slot had no value, now that a turn has given it one.
func (m *Model) checkNewProof(s *slot, former string) {
	if former != "" || m.proofIn(s) == "" {
		return
	}
	for intent := range m.succeeded {
		if slices.Contains(intent.RequiredSlots(), s.Slot) {
			delete(m.succeeded, intent)
		}
	}
}
