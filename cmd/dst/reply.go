package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A response is what the bot says in one turn.
type response struct {
	statements []string
	question   string // It comes last, and may be "".
}

func (r *response) add(format string, args ...any) {
	r.statements = append(r.statements, fmt.Sprintf(format, args...))
}

func (r *response) lines() []string {
	if r.question == "" {
		return r.statements
	}
	return append(slices.Clone(r.statements), r.question)
}

// A responder words the reply to one turn, which the state has taken in.
type responder struct {
	state   runtime.State
	heard   nlu.Result
	changes runtime.Changes
	agenda  agenda // It is as the user last heard of it.
	last    response

	response
	talk []runtime.StepKind // These steps have answered talk about the conversation.
}

// offerPersonAt is the number of misunderstandings in a row at which the bot offers a person.
const offerPersonAt = 3

// respond takes the next steps, and words them from the schema alone. There is no
// service behind the chat, so each call succeeds and returns nothing.
func (r *responder) respond() (response, error) {
	r.explainTrouble()
	if err := r.acknowledgeCancels(); err != nil {
		return response{}, err
	}
	for step := range r.state.Steps() {
		if err := r.take(step); err != nil {
			return response{}, err
		}
	}
	if r.question != "" {
		return r.response, nil
	}
	err := r.close()
	return r.response, err
}

func (r *responder) explainTrouble() {
	isQualifiedYes := func(r nlu.Rejection) bool { return errors.Is(r.Err, nlu.ErrQualifiedYes) }
	if slices.ContainsFunc(r.heard.Rejected, isQualifiedYes) {
		r.add("I need a plain yes before I go ahead.")
	} else if len(r.heard.Hypotheses) == 0 {
		r.add("I found nothing in that for this schema.")
	}
	if r.state.Misunderstandings() >= offerPersonAt {
		r.add(`I'm having trouble understanding. Say "talk to a person" if you would rather do that.`)
	}
}

func (r *responder) acknowledgeCancels() error {
	for _, h := range r.heard.Hypotheses {
		if h.Kind() != runtime.UserCancel || slices.Contains(underWay(r.state, h.Intent().Service()), h.Intent()) {
			continue
		}
		r.add("I won't %s.", task(h.Intent()))
		if err := clearIfIdle(r.state, h.Intent().Service()); err != nil {
			return err
		}
	}
	return nil
}

// clearIfIdle keeps a cancelled intent's values from the next one, unless another is already using the service.
func clearIfIdle(state runtime.State, service *runtime.Service) error {
	if state.Intent(service) != nil {
		return nil
	}
	var acts []runtime.SystemAct
	for _, slot := range service.Slots {
		if !slot.Keep && state.Slot(slot).Status() != runtime.Unset {
			acts = append(acts, slot.Clear())
		}
	}
	return state.Say(acts...)
}

func (r *responder) take(step runtime.Step) error {
	if statements, ok := r.answerTalk(step); ok {
		r.statements = append(r.statements, statements...)
		r.talk = append(r.talk, step.Kind)
		return nil
	}
	if step.Kind != runtime.StepAnswer {
		r.announce(step.Intent)
	}
	if awaitsAnswer(step) {
		r.question = r.ask(step)
		return nil
	}
	r.add("%s", wordsFor(r.state, step))
	if step.Kind == runtime.StepCall {
		return r.state.Say(step.Intent.Succeeded())
	}
	return nil
}

// awaitsAnswer reports whether a step that isn't about the conversation is a question.
func awaitsAnswer(step runtime.Step) bool {
	return step.Kind != runtime.StepAnswer && step.Kind != runtime.StepCall
}

func (r *responder) ask(step runtime.Step) string {
	question := wordsFor(r.state, step)
	if r.state.Misunderstandings() > 0 {
		question = rephrased(r.state, step)
	}
	if step.Kind == runtime.StepAskAgain && r.talk == nil {
		question = whyAgain(r.state, step.Slot, r.heard, r.changes) + " " + question
	}
	return strings.TrimSpace(question)
}

// close ends a reply whose steps asked nothing.
func (r *responder) close() error {
	isCourtesy := func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserCourtesy }
	said := slices.DeleteFunc(slices.Clone(r.heard.Hypotheses), isCourtesy)
	isOnlyCourtesy := len(said) == 0 && len(r.heard.Hypotheses) > 0
	switch {
	case slices.Contains(r.talk, runtime.StepHandover):
	case slices.Contains(r.talk, runtime.StepRepeat) && len(said) == 1:
		r.question = r.last.question
	case isOnlyCourtesy && r.state.Turn() == 1:
		r.question = "Hello. " + offerOfHelp(r.state.Schema())
	case isOnlyCourtesy:
		r.add("Glad to help. Just say if you need anything.")
	case len(said) == 0 || r.state.Misunderstandings() > 0:
		r.question = offerOfHelp(r.state.Schema())
	case slices.Contains(r.talk, runtime.StepHelp) || slices.Contains(r.talk, runtime.StepRestart):
		r.question = offerOfHelp(r.state.Schema())
	case len(said) == 1 && said[0].Kind() == runtime.UserNo:
		r.add("All right.")
	default:
		r.question = "Anything else?"
		return r.state.Say(r.state.Schema().AskMore())
	}
	return nil
}
