package turnjson

import (
	"fmt"

	"github.com/dstgen/dstgen/runtime"
)

// A systemReader reads one kind of system act.
type systemReader func(r *reader, a Act) (runtime.SystemAct, error)

// systemActs has a row for each kind of system act: what it is about, and the method that makes it.
var systemActs = map[runtime.SystemKind]systemReader{
	runtime.SystemAsk:           systemQuestion((*runtime.Slot).Ask),
	runtime.SystemConfirm:       systemQuestion((*runtime.Slot).ConfirmHeld),
	runtime.SystemOffer:         systemAboutValue((*runtime.Slot).Offer),
	runtime.SystemTell:          systemAboutValue((*runtime.Slot).Tell),
	runtime.SystemOfferIntent:   systemAboutIntent((*runtime.Intent).Offer),
	runtime.SystemConfirmIntent: systemAboutIntent((*runtime.Intent).Confirm),
	runtime.SystemAskChange:     systemAboutIntent((*runtime.Intent).AskChange),
	runtime.SystemSucceeded:     systemAboutIntent((*runtime.Intent).Succeeded),
	runtime.SystemFailed:        systemAboutIntent((*runtime.Intent).Failed),
	runtime.SystemAskMore:       systemAboutNothing((*runtime.Schema).AskMore),
	runtime.SystemReject:        systemAboutSlotOrValue((*runtime.Slot).Reject, (*runtime.Slot).RejectValue),
	runtime.SystemSet:           systemAboutValue((*runtime.Slot).Set),
	runtime.SystemClear:         systemAboutSlotOrValue((*runtime.Slot).Clear, nil),
}

// outcomeOf has the kinds of act that may name a call by its key.
var outcomeOf = map[runtime.SystemKind]func(runtime.Call) runtime.SystemAct{
	runtime.SystemSucceeded: runtime.Call.Succeeded,
	runtime.SystemFailed:    runtime.Call.Failed,
}

func (r *reader) readSystemAct(a Act) error {
	if a.isIgnored() {
		return nil
	}
	var kind runtime.SystemKind
	if err := kind.UnmarshalText([]byte(a.Act)); err != nil {
		return err
	}
	namesOnlyIntent := a.Intent != "" && a.Slot == ""
	if kind == runtime.SystemConfirm && namesOnlyIntent {
		kind = runtime.SystemConfirmIntent
	}
	read, ok := systemActs[kind]
	if !ok { // An empty name gives the zero kind, which alone has no row.
		return errNoAct
	}
	if a.Index != nil || a.Candidates != nil {
		return fmt.Errorf(`%s takes no "index" or "candidates": give an offer for each value, in order`, a.Act)
	}
	act, err := read(r, a)
	if err != nil {
		return err
	}
	if list, record := fieldOf(act); list != nil && record < 0 {
		return fmt.Errorf("%s is a field of no record: %s has room for %d", a.Slot, list, list.MaxItems)
	}
	r.System = append(r.System, act)
	return r.readCallKey(a, kind)
}

func fieldOf(act runtime.SystemAct) (list *runtime.Slot, record int) {
	if act.Slot() == nil {
		return nil, 0
	}
	return act.Slot().Place()
}

// readCallKey ties the last system act to the call that it names, if any.
func (r *reader) readCallKey(a Act, kind runtime.SystemKind) error {
	if a.Key == "" {
		return nil
	}
	if outcomeOf[kind] == nil {
		return fmt.Errorf(`%s takes no "key": only success and failure name a call`, a.Act)
	}
	if r.callKeys == nil {
		r.callKeys = map[int]string{}
	}
	r.callKeys[len(r.System)-1] = a.Key
	return nil
}

func systemAboutNothing(build func(*runtime.Schema) runtime.SystemAct) systemReader {
	return func(r *reader, _ Act) (runtime.SystemAct, error) { return build(r.schema), nil }
}

func systemAboutIntent(build func(*runtime.Intent) runtime.SystemAct) systemReader {
	return func(r *reader, a Act) (runtime.SystemAct, error) {
		intent, err := r.intent(a)
		if err != nil {
			return runtime.SystemAct{}, err
		}
		return build(intent), nil
	}
}

func systemAboutValue(build func(*runtime.Slot, runtime.Value) runtime.SystemAct) systemReader {
	return func(r *reader, a Act) (runtime.SystemAct, error) {
		slot, err := r.slot(a, "slot", a.Slot)
		if err != nil {
			return runtime.SystemAct{}, err
		}
		v, err := r.value(a, slot)
		if err != nil {
			return runtime.SystemAct{}, err
		}
		return build(slot, v), nil
	}
}

// systemQuestion reads a question about a slot. One that has a value asks the
// user to confirm it, as in "For Friday?"
func systemQuestion(withoutValue func(*runtime.Slot) runtime.SystemAct) systemReader {
	return systemAboutSlotOrValue(withoutValue, (*runtime.Slot).Confirm)
}

// systemAboutSlotOrValue reads an act that may have a value. WithValue is nil if it may not.
func systemAboutSlotOrValue(
	withoutValue func(*runtime.Slot) runtime.SystemAct, withValue func(*runtime.Slot, runtime.Value) runtime.SystemAct,
) systemReader {
	return func(r *reader, a Act) (runtime.SystemAct, error) {
		if a.Value != nil && withValue == nil {
			return runtime.SystemAct{}, fmt.Errorf(`%s takes no "value": use reject to take out one value`, a.Act)
		}
		if a.Value != nil {
			return systemAboutValue(withValue)(r, a)
		}
		slot, err := r.slot(a, "slot", a.Slot)
		if err != nil {
			return runtime.SystemAct{}, err
		}
		return withoutValue(slot), nil
	}
}
