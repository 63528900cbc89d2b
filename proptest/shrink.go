package proptest

import (
	"slices"

	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/runtime"
)

// oneByOne offers candidates to gopter.
func oneByOne[T any](candidates []T) gopter.Shrink {
	return func() (v any, ok bool) {
		if len(candidates) == 0 {
			return nil, false
		}
		v, candidates = candidates[0], candidates[1:]
		return v, true
	}
}

// replaced returns a copy of s with other elements in place of s[from:to].
func replaced[S ~[]E, E any](s S, from, to int, with ...E) S {
	return slices.Concat(s[:from], with, s[to:])
}

// shrinkDialogue drops runs of turns, then joins neighbours, then simplifies each turn.
func shrinkDialogue(d Dialogue) gopter.Shrink {
	var smaller []Dialogue
	for size := len(d) - 1; size > 0; size /= 2 {
		for end := len(d); end >= size; end-- {
			smaller = append(smaller, replaced(d, end-size, end))
		}
	}
	for i := 1; i < len(d); i++ {
		joined := Turn{slices.Concat(d[i-1].System, d[i].System), slices.Concat(d[i-1].User, d[i].User)}
		smaller = append(smaller, replaced(d, i-1, i+1, joined))
	}
	for i, turn := range d {
		for _, simpler := range simplerTurns(turn) {
			smaller = append(smaller, replaced(d, i, i+1, simpler))
		}
	}
	return oneByOne(smaller)
}

func simplerTurns(t Turn) (simpler []Turn) {
	for i := range t.System {
		simpler = append(simpler, Turn{replaced(t.System, i, i+1), t.User})
	}
	for i := range t.User {
		simpler = append(simpler, Turn{t.System, replaced(t.User, i, i+1)})
	}
	for i, h := range t.User {
		for _, other := range simplerHypotheses(h) {
			simpler = append(simpler, Turn{t.System, replaced(t.User, i, i+1, other)})
		}
	}
	return simpler
}

// simplerHypotheses returns h with each rounder confidence, as no guess, and about an earlier record.
func simplerHypotheses(h runtime.Hypothesis) (simpler []runtime.Hypothesis) {
	for _, confidence := range roundConfidences {
		if confidence == h.Confidence() {
			break
		}
		simpler = append(simpler, h.WithConfidence(confidence))
	}
	if h.Record() > 0 {
		simpler = append(simpler, h.Slot().RemoveRecord(h.Record()-1, h.Confidence()))
	}
	if _, hasValue := h.Value(); !hasValue {
		return simpler
	}
	if h.IsGuess() {
		simpler = append(simpler, restated(h, h.Slot()))
	}
	if _, record := h.Slot().Place(); record > 0 {
		simpler = append(simpler, restated(h, inRecord(h.Slot(), record-1)))
	}
	return simpler
}

// restated returns an inform or a denial as one about a slot of the same type, and as no guess.
func restated(h runtime.Hypothesis, slot *runtime.Slot) runtime.Hypothesis {
	v, _ := h.Value()
	if h.Kind() == runtime.UserDeny {
		return slot.Deny(v, h.Confidence())
	}
	return slot.Inform(v, h.Confidence())
}
