package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// questionKinds are the system acts that the user is expected to answer.
var questionKinds = []runtime.SystemKind{
	runtime.SystemAsk, runtime.SystemConfirm, runtime.SystemOffer, runtime.SystemOfferIntent,
	runtime.SystemConfirmIntent, runtime.SystemAskChange, runtime.SystemAskMore,
}

// Say records a system act.
func (m *Model) Say(act runtime.SystemAct) { m.SayOfCall(act, 0) }

// SayOfCall is like [Model.Say], for an outcome that names its call.
func (m *Model) SayOfCall(act runtime.SystemAct, call CallID) {
	if slices.Contains(questionKinds, act.Kind()) {
		m.replaceStandingQuestions()
	}
	s, intent := m.slotOf[act.Slot()], act.Intent()
	v, hasValue := act.Value()
	said := belief{status: runtime.Set, value: v}
	switch act.Kind() {
	case runtime.SystemAsk:
		s.isAsked = true
	case runtime.SystemConfirm:
		if !hasValue {
			said = s.held
		}
		m.readBack(s, said)
	case runtime.SystemOffer:
		m.offer(s, said)
	case runtime.SystemTell:
		s.remember(said, m.turn)
		s.isAnswered, s.isTold = true, true
	case runtime.SystemOfferIntent:
		m.questions.offered = intent
	case runtime.SystemConfirmIntent:
		m.readBackIntent(intent)
	case runtime.SystemAskChange:
		m.moveTo(intent, declined)
		m.questions.askedChange = true
	case runtime.SystemAskMore:
		m.questions.askedMore = true
	case runtime.SystemSucceeded, runtime.SystemFailed:
		m.sayOutcome(intent, call, act.Kind() == runtime.SystemSucceeded)
	case runtime.SystemSet, runtime.SystemClear, runtime.SystemReject:
		m.applyKnowledge(s, act)
	}
	m.giveTurns()
	m.dropEnded()
}

// Take records that the bot has taken a step.
func (m *Model) Take(step runtime.Step) {
	switch step.Kind {
	case runtime.StepAnswer:
		m.slotOf[step.Slot].isAnswered = true
	case runtime.StepAsk, runtime.StepAskAgain:
		m.Say(step.Slot.Ask())
	case runtime.StepConfirm:
		m.Say(step.Slot.ConfirmHeld())
	case runtime.StepConfirmIntent:
		m.Say(step.Intent.Confirm())
	case runtime.StepAskChange:
		m.Say(step.Intent.AskChange())
	case runtime.StepCall:
		m.takeCall(step.Intent)
	default:
		m.takeTalk(step.Kind)
	}
}

// readBack asks about a value. With none, it asks for one.
func (m *Model) readBack(s *slot, b belief) {
	if b.isUnset() {
		s.isAsked = true
		return
	}
	s.remember(b, m.turn)
	s.isReadBack = true
}

func (m *Model) readBackIntent(intent *runtime.Intent) {
	m.questions.readBack = intent
	m.moveTo(intent, filling)
	for _, s := range m.takenBy(intent) {
		if v, hasDefault := intent.Default(s.Slot); s.held.isUnset() && hasDefault {
			m.readBack(s, belief{status: runtime.Set, value: v})
		} else if !s.held.isUnset() {
			m.readBack(s, s.held)
		}
	}
}

// offer adds a value to the offer that follows this turn, which replaces any earlier one.
func (m *Model) offer(s *slot, b belief) {
	isFirst := m.first(func(other *slot) bool { return other.isJustOffered }) == nil
	isFirstOfService := m.first(func(other *slot) bool { return other.isJustOffered && other.Service() == s.Service() }) == nil
	for _, other := range m.slots {
		if isFirst {
			other.endOffer()
		}
		describesAnotherResult := other.Service() == s.Service() && other.isTold && other.mention.turn < m.turn
		if isFirstOfService && describesAnotherResult {
			other.dropMention()
		}
	}
	m.dropEnded()
	if len(m.offers) == 0 && s.isJustOffered && m.first((*slot).isOfferedSeveral) == nil {
		for _, earlier := range m.where(func(other *slot) bool { return other.isJustOffered }) {
			m.addOffer(earlier, earlier.mention.value)
		}
	}
	if len(m.offers) > 0 {
		m.addOffer(s, b.value)
	}
	if s.isJustOffered && !s.mentions(b) {
		s.hasSeveral, s.isTold = true, false
		return
	}
	s.remember(b, m.turn)
	s.isAnswered, s.isJustOffered, s.isOnOffer = true, true, true
	s.isTold = s.isTold || !s.hasSeveral
}
