package corpus

import "github.com/dstgen/dstgen/runtime"

// A View is a state as the data sets would label it. A label goes on showing a
// finished transaction until its service has another intent, so a view does too,
// though the state has archived its slots.
type View struct {
	runtime.State
	finished map[*runtime.Slot]runtime.Entry
	speller  *speller
}

// NewView returns a view that plays turns on a state.
func NewView(state runtime.State) View {
	return View{
		State:    state,
		finished: map[*runtime.Slot]runtime.Entry{},
		speller:  &speller{indexes: map[valueKind]*spellingIndex{}},
	}
}

// Play applies a turn's system acts, and then its user acts.
func (v View) Play(turn *Turn) error {
	if err := v.PlaySystem(turn); err != nil {
		return err
	}
	return v.PlayUser(turn)
}

// PlaySystem is the first half of Play.
func (v View) PlaySystem(turn *Turn) error {
	system := turn.SystemActs(v.State)
	for _, act := range system {
		if archivesSlots(act) {
			for _, slot := range act.Intent().Service().Slots {
				v.finished[slot] = v.State.Slot(slot)
			}
		}
	}
	return v.Say(system...)
}

// archivesSlots reports whether the act finishes a transaction whose slots the state then clears.
func archivesSlots(act runtime.SystemAct) bool {
	return act.Kind() == runtime.SystemSucceeded &&
		act.Intent().Transactional &&
		!act.Intent().KeepSlots
}

// PlayUser is the second half of Play.
func (v View) PlayUser(turn *Turn) error {
	if err := v.Update(turn.User...); err != nil {
		return err
	}
	v.speller.mentions = append(v.speller.mentions, turn.Mentions...)
	for slot := range v.finished {
		if v.Intent(slot.Service()) != nil || v.State.Slot(slot).Status() != runtime.Unset {
			delete(v.finished, slot)
		}
	}
	return nil
}

// Slot returns what a label would have for the slot.
func (v View) Slot(slot *runtime.Slot) runtime.Entry {
	if e, ok := v.finished[slot]; ok {
		return e
	}
	return v.State.Slot(slot)
}

// Spell returns the slot's value as the dialogue has spelt it so far, which is how SGD's labels have it.
func (v View) Spell(slot *runtime.Slot) string {
	e := v.Slot(slot)
	switch value, isSet := e.Get(); {
	case !isSet:
		return e.Status().String()
	case slot.Type == runtime.TypeBool:
		return map[string]string{"true": "True", "false": "False"}[value.Text()]
	case IsCategorical(slot):
		return value.Text()
	default:
		return v.speller.spell(slot, value)
	}
}
