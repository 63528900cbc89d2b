package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// proseIn returns the description or message in an answer. It is empty if the words are about another slot.
func (t *turn) proseIn(s *slot, body span, others []mention, hasCarrier bool) (value span, sureness float32) {
	switch {
	case body.size() == 0, !hasCarrier && t.turnsToOtherSlot(s, body, others):
		return span{}, 0
	case s.textKind == lang.Message && !hasCarrier && (t.allAre(body, words.Closing) || t.mayOrderOther(body, others)):
		return body, doubtful
	case s.textKind == lang.Message:
		return body, likely
	}
	for i := body.start + 1; i < body.end; i++ {
		if !t.inOneClause(i-1, i) && (t.opensQuestion(i) || t.givesOnlyValues(span{i, body.end}, others)) {
			return span{body.start, i}, likely
		}
	}
	return body, likely
}

// turnsToOtherSlot reads "Friday at 3", "actually make it large" and "my email is …".
func (t *turn) turnsToOtherSlot(s *slot, body span, others []mention) bool {
	name := t.phraseEnd(body.start, lang.Owner)
	introducesOther := t.anyHit(func(h hit) bool {
		isOthersName := func(c cue) bool {
			return c.slot != s && c.slot.isInput && c.place == words.Naming && c.weight > partOfName
		}
		return h.start == name && t.phraseEnd(h.end, lang.Link) > h.end && slices.ContainsFunc(h.cues, isOthersName)
	})
	namesTask := t.anyHit(func(h hit) bool { return len(h.services) > 0 && !h.names(s.service) })
	isValue := func(m mention) bool { return m.kind != number }
	return introducesOther ||
		t.hasPhrase(t.whole(), lang.Revision) && slices.ContainsFunc(others, isValue) ||
		namesTask && t.says(words.Want|words.Transact|words.Search) && t.isUnderstood(body) ||
		t.givesOnlyValues(body, others)
}

// givesOnlyValues reads "on Friday at 3" and "I'd like Friday", but not "see you Friday" or "since Friday".
func (t *turn) givesOnlyValues(s span, others []mention) bool {
	hasValue, allowed := false, words.Filler|words.And|words.Closing|words.Yes|words.No|words.Not
	if t.anyIs(s, words.Want|words.Transact|words.Suggest|words.Approval) {
		allowed = words.Everyday
	}
	for i := s.start; i < s.end; i++ {
		if !covers(others, i) && !t.is(i, allowed) && !t.has(i, words.WithinDenial|words.Or) {
			return false
		}
	}
	for _, m := range others {
		hasValue = hasValue || s.contains(m.span) && (m.kind == typed || len(m.values) > 0 && !m.isForm)
	}
	return hasValue
}

// mayOrderOther reads "I want them delivered on Friday", which could be a message too.
func (t *turn) mayOrderOther(body span, others []mention) bool {
	return t.has(body.start, words.Speaker) && t.is(body.start+1, words.Want) && len(others) > 0
}
