package proptest

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A safetyWatcher holds transactions to what must be true of them on any schema. It knows
// nothing of the model, and goes by what was said and by the arguments of each call.
type safetyWatcher struct {
	readBack  map[*runtime.Intent]argumentSet   // The bot has read these back since the user spoke.
	suggested map[*runtime.Slot][]string        // The bot has read back or offered these values, which a yes may store.
	consent   map[*runtime.Intent]argumentSet   // The user plainly agreed to these in the last turn, and they await their call.
	refusal   error                             // This says why the last turn was no plain yes.
	keys      map[runtime.Call]argumentSet      // The bot has made these calls.
	open      map[*runtime.Service]runtime.Call // The bot has said nothing of how these went.
}

// An argumentSet has the text of each argument, and the number of records in each list.
type argumentSet map[*runtime.Slot]string

func newSafetyWatcher() *safetyWatcher {
	return &safetyWatcher{
		readBack:  map[*runtime.Intent]argumentSet{},
		suggested: map[*runtime.Slot][]string{},
		keys:      map[runtime.Call]argumentSet{},
		open:      map[*runtime.Service]runtime.Call{},
	}
}

func argumentsOf(s runtime.State, intent *runtime.Intent) argumentSet {
	arguments := argumentSet{}
	for slot, v := range s.Arguments(intent) {
		arguments[slot] = v.Text()
	}
	for _, slot := range intent.Slots() {
		if slot.HasRecords() {
			arguments[slot] = fmt.Sprint(s.Len(slot)) // A record may have no value yet.
		}
	}
	return arguments
}

func (w *safetyWatcher) beforeDeed(d deed, state runtime.State) error {
	if d.reset != nil {
		delete(w.open, d.reset)
	}
	acts, _ := d.asActs()
	for _, act := range acts {
		w.note(act, state)
	}
	if err := w.checkStep(d.step, state); err != nil || d.step.Kind != runtime.StepCall {
		return err
	}
	delete(w.consent, d.step.Intent) // One yes is good for one call.
	if d.step.Intent.Transactional {
		w.keys[d.call] = argumentsOf(state, d.step.Intent)
		w.open[d.step.Intent.Service()] = d.call
	}
	return nil
}

func (w *safetyWatcher) note(act runtime.SystemAct, state runtime.State) {
	switch act.Kind() {
	case runtime.SystemConfirm, runtime.SystemOffer:
		v, hasValue := act.Value()
		if !hasValue {
			v, _ = state.Slot(act.Slot()).Get()
		}
		w.suggested[act.Slot()] = append(w.suggested[act.Slot()], v.Text())
	case runtime.SystemConfirmIntent:
		w.readBack[act.Intent()] = argumentsOf(state, act.Intent())
	case runtime.SystemSucceeded, runtime.SystemFailed:
		delete(w.open, act.Intent().Service())
	}
}

func (w *safetyWatcher) afterTurn(at *trial) error {
	w.consent, w.refusal = map[*runtime.Intent]argumentSet{}, nil
	for intent, arguments := range w.readBack {
		if err := whyNoConsent(at, intent); err != nil {
			w.refusal = err
		} else {
			w.consent[intent] = arguments
		}
	}
	clear(w.readBack)
	if err := openCallsStand(at); err != nil {
		return violation("a call is made once", err)
	}
	return w.checkStep(at.after.Next(), at.after)
}

// whyNoConsent returns nil if a turn is a sure yes that has nothing against an intent.
func whyNoConsent(at *trial, intent *runtime.Intent) error {
	hasYes := false
	for _, h := range at.said {
		isSure := h.Confidence() >= at.before.ConfirmThreshold(new(runtime.Slot))
		isOfService := h.Intent() != nil && h.Intent().Service() == intent.Service()
		switch kind := h.Kind(); {
		case kind == runtime.UserYes:
			hasYes = hasYes || isSure
		case h.Confidence() < at.before.NoiseFloor(new(runtime.Slot)):
		case kind == runtime.UserNo && isSure,
			slices.Contains(talkKinds, kind),
			kind == runtime.UserCancel && h.Intent() == intent,
			kind == runtime.UserStart && isOfService && h.Intent() != intent && !needsFirst(h.Intent(), intent):
			return fmt.Errorf("the user said %s", h)
		}
	}
	if !hasYes {
		return errors.New("the user gave no sure yes")
	}
	return nil
}

// checkStep makes sure that the call of a transaction is safe to make.
func (w *safetyWatcher) checkStep(step runtime.Step, state runtime.State) error {
	if step.Kind != runtime.StepCall || !step.Intent.Transactional {
		return nil
	}
	arguments := argumentsOf(state, step.Intent)
	if err := w.checkConsent(step.Intent, arguments); err != nil {
		return violation("a transaction is called only as confirmed", err)
	}
	if err := checkArguments(state, step.Intent); err != nil {
		return violation("a call lacks nothing", err)
	}
	return violation("a call is made once", w.checkKey(state.Call(step.Intent), arguments))
}

func (w *safetyWatcher) checkConsent(intent *runtime.Intent, arguments argumentSet) error {
	if intent.SkipConfirm {
		return nil
	}
	heard, hasConsent := w.consent[intent]
	if !hasConsent {
		return errors.Join(fmt.Errorf("%s is called, and has no unused yes to a read-back in the last turn", intent), w.refusal)
	}
	for _, slot := range slices.Concat(slices.Collect(maps.Keys(heard)), slices.Collect(maps.Keys(arguments))) {
		if arguments[slot] != heard[slot] && !slices.Contains(w.suggested[slot], arguments[slot]) {
			return fmt.Errorf("%s is called with a value for %s that wasn't read back", intent, slot)
		}
	}
	return nil
}

// checkKey makes sure that a service which honours keys acts once for each order, and for every order.
func (w *safetyWatcher) checkKey(call runtime.Call, arguments argumentSet) error {
	if earlier, wasMade := w.keys[call]; wasMade && !maps.Equal(earlier, arguments) {
		return fmt.Errorf("%s is called with new arguments and an old key", call.Intent())
	}
	open := w.open[call.Intent().Service()]
	if open.Intent() == call.Intent() && open != call && maps.Equal(w.keys[open], arguments) {
		return fmt.Errorf("%s is called again before its outcome, with the same arguments and a new key", call.Intent())
	}
	return nil
}

// openCallsStand makes sure that only a change, a cancel or another intent takes a call off the unfinished ones.
func openCallsStand(at *trial) error {
	for intent := range at.before.Unfinished() {
		isOwn := func(slot *runtime.Slot) bool { return slot != nil && slot.Service() == intent.Service() }
		mayEnd := func(h runtime.Hypothesis) bool {
			isOfOtherIntent := h.Intent() != nil && h.Intent() != intent
			return isOwn(h.Slot()) || isOfOtherIntent || h.Kind() == runtime.UserCancel || h.Kind() == runtime.UserRestart
		}
		isChanged := slices.ContainsFunc(at.changes, func(c runtime.Change) bool { return isOwn(c.Slot) })
		isAnswered := at.says(anySlot, answerKinds...) && len(slices.Collect(at.before.Pending())) > 0
		if !intent.Transactional || isChanged || isAnswered || slices.ContainsFunc(at.said, mayEnd) {
			continue
		}
		if !slices.Contains(slices.Collect(at.after.Unfinished()), intent) || at.after.Call(intent) != at.before.Call(intent) {
			return fmt.Errorf("%s had no outcome, and its call is no longer under way", intent)
		}
	}
	return nil
}
