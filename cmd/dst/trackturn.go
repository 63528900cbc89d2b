package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A trackedTurn is a line of dst track that has been checked.
type trackedTurn struct {
	turnjson.Turn
	id, messageID string
	options       normalizers.Options
	text          *string // It is nil if the line has the user's acts.
	follows       bool
}

func (t *tracker) read(l jsonl.Line) (turn trackedTurn, err error) {
	var line struct {
		turnjson.Line
		Now    string          `json:"now"`
		Text   json.RawMessage `json:"text"` // Beside "user" it is the sender's own note, and may be anything.
		Follow bool            `json:"follow"`
	}
	if err := l.Decode(&line); err != nil {
		return turn, err
	}
	// Of two ids in one line, Decode keeps the last, but the answer has the first.
	if err := json.Unmarshal(l.Peek("id"), &line.ID); err != nil || line.ID == "" {
		return turn, errors.New(`the line has no "id": name its conversation`)
	}
	turn = trackedTurn{id: string(line.ID), messageID: string(line.MessageID), follows: line.Follow}
	turn.options.Now = t.now()
	if line.Now != "" {
		turn.options.Now, err = turnjson.ParseMoment(line.Now)
		if err != nil {
			return turn, fmt.Errorf(`"now": %w`, err)
		}
	}
	if line.User == nil && line.Text != nil {
		turn.text, err = readUtterance(line.Text)
		if err != nil {
			return turn, err
		}
		line.User = []turnjson.Act{}
	}
	turn.Turn, err = line.Read(t.schema, turn.options)
	return turn, err
}

func readUtterance(raw json.RawMessage) (text *string, err error) {
	if err := json.Unmarshal(raw, &text); err != nil || text == nil {
		return nil, errors.New(`"text" must be a string, with what the user said`)
	}
	if len(*text) > nlu.MaxTextLength {
		return nil, nlu.ErrTooLong
	}
	return text, nil
}

func (t *tracker) track(l jsonl.Line, answer *tracked) error {
	turn, err := t.read(l)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	state, repeated, err := t.conversations.Update(ctx, turn.id, turn.messageID, func(state *runtime.State) (err error) {
		*answer, err = t.play(ctx, *state, turn)
		return err
	})
	if _, ok := errors.AsType[lineError](err); ok {
		return err
	}
	if err != nil {
		return storeError{err}
	}
	if repeated {
		*answer = tracked{State: describe(*state, turn.id), Repeated: true}
	}
	return nil
}

// play applies a turn. It runs again if another replica wrote first.
func (t *tracker) play(ctx context.Context, state runtime.State, turn trackedTurn) (answer tracked, err error) {
	if err := state.Configure(t.settings...); err != nil {
		return answer, err
	}
	if err := turn.Say(state); err != nil {
		return answer, err
	}
	turn.Turn, err = turn.In(state)
	if err != nil {
		return answer, lineError{err}
	}
	heard, err := t.hear(ctx, state, turn)
	if err != nil {
		return answer, err
	}
	changes, err := state.UpdateWithChanges(heard.Hypotheses...)
	if err != nil {
		return answer, err
	}
	answer = tracked{State: describe(state, turn.id), Ambiguous: turn.Ambiguous, Rejected: linesOf(heard.Rejected)}
	for _, words := range heard.Unread {
		answer.Unread = append(answer.Unread, [2]int{words.Start, words.End})
	}
	if t.explain {
		answer.Changes = linesOf(changes)
	}
	if turn.follows {
		answer.Steps, err = follow(state, turn.id)
	}
	return answer, err
}

func (t *tracker) hear(ctx context.Context, state runtime.State, turn trackedTurn) (nlu.Result, error) {
	if turn.text == nil {
		return nlu.Result{Hypotheses: turn.User}, nil
	}
	frontEnd, err := t.frontEnd()
	if err != nil {
		return nlu.Result{}, err
	}
	return frontEnd.Understand(ctx, nlu.Input{Text: *turn.text, State: state, Options: turn.options})
}

func describe(state runtime.State, conversation string) *turnjson.State {
	described := turnjson.Describe(state)
	if described.Next != nil {
		described.Next = turnjson.DescribeStep(state, state.Next(), conversation)
	}
	return &described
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

func linesOf[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}
