package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/linear"
)

const (
	reach      = 12 // how many words away a cue still counts
	longestGap = 3  // how many may stand between a mention and a cue that is still next to it
)

// cueSigns has the weight of a slot's best cue in each place around a mention.
type cueSigns struct {
	before, after float32
	afterGap      float32 // "2 double rooms"
	earlier, name float32

	earlierGap, nameGap int  // These count the words between.
	isLong              bool // A cue beside the mention has several words.
	isIntroduced        bool // "The drug is …"
	isVague             bool // The cue before it is a word such as "for".
}

// cuesAround finds the cues of a candidate's slot.
func (t *turn) cuesAround(c *candidate) (signs cueSigns) {
	for i := range t.hits {
		h := &t.hits[i]
		if max(h.start-c.end, c.start-h.end) > reach {
			continue
		}
		if c.isRange && c.contains(h.span) && slices.ContainsFunc(h.cues, c.isOwnNoun) { // "4 stars or more"
			signs.after = max(signs.after, fromName)
		}
		// A cue may run into a typed value from the left, as in "leave at 7", and into no other.
		if h.overlaps(c.span) && (c.kind != typed || h.start >= c.start) {
			continue
		}
		for _, cue := range h.cuesOf(c.slot.service) {
			if cue.slot == c.slot && cue.weight > 0 {
				t.noteCue(&signs, h, cue, c.span)
			}
		}
	}
	return signs
}

func (t *turn) noteCue(signs *cueSigns, h *hit, c cue, m span) {
	gap := gapBetween(h.span, m).size()
	switch {
	case t.introduces(h, c, m):
		signs.before, signs.isIntroduced, signs.isVague = max(signs.before, c.weight), true, false
	case c.place == words.After && t.countsAfterGap(h, c, m):
		signs.afterGap = max(signs.afterGap, c.weight)
	case !t.standsInPlace(h, c.place, m):
	case c.place == words.Before && c.weight >= signs.before:
		signs.before, signs.isLong, signs.isVague = c.weight, signs.isLong || h.size() > 1, t.isVague(h)
	case c.place == words.After:
		signs.after, signs.isLong = max(signs.after, c.weight), signs.isLong || h.size() > 1
	case c.place == words.Earlier && (signs.earlier == 0 || gap < signs.earlierGap):
		signs.earlier, signs.earlierGap = c.weight, gap
	case c.place == words.Naming && (c.weight > signs.name || c.weight == signs.name && gap < signs.nameGap):
		signs.name, signs.nameGap = c.weight, gap
	}
}

// describe adds a feature for each grade of weight that a cue reaches, so that a stronger one has all that a weaker has.
func (s *cueSigns) describe(signs signsFor) {
	const near, far = 2, 5 // words
	for grade, least := range [...]float32{weak, partOfName, fromLanguage} {
		add := func(holds bool, name string) {
			if holds {
				signs.addFeature(linear.Named(name).And(linear.Number(grade)))
			}
		}
		add(s.before >= least, "cue before")
		add(s.after >= least, "cue after")
		add(s.afterGap >= least, "cue after a gap")
		add(s.earlier >= least, "cue earlier")
		add(s.earlier >= least && s.earlierGap <= near, "cue just earlier")
		add(s.earlier >= least && s.earlierGap <= far, "cue not much earlier")
		add(s.name >= least, "named")
		add(s.name >= least && s.nameGap <= near, "named close by")
		add(s.name >= least && s.nameGap <= far, "named not far off")
	}
	signs.add(s.before == fromSchema || s.after == fromSchema, "the schema's own cue")
	signs.add(s.isLong || s.isIntroduced, "long cue")
	signs.add(s.isVague, "vague cue")
}

func (c *candidate) isOwnNoun(cue cue) bool { return cue.slot == c.slot && cue.place == words.After }

// isVague reports whether a cue is a word such as "for", which says little about a date.
func (t *turn) isVague(h *hit) bool {
	return h.size() == 1 && t.is(h.start, words.Everyday) && !t.is(h.start, words.Toward)
}

func gapBetween(cue, m span) span {
	if cue.start >= m.end {
		return span{m.end, cue.start}
	}
	return span{min(cue.end, m.start), m.start}
}

// standsInPlace reports whether a phrase is where a cue of some place would be, for a mention.
func (t *turn) standsInPlace(h *hit, place words.Place, m span) bool {
	gap, isBefore := gapBetween(h.span, m), h.start < m.start
	switch {
	case t.words[h.start].Sentence != t.words[m.start].Sentence:
		return false
	case place == words.Before:
		return isBefore && gap.size() <= longestGap && t.allAre(gap, words.Filler) && !t.isInfinitive(h, m)
	case place == words.After:
		return !isBefore && gap.size() == 0 && t.inOneClause(m.end-1, h.start)
	case place == words.Earlier:
		return isBefore && gap.size() < reach
	default:
		return gap.size() < reach
	}
}

// countsAfterGap reads "2 double rooms".
func (t *turn) countsAfterGap(h *hit, c cue, m span) bool {
	gap := gapBetween(h.span, m)
	return c.slot.isNumeric() &&
		h.start > m.end &&
		gap.size() <= longestGap &&
		t.inOneClause(m.start, h.start) &&
		!t.anyIs(gap, words.Everyday|words.Digits) &&
		!t.isCounted(m)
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
