package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// talkSteps has the step for each kind of talk about the conversation, in the order in which they come.
var talkSteps = []struct {
	act  runtime.UserKind
	step runtime.StepKind
}{
	{runtime.UserHandover, runtime.StepHandover},
	{runtime.UserRestart, runtime.StepRestart},
	{runtime.UserBack, runtime.StepBack},
	{runtime.UserHelp, runtime.StepHelp},
	{runtime.UserSkip, runtime.StepSkip},
	{runtime.UserRepeat, runtime.StepRepeat},
}

// A repair is what the last turn said about the conversation itself.
type repair struct {
	steps          []runtime.StepKind // The bot has yet to take these.
	about          *slot              // The bot had asked about this slot alone.
	isHandedOver   bool
	questionsStand bool // The bot's questions are those from before the turn.

	misunderstandings int
}

const mostMisunderstandings = 255

// readTalk comes first in a turn, since a restart clears the way for the rest of it.
func (t *turn) readTalk() {
	for _, talk := range talkSteps {
		t.hasReservation = t.hasReservation || t.says(func(h runtime.Hypothesis) bool { return h.Kind() == talk.act })
		if t.says(func(h runtime.Hypothesis) bool { return h.Kind() == talk.act && t.isSure(h) }) {
			t.left.steps = append(t.left.steps, talk.step)
		}
	}
	if len(t.left.steps) == 0 {
		return
	}
	if slices.Contains(t.left.steps, runtime.StepRestart) {
		t.restart()
	}
	asked := t.where(func(s *slot) bool { return s.isAsked || s.isReadBack })
	if len(asked) != 1 || t.questions.readBack != nil {
		return
	}
	t.left.about = asked[0]
	if slices.Contains(t.left.steps, runtime.StepSkip) && asked[0].isReadBack {
		t.skipDoubt(asked[0])
	}
}

// skipDoubt drops a value that the user won't confirm.
func (t *turn) skipDoubt(s *slot) {
	switch {
	case !s.isWeak() && !s.isContested():
	case s.IsList():
		t.deny(s, s.held.withConfidence(1), runtime.CauseNo)
	default:
		t.about(s).isEmptied, t.about(s).refutesBot = true, true
	}
}

func (t *turn) restart() {
	for _, s := range t.slots {
		s.talk = talk{}
		if s.whole().Keep {
			continue
		}
		if !s.held.isUnset() {
			t.note(s, runtime.Removed, runtime.CauseRestart)
		}
		s.contents = contents{}
	}
	for service, p := range t.progress {
		p.goal, p.interrupted = nil, nil
		t.end(service)
	}
	t.questions, t.agreed, t.lastCalled, t.choices = questions{}, nil, nil, choices{}
}

// saysAnything reports whether the turn has anything besides talk and answers that the tracker can use.
func (t *turn) saysAnything() bool {
	for _, said := range t.heard {
		if said.givesValue() || said.denial != nil {
			return true
		}
	}
	return t.hasPoint || len(t.starts) > 0
}

func (t *turn) isUnderstood() bool {
	if t.saysAnything() || len(t.left.steps) > 0 {
		return true
	}
	// A yes or a no is no answer to "Which day?", or to "This one or that one?"
	wantsValue := t.first(func(s *slot) bool { return s.isAsked || s.hasSeveral }) != nil &&
		t.first(func(s *slot) bool { return s.isReadBack }) == nil &&
		t.asked == questions{}
	return (t.saysYes() || t.saysNo()) && !wantsValue
}

// onlyAsksAboutQuestion reports whether all that the user said was "pardon?" or "help".
func (t *turn) onlyAsksAboutQuestion() bool {
	movesOn := func(step runtime.StepKind) bool { return step != runtime.StepHelp && step != runtime.StepRepeat }
	isOnlyTalk := !t.saysAnything() && len(t.heard) == 0 && t.answer.Kind() == 0 && t.selection.Kind() == 0
	return isOnlyTalk && len(t.left.steps) > 0 && !slices.ContainsFunc(t.left.steps, movesOn)
}

// endQuestions clears what the turn has answered. Only the latest words of the bot can win a yes to a transaction.
func (t *turn) endQuestions() {
	isUnderstood := t.isUnderstood()
	if !isUnderstood {
		t.left.misunderstandings = min(t.repair.misunderstandings+1, mostMisunderstandings)
	}
	t.questions, t.agreed = questions{}, nil
	t.left.questionsStand = t.onlyAsksAboutQuestion()
	if !t.left.questionsStand {
		t.keepCandidates(isUnderstood)
		for _, s := range t.slots {
			s.endTurn()
		}
		return
	}
	t.questions = questions{offered: t.asked.offered, askedMore: t.asked.askedMore}
	for _, s := range t.slots {
		t.addReadings(s, valuesFor(s, t.candidates))
		s.isRequested, s.isAnswered = false, false
		if t.asked.readBack != nil || t.asked.askedChange {
			s.isAsked, s.isReadBack, s.isJustOffered, s.isHeldOver = false, false, false, false
		}
	}
}
