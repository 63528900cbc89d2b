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

// hasOrderedRivals reports whether the turn has two sets of candidates, which keep their order, or
// a relative change beside another value, whose strength depends on the value that it changes.
func (at *trial) hasOrderedRivals() bool {
	hasCandidates := func(h runtime.Hypothesis) bool { return len(slices.Collect(h.Candidates())) > 0 }
	for i, h := range at.said {
		isRival := func(other runtime.Hypothesis) bool {
			isSecondValue := other.Slot() == h.Slot() && (slices.Contains(givesValue, other.Kind()) || hasCandidates(other))
			return (hasCandidates(h) && (hasCandidates(other) || isSecondValue)) || (h.Kind() == runtime.UserAdjust && isSecondValue)
		}
		if slices.ContainsFunc(replaced(at.said, i, i+1), isRival) {
			return true
		}
	}
	return false
}
