package main

import (
	"context"
	"errors"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// track uses the store itself and not a bot. The sender is the bot here, and what it stores must still open in the first release.
func (t *tracker) track(l jsonl.Line) (answer turnjson.Answer, err error) {
	request, err := turnjson.ReadRequest(l, t.schema, normalizers.Options{Now: t.now(), Language: t.language}, turnjson.IDOf)
	if err != nil {
		return answer, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout+t.reading.model.patience())
	defer cancel()
	state, repeated, err := t.conversations.Update(ctx, request.ID, request.MessageID, func(state *runtime.State) (err error) {
		answer, err = t.play(ctx, *state, request)
		return err
	})
	if errors.As(err, new(lineError)) || errors.As(err, new(readingError)) {
		return answer, err
	}
	if err != nil {
		return answer, storeError{err}
	}
	if repeated {
		answer = turnjson.NewAnswer(*state, request.ID, nlu.Result{})
		answer.Repeated = true
	}
	return answer, nil
}

// play applies a turn. It runs again if another replica wrote first.
func (t *tracker) play(ctx context.Context, state runtime.State, request turnjson.Request) (answer turnjson.Answer, err error) {
	if err := state.Configure(t.settings...); err != nil {
		return answer, err
	}
	if err := request.Say(state); err != nil {
		return answer, err
	}
	request.Turn, err = request.In(state)
	if err != nil {
		return answer, lineError{err}
	}
	heard, err := t.hear(ctx, state, request)
	if err != nil {
		return answer, readingError{err}
	}
	changes, err := state.UpdateWithChanges(heard.Hypotheses...)
	if err != nil {
		return answer, err
	}
	answer = turnjson.NewAnswer(state, request.ID, heard)
	answer.Ambiguous = request.Ambiguous
	if t.explain {
		answer.SetChanges(changes)
	}
	if request.Follows {
		answer.Steps, err = follow(state, request.ID)
	}
	return answer, err
}

func (t *tracker) hear(ctx context.Context, state runtime.State, request turnjson.Request) (nlu.Result, error) {
	if request.Text == nil {
		return nlu.Result{Hypotheses: request.User}, nil
	}
	frontEnd, err := t.frontEnd()
	if err != nil {
		return nlu.Result{}, err
	}
	return frontEnd.Understand(ctx, nlu.Input{Text: *request.Text, State: state, Options: request.Options})
}

// follow takes the next steps as a bot would, and has each call succeed.
func follow(state runtime.State, conversation string) ([]*turnjson.Step, error) {
	steps := []*turnjson.Step{}
	for step := range state.Steps() {
		steps = append(steps, turnjson.DescribeStep(state, step, conversation))
		if step.Kind != runtime.StepCall {
			continue
		}
		if err := state.Say(state.Call(step.Intent).Succeeded()); err != nil {
			return nil, err
		}
	}
	return steps, nil
}
