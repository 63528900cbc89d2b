package lexical

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var (
	errWhichEnd   = errors.New("that may be a new range, or a change from one value to another")
	errWhichRange = errors.New("it isn't clear which slot the range is for")
)

// pairEnds gives a slot the one that takes the other end of its ranges: the slot that is after it,
// or else the only one with the cue "to _", if its own is "from _".
func (x *index) pairEnds(s *service) {
	for _, first := range s.slots {
		canEnd := func(last *slot) bool {
			return last != first && last.Type == first.Type && first.holdsOneEnd() && last.holdsOneEnd()
		}
		ends := filter(s.slots, func(last *slot) bool { return canEnd(last) && last.follows(first) })
		if len(ends) == 0 && first.leads&words.From != 0 {
			ends = filter(s.slots, func(last *slot) bool { return canEnd(last) && last.leads&words.ChangeTo != 0 })
		}
		if len(ends) == 1 {
			first.lastEnd = ends[0]
		}
	}
}

func (s *slot) holdsOneEnd() bool { return s.Type.Ordered() && !s.Range && !s.IsList() && s.isInput }

func (s *slot) follows(first *slot) bool {
	return s.After != "" && runtime.SlotKey(s.service.Name, s.After) == first.Key()
}

// fillEnds gives the ends of "April 10-14" to two slots.
func (t *turn) fillEnds() {
	for i := range t.candidates {
		if c := &t.candidates[i]; c.slot.lastEnd == nil || !c.isBound && !c.isFaulty {
			continue
		}
		c := t.forBothEnds(t.candidates[i])
		if !t.canFill(c) || t.isSettled(c.slot.lastEnd.Slot) {
			continue
		}
		for m := range t.closedRanges(c.slot) {
			at := t.wordsAt(span{m.Start, m.End})
			if at.overlaps(c.span) && !t.isTaken(at) && !t.cutsSlotName(at) && !words.IsNegated(t.words, at.start) {
				t.fillBothEnds(c, at, m)
			}
		}
	}
}

// forBothEnds returns a candidate with the chance that its words are for its slot or for that of the other end.
func (t *turn) forBothEnds(c candidate) *candidate {
	for _, other := range t.candidates {
		if other.mention == c.mention && other.slot == c.slot.lastEnd {
			c.chance += other.chance
		}
	}
	return &c
}

func (t *turn) fillBothEnds(c *candidate, at span, m closedRange) {
	ends := [...]*slot{c.slot, c.slot.lastEnd}
	// "Last month" is searched from end to end, but a stay "next week" has yet to get its days.
	isSearched := c.slot.isFilter && c.slot.Options.Prefer == normalizers.Past
	if !isSearched && !t.namesBothEnds(c, at) {
		return
	}
	if t.yieldsToRange(c, at) {
		return
	}
	for i := at.start; i < at.end; i++ { // "From Friday at 5pm to Sunday" has a time too.
		t.taken[i] = !t.anyMention(func(m mention) bool {
			return m.kind == typed && m.typ != c.typ && !m.isFaulty && m.contains(wordAt(i))
		})
	}
	t.take(c.span)
	for _, s := range ends {
		if t.State.Slot(s.Slot).Text() == m.Value[0] && t.speaksOfChange(at) { // "Move it from Friday to Sunday."
			t.refuse(s.Slot, errWhichEnd)
			return
		}
	}
	sureness := confidence(c.chance)
	if !isSearched && t.anyHas(at, words.Between) { // Some day between the two may be meant.
		sureness = doubtful
	}
	for i, s := range ends {
		end := s.Read(m.Value[i], t.Options)
		end.Guess = m.Guess
		t.informOrReject(s, end, sureness)
	}
}

