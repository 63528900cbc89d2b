package httpapi

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type turnAnswer struct {
	turnjson.Answer
	Replies     []string         `json:"replies"`
	Suggestions []string         `json:"suggestions,omitempty"`
	Calls       []bot.CallRecord `json:"calls,omitempty"`
}

func (s *server[S]) turn(w http.ResponseWriter, r *http.Request, id string) error {
	body, err := readBody(w, r)
	if err != nil {
		return err
	}
	options := normalizers.Options{Now: s.Now(), Language: s.Language}
	request, err := turnjson.ReadRequest(body, s.bot.Schema(), options, func(jsonl.Line) (string, error) { return id, nil })
	if err != nil {
		return &refusal{http.StatusBadRequest, err.Error()}
	}
	message := bot.Message{Conversation: id, ID: request.MessageID, Options: request.Options}
	acts := &actReader{turn: request.Turn}
	if request.Text != nil {
		message.Text = *request.Text
	} else {
		message.FrontEnd = acts
	}
	message.System, err = s.systemActs(r.Context(), request)
	if err != nil {
		return err
	}
	response, err := s.bot.Receive(r.Context(), message)
	if err != nil {
		return err
	}
	answer := s.describe(response)
	if !response.Repeated {
		answer.Ambiguous = acts.ambiguous
	}
	writeJSON(w, http.StatusOK, answer)
	return nil
}

const bodyTimeout = 10 * time.Second

func readBody(w http.ResponseWriter, r *http.Request) (jsonl.Line, error) {
	// A writer that has no deadlines is left to its server's own.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyTimeout))
	data, err := io.ReadAll(textfile.UTF8(http.MaxBytesReader(w, r.Body, jsonl.MaxLine)))
	data = bytes.TrimSpace(data)
	_, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case isTooLarge:
		return jsonl.Line{}, &refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is larger than %d MiB", jsonl.MaxLine>>20)}
	case err != nil:
		return jsonl.Line{}, &refusal{http.StatusBadRequest, "reading the body: " + err.Error()}
	case len(data) == 0:
		return jsonl.Line{}, &refusal{http.StatusBadRequest, `the body is empty: send a JSON object, such as {"text":"hello"}`}
	default:
		return jsonl.Line{Text: data}, nil
	}
}

// systemActs ties each outcome that has a key to its call.
func (s *server[S]) systemActs(ctx context.Context, request turnjson.Request) ([]runtime.SystemAct, error) {
	if !request.NamesCalls() {
		return request.System, nil
	}
	c, err := s.bot.Load(ctx, request.ID)
	if err != nil {
		return nil, err
	}
	return request.SystemIn(c.Dynamic()), nil
}

// An actReader is the front end of a request that has the user's acts, some of which depend on the state.
type actReader struct {
	turn      turnjson.Turn
	ambiguous map[string][]string
}

func (a *actReader) Understand(_ context.Context, in nlu.Input) (nlu.Result, error) {
	turn, err := a.turn.In(in.State)
	if err != nil {
		return nlu.Result{}, &refusal{http.StatusBadRequest, err.Error()}
	}
	a.ambiguous = turn.Ambiguous
	return nlu.Result{Hypotheses: turn.User}, nil
}

func (s *server[S]) describe(r *bot.Response[S]) turnAnswer {
	answer := turnAnswer{
		Answer:      answerFor(r.Updated, r.Conversation, r.Understood),
		Replies:     append([]string{}, r.Replies...),
		Suggestions: r.Suggestions,
		Calls:       r.Calls,
	}
	answer.Repeated = r.Repeated
	if s.Changes {
		answer.SetChanges(r.Changes)
	}
	answer.Steps = []*turnjson.Step{}
	for _, step := range r.Steps {
		answer.Steps = append(answer.Steps, turnjson.DescribeStep(step.State, step.Step, r.Conversation))
	}
	return answer
}

func answerFor(state runtime.State, id string, heard nlu.Result) turnjson.Answer {
	answer := turnjson.NewAnswer(state, id, heard)
	answer.ID, _ = json.Marshal(id) // A string always marshals.
	return answer
}
