package proptest

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// userTurn mostly answers the bot, and may add to that.
func (d *director) userTurn() (said []runtime.Hypothesis) {
	if !d.strays() {
		said = d.answer()
	}
	if d.oneTimeIn(12) {
		said = append(said, d.flood(oneOf(d.Rand, d.slots))...)
	}
	for d.timesInTen(min(d.noise, mostUserNoise)) {
		if d.oneTimeIn(7) {
			said = append(said, d.repair(oneOf(d.Rand, d.slots)))
		} else {
			said = append(said, d.hypothesis(said))
		}
	}
	return said
}

// mostlyClear returns a confidence for a slot, or for no slot if that is nil.
func (d *director) mostlyClear(slot *runtime.Slot) float32 {
	switch threshold := d.state.ConfirmThreshold(new(runtime.Slot)); {
	case d.timesInTen(7):
		return oneOf(d.Rand, clearConfidences)
	case slot == nil && d.timesInTen(5):
		return oneOf(d.Rand, []float32{threshold, justBelow(threshold)})
	default:
		return d.confidence(slot, nil)
	}
}

func (d *director) answer() []runtime.Hypothesis {
	pending, offer := slices.Collect(d.state.Pending()), slices.Collect(d.state.StandingOffer())
	isAsked := d.asked.Kind == runtime.StepAsk || d.asked.Kind == runtime.StepAskAgain
	open, choices := d.slotWithChoices()
	switch {
	case open != nil && d.timesInTen(7):
		return d.pick(open, choices)
	case d.oneTimeIn(8):
		return []runtime.Hypothesis{d.repair(cmp.Or(d.asked.Slot, oneOf(d.Rand, d.slots)))}
	case d.asked.Intent != nil && d.asked.Intent.Service().Resume && d.oneTimeIn(4):
		return d.changeSubject(d.asked.Intent.Service())
	case isAsked && (d.asked.Slot.Type != runtime.TypeBool || d.timesInTen(4)):
		return d.giveValue()
	case d.asked.Kind == runtime.StepConfirm && d.asked.Held.IsContested() && d.timesInTen(6):
		return d.insist(d.asked.Slot)
	case len(offer) > 0 && d.timesInTen(4):
		return d.qualified(d.state.Schema().Select(d.mostlyClear(nil)), offer)
	case len(pending) > 0 && d.timesInTen(6):
		return d.qualified(d.state.Schema().Yes(d.mostlyClear(nil)), pending)
	case len(pending) > 0 && d.timesInTen(8):
		return d.qualified(d.state.Schema().No(d.mostlyClear(nil)), pending)
	case len(pending)+len(offer) > 0 && d.timesInTen(5):
		return []runtime.Hypothesis{d.remarkOn(oneOf(d.Rand, slices.Concat(pending, offer)))}
	case len(d.calls) > 0 && d.timesInTen(6):
		return d.comeBackTo(d.calls[len(d.calls)-1].Intent())
	case len(d.intents) > 0 && d.timesInTen(7):
		return d.request(oneOf(d.Rand, d.intents))
	case d.timesInTen(4):
		return d.insist(oneOf(d.Rand, d.slots))
	default:
		return []runtime.Hypothesis{d.hypothesis(nil)}
	}
}

// giveValue answers the bot's question about a slot, or all of its questions at once.
func (d *director) giveValue() []runtime.Hypothesis {
	d.slots = append(d.slots, d.asked.Slot)
	if d.asked.Kind == runtime.StepAsk && d.timesInTen(5) {
		return d.fill(d.asked.Intent)
	}
	slot := d.withValues(d.asked.Slot)
	return []runtime.Hypothesis{d.perhapsGuess(slot.Inform(d.value(slot), d.mostlyClear(slot)))}
}

// fill gives what an intent lacks. Slots that follow each other mostly get values that are in order.
func (d *director) fill(intent *runtime.Intent) []runtime.Hypothesis {
	said := d.allAtOnce(intent)
	for _, slot := range lacking(d.state, intent) {
		if slot.Earlier() == nil || d.timesInTen(3) {
			continue
		}
		if inOrder, ok := earliestValues(slot); ok {
			said = append(said, inOrder...)
		}
	}
	return said
}

// insist gives a slot a value that is too weak to replace what it holds.
func (d *director) insist(slot *runtime.Slot) []runtime.Hypothesis {
	slot = d.withValues(slot)
	return []runtime.Hypothesis{slot.Inform(d.value(slot), ratioOf(d.state, slot)*d.state.Slot(slot).Confidence()*0.9)}
}

// qualified returns an answer, often with something that bears on what the bot said: "yes, but on Friday".
func (d *director) qualified(answer runtime.Hypothesis, acts []runtime.SystemAct) []runtime.Hypothesis {
	said := []runtime.Hypothesis{answer}
	for d.timesInTen(3) {
		said = slices.Insert(said, d.Intn(len(said)+1), d.remarkOn(oneOf(d.Rand, acts)))
	}
	return said
}

func (d *director) remarkOn(act runtime.SystemAct) runtime.Hypothesis {
	schema, slot := d.state.Schema(), act.Slot()
	v, hasValue := act.Value()
	switch {
	case d.oneTimeIn(5):
		confidence := d.mostlyClear(nil)
		return oneOf(d.Rand, []runtime.Hypothesis{schema.Yes(confidence), schema.No(confidence), schema.Select(confidence)})
	case hasValue && d.timesInTen(3):
		confidence := d.confidence(slot, nil)
		return d.perhapsGuess(oneOf(d.Rand, []runtime.Hypothesis{slot.Inform(v, confidence), slot.Deny(v, confidence)}))
	case d.oneTimeIn(6):
		return d.repair(cmp.Or(slot, oneOf(d.Rand, d.slots)))
	case slot != nil && d.oneTimeIn(8):
		return slot.Unclear()
	case slot != nil:
		return d.about(slot, nil)
	case act.Intent() != nil:
		return d.aboutIntent(act.Intent())
	default:
		return d.hypothesis(nil)
	}
}

// aboutIntent cancels an intent, starts it or another of its service, or speaks of one of its slots.
func (d *director) aboutIntent(intent *runtime.Intent) runtime.Hypothesis {
	confidence := d.confidence(nil, nil)
	switch {
	case len(intent.Slots()) > 0 && d.timesInTen(4):
		return d.about(oneOf(d.Rand, intent.Slots()), nil)
	case d.timesInTen(4):
		return intent.Cancel(confidence)
	default:
		return oneOf(d.Rand, intent.Service().Intents).Start(confidence)
	}
}

// changeSubject interrupts a service's intent, or cancels one that may be waiting.
func (d *director) changeSubject(service *runtime.Service) []runtime.Hypothesis {
	intent := oneOf(d.Rand, service.Intents)
	if d.timesInTen(3) {
		return []runtime.Hypothesis{intent.Cancel(d.mostlyClear(nil))}
	}
	return d.request(intent)
}

// comeBackTo speaks of an intent whose call may have no outcome yet.
func (d *director) comeBackTo(intent *runtime.Intent) []runtime.Hypothesis {
	if d.timesInTen(3) {
		return d.request(oneOf(d.Rand, intent.Service().Intents))
	}
	said := []runtime.Hypothesis{d.aboutIntent(intent)}
	for d.timesInTen(3) {
		said = append(said, d.aboutIntent(intent))
	}
	return said
}

func (d *director) request(intent *runtime.Intent) []runtime.Hypothesis {
	said := []runtime.Hypothesis{intent.Start(d.mostlyClear(nil))}
	if d.timesInTen(4) {
		said = append(said, d.fill(intent)...)
	}
	return said
}