// yieldsToRange reports whether a range slot has as good a claim to some words as a pair of plain slots.
// With a better one it is left to take them, and with an equal one it is asked for.
func (t *turn) yieldsToRange(c *candidate, at span) bool {
	var rival *slot
	for i := range t.candidates {
		other := &t.candidates[i]
		fits := other.isRange && other.slot.Type == c.slot.Type && other.overlaps(at) && t.canFill(other)
		if fits && (rival == nil || t.claim(other.slot, at) > t.claim(rival, at)) {
			rival = other.slot
		}
	}
	ofPair := max(t.claim(c.slot, at), t.claim(c.slot.lastEnd, at))
	switch {
	case rival == nil || t.claim(rival, at) < ofPair:
		return false
	case t.claim(rival, at) == ofPair:
		t.refuse(rival.Slot, errWhichRange)
		t.take(at)
	default:
		for i := range t.candidates {
			if other := &t.candidates[i]; other.slot != rival && other.overlaps(at) {
				other.chance = 0
			}
		}
	}
	return true
}

// claim ranks a slot's right to a value: its name or cue counts most, then the bot's question, then the intent.
func (t *turn) claim(s *slot, at span) (rank int) {
	const (
		byIntent = 1 << iota
		byQuestion
		byName
	)
	if takes(t.State.Intent(s.Service()), s.Slot) {
		rank += byIntent
	}
	if t.wasAsked(s) {
		rank += byQuestion
	}
	if t.isNamedNear(s, at) {
		rank += byName
	}
	return rank
}

// isNamedNear reports whether a value's sentence has a name or a cue of a slot, other than a word such as "from".
func (t *turn) isNamedNear(s *slot, at span) bool {
	sentence := t.sentence(at.start)
	isOwn := func(c cue) bool { return c.slot == s && c.isStrong() }
	return t.anyHit(func(h hit) bool {
		isSmallWord := h.size() == 1 && (t.has(h.start, words.Limit) || t.is(h.start, words.Filler))
		return sentence.contains(h.span) && !h.overlaps(at) && !isSmallWord && slices.ContainsFunc(h.cues, isOwn)
	})
}

func (t *turn) speaksOfChange(at span) bool {
	before := t.sentenceBefore(at.start)
	return t.anyIs(before, words.Amend) || t.anyHas(before, words.Move)
}

// namesBothEnds tells "April 10-14" from "next week", "Friday or Saturday" and "in 5-6 weeks".
func (t *turn) namesBothEnds(c *candidate, at span) bool {
	text := t.text(at)
	if t.anyHas(at, words.Or) || !t.anyHas(at, words.Limit) && !strings.ContainsAny(text, "-–—") {
		return false
	}
	if c.typ != runtime.TypeDuration {
		for range normalizers.Ranges(normalizers.Durations).Find(text, t.Options) {
			return false
		}
	}
	isValue := func(word int) bool { return c.slot.Read(t.text(wordAt(word)), t.Options).Err == nil } // "Mon-Fri"
	return c.isBound || t.anyIs(at, words.Digits) || isValue(at.start) && isValue(at.end-1)
}

// A closedRange has the canonical text of each of its ends.
type closedRange = normalizers.Match[[2]string]

// closedRanges yields the ranges of a slot's type that have two ends.
func (t *turn) closedRanges(s *slot) iter.Seq[closedRange] {
	switch s.Type {
	case runtime.TypeDate:
		return closedRangesOf(t, s, normalizers.Dates)
	case runtime.TypeTime:
		return closedRangesOf(t, s, normalizers.Times)
	case runtime.TypeDuration:
		return closedRangesOf(t, s, normalizers.Durations)
	case runtime.TypeMoney:
		return closedRangesOf(t, s, normalizers.Amounts)
	default:
		return closedRangesOf(t, s, normalizers.Numbers)
	}
}

func closedRangesOf[T normalizers.Ordered](t *turn, s *slot, p normalizers.Parser[T]) iter.Seq[closedRange] {
	return func(yield func(closedRange) bool) {
		for m := range normalizers.Ranges(p).Find(t.Text, t.Options.Or(s.Options)) {
			r := m.Value
			if m.Err != nil || !r.HasFrom || !r.HasTo || r.From == r.To {
				continue
			}
			ends := [2]string{p.Text(r.From), p.Text(r.To)}
			if !yield(closedRange{Start: m.Start, End: m.End, Value: ends, Guess: m.Guess}) {
				return
			}
		}
	}
}
