package lexical

import (
	"github.com/dstgen/dstgen/internal/lang/words"
)

// denyHeldValues reads the "not 3" of "not 3, 4", and makes its slot a likelier home for the 4.
func (t *turn) denyHeldValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.isDenied(c.span) || t.isTaken(c.span) {
			continue
		}
		v, err := t.valueOf(c)
		if held, _ := t.State.Recall(c.slot.Slot).Get(); err != nil || held != v {
			continue
		}
		t.add(c.slot.Deny(v, 1))
		t.take(c.span)
		for j := range t.candidates {
			if other := &t.candidates[j]; other.slot == c.slot && other.kind != unknown {
				other.points += forCorrected
			}
		}
	}
}

// denyOtherValues reads the denials of values that no slot holds.
func (t *turn) denyOtherValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.canFill(c) || !t.isDenied(c.span) {
			continue
		}
		if v, err := t.valueOf(c); err == nil {
			t.add(c.slot.Deny(v, likely))
		}
		t.take(c.span)
	}
}

// isDenied reports whether a value follows "not", "don't want" or "instead of".
func (t *turn) isDenied(s span) bool {
	previous := s.start - 1
	if t.inOneClause(previous, s.start) && t.has(previous, words.BareNo) {
		// After a question, "no Friday" lacks only a comma.
		return !t.hasSlotQuestion() && t.question == question{}
	}
	for i := previous; t.inOneClause(i, s.start); i-- {
		if t.is(i, words.Not) {
			return true
		}
		if !t.is(i, words.Filler|words.Want) && !t.has(i, words.WithinDenial) {
			return false
		}
	}
	return false
}
