package lexical

import (
	"errors"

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
		return t.followsStep(m.span) || t.precedesComparison(m.span)
	}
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
