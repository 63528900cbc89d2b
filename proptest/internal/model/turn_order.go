package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// This part of the model is "One after another" in docs/rules.md.

func (s *slot) follows() bool { return s.Earlier() != nil }

// valuesToFallBackOn returns what a value that is too early must not erase.
func (t *turn) valuesToFallBackOn() map[*slot]contents {
	old := map[*slot]contents{}
	for _, s := range t.where((*slot).follows) {
		if t.speaksOf(s) && t.of(s).denial == nil {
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

// start returns the first slot of those that follow each other, and how many steps lead back to it.
func (s *slot) start() (first *runtime.Slot, steps int) {
	for first = s.Slot; first.Earlier() != nil; first = first.Earlier() {
		steps++
	}
	return first, steps
}

// chainOf returns the slots that lead back to the same first one as a given slot, each after the one that it follows.
func (m *Model) chainOf(s *slot) []*slot {
	first, _ := s.start()
	chain := m.where(func(other *slot) bool {
		own, _ := other.start()
		return own == first
	})
	slices.SortStableFunc(chain, func(a, b *slot) int {
		_, stepsOfA := a.start()
		_, stepsOfB := b.start()
		return stepsOfA - stepsOfB
	})
	return chain
}

func (t *turn) keepOrder(old map[*slot]contents) {
	for _, s := range t.where(func(s *slot) bool { return !t.isInOrder(s) }) {
		if chain := t.chainOf(s); slices.ContainsFunc(chain, t.speaksOf) {
			for _, link := range chain {
				t.refuseIfOutOfOrder(link, old)
			}
		}
	}
}

func (t *turn) refuseIfOutOfOrder(s *slot, old map[*slot]contents) {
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
