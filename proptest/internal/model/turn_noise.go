package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

func (m *Model) isNoise(h runtime.Hypothesis) bool {
	if s := m.slotOf[h.Slot()]; s != nil {
		return h.Confidence() < s.floor
	}
	return h.Confidence() < m.settings.NoiseFloor(&slotWithoutRules)
}

// remembersFaintValues is false for lists and fields.
func (s *slot) remembersFaintValues() bool { return s.MaxItems == 0 && s.list == nil }

// withoutNoise drops what is below its floor, but for the values that a slot can remember.
func (m *Model) withoutNoise(said []runtime.Hypothesis) []runtime.Hypothesis {
	return slices.DeleteFunc(slices.Clone(said), func(h runtime.Hypothesis) bool {
		isValue := statusOf[h.Kind()] != runtime.Unset && h.Kind() != runtime.UserDeny
		isRemembered := isValue && m.slotOf[h.Slot()].remembersFaintValues()
		return m.isNoise(h) && !isRemembered
	})
}

// proposeValue adds what the slot remembers of a value, and sets it apart if it is still below the floor.
func (t *turn) proposeValue(s *slot, p proposal) {
	about := t.about(s)
	if s.faint.isSame(p.belief) {
		p.confidence = reinforced(s.faint.confidence, p.confidence)
	}
	strongest := &about.proposal
	if p.confidence < s.floor && s.remembersFaintValues() && !s.held.isSame(p.belief) {
		strongest = &about.faint
	}
	if *strongest == nil || p.confidence >= (*strongest).confidence {
		*strongest = &p
	}
}

// applyFloor hides a value that a denial has left below the floor, and remembers a faint one in a slot that has nothing else.
func (t *turn) applyFloor(s *slot) {
	said := t.of(s)
	if !s.remembersFaintValues() {
		return
	}
	if said.deniesFaint || said.isEmptied {
		s.faint = belief{}
	}
	if (said.denial != nil || said.isEmptied) && !s.held.isUnset() && s.held.confidence < s.floor {
		s.contents = contents{faint: s.held}
		if said.proposal != nil {
			t.changes[len(t.changes)-1].Outcome = runtime.Faint
		}
	}
	p := said.faint
	if p == nil || !s.held.isUnset() || !s.archive.isUnset() {
		return
	}
	if p.confidence > 0 && p.confidence >= s.ratio*s.faint.confidence {
		s.faint = p.belief
		s.faint.turn = t.turn
		t.note(s, runtime.Faint, runtime.CauseSaid)
	}
}
