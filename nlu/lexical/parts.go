package lexical

import (
	"errors"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var errPart = errors.New("a part of it was corrected, so it needs the whole value")

// isReviewing reports whether the bot has just read values back, or asked what to change.
func (t *turn) isReviewing() bool {
	return len(t.confirming) > 0 || t.question.confirmsIntent || t.question.change != nil
}

// askAboutCorrectedParts reads "21, not 12", where 12 is only a part of an address or a code.
func (t *turn) askAboutCorrectedParts() {
	if !t.isReviewing() || !t.saysAny(clauses.Negation|clauses.NegatedVerb) {
		return
	}
	for i := range t.words {
		if !t.is(i, words.Digits) || t.taken[i] || t.stanceOf(wordAt(i)) != clauses.Refused {
			continue
		}
		switch s := t.holderOfPart(t.words[i].Text); {
		case s == nil:
		case t.hasWholeValue(s):
			t.take(wordAt(i))
		default:
			t.refuse(s.Slot, errPart)
			t.setAsideLoneNumbers()
		}
	}
}

// holderOfPart returns a text slot whose value has a word among others, or nil.
func (t *turn) holderOfPart(word string) *slot {
	for s := range t.inputs {
		if s.Type != runtime.TypeText || s.IsList() || !t.holds(s) {
			continue
		}
		held := t.lexicon.Split(nil, t.State.Slot(s.Slot).Text())
		if len(held) > 1 && slices.ContainsFunc(held, func(w words.Word) bool { return w.Text == word }) {
			return s
		}
	}
	return nil
}

func (t *turn) hasWholeValue(s *slot) bool {
	return slices.ContainsFunc(t.candidates, func(c candidate) bool {
		return c.slot == s && (c.size() > 1 || c.kind == formatted) && c.chance >= enough && c.stance != clauses.Refused
	})
}

func (t *turn) setAsideLoneNumbers() {
	for i := range t.candidates {
		if c := &t.candidates[i]; c.kind == number && !c.hasOwnCue() {
			t.setAside(c.span)
		}
	}
}

// placeCorrectedNames gives "no, Albion Road" to the slot that has "12 Albion Street".
func (t *turn) placeCorrectedNames() {
	if !t.isReviewing() {
		return
	}
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.kind != proper || c.isSetAside || !t.isPartOfHeld(c) {
			continue
		}
		if best := t.likeliest(c.mention); !best.hasOwnCue() && !t.isPartOfHeld(best) {
			c.chance, best.chance = best.chance, c.chance
		}
	}
}

// isPartOfHeld reports whether a name may correct only a part of a longer one.
func (t *turn) isPartOfHeld(c *candidate) bool {
	if !t.holds(c.slot) || t.wasAsked(c.slot) {
		return false
	}
	held := t.lexicon.Split(nil, t.State.Slot(c.slot.Slot).Text())
	isShared := func(w words.Word) bool {
		return !w.Is(words.Everyday) && slices.ContainsFunc(held, func(h words.Word) bool { return h.Text == w.Text })
	}
	return c.size() < len(held) && slices.ContainsFunc(t.words[c.start:c.end], isShared)
}

// doubtRestOfNumber has a short phone number confirmed after an answer that didn't fit, which may have been its start.
func (t *turn) doubtRestOfNumber() {
	const fullLength = 10 // characters
	s := t.onlyAsked()
	if s == nil || s.Format != normalizers.FormatPhone || t.State.Misunderstandings() == 0 {
		return
	}
	for i, h := range t.result.Hypotheses {
		if v, ok := h.Value(); ok && h.Slot() == s.Slot && len(v.Text()) < fullLength {
			t.doubt(i)
		}
	}
}
