package lexical

import (
	"errors"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

var errException = errors.New(`it can't hold "any" with an exception, so it needs a value`)

// askAboutExceptions asks for a slot after "any day except Friday", since only a list can exclude a value.
func (t *turn) askAboutExceptions() {
	for s := range t.inputs {
		if s.IsList() || t.isGiven(s) {
			continue
		}
		isWaved := func(h runtime.Hypothesis) bool { return h.Slot() == s.Slot && h.Kind() == runtime.UserDontCare }
		isDenied := func(h runtime.Hypothesis) bool { return h.Slot() == s.Slot && h.Kind() == runtime.UserDeny }
		switch {
		case t.anyFound(isWaved) && (t.anyFound(isDenied) || t.hasExceptionFor(s)):
			t.withdrawIf(isWaved)
			t.refuse(s.Slot, errException)
		case t.anyFound(isDenied) && t.wasAsked(s) && t.anyHas(t.whole(), words.Except|words.BareBut):
			t.refuse(s.Slot, errException)
		}
	}
}

// hasExceptionFor reports whether an exception names a value of a slot, or of no other: "but not mornings".
func (t *turn) hasExceptionFor(s *slot) bool {
	for i := range len(t.words) - 1 {
		if !t.opensException(i) {
			continue
		}
		excepted := span{i + 1, t.clause(i + 1).end}
		isOwn := func(c candidate) bool { return c.slot == s && c.kind.isSurelyValue() && c.overlaps(excepted) }
		if !t.isTaken(excepted) || slices.ContainsFunc(t.candidates, isOwn) {
			return true
		}
	}
	return false
}

func (t *turn) opensException(i int) bool {
	if t.has(i, words.BareNot) && t.is(i, words.Not) { // "but not", "just not"
		return t.allAre(t.clauseBefore(i), words.Filler|words.But)
	}
	goesOn := t.is(i+1, words.Everyday&^(words.Filler|words.Definite|words.Subject)) // "any day but I need parking"
	return t.has(i, words.Except) || !goesOn && t.isButOfAny(i, wordAt(i+1))
}

// isButOfAny tells "any day but Friday" from "any day but cheap", whose value is of another slot than its noun.
func (t *turn) isButOfAny(i int, excepted span) bool {
	if !t.has(i, words.BareBut) {
		return false
	}
	if t.is(i-1, words.Any|words.DontCare) {
		return t.is(i-1, words.Any) || t.clause(i-1).size() == 1 // "whenever but"
	}
	if !t.is(i-2, words.Any) || !t.inOneClause(i-2, i-1) || t.is(i-1, words.Approval) {
		return false
	}
	named := t.slotsNamedAt(i - 1)
	takesValue := func(c candidate) bool { return c.overlaps(excepted) && slices.Contains(named, c.slot) }
	isOfField := func(v value) bool { return slices.Contains(named, v.slot) }
	return named == nil ||
		slices.ContainsFunc(t.candidates, takesValue) ||
		slices.ContainsFunc(t.piece(t.pieceAt(excepted.start)).values, isOfField)
}

// slotsNamedAt returns the slots and the fields that a word is a name of.
func (t *turn) slotsNamedAt(word int) []*slot {
	named := slices.Clone(t.piece(t.pieceAt(word)).names)
	for _, h := range t.hits {
		for _, c := range h.cues {
			if h.contains(wordAt(word)) && c.place == words.Naming && c.isStrong() {
				named = append(named, c.slot)
			}
		}
	}
	return named
}

// isNotToAvoid reports whether a denial keeps a value out of a list of things to avoid, where "no nuts" puts one in.
func (t *turn) isNotToAvoid(p *piece, list *runtime.Slot, v runtime.Value) bool {
	if !t.makesException(p.denial) {
		return p.denial.is(words.Swapping|words.Removing) && t.hasValue(list, v)
	}
	isPlainItem := func(e edit) bool { return e.Slot() == list && t.piece(t.pieceAt(e.start)).denial == nil }
	records, _ := list.Place()
	return records == nil && t.hasValue(list, v) || slices.ContainsFunc(t.edits, isPlainItem)
}

// makesException tells "not peanuts" from "I do not eat peanuts".
func (t *turn) makesException(denial *piece) bool {
	return denial.is(words.Excepting) && !t.negatesVerb(denial.start)
}
