package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/proptest/internal/model"
	"github.com/dstgen/dstgen/runtime"
)

func orderIsFree(at *trial) error {
	if len(at.said) < 2 || at.hasTie() || at.hasOrderedRivals() {
		return nil
	}
	reversed := slices.Clone(at.said)
	slices.Reverse(reversed)
	rotated := slices.Concat(at.said[1:], at.said[:1])
	for _, order := range [][]runtime.Hypothesis{reversed, rotated} {
		keepItemsInOrder(order, at.said)
		s := at.copyOf(at.before)
		err := s.Update(order...)
		if err != nil || !s.Equal(at.after) {
			//nolint:errorlint // The error may be nil.
			return fmt.Errorf("the order %s gives %s (error: %v)", list(order), s, err)
		}
	}
	return nil
}

// keepItemsInOrder puts the values of lists back as they were said, since a list keeps that order.
func keepItemsInOrder(order, said []runtime.Hypothesis) {
	isOther := func(h runtime.Hypothesis) bool {
		_, hasValue := h.Value()
		return !hasValue || !h.Slot().IsList()
	}
	items := slices.DeleteFunc(slices.Clone(said), isOther)
	for i, h := range order {
		if !isOther(h) {
			order[i], items = items[0], items[1:]
		}
	}
}

// hasTie reports whether two hypotheses of the turn compete for the same thing and are equally strong.
func (at *trial) hasTie() bool {
	type contest struct {
		slot     *runtime.Slot
		service  *runtime.Service
		isSelect bool
		strength float32
	}
	seen := map[contest]bool{}
	for _, h := range at.said {
		c := contest{slot: h.Slot(), strength: h.Confidence()}
		switch kind := h.Kind(); {
		case kind == runtime.UserInform && h.Slot().IsList():
			continue
		case kind == runtime.UserStart:
			c.service = h.Intent().Service()
		case kind == runtime.UserSameAs:
			c.strength = min(c.strength, at.before.Recall(h.Source()).Confidence())
		case kind == runtime.UserSelect:
			c.isSelect = true
		case kind == runtime.UserYes, kind == runtime.UserNo, slices.Contains(givesValue, kind):
			// These compete with their own confidence.
		default:
			continue
		}
		asGuess := c
		if h.IsGuess() {
			asGuess.strength = min(c.strength, at.before.ConfirmThreshold(c.slot)*model.DoubtfulShare)
		}
		if seen[c] || seen[asGuess] {
			return true
		}
		seen[c], seen[asGuess] = true, true
	}
	return false
}

// hasOrderedRivals reports whether the turn has two hypotheses whose order counts although they needn't be equally strong.
func (at *trial) hasOrderedRivals() bool {
	for i, h := range at.said {
		if slices.ContainsFunc(replaced(at.said, i, i+1), func(other runtime.Hypothesis) bool { return at.areOrdered(h, other) }) {
			return true
		}
	}
	return false
}

func (at *trial) areOrdered(h, other runtime.Hypothesis) bool {
	hasCandidates := func(h runtime.Hypothesis) bool { return len(slices.Collect(h.Candidates())) > 0 }
	isSecondValue := other.Slot() == h.Slot() && (slices.Contains(givesValue, other.Kind()) || hasCandidates(other))
	switch {
	case hasCandidates(h):
		return hasCandidates(other) || isSecondValue // Candidates keep their order, and an offer may make one a value.
	case h.Kind() == runtime.UserAdjust:
		return isSecondValue // Its strength depends on the value that it changes.
	case slices.Contains(givesValue, h.Kind()):
		return isSecondValue && at.before.NoiseFloor(h.Slot()) > 0 // A faint value may reinforce one of them to a tie.
	case h.Kind() == runtime.UserCancel:
		return other.Kind() == runtime.UserCancel && other.Intent() != h.Intent() // One may end what the other is about.
	default:
		return false
	}
}
