package lexical

import (
	"errors"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var errBound = errors.New("it takes one value, not a range or a bound")

// findRanges finds the mentions that are for range slots alone.
func (t *turn) findRanges() {
	var done typeSet
	first := len(t.mentions)
	for s := range t.inputs {
		if !s.Range || done.has(s.Type) {
			continue
		}
		if !s.isNumeric() {
			done = done.with(s.Type)
			addMatches(t, typed, s.Type, s.Find(t.Text, t.Options))
		}
		if s.takesNumbers() && !done.has(runtime.TypeNumber) {
			done = done.with(runtime.TypeNumber)
			addMatches(t, number, runtime.TypeNumber, normalizers.Ranges(normalizers.Numbers).Find(t.Text, t.Options))
		}
	}
	for i := first; i < len(t.mentions); i++ {
		t.mentions[i].isRange = true
	}
}

// readTyped returns the value of a date, a time, a number or the like. The rest of the sentence may bear
// on it, as it does on "the 8th" in "from the 8th to the 12th of April".
func (t *turn) readTyped(c *candidate) match {
	if c.worked.slot != nil {
		return t.readWorked(c.worked)
	}
	options := t.optionsFor(c.slot)
	if c.isBound || c.isRange || c.typ == runtime.TypeTime {
		if m, ok := findAt(c.slot, t.Text, c.bytes, options); ok {
			return m
		}
	}
	return c.slot.Read(t.Text[c.bytes.start:c.bytes.end], options)
}

func findAt(s *slot, text string, bytes span, options normalizers.Options) (m match, ok bool) {
	for m := range s.Find(text, options) {
		if bytes == (span{m.Start, m.End}) {
			return m, true
		}
	}
	return m, false
}

// isStrayBound reports whether a value is an end of a range, and the slot has no cue for that end, as "after _" is.
func (t *turn) isStrayBound(c *candidate) bool {
	if !c.isBound || t.slotsChangedTo(c.slot, c.span) != nil {
		return false
	}
	hasVerb := t.anyHit(func(h hit) bool { return t.hasCueFor(c, &h, words.Earlier, false) })
	return !t.anyHit(func(h hit) bool {
		isBeside := t.hasCueFor(c, &h, words.Before, hasVerb) || t.hasCueFor(c, &h, words.After, hasVerb)
		return isBeside && t.anyHas(h.span, words.Limit)
	})
}

// isOtherSlotsBound reports whether the "Friday" of "until Friday" is for a slot with that cue, and not for this one.
func (t *turn) isOtherSlotsBound(c *candidate) bool {
	return t.isStrayBound(c) && slices.ContainsFunc(t.candidates, func(other candidate) bool {
		mayBeMeant := !t.wasAsked(c.slot) || other.slot == c.slot.lastEnd
		return other.mention == c.mention && mayBeMeant && t.canFill(&other) && !t.isStrayBound(&other)
	})
}

// hasCueFor reports whether a hit is a cue of a candidate's slot, and stands in its place.
func (t *turn) hasCueFor(c *candidate, h *hit, place words.Place, countsWeightless bool) bool {
	return slices.ContainsFunc(h.cues, func(found cue) bool {
		counts := found.slot == c.slot && found.place == place && (found.weight > 0 || countsWeightless)
		return counts && t.standsInPlace(h, place, c.span)
	})
}
