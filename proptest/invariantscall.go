package proptest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

func arguments(s runtime.State, intent *runtime.Intent) string {
	var b strings.Builder
	for slot, v := range s.Arguments(intent) {
		fmt.Fprintf(&b, " %s=%q", slot, v.Text())
	}
	for _, slot := range intent.Slots() {
		if slot.HasRecords() {
			fmt.Fprintf(&b, " %s=%d", slot, s.Len(slot)) // A record may have no value yet.
		}
	}
	return b.String()
}

func callsAreConfirmed(at *trial) error {
	for act := range at.before.Pending() {
		if v, ok := act.Value(); ok && act.Kind() == runtime.SystemConfirm {
			at.heard[act.Slot()] = v
		}
	}
	agreed := map[*runtime.Intent]string{} // A yes counts only in its own turn.
	for act := range at.before.Pending() {
		if act.Kind() == runtime.SystemConfirmIntent && at.says(anySlot, runtime.UserYes) {
			agreed[act.Intent()] = arguments(at.readBack(act.Intent()), act.Intent())
		}
	}
	step := at.after.Next()
	if step.Kind != runtime.StepCall {
		return nil
	}
	needsConfirming := step.Intent.Transactional && !step.Intent.SkipConfirm
	if !needsConfirming {
		return nil
	}
	called := arguments(at.after, step.Intent)
	if heard, ok := agreed[step.Intent]; !ok || heard != called {
		return fmt.Errorf("%s is called with%s, but the user agreed to [%s]", step.Intent, called, heard)
	}
	return nil
}

// readBack returns the state with the values that the bot has just asked about.
func (at *trial) readBack(intent *runtime.Intent) runtime.State {
	s := at.copyOf(at.before)
	var asked []runtime.Hypothesis
	for _, slot := range intent.Slots() {
		v, isSet := at.after.Slot(slot).Get()
		// "Yes, Saturday" corrects nothing if Saturday is what was read back.
		isCorrected := at.says(slot, givesValue...) && v != at.heard[slot]
		if isSet && slot.MaxItems == 0 && at.isPending(slot) && !isCorrected {
			asked = append(asked, slot.Inform(v, 1))
		}
	}
	_ = s.Update(asked...) // This can't fail, since each value comes from its own slot.
	return s
}

func callsAreComplete(at *trial) error {
	step := at.after.Next()
	switch step.Kind {
	case runtime.StepAsk:
		if !slices.Contains(lacking(at.after, step.Intent), step.Slot) {
			return fmt.Errorf("the bot asks for %s, which %s doesn't lack", step.Slot, step.Intent)
		}
	case runtime.StepCall, runtime.StepConfirmIntent:
		if slots := lacking(at.after, step.Intent); len(slots) > 0 {
			return fmt.Errorf("the next step is %s, which lacks %s", step, list(slots))
		}
		for slot := range at.after.Arguments(step.Intent) {
			if isWeak(at.after, slot) {
				return fmt.Errorf("the next step is %s, although %s needs confirming", step, slot)
			}
		}
	}
	return nil
}
