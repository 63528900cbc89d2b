package turnjson

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A Request is a line of dst track, or a body for dst serve, that has been checked.
type Request struct {
	Turn
	ID, MessageID string
	Options       normalizers.Options
	Text          *string // It is nil if the line has the user's acts.
	Follows       bool
}

// IDOf returns the conversation that a line names. Of two ids it returns the first, which the answer has too.
func IDOf(l jsonl.Line) (id string, err error) {
	var named jsonl.Scalar
	if err := json.Unmarshal(l.Peek("id"), &named); err != nil || named == "" {
		return "", errors.New(`the line has no "id": name its conversation`)
	}
	return string(named), nil
}

// ReadRequest reads a line of the conversation that idOf gives. Now is for a line that doesn't have its own.
func ReadRequest(l jsonl.Line, schema *runtime.Schema, now time.Time, idOf func(jsonl.Line) (string, error)) (r Request, err error) {
	var line struct {
		Line
		Now    string          `json:"now"`
		Text   json.RawMessage `json:"text"` // Beside "user" it is the sender's own note, and may be anything.
		Follow bool            `json:"follow"`
	}
	if err := l.Decode(&line); err != nil {
		return r, err
	}
	r = Request{MessageID: string(line.MessageID), Follows: line.Follow, Options: normalizers.Options{Now: now}}
	r.ID, err = idOf(l)
	if err != nil {
		return r, err
	}
	line.ID = jsonl.Scalar(r.ID)
	if line.Now != "" {
		r.Options.Now, err = ParseMoment(line.Now)
		if err != nil {
			return r, fmt.Errorf(`"now": %w`, err)
		}
	}
	if line.User == nil && line.Text != nil {
		r.Text, err = readUtterance(line.Text)
		if err != nil {
			return r, err
		}
		line.User = []Act{}
	}
	r.Turn, err = line.Read(schema, r.Options)
	return r, err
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
