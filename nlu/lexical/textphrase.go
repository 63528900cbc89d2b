package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
)

// phraseIn returns the name or place that an answer starts with. It is empty if that isn't plain.
func (t *turn) phraseIn(s *slot, body span, others []mention) span {
	if t.is(body.start, words.Subject) && t.is(body.start, words.Filler) && !t.is(body.start, words.Capital) {
		body.start++
	}
	value := span{body.start, body.start}
	for i := body.start; i < body.end && !t.endsAnswer(s, i, body, others); i++ {
		if !t.is(i, words.Everyday) || t.isCapitalized(i) || s.textKind == lang.PlaceText && t.endsClause(i) || i+1 == body.end {
			value.end = i + 1
		}
	}
	if value.size() == 0 || t.isOwnNameForOther(s, value) || !t.isPlainPhrase(s, value) || t.isForOtherSlot(s, value) {
		return span{}
	}
	return value
}

// endsAnswer reports whether a word starts something new: a statement, or another slot's value that isn't part of a name.
func (t *turn) endsAnswer(s *slot, i int, body span, others []mention) bool {
	opensClause := i == body.start || !t.inOneClause(i-1, i)
	isNameWord := func(j int) bool { return t.inOneClause(i, j) && !t.is(j, words.Everyday) && !covers(others, j) }
	switch {
	case i == body.start:
	case opensClause && (t.isOfSentence(i) || t.phraseEnd(i, lang.BeforeShort) > i && s.textKind == lang.ShortText),
		t.is(i, words.And) && (opensClause || t.isOfSentence(i+1)),
		s.isPersonName() && t.is(i, words.Toward) && t.is(i+1, words.Digits):
		return true
	}
	return slices.ContainsFunc(others, func(m mention) bool {
		switch {
		case m.start != i:
			return false
		case m.kind == number:
			return t.isCounted(m.span) || i > body.start && !isNameWord(i-1) && !isNameWord(m.end)
		case m.kind == typed:
			return !isNameWord(m.end)
		default:
			isInPlace := s.textKind == lang.PlaceText && !opensClause && t.inOneClause(body.start, i) && len(m.values) > 0
			return !isInPlace && !isNameWord(i-1) && !isNameWord(m.end)
		}
	})
}

// isOfSentence reports whether a word is of a kind that names and places lack: "I", "want", "not".
func (t *turn) isOfSentence(i int) bool {
	const ofPhrases = words.Filler | words.Common | words.Toward | words.And | words.Definite
	if i >= len(t.words) || t.isCapitalized(i) || t.isHyphenated(i) || t.phraseEnd(i, lang.Position) > i {
		return false
	}
	isShortClause := t.phraseEnd(i, lang.BeforeShort) > i && t.phraseEnd(i, lang.BeforePlace) == i && !t.is(i, words.Everyday)
	return isShortClause ||
		t.has(i, words.Speaker|words.Or|words.Copula|words.Halt) ||
		t.is(i, words.Everyday) && !t.is(i, ofPhrases)
}

// isHyphenated reports whether a word is joined to the one before it, as in "Stoke-on-Trent".
func (t *turn) isHyphenated(i int) bool { return i > 0 && t.gapBefore(i) == "-" }

// isPlainPhrase reports whether some words can only be a name or a place.
func (t *turn) isPlainPhrase(s *slot, value span) bool {
	const longestName, longestPlace = 6, 20 // words
	for i := value.start; i < value.end; i++ {
		isSmallWord := t.is(i, words.Everyday) && !t.is(i, words.Capital) && !t.has(i, words.WithinName) && !t.isHyphenated(i)
		if t.isOfSentence(i) || isSmallWord && s.textKind == lang.ShortText {
			return false
		}
	}
	if t.allAre(value, words.Everyday) || t.is(value.start, words.Questioned) || t.isOnly(value, lang.Hesitation) {
		return false
	}
	if s.textKind == lang.PlaceText {
		next := value.start + 1
		startsWithVerb := t.is(value.start, words.Common) && t.is(next, words.Everyday) && !t.is(next, words.Toward)
		return value.size() <= longestPlace && !startsWithVerb
	}
	// The reader of names knows many more words of everyday talk.
	_, err := normalizers.FormatPersonName.Parse(t.text(value), t.Options)
	return value.size() <= longestName && (err == nil || t.anyIs(value, words.Digits)) && !isDrawnOut(t.words[value.start].Text)
}

// isForOtherSlot reports whether the general stage knows better: the words are a known value, or name a task, or follow another slot's cue.
func (t *turn) isForOtherSlot(s *slot, value span) bool {
	return t.anyHit(func(h hit) bool {
		leads := func(c cue) bool {
			return c.place == words.Before && c.isStrong() && c.slot.isText() && c.slot.service == s.service
		}
		leadsHere := func(c cue) bool { return leads(c) && c.slot == s }
		switch {
		case h.start >= value.end, t.isHyphenated(h.start):
			return false
		case h.overlaps(value) && slices.ContainsFunc(h.values, t.isTextInScope):
			return true
		case h.contains(value) && len(h.services)+len(h.values) > 0:
			return true
		default:
			// "Near" belongs to a place, and "called" may lead to any name.
			isPointer := s.plays(journeyEnds) || s.textKind == lang.ShortText && t.is(h.start, words.Toward)
			return isPointer && slices.ContainsFunc(h.cues, leads) && !slices.ContainsFunc(h.cues, leadsHere)
		}
	})
}
