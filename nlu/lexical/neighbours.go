package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// reach is how many words away a cue still counts.
const reach = 12

// cuePoints returns what one cue in the utterance says for a mention.
func (t *turn) cuePoints(h *hit, c cue, m span) float32 {
	const mostFillers = 3
	length := forWord * float32(h.size()-1)
	if t.words[h.start].Sentence != t.words[m.start].Sentence {
		return 0
	}
	gap := span{min(h.end, m.start), m.start}
	if h.start >= m.end {
		gap = span{m.end, h.start}
	}
	isBefore, fading := h.start < m.start, max(0, 1-float32(gap.size())/reach)
	switch {
	case c.place == words.Naming:
		return forName * c.weight * fading * fading
	case c.place == words.Earlier && isBefore:
		return (forEarlier*c.weight + length) * fading
	case c.place == words.Before && isBefore && gap.size() <= mostFillers && t.all(gap, words.Filler) && !t.isInfinitive(h, m):
		return forNeighbour*c.weight + length
	case c.place == words.After && !isBefore && gap.size() == 0 && t.inOneClause(m.end-1, h.start):
		return forNeighbour*c.weight + length
	case c.place == words.After && !isBefore && gap.size() <= mostFillers && isNumeric(c.slot.Type) && !t.any(gap, words.Everyday|words.Digits) && !t.isCounted(m): // "2 double rooms"
		return forNeighbour * c.weight / 2
	}
	return 0
}

// introduces reports whether a slot's name leads to a value, as in "the drug is …"
// and "change the drug to …".
func (t *turn) introduces(h *hit, c cue, m span) bool {
	return c.place == words.Naming && c.weight > described && h.end == m.start-1 && !t.is(h.end, words.Questioned) &&
		(t.words[h.end].Text == "is" || t.words[h.end].Text == "to" && t.any(span{t.clause(h.start).start, h.start}, words.Amend))
}

// isIntroducedForAnother keeps, say, a password out of a slot that isn't sensitive.
func (t *turn) isIntroducedForAnother(s *slot, m span) (other bool) {
	for i := range t.hits {
		if t.hits[i].end != m.start-1 {
			continue
		}
		for _, c := range t.hits[i].cuesOf(s.service) {
			if c.slot.isInput && c.slot.Type == runtime.TypeText && t.introduces(&t.hits[i], c, m) {
				if c.slot == s {
					return false
				}
				other = true
			}
		}
	}
	return other
}

// isCounted reports whether some slot's cue comes straight after a number.
func (t *turn) isCounted(m span) bool {
	return slices.ContainsFunc(t.hits, func(h hit) bool {
		return h.start == m.end && slices.ContainsFunc(h.cues, func(c cue) bool { return c.place == words.After && isNumeric(c.slot.Type) && t.inScope(c.slot.service) })
	})
}

// isInfinitive tells "want to swim" from "a bus to York".
func (t *turn) isInfinitive(h *hit, m span) bool {
	return t.words[m.start-1].Text == "to" && h.size() == 1 && t.is(h.start-1, words.Want|words.Search) && !t.is(m.start, words.Capital)
}
