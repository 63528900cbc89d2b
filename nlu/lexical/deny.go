package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// denyHeldValues reads the "not 3" of "not 3, 4", and makes its slot a likelier home for the 4.
func (t *turn) denyHeldValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.isRefused(c) || t.isTaken(c.span) {
			continue
		}
		m := t.valueOf(c)
		if held, _ := t.State.Recall(c.slot.Slot).Get(); m.Err != nil || held != m.Value {
			continue
		}
		t.add(c.slot.Deny(m.Value, 1))
		t.take(c.span)
		for j := range t.candidates {
			if other := &t.candidates[j]; other.slot == c.slot && other.kind != unknown && !other.isGuessed {
				other.chance = max(other.chance, likely)
			}
		}
	}
}

// denyOtherValues reads the denials of values that no slot holds.
func (t *turn) denyOtherValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.canFill(c) || !t.isRefused(c) {
			continue
		}
		if m := t.valueOf(c); m.Err == nil {
			t.add(c.slot.Deny(m.Value, likely))
		} else if c.kind == formatted || t.isOnlyAnswer(c) {
			t.reject(c.slot.Slot, m.Err)
		}
		t.take(c.span)
	}
}

// isOnlyAnswer reports whether a candidate's slot was asked for, and no other words have a value for it.
func (t *turn) isOnlyAnswer(c *candidate) bool {
	return t.wasAsked(c.slot) && !slices.ContainsFunc(t.candidates, func(other candidate) bool {
		return other.slot == c.slot && other.chance >= enough && !other.overlaps(c.span)
	})
}

// isRefused reports whether a value is said to be unwanted. A bound isn't, as "not before 5" shows.
func (t *turn) isRefused(c *candidate) bool {
	return !c.isBound && (t.isDenied(c.span) || t.followsNegatedVerb(c.span) || t.isCalledWrong(c.span))
}

// followsNegatedVerb reads "don't send it to the roof". The negation is used up by any value or slot that comes first.
func (t *turn) followsNegatedVerb(s span) bool {
	const reach = 7 // words
	const opensClause = words.And | words.Wh | words.Whether | words.Amend | words.Other
	before := t.clauseBefore(s.start).last(reach)
	for i := before.end - 1; i >= before.start; i-- {
		if t.negatesVerb(i) {
			return true
		}
		isValue := t.anyMention(func(m mention) bool { return m.kind.isSurelyValue() && m.end == i+1 })
		isBool := t.anyHit(func(h hit) bool { return h.start == i && len(h.cues) > 0 && h.cues[0].slot.isBool() })
		if isValue || isBool || t.is(i, opensClause) || t.has(i, words.Speaker|words.Proviso) {
			return false
		}
	}
	return false
}

// negatesVerb tells "don't" and "do not" from "not far", "without" and "why don't you".
func (t *turn) negatesVerb(i int) bool {
	isOfVerb := t.has(i, words.NotVerb) || t.has(i, words.BareNot) && t.has(i-1, words.BeforeNot)
	isQuestion := t.has(i+1, words.Speaker) && t.inOneClause(i, i+1)
	return t.is(i, words.Not) && isOfVerb && !isQuestion
}

// isCalledWrong reads "the roof is wrong" and "the roof isn't ok".
func (t *turn) isCalledWrong(s span) bool {
	next := s.end
	if t.has(next, words.Copula) {
		next++
	}
	if !t.inOneClause(s.start, next) {
		return false
	}
	hasVerb := next > s.end || t.has(next, words.NotVerb)
	isNegatedPraise := t.is(next, words.Not) && t.is(next+1, words.Yes|words.Approval)
	return hasVerb && (isNegatedPraise || t.is(next, words.No))
}

// isDenied reports whether a value follows "not", "don't want" or "instead of".
func (t *turn) isDenied(s span) bool {
	previous := s.start - 1
	if t.inOneClause(previous, s.start) && t.has(previous, words.BareNo) {
		// After a question, "no Friday" lacks only a comma.
		return !t.hasSlotQuestion() && t.question == question{}
	}
	for i := previous; t.inOneClause(i, s.start); i-- {
		if t.is(i, words.Not) || t.has(i, words.Except) || t.isButOfAny(i, s) {
			return true
		}
		if !t.is(i, words.Filler|words.Want) && !t.has(i, words.WithinDenial) {
			return false
		}
	}
	return false
}
