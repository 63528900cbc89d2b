package lexical

import (
	"time"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A worth says how far a value that is only spoken of counts for its slot.
type worth uint8

const (
	counts worth = iota
	needsConfirming
	isSmallTalk
)

// readAsides keeps small talk and the user's past out of the slots.
func (t *turn) readAsides() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.kind.isUnlisted() && c.stance == clauses.Aside && !c.isCued && !t.wasAsked(c.slot) {
			c.chance = 0
		}
		if !c.kind.isRecognised() || c.kind == formatted || c.isRange || !t.canFill(c) {
			continue
		}
		switch t.worthOf(c) {
		case needsConfirming:
			c.isUnsure = true
		case isSmallTalk:
			c.chance, c.isSetAside = 0, true
		}
	}
}

func (t *turn) worthOf(c *candidate) worth {
	switch c.stance {
	case clauses.Aside:
		return t.worthOfAside(c)
	case clauses.Recalled:
		return t.worthOfRecalled(c)
	case clauses.Stated, clauses.Reason:
		return t.worthOfRemark(c)
	default:
		return counts
	}
}

// worthOfAside weighs "I'm away on Monday" and "my son turns 12".
func (t *turn) worthOfAside(c *candidate) worth {
	isOwnSubject := c.kind == number && c.cues.after > 0 || t.isAskedInTheseWords(c)
	switch {
	case isOwnSubject && !t.holds(c.slot):
		return counts
	case t.holds(c.slot):
		return isSmallTalk
	case c.slot.looksBack(), c.kind == known && !t.isMoment(c.mention), t.isNamedNear(c.slot, c.span):
		return needsConfirming
	case c.kind == number && t.wasAsked(c.slot), c.kind != number && t.saysAny(clauses.Wish):
		return needsConfirming
	default:
		return isSmallTalk
	}
}

// isAskedInTheseWords reports whether a word that would make a clause an aside is the slot's own, as "weather" may be.
func (t *turn) isAskedInTheseWords(c *candidate) bool {
	return t.anyHit(func(h hit) bool {
		if !t.message.Has(h.inClause(), clauses.Circumstance) {
			return false
		}
		for _, found := range h.cues {
			if found.slot.service == c.slot.service {
				return true
			}
		}
		return h.names(c.slot.service) || len(h.intents) > 0
	})
}

// worthOfRecalled weighs a value in a clause about the past, which is just what some slots are for.
func (t *turn) worthOfRecalled(c *candidate) worth {
	isAwaited := t.wasAsked(c.slot) || t.isReviewing()
	switch {
	case t.replacesHeld(c) && !isAwaited && !t.saysAny(clauses.No|clauses.Negation) && !t.says(words.Amend):
		return isSmallTalk
	case c.slot.looksBack(), !t.isMoment(c.mention), t.isPastDate(c) && t.anyIs(c.span, words.Digits):
		return counts
	case c.typ == runtime.TypeTime && isAwaited, t.isWhenOfBooking(c):
		return counts
	case isAwaited, t.anyIs(c.span, words.Digits), t.isNamedNear(c.slot, c.span):
		return needsConfirming
	default:
		return isSmallTalk
	}
}

// worthOfRemark weighs a value that would replace one while the bot asks for another: "my sister lands on Monday".
func (t *turn) worthOfRemark(c *candidate) worth {
	const signsOfChange = clauses.Change | clauses.No | clauses.Negation | clauses.Wish
	isEngagement := t.wasAsked(c.slot) && t.isMoment(c.mention) && !c.slot.looksBack() && // "I have an exam on Friday"
		t.message.Is(t.message.Clause(c.start).Start, clauses.Having) && !t.saysAny(clauses.Wish|clauses.Fit|clauses.Conclusion)
	if isEngagement && t.hasOtherMatter(c) {
		return needsConfirming
	}
	if len(t.asked) == 0 || !t.replacesHeld(c) || t.saysAny(signsOfChange) || t.says(words.Amend) || c.cues.after > 0 {
		return counts
	}
	switch {
	case !t.hasOtherMatter(c), t.isNamedNear(c.slot, c.span):
		return counts
	case c.hasOwnCue() && !t.isMoment(c.mention), t.saysAny(clauses.Correction) && !t.says(words.Pause):
		return needsConfirming
	default:
		return isSmallTalk
	}
}

// hasOtherMatter reports whether a value's clause has a word that means nothing here.
func (t *turn) hasOtherMatter(c *candidate) bool {
	clause := t.message.Clause(c.start)
	for i := clause.Start; i < clause.End; i++ {
		if t.isStrange(i) {
			return true
		}
	}
	return false
}

// setAsideLengths keeps "give me 2 minutes" and "one sec" from a count of people.
func (t *turn) setAsideLengths() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.kind != number || !c.slot.plays(lang.Party) || c.cues.after > 0 || !t.inOneClause(c.start, c.end) {
			continue
		}
		if t.is(c.start, words.Pause) || !t.is(c.end, words.Everyday) && t.isLength(span{c.start, c.end + 1}) {
			c.chance, c.isSetAside = 0, true
		}
	}
}

func (t *turn) isLength(s span) bool {
	_, err := normalizers.Durations.Parse(t.text(s), t.Options)
	return err == nil
}

func (s *slot) looksBack() bool { return s.Options.Prefer == normalizers.Past || s.plays(lang.Birth) }

func (t *turn) isPastDate(c *candidate) bool {
	m := t.valueOf(c)
	return c.typ == runtime.TypeDate && m.Err == nil && m.Value.Text() < t.Options.Now.Format(time.DateOnly)
}
