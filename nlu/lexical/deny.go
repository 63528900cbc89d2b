package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// denyHeldValues reads the "not 3" of "not 3, 4", and makes its slot a likelier home for the 4.
func (t *turn) denyHeldValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.stance != clauses.Refused || c.isSetAside || t.isTaken(c.span) {
			continue
		}
		m := t.valueOf(c)
		if held, _ := t.State.Recall(c.slot.Slot).Get(); m.Err != nil || held != m.Value {
			continue
		}
		t.add(c.slot.Deny(m.Value, 1))
		t.take(c.span)
		for j := range t.candidates {
			if other := &t.candidates[j]; other.slot == c.slot && other.kind != unknown && !other.isGuessed && !other.isSetAside {
				other.chance = max(other.chance, likely)
			}
		}
	}
}

// denyOtherValues reads the denials of values that no slot holds.
func (t *turn) denyOtherValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.canFill(c) || c.stance != clauses.Refused {
			continue
		}
		if m := t.valueOf(c); m.Err == nil {
			t.add(c.slot.Deny(m.Value, likely))
			t.setAsideRepeats(c, m.Value)
		} else if c.kind == formatted || t.isOnlyAnswer(c) {
			t.reject(c.slot.Slot, m.Err)
		}
		t.take(c.span)
	}
}

// setAsideRepeats reads the first "Friday" of "Friday, no, not Friday".
func (t *turn) setAsideRepeats(refused *candidate, v runtime.Value) {
	for i := range t.candidates {
		c := &t.candidates[i]
		isRival := c.slot == refused.slot && c.isNear(refused.span) && c.stance != clauses.Refused
		if isRival && c.kind.isRecognised() && c.chance >= enough && t.valueOf(c).Value == v {
			c.chance, c.isSetAside = 0, true
		}
	}
}

// isOnlyAnswer reports whether a candidate's slot was asked for, and no other words have a value for it.
func (t *turn) isOnlyAnswer(c *candidate) bool {
	return t.wasAsked(c.slot) && !slices.ContainsFunc(t.candidates, func(other candidate) bool {
		return other.slot == c.slot && other.chance >= enough && !other.overlaps(c.span)
	})
}

// negatesVerb tells "don't" and "do not" from "not far", "without" and "why don't you".
func (t *turn) negatesVerb(i int) bool {
	isOfVerb := t.has(i, words.NotVerb) || t.has(i, words.BareNot) && t.has(i-1, words.BeforeNot)
	isQuestion := t.has(i+1, words.Speaker) && t.inOneClause(i, i+1)
	return t.is(i, words.Not) && isOfVerb && !isQuestion
}
