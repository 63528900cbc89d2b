package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// isInDoubt reports whether a value needs confirming, however likely the model finds it.
func (t *turn) isInDoubt(c *candidate) bool {
	switch {
	case c.worked.isUnsure, t.leavesSomeoneOut(c), t.isFragmentOfAnswer(c):
		return true
	case c.kind == unknown, c.isUnsure, t.mayBeStep(c), t.mayHaveYearElsewhere(c):
		return true
	case c.slot.hasFormat():
		return t.isFormattedInDoubt(c)
	case c.kind == proper:
		return c.stance == clauses.Doubtful || t.isPartOfHeld(c) || t.mayBePlainNoun(c)
	default:
		return c.stance == clauses.Doubtful || t.mayGoOn(c) || t.isInCompound(c) || t.mayCorrectAnother(c)
	}
}

// mayBePlainNoun reads the "Bus" of "ich nehme den Bus", whose capital says nothing. Only its place can make it a name.
func (t *turn) mayBePlainNoun(c *candidate) bool {
	if !t.language.Words.CapitalNouns || c.isCued || c.size() > 1 {
		return false
	}
	if !t.wasAsked(c.slot) && !t.mayBeChanged(c.slot) {
		return true
	}
	before := t.clauseBefore(c.start)
	for before.size() > 0 && t.is(before.end-1, words.Definite) && !t.is(before.end-1, words.Toward) {
		before.end--
	}
	return before.size() > 0 && !t.is(before.end-1, words.Toward) && !t.has(before.end-1, words.WithinDenial|words.Copula)
}

// mayBeStep reads "raise the heat 4 degrees", which has neither the "to" of a value nor the "by" of a change.
func (t *turn) mayBeStep(c *candidate) bool {
	before := t.clauseBefore(c.start)
	if !c.slot.isNumeric() || t.anyHas(before, words.ChangeTo) {
		return false
	}
	for i := before.start; i < before.end; i++ {
		isVerb := !t.is(i, words.Common) && t.is(i+1, words.Filler)
		if t.has(i, words.Step) && isVerb {
			return true
		}
	}
	return false
}

// mayHaveYearElsewhere reads "nineteen ninety, on the second of May", where a date in the past lacks its year.
func (t *turn) mayHaveYearElsewhere(c *candidate) bool {
	if c.slot.Type != runtime.TypeDate || !c.slot.looksBack() {
		return false
	}
	const firstYear, lastYear = 1900, 2099
	for m := range normalizers.Ints.Find(t.Text, t.Options) {
		at := t.wordsAt(span{m.Start, m.End})
		isValue := func(other candidate) bool { return other.overlaps(at) && other.chance >= enough }
		mayBeYear := firstYear <= m.Value && m.Value <= lastYear
		if mayBeYear && !slices.ContainsFunc(t.candidates, isValue) {
			return true
		}
	}
	return false
}

// mayGoOn reports whether the word after a value may be an unread part of it: "the 12th of Ocotber", "5 thousnad", "Friday 13".
func (t *turn) mayGoOn(c *candidate) bool {
	next := c.end
	_, isBareDay := t.bareDay(c)
	if isBareDay && t.has(next, words.WithinName) {
		next++
	}
	if !t.inOneClause(c.start, next) {
		return false
	}
	isBareAmount := c.kind == number && c.slot.Type == runtime.TypeMoney
	isStrayNumber := t.is(next, words.Digits) && !slices.ContainsFunc(t.candidates, func(other candidate) bool {
		return other.overlaps(wordAt(next)) && other.slot != c.slot && other.chance >= enough
	})
	isStrangeWord := t.isStrange(next) && !t.isCapitalized(next)
	return c.kind != known && isStrayNumber && !t.taken[next] && t.endsPhrase(next) ||
		isBareDay && t.isStrange(next) ||
		isBareAmount && isStrangeWord
}

// isInCompound reads "chocolate-free" and "north-east", of which only a part is known.
func (t *turn) isInCompound(c *candidate) bool {
	isUnreadHalf := func(word, gap int) bool {
		return t.isHyphenated(gap) && !t.message.Is(word, clauses.Value) && !t.isInHit(word)
	}
	return c.kind == known && (c.start > 0 && isUnreadHalf(c.start-1, c.start) || c.end < len(t.words) && isUnreadHalf(c.end, c.end))
}

// mayCorrectAnother reports whether nothing says which of two slots of one type a correction is for.
func (t *turn) mayCorrectAnother(c *candidate) bool {
	isPlaced := c.hasOwnCue() || c.cues.earlier+c.cues.name > 0 || c.model != nil
	isDenied := func(h runtime.Hypothesis) bool { return h.Slot() == c.slot.Slot && h.Kind() == runtime.UserDeny }
	if isPlaced || !t.replacesHeld(c) || t.anyFound(isDenied) {
		return false
	}
	for i := range t.candidates {
		other := &t.candidates[i]
		isPeer := other.mention == c.mention && other.slot != c.slot && other.slot.Type == c.slot.Type
		isClaimed := func(third candidate) bool {
			return third.slot == other.slot && !third.overlaps(c.span) && third.chance >= enough
		}
		if isPeer && t.holds(other.slot) && !slices.ContainsFunc(t.candidates, isClaimed) && t.valueOf(other).Err == nil {
			return true
		}
	}
	return false
}
