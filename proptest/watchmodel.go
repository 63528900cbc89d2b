package proptest

import (
	"fmt"

	"github.com/dstgen/dstgen/proptest/internal/model"
	"github.com/dstgen/dstgen/runtime"
)

// A modelWatcher plays a dialogue on the model too, and compares the two before and after each turn.
type modelWatcher struct {
	model *model.Model

	// Two calls must have the same key just when the model takes them for the same.
	idOf   map[runtime.Call]model.CallID
	callOf map[modelCall]runtime.Call
}

type modelCall struct {
	intent *runtime.Intent
	id     model.CallID
}

func newModelWatcher(blank runtime.State) *modelWatcher {
	return &modelWatcher{model.New(blank, fitsToday), map[runtime.Call]model.CallID{}, map[modelCall]runtime.Call{}}
}

func (w *modelWatcher) beforeDeed(d deed, state runtime.State) error {
	if d.namesCall() {
		if err := w.compareCall(state, d.call.Intent()); err != nil {
			return disagreement(err)
		}
	}
	switch {
	case d.reset != nil:
		w.model.ResetService(d.reset)
	case d.step.Kind != runtime.StepWait:
		if err := w.model.CompareStep(d.step); err != nil {
			return disagreement(err)
		}
		w.model.Take(d.step)
	case d.namesCall():
		w.model.SayOfCall(d.acts[0], w.idOf[d.call])
	default:
		for _, act := range d.acts {
			w.model.Say(act)
		}
	}
	return nil
}

func (w *modelWatcher) afterTurn(at *trial) error {
	if err := w.compare(at.before); err != nil {
		return disagreement(fmt.Errorf("before the user's last turn, %w", err))
	}
	changes := w.model.Update(at.said)
	if err := w.compare(at.after); err != nil {
		return disagreement(err)
	}
	return disagreement(w.model.CompareChanges(changes, at.changes))
}

func disagreement(err error) error { return violation("the tracker agrees with its model", err) }

func (w *modelWatcher) compare(state runtime.State) error {
	if err := w.model.Compare(state); err != nil {
		return err
	}
	for _, service := range state.Schema().Services() {
		if intent := state.Intent(service); intent != nil {
			if err := w.compareCall(state, intent); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *modelWatcher) compareCall(state runtime.State, intent *runtime.Intent) error {
	got, want := state.Call(intent), modelCall{intent, w.model.Call(intent)}
	if id, isKnown := w.idOf[got]; isKnown && id != want.id {
		return fmt.Errorf("the call of %s has the key of another", intent)
	}
	if call, isKnown := w.callOf[want]; got.Intent() != intent || (isKnown && call != got) {
		return fmt.Errorf("the call of %s has changed its key", intent)
	}
	w.idOf[got], w.callOf[want] = want.id, got
	return nil
}
