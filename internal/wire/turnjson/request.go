package turnjson

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/dstgen/dstgen/internal/lang/registry"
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

// ReadRequest reads a line of the conversation that idOf gives. The options are for a line that has no time or language of its own.
func ReadRequest(
	l jsonl.Line, schema *runtime.Schema, options normalizers.Options, idOf func(jsonl.Line) (string, error),
) (r Request, err error) {
	var line struct {
		Line
		Circumstances
		Text   json.RawMessage `json:"text"` // Beside "user" it is the sender's own note, and may be anything.
		Follow bool            `json:"follow"`
	}
	if err := l.Decode(&line); err != nil {
		return r, err
	}
	r = Request{MessageID: string(line.MessageID), Follows: line.Follow, Options: options}
	r.ID, err = idOf(l)
	if err != nil {
		return r, err
	}
	line.ID = jsonl.Scalar(r.ID)
	if err := line.ApplyTo(&r.Options); err != nil {
		return r, err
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

// Circumstances are the keys of a line that say how to read its words.
type Circumstances struct {
	Now      string `json:"now,omitempty"`
	Language string `json:"language,omitempty"`
}

// ApplyTo sets the options that the line gives.
func (c Circumstances) ApplyTo(options *normalizers.Options) (err error) {
	if c.Now != "" {
		options.Now, err = ParseMoment(c.Now)
		if err != nil {
			return fmt.Errorf(`"now": %w`, err)
		}
	}
	if c.Language != "" {
		options.Language, err = registry.Parse(c.Language)
		if err != nil {
			return fmt.Errorf(`"language": %w`, err)
		}
	}
	return nil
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
