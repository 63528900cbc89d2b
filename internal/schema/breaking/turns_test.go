package breaking_test

import (
	"fmt"
	"slices"

	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

type turn func(runtime.State) error

func anyTurns(schema *runtime.Schema, parameters *gopter.GenParameters) (turns []turn) {
	dialogue, _ := proptest.Dialogues(runtime.NewState(schema))(parameters).Retrieve()
	for _, t := range dialogue.(proptest.Dialogue) {
		turns = append(turns, t.Apply)
	}
	return turns
}

// turnsTowardsCalls returns the turns of a user who mostly answers what the bot asks.
func (e *editor) turnsTowardsCalls() []turn {
	const length = 12
	return slices.Repeat([]turn{e.answer}, length)
}

func (e *editor) answer(s runtime.State) error {
	step := s.Next()
	if step.Kind != runtime.StepWait {
		if err := s.Take(step); err != nil {
			return err
		}
	}
	switch in := pick(e, s.Schema().Intents()); {
	case e.Intn(6) == 0: // The user interrupts.
		return s.Update(in.Start(1))
	case step.Kind == runtime.StepConfirm || step.Kind == runtime.StepConfirmIntent:
		return s.Update(s.Schema().Yes(1))
	case step.Slot != nil:
		return s.Update(e.speakOf(s, step.Slot))
	default:
		return s.Update(in.Start(1), e.speakOf(s, pick(e, in.Service().Slots)))
	}
}

func (e *editor) speakOf(s runtime.State, slot *runtime.Slot) runtime.Hypothesis {
	isRare := e.Intn(5) == 0
	if slot.HasRecords() {
		record := e.Intn(s.Len(slot) + 1)
		if isRare {
			return slot.RemoveRecord(record, 1)
		}
		return e.speakOf(s, pick(e, slot.Record(record)))
	}
	var values []runtime.Value
	for _, text := range []string{"1", "3", "two", "three", "1..3", "..5", "2027-01-01", "2027-01-03"} {
		if v, err := slot.Decode(text); err == nil {
			values = append(values, v)
		}
	}
	if isRare {
		return pick(e, []runtime.Hypothesis{slot.Deny(pick(e, values), 1), slot.DontCare(1)})
	}
	return slot.Inform(pick(e, values), pick(e, []float32{0.3, 1, 1, 1}))
}

// withFields returns some slots, and the fields of the records that they hold.
func withFields(s runtime.State, slots []*runtime.Slot) []*runtime.Slot {
	all := slices.Clone(slots)
	for _, slot := range slots {
		for i := range s.Len(slot) {
			all = append(all, slot.Record(i)...)
		}
	}
	return all
}

// valueOf describes what a slot holds. A value and a list of only that value are alike.
func valueOf(s runtime.State, slot *runtime.Slot) string {
	held := s.Slot(slot)
	v, isSet := held.Get()
	switch {
	case !held.IsSet():
		return held.Status().String()
	case slot.HasRecords():
		return fmt.Sprint(s.Len(slot), " records")
	case isSet && !slot.IsList():
		return fmt.Sprint([]runtime.Value{v})
	default:
		return fmt.Sprint(slices.Collect(s.Items(slot)))
	}
}
