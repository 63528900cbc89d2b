package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

const (
	reach      = 12 // how many words away a cue still counts
	longestGap = 3  // how many may stand between a mention and a cue that is still next to it
)

// bestCues returns the points of a candidate's best cue just before it, just after it and further off.
func (t *turn) bestCues(c *candidate) (before, after, nearby float32) {
	for i := range t.hits {
		h := &t.hits[i]
		if max(h.start-c.end, c.start-h.end) > reach {
			continue
		}
		if c.isRange && c.contains(h.span) && slices.ContainsFunc(h.cues, c.isOwnNoun) { // "4 stars or more"
			after = max(after, forNeighbour*fromName)
		}
		// A cue may run into a typed value from the left, as in "leave at 7", and into no other.
		if h.overlaps(c.span) && (c.kind != typed || h.start >= c.start) {
			continue
		}
		for _, cue := range h.cuesOf(c.slot.service) {
			if cue.slot != c.slot || cue.weight == 0 {
				continue
			}
			if t.introduces(h, cue, c.span) {
				before = max(before, forNeighbour*cue.weight)
				continue
			}
			switch points := t.cuePoints(h, cue, c.span); {
			case cue.place == words.Before && c.kind == typed && t.isVague(h):
				before = max(before, points/2)
			case cue.place == words.Before:
				before = max(before, points)
			case cue.place == words.After:
				after = max(after, points)
			default:
				nearby = max(nearby, points)
			}
		}
	}
	return before, after, nearby
}

func (c *candidate) isOwnNoun(cue cue) bool { return cue.slot == c.slot && cue.place == words.After }

// isVague reports whether a cue is a word such as "for", which says little about a date.
func (t *turn) isVague(h *hit) bool {
	return h.size() == 1 && t.is(h.start, words.Everyday) && !t.is(h.start, words.Toward)
}

// cuePoints returns what one cue in the utterance says for a mention.
func (t *turn) cuePoints(h *hit, c cue, m span) float32 {
	if t.words[h.start].Sentence != t.words[m.start].Sentence {
		return 0
	}
	gap := span{min(h.end, m.start), m.start}
	if h.start >= m.end {
		gap = span{m.end, h.start}
	}
	isBefore := h.start < m.start
	isClose := gap.size() <= longestGap
	forLength := forWord * float32(h.size()-1)
	fading := max(0, 1-float32(gap.size())/reach)
	switch {
	case c.place == words.Naming:
		return forName * c.weight * fading * fading
	case c.place == words.Earlier && isBefore:
		return (forEarlier*c.weight + forLength) * fading
	case c.place == words.Before && isBefore && isClose:
		if t.allAre(gap, words.Filler) && !t.isInfinitive(h, m) {
			return forNeighbour*c.weight + forLength
		}
	case c.place == words.After && !isBefore && isClose:
		if gap.size() == 0 && t.inOneClause(m.end-1, h.start) {
			return forNeighbour*c.weight + forLength
		}
		if c.slot.isNumeric() && !t.anyIs(gap, words.Everyday|words.Digits) && !t.isCounted(m) { // "2 double rooms"
			return forNeighbour * c.weight / 2
		}
	}
	return 0
}

// introduces reports whether a slot's name leads to a value, as in "the drug is …"
// and "change the drug to …".
func (t *turn) introduces(h *hit, c cue, m span) bool {
	between := h.end
	if c.place != words.Naming || !c.isStrong() || between != m.start-1 || t.is(between, words.Questioned) {
		return false
	}
	return t.has(between, words.Copula) ||
		t.has(between, words.ChangeTo) && t.speaksOfChange(h.span)
}

// slotsChangedTo returns the cues in the "first day" of "move the first day to Friday", for the slots that are like s.
func (t *turn) slotsChangedTo(s *slot, m span) []cue {
	if !t.has(m.start-1, words.ChangeTo) {
		return nil
	}
	for i := range t.hits { // The longest name comes first.
		h := &t.hits[i]
		named := filter(h.cuesOf(s.service), func(c cue) bool { return c.slot.Type == s.Type && t.introduces(h, c, m) })
		if named != nil {
			return named
		}
	}
	return nil
}

// isChangedForAnother keeps that Friday from a last day with the cue "to _".
func (t *turn) isChangedForAnother(c *candidate) bool {
	if c.kind != typed {
		return false
	}
	named := t.slotsChangedTo(c.slot, c.span)
	return named != nil && !slices.ContainsFunc(named, func(name cue) bool { return name.slot == c.slot })
}

// isIntroducedForAnother reports whether only the name of another slot leads to a value.
// That keeps, say, a password out of a slot that isn't sensitive.
func (t *turn) isIntroducedForAnother(s *slot, m span) (other bool) {
	for i := range t.hits {
		h := &t.hits[i]
		if h.end != m.start-1 {
			continue
		}
		for _, c := range h.cuesOf(s.service) {
			if !c.slot.isInput || !c.slot.isText() || !t.introduces(h, c, m) {
				continue
			}
			if c.slot == s {
				return false
			}
			other = true
		}
	}
	return other
}

// isCounted reports whether some slot's cue comes straight after a number.
func (t *turn) isCounted(m span) bool {
	isNoun := func(c cue) bool { return c.place == words.After && c.slot.isNumeric() && t.inScope(c.slot.service) }
	return t.anyHit(func(h hit) bool { return h.start == m.end && slices.ContainsFunc(h.cues, isNoun) })
}

// isInfinitive tells "want to swim" from "a bus to York".
func (t *turn) isInfinitive(h *hit, m span) bool {
	return h.size() == 1 &&
		t.has(m.start-1, words.Infinitive) &&
		t.is(h.start-1, words.Want|words.Search) &&
		!t.is(m.start, words.Capital)
}
