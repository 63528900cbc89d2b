package proptest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

func stepsPrintTheirSubject(at *trial) error {
	step := at.after.Next()
	want := []string{step.Kind.String()}
	switch {
	case step.Slot != nil:
		want = append(want, step.Slot.Key())
	case step.Intent != nil:
		want = append(want, step.Intent.Key())
	}
	rest, ok := strings.CutPrefix(step.String(), strings.Join(want, " "))
	isLeak := step.Kind == runtime.StepConfirm && step.Slot.Sensitive && rest != "="+step.Held.String()
	if !ok || (rest != "") != (step.Kind == runtime.StepConfirm) || isLeak {
		return fmt.Errorf("the step %s prints as %q", want, step)
	}
	return nil
}

func callsAreComplete(at *trial) error {
	step := at.after.Next()
	switch step.Kind {
	case runtime.StepAsk:
		if !slices.Contains(lacking(at.after, step.Intent), step.Slot) && !isOutOfOrder(at.after, step.Slot) {
			return fmt.Errorf("the bot asks for %s, which %s doesn't lack", step.Slot, step.Intent)
		}
	case runtime.StepCall, runtime.StepConfirmIntent:
		return checkArguments(at.after, step.Intent)
	}
	return nil
}

func checkArguments(state runtime.State, intent *runtime.Intent) error {
	if slots := lacking(state, intent); len(slots) > 0 {
		return fmt.Errorf("%s lacks %s", intent, list(slots))
	}
	for slot := range state.Arguments(intent) {
		if slot.Earlier() != nil && comesTooSoon(state.Slot(slot), state.Slot(slot.Earlier())) {
			return fmt.Errorf("%s has %s, which isn't after %s", intent, slot, slot.Earlier())
		}
		if isWeak(state, slot) || state.Slot(slot).IsContested() {
			return fmt.Errorf("%s has %s, which needs confirming", intent, slot)
		}
	}
	return nil
}

func comesTooSoon(later, earlier runtime.Entry) bool {
	v, isSet := later.Get()
	first, hasFirst := earlier.Get()
	return isSet && hasFirst && v.Compare(first) <= 0
}
