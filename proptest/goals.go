package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A goal is a kind of act, step or outcome that a schema allows, with the part of the schema that allows it.
type goal struct {
	kind   fmt.Stringer
	slot   *runtime.Slot
	intent *runtime.Intent
	value  runtime.Value // The slot must be given this value.
}

// steer makes a dialogue mostly about what leads to the goal.
func (g goal) steer(d *director) {
	d.drill = nil
	if g.slot != nil {
		d.slots = append(d.slots, times(len(d.slots), g.slot)...)
	}
	if g.intent != nil {
		d.intents = append(d.intents, times(len(d.intents)+1, g.intent)...)
	}
	if g.value != (runtime.Value{}) {
		d.values[g.slot] = []runtime.Value{g.value}
	}
}

// goalsOf returns all that dialogues can reach with the schema and the settings of a state.
func goalsOf(s runtime.State) (goals []goal) {
	always := func(kinds ...fmt.Stringer) {
		for _, kind := range kinds {
			goals = append(goals, goal{kind: kind})
		}
	}
	withSlot := func(allows func(*runtime.Slot) bool, kinds ...fmt.Stringer) {
		slots := keep(allSlots(s.Schema()), allows)
		for i := 0; i < len(kinds) && len(slots) > 0; i++ {
			goals = append(goals, goal{kind: kinds[i], slot: slots[0]})
		}
	}
	withIntent := func(allows func(*runtime.Intent) bool, kinds ...fmt.Stringer) {
		intents := keep(s.Schema().Intents(), allows)
		for i := 0; i < len(kinds) && len(intents) > 0; i++ {
			goals = append(goals, goal{kind: kinds[i], intent: intents[0]})
		}
	}
	holdsOneValue := func(slot *runtime.Slot) bool { return slot.MaxItems == 0 }

	always(runtime.UserInform, runtime.UserDeny, runtime.UserDontCare, runtime.UserUnknown, runtime.UserRequest)
	always(runtime.UserUnclear, runtime.UserYes, runtime.UserNo, runtime.UserSelect, runtime.UserRemove)
	always(runtime.UserRepeat, runtime.UserHelp, runtime.UserSkip, runtime.UserRestart, runtime.UserBack)
	always(runtime.UserHandover, runtime.UserCourtesy, runtime.SystemSet, runtime.SystemClear, runtime.SystemReject)
	always(runtime.StepRepeat, runtime.StepHelp, runtime.StepSkip, runtime.StepRestart, runtime.StepBack, runtime.StepHandover)
	always(runtime.SystemAsk, runtime.SystemConfirm, runtime.SystemOffer, runtime.SystemTell, runtime.SystemAskMore)
	always(runtime.StepWait, runtime.StepAnswer, runtime.StepAskAgain)
	always(runtime.Stored, runtime.Reinforced, runtime.Overwritten, runtime.Denied, runtime.Removed)

	withSlot(holdsOneValue, runtime.UserSameAs)
	withSlot((*runtime.Slot).HasRecords, runtime.UserAdd)
	withSlot(func(slot *runtime.Slot) bool {
		return !slot.HasRecords() && s.ConfirmThreshold(slot) > s.NoiseFloor(slot)
	}, runtime.StepConfirm)
	withSlot((*runtime.Slot).CanAdjust, runtime.UserAdjust)
	withSlot(func(slot *runtime.Slot) bool {
		return holdsOneValue(slot) && listOf(slot) == nil && s.NoiseFloor(slot) > 0
	}, runtime.Faint)
	withSlot(func(slot *runtime.Slot) bool { return holdsOneValue(slot) && ratioOf(s, slot) > s.NoiseFloor(slot) }, runtime.Ignored)

	withIntent(func(*runtime.Intent) bool { return true },
		runtime.UserStart, runtime.UserCancel, runtime.SystemOfferIntent, runtime.SystemConfirmIntent,
		runtime.SystemAskChange, runtime.SystemSucceeded, runtime.SystemFailed)
	withIntent(func(intent *runtime.Intent) bool { return len(intent.Required) > 0 && canBeReady(intent.Needed()) }, runtime.StepAsk)
	withIntent(canBeReady, runtime.StepCall)
	withIntent(func(intent *runtime.Intent) bool {
		return canBeReady(intent) && intent.Transactional && !intent.SkipConfirm
	},
		runtime.StepConfirmIntent, runtime.StepAskChange)
	return append(goals, carryGoal(s.Schema())...)
}

// canBeReady reports whether the bounds of each of an intent's slots leave room after the one that it follows.
// That must also hold of what it needs, and does of nil.
func canBeReady(intent *runtime.Intent) bool {
	if intent == nil {
		return true
	}
	return canBeReady(intent.Needed()) && !slices.ContainsFunc(intent.Slots(), func(taken *runtime.Slot) bool {
		return slices.ContainsFunc(append(fieldsOf(taken), taken), func(slot *runtime.Slot) bool {
			if slot.Earlier() == nil {
				return false
			}
			_, hasRoom := earliestValue(slot)
			return !hasRoom
		})
	})
}

// carryGoal returns one goal if some intent's slot has a link, and takes a value of its source.
func carryGoal(schema *runtime.Schema) []goal {
	for _, intent := range schema.Intents() {
		for _, slot := range intent.Slots() {
			for _, key := range slot.CarryFrom {
				from, _ := schema.Slot(key)
				for _, v := range edgeValues(from) {
					if _, err := slot.Decode(v.Text()); err == nil && from != slot {
						return []goal{{runtime.Carried, from, intent, v}}
					}
				}
			}
		}
	}
	return nil
}
