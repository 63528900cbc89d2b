package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// Some rules show only after several particular turns in a row. A dialogue with a focus
// spends most of its rounds on one slot and its links, or on the calls of one service.

// notableSorts are those of slot that have rules of their own, which a large schema might otherwise hide.
var notableSorts = []func(*runtime.Slot) bool{
	func(slot *runtime.Slot) bool { return len(slot.CarryFrom) > 0 },
	func(slot *runtime.Slot) bool { return slot.Type == runtime.TypeBool },
	func(slot *runtime.Slot) bool { return slot.NoiseFloor.Valid },
	func(slot *runtime.Slot) bool { return slot.OverwriteRatio.Valid || slot.Keep },
	func(slot *runtime.Slot) bool { return slot.Earlier() != nil },
	func(slot *runtime.Slot) bool { return slot.MaxItems > 0 },
}

// chooseFocus leaves about half of the dialogues without one.
func (d *director) chooseFocus() {
	schema := d.state.Schema()
	transactions := keep(schema.Intents(), func(intent *runtime.Intent) bool { return intent.Transactional })
	switch d.Intn(4) {
	case 0:
		sorts := keep(notableSorts, func(isOfSort func(*runtime.Slot) bool) bool { return slices.ContainsFunc(schema.Slots(), isOfSort) })
		if len(sorts) > 0 {
			d.focusOnSlot(oneOf(d.Rand, keep(schema.Slots(), oneOf(d.Rand, sorts))))
		}
	case 1:
		if len(transactions) > 0 {
			d.focusOnCalls(oneOf(d.Rand, transactions))
		}
	}
}

func (d *director) focusOnSlot(slot *runtime.Slot) {
	d.slots, d.intents = []*runtime.Slot{slot}, nil
	d.addSourcesOf(slot)
	if slot.Earlier() != nil {
		d.slots = append(d.slots, slot.Earlier())
	}
	slots := slices.Clone(d.slots)
	takers := keep(slot.Service().Intents, func(intent *runtime.Intent) bool { return slices.Contains(intent.Slots(), slot) })
	d.intents = slices.Concat(d.intents, takers, takers)
	d.drill = func() { d.drillSlots(slots) }
}

// drillSlots has both sides speak of a few slots, while their intents start and end.
func (d *director) drillSlots(slots []*runtime.Slot) {
	slot := d.withValues(oneOf(d.Rand, slots))
	v := d.value(slot)
	if d.timesInTen(6) {
		acts := []runtime.SystemAct{slot.Tell(v), slot.Tell(v), slot.Offer(v), slot.Confirm(v), slot.ConfirmHeld(), slot.Ask()}
		d.say(oneOf(d.Rand, acts))
	}
	if d.oneTimeIn(6) {
		d.actOnIntent(d.intents)
	}
	for range 1 + d.Intn(2) {
		d.next.user = append(d.next.user, d.remarkOnSlots(slots))
	}
}

func (d *director) remarkOnSlots(slots []*runtime.Slot) runtime.Hypothesis {
	slot, schema := d.withValues(oneOf(d.Rand, slots)), d.state.Schema()
	confidence := d.confidence(slot, nil)
	if floor := d.state.NoiseFloor(slot); floor > 0 && d.timesInTen(4) {
		confidence = floor * d.Float32()
	}
	remarks := slices.Concat(
		times(3, slot.Inform(d.value(slot), confidence)),
		times(2, d.about(oneOf(d.Rand, slots), d.next.user)),
		[]runtime.Hypothesis{slot.Deny(d.value(slot), d.confidence(slot, nil))},
		[]runtime.Hypothesis{schema.Yes(d.mostlyClear(nil)), schema.No(d.mostlyClear(nil))},
	)
	if len(d.intents) > 0 && len(slots[0].CarryFrom) > 0 {
		intent := oneOf(d.Rand, d.intents)
		remarks = slices.Concat(remarks, times(4, intent.Start(1)), times(3, intent.Cancel(1)))
	}
	return oneOf(d.Rand, remarks)
}

func (d *director) focusOnCalls(transaction *runtime.Intent) {
	service := transaction.Service()
	d.intents = append(slices.Clone(service.Intents), transaction)
	d.slots = append(slices.Clone(transaction.Slots()), oneOf(d.Rand, d.slots))
	d.drill = func() { d.drillCalls(service) }
}

// drillCalls hurries from one call to the next, so that outcomes meet all that can follow a call.
func (d *director) drillCalls(service *runtime.Service) {
	if in := d.state.Intent(service); in != nil && in.Needed() != nil && !d.state.HasSucceeded(in.Needed()) {
		d.say(in.Needed().Succeeded())
	}
	if len(d.calls) > 0 && d.timesInTen(3) {
		d.reportLate()
	}
	d.takeSteps()
	switch step := d.asked; {
	case step.Kind == runtime.StepConfirm || (step.Kind == runtime.StepConfirmIntent && d.timesInTen(8)):
		d.next.user = []runtime.Hypothesis{d.state.Schema().Yes(1)}
	case step.Kind == runtime.StepAsk && d.timesInTen(8):
		d.next.user = d.fill(step.Intent)
	case len(d.calls) > 0 && d.timesInTen(5):
		d.next.user = d.comeBackTo(d.calls[len(d.calls)-1].Intent())
	default:
		intent := oneOf(d.Rand, d.intents)
		d.next.user = append(d.fill(intent), intent.Start(d.mostlyClear(nil)))
	}
}
