package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/proptest/internal/model"
	"github.com/dstgen/dstgen/runtime"
)

// A needsWatcher makes sure that no intent is called before the one that it needs has succeeded, with the values that still stand.
type needsWatcher struct {
	calls     map[*runtime.Intent][]argumentSet
	successes map[*runtime.Intent][]argumentSet // A success may be about any call so far, or about one that wasn't taken as a step.
}

func newNeedsWatcher() needsWatcher {
	return needsWatcher{map[*runtime.Intent][]argumentSet{}, map[*runtime.Intent][]argumentSet{}}
}

// needsFirst reports whether an intent needs another, directly or not.
func needsFirst(intent, other *runtime.Intent) bool { return model.LeadsTo(other, intent.Needed()) }

// heldBy returns the plain values that a state has for an intent, without defaults.
func heldBy(state runtime.State, intent *runtime.Intent) argumentSet {
	held := argumentSet{}
	for _, slot := range intent.Slots() {
		if v, ok := state.Slot(slot).Get(); ok && slot.MaxItems == 0 {
			held[slot] = v.Text()
		}
	}
	return held
}

func (w needsWatcher) beforeDeed(d deed, state runtime.State) error {
	for _, act := range d.acts {
		if intent := act.Intent(); act.Kind() == runtime.SystemSucceeded {
			w.successes[intent] = append(slices.Concat(w.successes[intent], w.calls[intent]), heldBy(state, intent))
		}
	}
	if d.step.Kind == runtime.StepCall {
		w.calls[d.step.Intent] = append(w.calls[d.step.Intent], heldBy(state, d.step.Intent))
	}
	return w.check(d.step, state)
}

func (w needsWatcher) afterTurn(at *trial) error { return w.check(at.after.Next(), at.after) }

func (w needsWatcher) check(step runtime.Step, state runtime.State) error {
	if step.Kind != runtime.StepCall || step.Intent.Needed() == nil {
		return nil
	}
	needed := step.Intent.Needed()
	stillStands := func(succeededWith argumentSet) bool {
		for slot, text := range heldBy(state, needed) {
			if then, wasHeld := succeededWith[slot]; wasHeld && then != text {
				return false
			}
		}
		return true
	}
	if !slices.ContainsFunc(w.successes[needed], stillStands) {
		err := fmt.Errorf("%s is called, and %s hasn't succeeded with its present values", step.Intent, needed)
		return violation("no call comes before what it needs", err)
	}
	return nil
}
