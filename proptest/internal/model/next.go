package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// next is "The next step" in docs/tracking.md. It leaves out the step's Held.
func (m *Model) next() runtime.Step {
	if len(m.repair.steps) > 0 || m.repair.isHandedOver {
		return m.stepOfTalk()
	}
	if s := m.first(func(s *slot) bool { return s.isRequested && !s.isAnswered }); s != nil {
		return m.stepAbout(runtime.StepAnswer, s)
	}
	if m.agreed != nil && m.canCallNow(m.agreed) {
		return m.stepOf(m.agreed)
	}
	if m.isWaiting() {
		return m.questionToRepeat()
	}
	doubt, hasDoubt := m.nextDoubt()
	for _, intent := range m.intents() {
		if intent.Transactional && m.isDue(intent) && (!hasDoubt || m.canCallNow(intent)) {
			return m.stepOf(intent)
		}
	}
	if hasDoubt {
		return doubt
	}
	return m.stepOfLatestIntent()
}

// isWaiting reports whether the bot has asked something that the user has yet to answer.
func (m *Model) isWaiting() bool {
	return m.questions != (questions{}) || m.first((*slot).awaitsAnswer) != nil
}

func (m *Model) stepAbout(kind runtime.StepKind, s *slot) runtime.Step {
	return runtime.Step{Kind: kind, Slot: s.Slot, Intent: m.current(s.Service())}
}

func (m *Model) isDue(intent *runtime.Intent) bool {
	return m.isCurrent(intent) && m.stepOf(intent).Kind == runtime.StepCall
}

// canCallNow reports whether an intent's call is due, and none of its own arguments is in doubt.
func (m *Model) canCallNow(intent *runtime.Intent) bool {
	isInDoubt := func(s *slot) bool { return takes(intent, s.whole()) && (s.isUnclear || s.isWeak() || s.isContested()) }
	return m.isDue(intent) && !slices.ContainsFunc(m.slots, isInDoubt)
}

// nextDoubt asks about an unclear slot, or else a contested one, or else the weak one that was set last.
func (m *Model) nextDoubt() (_ runtime.Step, ok bool) {
	if s := m.first(func(s *slot) bool { return s.isUnclear }); s != nil {
		return m.stepAbout(runtime.StepAskAgain, s), true
	}
	if s := m.first((*slot).isContested); s != nil {
		return m.stepAbout(runtime.StepConfirm, s), true
	}
	weak := m.where(func(s *slot) bool { return s.isWeak() && !m.isLeftBehind(s) })
	if len(weak) == 0 {
		return runtime.Step{}, false
	}
	latest := slices.MaxFunc(weak, func(a, b *slot) int { return a.held.turn - b.held.turn })
	return m.stepAbout(runtime.StepConfirm, latest), true
}

// isLeftBehind reports whether a slot's intent is over, and neither the user nor another intent has come back to it.
func (m *Model) isLeftBehind(s *slot) bool {
	return s.whole().isSettled && !takes(m.current(s.Service()), s.whole())
}

func (m *Model) stepOfLatestIntent() runtime.Step {
	unfinished := slices.DeleteFunc(m.intents(), func(intent *runtime.Intent) bool { return m.stepOf(intent).Kind == runtime.StepWait })
	if len(unfinished) == 0 {
		return runtime.Step{}
	}
	byRecency := func(a, b *runtime.Intent) int {
		return m.lastSpokenOf(a.Service()).compare(m.lastSpokenOf(b.Service()))
	}
	return m.stepOf(slices.MaxFunc(unfinished, byRecency))
}

// stepOf returns what a current intent needs next.
func (m *Model) stepOf(intent *runtime.Intent) runtime.Step {
	missing, reached := m.missing(intent), m.stageOf(intent)
	needsYes := intent.Transactional && !intent.SkipConfirm
	switch {
	case reached.hasCall() || m.firstUnmet(intent) != nil:
		return runtime.Step{}
	case missing != nil:
		return m.stepAbout(runtime.StepAsk, missing)
	case reached == declined:
		return runtime.Step{Kind: runtime.StepAskChange, Intent: intent}
	case needsYes && reached != agreed:
		return runtime.Step{Kind: runtime.StepConfirmIntent, Intent: intent}
	default:
		return runtime.Step{Kind: runtime.StepCall, Intent: intent}
	}
}
