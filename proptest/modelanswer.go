package proptest

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// answerKinds are the kinds of hypothesis that take their meaning from what the bot said.
var answerKinds = []runtime.UserKind{runtime.UserYes, runtime.UserNo, runtime.UserSelect}

// answer reads a yes, a no or a select, or the lack of one.
func (m *model) answer(t modelTurn, question runtime.SystemAct, user []runtime.Hypothesis) {
	var answer runtime.Hypothesis
	for _, h := range user {
		if slices.Contains(answerKinds, h.Kind()) {
			answer = h
		}
	}
	isOffer := question.Kind() == runtime.SystemOffer
	switch {
	case !isOffer && question.Kind() != runtime.SystemConfirm:
	case question.Slot().MaxItems > 0:
		m.answerAboutList(t, question, answer)
	default:
		m.answerQuestion(t, question, answer)
	}
	if m.offer != nil {
		m.settleOffer(t, answer, isOffer)
	}
}

// answerAboutList applies an answer to a whole list, or to one value of it.
func (m *model) answerAboutList(t modelTurn, question runtime.SystemAct, answer runtime.Hypothesis) {
	list := question.Slot()
	v, isAboutOne := question.Value()
	asked := belief{status: runtime.Set, value: v, confidence: answer.Confidence()}
	switch {
	case !isAboutOne:
		m.answerReadBack(t, list, answer)
	case answer.Kind() == runtime.UserNo:
		m.refute(t, list, asked)
		t.list(list).refused = []runtime.Item{{Value: v, Confidence: answer.Confidence()}}
		t.doubted[list] = len(m.lists[list]) > 0 && m.isWeak(list)
	case answer.Kind() == runtime.UserYes && question.Kind() == runtime.SystemConfirm:
		m.agree(t, list, asked)
	}
}

// answerQuestion applies an answer to the value that the bot has just confirmed or offered.
func (m *model) answerQuestion(t modelTurn, question runtime.SystemAct, answer runtime.Hypothesis) {
	slot := question.Slot()
	v, _ := question.Value()
	asked := belief{status: runtime.Set, value: v, confidence: answer.Confidence()}
	said, gaveValue := t.informs[slot]
	held := m.slots[slot]

	switch {
	case answer.Kind() == runtime.UserNo:
		repeatedIt := gaveValue && said.isSame(asked)
		if !repeatedIt {
			m.deny(t, slot, asked, answer.Confidence())
		}
	case question.Kind() == runtime.SystemOffer:
		// Any other answer to an offer is for settleOffer.
	case answer.Kind() == runtime.UserYes:
		// A yes to the default leaves "anything will do" as it is.
		keepsDontCare := held.status == runtime.DontCare && m.isDefault(slot, v)
		if !keepsDontCare {
			m.agree(t, slot, asked)
		}
	default:
		// Giving another value counts as a no to one that is contested.
		gaveAnother := gaveValue && !held.isSame(said)
		if gaveAnother && held.isContested() {
			m.deny(t, slot, held, said.confidence)
		}
	}
}

// settleOffer takes or drops the standing offer. A yes or a no is about it only if it was just made.
func (m *model) settleOffer(t modelTurn, answer runtime.Hypothesis, wasJustMade bool) {
	saidYes := wasJustMade && answer.Kind() == runtime.UserYes
	saidNo := wasJustMade && answer.Kind() == runtime.UserNo
	switch {
	case saidYes || answer.Kind() == runtime.UserSelect:
		if m.offer.TakeFromOffer.Or(!isOnlyResult(m.offer)) {
			offered := m.told[m.offer]
			offered.confidence = answer.Confidence()
			m.agree(t, m.offer, offered)
		}
		m.offer = nil
	case saidNo || t.refuted[m.offer]:
		delete(m.told, m.offer)
		m.offer = nil
	}
}

// agree proposes a value, unless the user gave another.
func (m *model) agree(t modelTurn, slot *runtime.Slot, b belief) {
	said, gaveValue := t.informs[slot]
	gaveAnother := gaveValue && !said.isSame(b)
	if !gaveAnother && !t.unclear[slot] && !m.leavesGap(t, slot) {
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

// isOnlyResult reports whether some intent returns a slot and none takes it.
func isOnlyResult(slot *runtime.Slot) (only bool) {
	slot = cmp.Or(listOf(slot), slot)
	for _, intent := range slot.Service().Intents {
		if slices.Contains(intent.Slots(), slot) {
			return false
		}
		only = only || slices.Contains(intent.Results, slot.Name)
	}
	return only
}
