package lexical

import (
	"github.com/dstgen/dstgen/internal/lang/words"
)

// denyHeldValues reads the "not 3" of "not 3, 4", and makes its slot a likelier home for the 4.
func (t *turn) denyHeldValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.isDenied(c.span) || t.isTaken(c.span) || c.isBound {
			continue
		}
		m := t.valueOf(c)
		if held, _ := t.State.Recall(c.slot.Slot).Get(); m.Err != nil || held != m.Value {
			continue
		}
		t.add(c.slot.Deny(m.Value, 1))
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
		if !t.canFill(c) || !t.isDenied(c.span) || c.isBound {
			continue
		}
		if m := t.valueOf(c); m.Err == nil {
			t.add(c.slot.Deny(m.Value, likely))
		} else if c.kind == formatted {
			t.reject(c.slot.Slot, m.Err)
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
