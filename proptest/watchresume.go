package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A resumeWatcher makes sure that a transaction which another interrupts comes back with its own values.
type resumeWatcher map[*runtime.Intent]interruption

type interruption struct {
	by     *runtime.Intent
	values map[*runtime.Slot]runtime.Entry // The interrupted intent had these for the slots that both take.
}

func (w resumeWatcher) beforeDeed(_ deed, state runtime.State) error {
	return w.check(state, func(*runtime.Slot) bool { return false })
}

func (w resumeWatcher) afterTurn(at *trial) error {
	if err := w.beforeDeed(deed{}, at.before); err != nil {
		return err
	}
	for _, h := range at.said {
		if h.Kind() == runtime.UserCancel {
			delete(w, h.Intent())
		}
	}
	if at.says(anySlot, runtime.UserRestart) {
		clear(w)
		return nil
	}
	hasChanged := func(slot *runtime.Slot) bool {
		return slices.ContainsFunc(at.changes, func(c runtime.Change) bool { return c.Slot == slot })
	}
	if err := w.check(at.after, hasChanged); err != nil {
		return err
	}
	for _, service := range at.after.Schema().Services() {
		was, is := at.before.Intent(service), at.after.Intent(service)
		if was != nil && is != nil && isWaiting(at.after, was) && !isWaiting(at.before, is) {
			w.note(was, is, at.before)
		}
	}
	return nil
}

func isWaiting(state runtime.State, intent *runtime.Intent) bool {
	return slices.Contains(slices.Collect(state.Waiting(intent.Service())), intent)
}

func (w resumeWatcher) note(interrupted, by *runtime.Intent, before runtime.State) {
	if !interrupted.Transactional || !by.Transactional || needsFirst(interrupted, by) {
		return
	}
	w[interrupted] = interruption{by, map[*runtime.Slot]runtime.Entry{}}
	for _, slot := range interrupted.Slots() {
		if !slot.Keep && slices.Contains(by.Slots(), slot) && before.Slot(slot).IsSet() {
			w[interrupted].values[slot] = before.Slot(slot)
		}
	}
}

// check compares the values of an intent that has just come back, other than those that the user has just changed.
func (w resumeWatcher) check(state runtime.State, hasChanged func(*runtime.Slot) bool) error {
	for intent, i := range w {
		current := state.Intent(intent.Service())
		if current == i.by && isWaiting(state, intent) {
			continue
		}
		delete(w, intent)
		for slot, own := range i.values {
			if current == intent && !hasChanged(slot) && content(state.Slot(slot)) != content(own) {
				err := fmt.Errorf("%s had %s=%s, and after %s it has %s", intent, slot, own, i.by, state.Slot(slot))
				return violation("an intent resumes with its own values", err)
			}
		}
	}
	return nil
}
