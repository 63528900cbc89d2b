package lexical

import (
	"errors"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

var errRelative = errors.New("it takes the value itself, not a change to one")

// isRelative reports whether a mention says how far to move some value, and not where to.
func (t *turn) isRelative(m *mention) bool {
	switch {
	case m.kind != number && m.kind != typed, m.isRange:
		return false
	case m.typ == runtime.TypeDate, m.typ == runtime.TypeTime:
		isShiftedTwice := t.has(m.start, words.Shift) && t.has(m.start-1, words.Shift) // "next next Friday"
		return isShiftedTwice && t.inOneClause(m.start-1, m.start) || t.endsInComparison(m.span) && !m.isBound
	default:
		addsPeople := t.has(m.start-1, words.Addition) && (m.worked.slot != nil || t.isUsed(m.end, asNoun))
		return addsPeople || t.followsStep(m.span) || t.precedesComparison(m.span)
	}
}

// countsFromEarlier reports whether "two weeks later" can only count from the date that a slot must come after.
func (t *turn) countsFromEarlier(s *slot) bool {
	return s.Type == runtime.TypeDate &&
		t.wasAsked(s) &&
		!t.holds(s) &&
		t.optionsFor(s).AfterDate != t.Options.AfterDate &&
		!t.anyHas(t.whole(), words.Shift)
}

// endsInComparison tells "an hour later" from "5pm or later".
func (t *turn) endsInComparison(s span) bool {
	return s.size() > 1 && t.has(s.end-1, words.Comparative) && !t.is(s.end-2, words.And)
}

// followsStep reads "down by 2", "raise the heat by 2", "turn it up 2" and "another 2".
func (t *turn) followsStep(s span) bool {
	before := t.clauseBefore(s.start)
	for before.size() > 0 && t.is(before.end-1, words.Filler) {
		before.end--
	}
	last := before.end - 1
	isPartOfVerb := t.is(last, words.Transact) || t.is(last, words.Common) && t.has(last-1, words.Phrasal)
	isDirect := before.end == s.start && t.has(last, words.Step) && !isPartOfVerb
	return before.size() > 0 && (isDirect || t.has(last, words.By) && t.anyHas(before, words.Step|words.Move))
}

// precedesComparison reads "2 more people" and "2 degrees warmer", but not "2 or more" and "4 people later today".
func (t *turn) precedesComparison(s span) bool {
	if t.inOneClause(s.start, s.end) && t.has(s.end, words.Comparative) {
		return true
	}
	afterUnit := s.end + 1
	return t.inOneClause(s.start, afterUnit) &&
		t.has(afterUnit, words.Comparative) &&
		!t.is(s.end, words.And|words.Not|words.No) &&
		(t.endsClause(afterUnit) || t.is(afterUnit+1, words.Filler))
}

// followsRelative reports whether a name is what a relative number counts.
func (t *turn) followsRelative(name span) bool {
	return t.anyMention(func(m mention) bool { return m.end+1 == name.start && t.isRelative(&m) })
}

// keepDurationsForAsked keeps "a week after", as an answer about a date or a time, from a slot of durations.
func (t *turn) keepDurationsForAsked() {
	asked := t.onlyAsked()
	if asked == nil || asked.Type != runtime.TypeDate && asked.Type != runtime.TypeTime {
		return
	}
	isAnswer := func(c candidate) bool { return c.slot == asked && c.chance >= enough }
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.typ != runtime.TypeDuration || c.chance < enough {
			continue
		}
		isOffset := t.inOneClause(c.start, c.end) && t.has(c.end, words.Limit)
		isSameWords := func(other candidate) bool { return isAnswer(other) && other.overlaps(c.span) }
		switch {
		case !isOffset && t.isNamedNear(c.slot, c.span):
		case !slices.ContainsFunc(t.candidates, isAnswer):
			c.chance = 0
			t.refuse(asked.Slot, errRelative)
		case slices.ContainsFunc(t.candidates, isSameWords):
			c.chance = 0
		}
	}
}
