package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// answer reads a yes, a no or a select.
func (m *model) answer(t modelTurn, question runtime.SystemAct, user []runtime.Hypothesis) {
	var answer runtime.Hypothesis
	for _, h := range user {
		if slices.Contains([]runtime.UserKind{runtime.UserYes, runtime.UserNo, runtime.UserSelect}, h.Kind()) {
			answer = h
		}
	}
	slot, isOffer := question.Slot(), question.Kind() == runtime.SystemOffer
	v, _ := question.Value()
	asked := belief{status: runtime.Set, value: v, confidence: answer.Confidence()}
	said, saidSomething := t.informs[slot]
	held := m.slots[slot]

	switch kind := answer.Kind(); {
	case !isOffer && question.Kind() != runtime.SystemConfirm:
	case kind == runtime.UserNo:
		if !saidSomething || !said.isSame(asked) {
			m.deny(t, slot, asked, answer.Confidence())
		}
	case isOffer:
	case kind != runtime.UserYes:
		if saidSomething && held.ignored >= 2 && !held.isSame(said) {
			m.deny(t, slot, held, said.confidence)
		}
	case held.status != runtime.DontCare || !m.isDefault(slot, v):
		t.agree(slot, asked)
	}

	if m.offer == nil {
		return
	}
	offered := m.told[m.offer]
	switch {
	case answer.Kind() == runtime.UserSelect || answer.Kind() == runtime.UserYes && isOffer:
		if offered.confidence = answer.Confidence(); m.offer.TakeFromOffer.Or(!isOnlyResult(m.offer)) {
			t.agree(m.offer, offered)
		}
		m.offer = nil
	case answer.Kind() == runtime.UserNo && isOffer, t.refuted[m.offer]:
		delete(m.told, m.offer)
		m.offer = nil
	}
}

// agree proposes a value, unless the user gave another.
func (t modelTurn) agree(slot *runtime.Slot, b belief) {
	if said, ok := t.informs[slot]; (!ok || said.isSame(b)) && !t.unclear[slot] {
		t.propose(slot, b)
	}
}

func (m *model) isDefault(slot *runtime.Slot, v runtime.Value) bool {
	intent := m.current[slot.Service()]
	if intent == nil {
		return false
	}
	text, ok := intent.Defaults[slot.Name]
	return ok && text == v.Text()
}

func isOnlyResult(slot *runtime.Slot) (only bool) {
	for _, intent := range slot.Service().Intents {
		if slices.Contains(intent.Slots(), slot) {
			return false
		}
		only = only || slices.Contains(intent.Results, slot.Name)
	}
	return only
}
