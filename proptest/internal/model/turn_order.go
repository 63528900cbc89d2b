package model

import "github.com/dstgen/dstgen/runtime"

// This part of the model is "One after another" in docs/rules.md.

func (s *slot) follows() bool { return s.Earlier() != nil }

// valuesToFallBackOn returns what a value that is too early must not erase.
func (t *turn) valuesToFallBackOn() map[*slot]contents {
	old := map[*slot]contents{}
	for _, s := range t.where((*slot).follows) {
		if t.of(s).denial == nil {
			old[s] = s.contents
		}
	}
	return old
}

func (m *Model) isInOrder(s *slot) bool {
	for earlier := s.Earlier(); earlier != nil && s.held.isSet(); earlier = earlier.Earlier() {
		if first := m.slotOf[earlier].held; first.isSet() {
			return s.held.value.Compare(first.value) > 0
		}
	}
	return true
}

func (t *turn) keepOrder(old map[*slot]contents) {
	for _, s := range t.where((*slot).follows) {
		t.keepOrderUpTo(s, old)
	}
}

func (t *turn) keepOrderUpTo(s *slot, old map[*slot]contents) {
	if s.follows() {
		t.keepOrderUpTo(t.slotOf[s.Earlier()], old)
	}
	if t.isInOrder(s) {
		return
	}
	t.note(s, runtime.Removed, runtime.CauseOrder)
	s.contents = old[s]
	if !t.isInOrder(s) {
		s.empty()
	}
	if t.of(s).isCarried {
		return // The user never said it.
	}
	t.about(s).isUnclear, s.isUnclear = true, true
	if s.list != nil {
		t.about(s.list).isAltered = true
	}
}
