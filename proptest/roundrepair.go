package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// These acts are those of docs/repair.md.

// repair returns talk about the conversation, a choice, ambiguous words or a relative change.
func (d *director) repair(slot *runtime.Slot) runtime.Hypothesis {
	slot = d.withValues(slot)
	switch {
	case slot.CanAdjust() && d.timesInTen(5):
		return d.adjustment(slot)
	case d.timesInTen(4):
		return d.ambiguity(slot)
	case d.oneTimeIn(6):
		return d.choice()
	default:
		return d.talk()
	}
}

func (d *director) talk() runtime.Hypothesis {
	s := d.state.Schema()
	type maker func(float32) runtime.Hypothesis
	makers := []maker{s.Repeat, s.Repeat, s.Repeat, s.Help, s.Help, s.Skip, s.Skip, s.Skip, s.Restart, s.Back, s.Handover, s.Courtesy}
	return oneOf(d.Rand, makers)(d.mostlyClear(nil))
}

func (d *director) choice() runtime.Hypothesis {
	numbers := []int{1, 1, 2, 2, 2, -1, -1, -2, 3, runtime.MaxChoices, runtime.MaxChoices + 1}
	return d.state.Schema().Choose(oneOf(d.Rand, numbers), d.mostlyClear(nil))
}

// ambiguity mostly has two or three readings, and now and then as many as fit.
func (d *director) ambiguity(slot *runtime.Slot) runtime.Hypothesis {
	readings := []runtime.Value{d.value(slot), d.value(slot), d.value(slot)}
	for i := oneOf(d.Rand, []int{0, 0, 0, 0, 0, runtime.MaxChoices}); i > 0; i-- {
		readings = append(readings, anyValue(d.Rand, slot, edgeValues(slot)))
	}
	return slot.OneOf(readings, d.mostlyClear(slot))
}

// amounts are in canonical text. Some fit no value: half a minute for a time, or another currency.
var amounts = map[runtime.Type][]string{
	runtime.TypeInt:      {"1", "-1", "2", "0", "1000"},
	runtime.TypeNumber:   {"0.1", "-0.2", "1", "0"},
	runtime.TypeMoney:    {"2.50", "-1", "0", "1 GBP", "1 EUR"},
	runtime.TypeDate:     {"1", "-1", "7", "0", "-400"},
	runtime.TypeTime:     {"1800", "-1800", "60", "0", "30", "86400"},
	runtime.TypeDuration: {"900", "-900", "1", "0"},
}

func (d *director) adjustment(slot *runtime.Slot) runtime.Hypothesis {
	// With an error it is an unclear value, which serves as well.
	h, _ := slot.AdjustText(oneOf(d.Rand, amounts[slot.Type]), normalizers.Options{Now: testMoment}, d.mostlyClear(slot))
	return h
}

// pick answers a question that has choices: by number, by value, with a no or with talk.
func (d *director) pick(slot *runtime.Slot, choices []runtime.Value) []runtime.Hypothesis {
	schema, confidence := d.state.Schema(), d.mostlyClear(slot)
	answer := func() runtime.Hypothesis {
		v := oneOf(d.Rand, choices)
		return oneOf(d.Rand, slices.Concat(
			times(4, d.choice()),
			times(2, d.perhapsGuess(slot.Inform(v, confidence))),
			[]runtime.Hypothesis{slot.Deny(v, confidence), d.ambiguity(slot), d.talk()},
			[]runtime.Hypothesis{schema.No(confidence), schema.No(1), schema.Yes(confidence), schema.Select(confidence)},
		))
	}
	said := []runtime.Hypothesis{answer()}
	for d.timesInTen(3) {
		said = append(said, answer())
	}
	return said
}

// slotWithChoices returns a slot that has choices, or nil.
func (d *director) slotWithChoices() (*runtime.Slot, []runtime.Value) {
	hasChoices := func(slot *runtime.Slot) bool { return len(slices.Collect(d.state.Choices(slot))) > 0 }
	slots := keep(d.all, hasChoices)
	if len(slots) == 0 {
		return nil, nil
	}
	slot := oneOf(d.Rand, slots)
	return slot, slices.Collect(d.state.Choices(slot))
}

// offerOptions offers a few options, or more than can be remembered. Each has a value for one slot or for two.
func (d *director) offerOptions(slot *runtime.Slot) {
	slots := []*runtime.Slot{d.withValues(slot)}
	if d.timesInTen(5) {
		slots = append(slots, d.withValues(oneOf(d.Rand, oneOf(d.Rand, [][]*runtime.Slot{slot.Service().Slots, d.slots}))))
	}
	var acts []runtime.SystemAct
	for range oneOf(d.Rand, []int{2, 2, 2, 3, 3, runtime.MaxChoices/2 + 1}) {
		for _, offered := range slots {
			acts = append(acts, offered.Offer(d.value(offered)))
		}
	}
	if d.oneTimeIn(4) {
		d.Shuffle(len(acts), func(i, j int) { acts[i], acts[j] = acts[j], acts[i] })
	}
	d.say(acts...)
}

// useKnowledge sets, clears or rejects a slot, and may offer alternatives to what it rejects.
func (d *director) useKnowledge(slot *runtime.Slot) {
	if intent := d.asked.Intent; intent != nil && len(intent.Slots()) > 0 && d.timesInTen(6) {
		slot = oneOf(d.Rand, intent.Slots())
	}
	if slot.HasRecords() && d.timesInTen(3) {
		d.say(oneOf(d.Rand, []runtime.SystemAct{slot.Clear(), slot.Reject()}))
		return
	}
	slot = d.withValues(slot)
	v := d.value(slot)
	act := oneOf(d.Rand, []runtime.SystemAct{slot.Set(v), slot.Set(v), slot.Set(v), slot.Clear(), slot.Reject(), slot.RejectValue(v)})
	d.say(act)
	if act.Kind() == runtime.SystemReject && d.timesInTen(3) {
		d.offerOptions(slot)
	}
}
