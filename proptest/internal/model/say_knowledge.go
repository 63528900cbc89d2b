package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// applyKnowledge is a set, a clear or a reject.
func (m *Model) applyKnowledge(s *slot, act runtime.SystemAct) {
	v, hasValue := act.Value()
	proof := m.proofIn(s.whole())
	var hasChanged bool
	switch {
	case act.Kind() == runtime.SystemSet:
		hasChanged = m.setKnown(s, v)
	case hasValue && s.IsList():
		hasChanged = m.takeOutItem(s, v)
	case !hasValue || s.held.value == v:
		hasChanged = !s.held.isUnset()
		wasSettled := s.isSettled
		s.empty()
		s.isSettled = wasSettled
	}
	isRejected := act.Kind() == runtime.SystemReject && (hasChanged || !hasValue)
	if hasChanged || isRejected {
		s.withdrawValue()
	}
	if isRejected {
		m.askAgain(s)
	}
	m.checkProof(s.whole(), proof)
}

// withdrawValue keeps a yes from bringing back the old value, or allowing a call with one that the user hasn't heard.
func (s *slot) withdrawValue() {
	s.whole().isSettled = false
	for _, part := range []*slot{s, s.whole()} {
		part.isReadBack, part.isHeldOver = false, false
	}
	if !s.isJustOffered {
		s.dropMention()
	}
}

// askAgain has the next step ask for a slot. A read-back of its intent gives way to that.
func (m *Model) askAgain(s *slot) {
	if takes(m.questions.readBack, s.whole()) {
		m.withdrawReadBack(s.Service())
	}
	s.isUnclear = true
}

func (m *Model) setKnown(s *slot, v runtime.Value) (hasChanged bool) {
	s.isAsked, s.isUnclear = false, false
	m.dropEnded()
	known := belief{status: runtime.Set, value: v, confidence: 1}
	switch {
	case s.IsList():
		hasChanged = m.setKnownItem(s, v)
	case s.held.isSame(known):
		s.reinforce(1, m.turn)
	default:
		s.store(known, m.turn)
		m.makeOrderAround(s)
		hasChanged = true
	}
	if s.list != nil && hasChanged {
		s.list.setRecordCount(max(s.list.records, s.recordIndex()+1), m.turn)
	}
	return hasChanged
}

func (m *Model) setKnownItem(list *slot, v runtime.Value) (hasChanged bool) {
	hasChanged = !list.wants(v)
	known := runtime.Item{Value: v, Confidence: 1}
	switch i := list.indexOf(v); {
	case hasChanged && list.length() == list.MaxItems:
		m.askAgain(list)
		return false
	case i >= 0:
		list.items[i] = known
	default:
		list.items = append(list.items, known)
	}
	list.sumUpItems(m.turn)
	return hasChanged
}

func (m *Model) takeOutItem(list *slot, v runtime.Value) (hasChanged bool) {
	if !list.wants(v) {
		return false
	}
	i := list.indexOf(v)
	list.items = slices.Delete(list.items, i, i+1)
	list.sumUpItems(m.turn)
	return true
}

// makeOrderAround takes out the values that are out of order with a known one, and has them asked for again.
func (m *Model) makeOrderAround(known *slot) {
	takeOut := func(s *slot) {
		proof := m.proofIn(s.whole())
		s.empty()
		s.withdrawValue()
		m.askAgain(s)
		m.checkProof(s.whole(), proof)
	}
	for earlier := known.Earlier(); !m.isInOrder(known); earlier = earlier.Earlier() {
		if s := m.slotOf[earlier]; s.held.isSet() {
			takeOut(s)
		}
	}
	for _, s := range m.chainOf(known) {
		if !m.isInOrder(s) {
			takeOut(s)
		}
	}
}
