package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

func (m *Model) stepOfTalk() runtime.Step {
	switch r := m.repair; {
	case r.isHandedOver:
		return runtime.Step{}
	case r.about == nil:
		return runtime.Step{Kind: r.steps[0]}
	default:
		return m.stepAbout(r.steps[0], r.about)
	}
}

func (m *Model) takeTalk(step runtime.StepKind) {
	m.repair.steps = slices.DeleteFunc(m.repair.steps, func(other runtime.StepKind) bool { return other == step })
	m.repair.isHandedOver = step == runtime.StepHandover
}

// questionToRepeat returns the step that asks a standing question again, if there is just one that a step can ask.
func (m *Model) questionToRepeat() runtime.Step {
	asked := m.where((*slot).awaitsAnswer)
	if !m.repair.questionsStand || len(asked) != 1 || m.questions != (questions{}) {
		return runtime.Step{}
	}
	s := asked[0]
	switch intent := m.current(s.Service()); {
	case s.isJustOffered, s.isReadBack && !s.mention.isSame(s.held):
		return runtime.Step{}
	case s.isReadBack:
		return m.stepAbout(runtime.StepConfirm, s)
	case intent != nil && m.stepOf(intent).Slot == s.Slot && !s.isUnclear:
		return m.stepOf(intent)
	default:
		return m.stepAbout(runtime.StepAskAgain, s)
	}
}

// replaceStandingQuestions makes way for the first question of a reply.
func (m *Model) replaceStandingQuestions() {
	if !m.repair.questionsStand {
		return
	}
	m.repair.questionsStand, m.questions = false, questions{}
	for _, s := range m.slots {
		s.isAsked, s.isReadBack, s.isJustOffered = false, false, false
	}
}
