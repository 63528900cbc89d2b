package proptest

import (
	"github.com/dstgen/dstgen/runtime"
)

// keepOrder is "One after another" in docs/rules.md. Old is the model before the turn's values applied.
func (m *model) keepOrder(t modelTurn, old model, slot *runtime.Slot) {
	if slot.Earlier() == nil {
		return
	}
	m.keepOrder(t, old, slot.Earlier())
	if m.isInOrder(slot) {
		return
	}
	_, wasSaid := t.informs[slot]
	held, wasHeld := old.slots[slot]
	_, wasDenied := t.denied[slot]
	if wasSaid || wasHeld { // Otherwise a link brought the value, and the user knows nothing of it.
		m.askAgain[slot] = true
	}
	m.slots[slot] = held
	if !wasHeld || wasDenied || !m.isInOrder(slot) {
		delete(m.slots, slot)
	}
	if archived, ok := old.archive[slot]; ok {
		m.archive[slot] = archived
	}
}

func (m *model) isInOrder(slot *runtime.Slot) bool {
	held := m.slots[slot]
	for earlier := slot.Earlier(); earlier != nil && held.status == runtime.Set; earlier = earlier.Earlier() {
		if first := m.slots[earlier]; first.status == runtime.Set && held.value.Compare(first.value) <= 0 {
			return false
		}
	}
	return true
}

// weighGuess puts a guess below the confirm threshold, unless the bot has read back or is offering that value.
func (m *model) weighGuess(h runtime.Hypothesis, question runtime.SystemAct) runtime.Hypothesis {
	v, hasValue := h.Value()
	if !h.IsGuess() || !hasValue {
		return h
	}
	slot := h.Slot()
	asked, _ := question.Value()
	isReadBack := question.Kind() == runtime.SystemConfirm && asked == v
	isOnOffer := m.offer == slot && m.told[slot].value == v
	if isReadBack || isOnOffer {
		return h
	}
	return h.WithConfidence(min(h.Confidence(), m.settings.ConfirmThreshold(slot)*carriedShare))
}
