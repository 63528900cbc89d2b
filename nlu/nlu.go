// Package nlu is the way from what a user said to the hypotheses that update a
// state. The packages beneath it have three front ends: lexical, which needs
// nothing but the schema; llm; and rasa.
//
// Each works on a [runtime.State]. A generated state gives one with its Dynamic
// method, and sees the update in its typed fields.
package nlu

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A FrontEnd reads utterances. It is safe for concurrent use.
type FrontEnd interface {
	// Understand leaves in.State as it is. Words that it can't use are no error:
	// they give no hypothesis, or a [Rejection].
	Understand(ctx context.Context, in Input) (Result, error)
}

// MaxTextLength is the most bytes that an utterance may have.
const MaxTextLength = 16 << 10

// ErrTooLong is the error for an utterance past [MaxTextLength].
var ErrTooLong = fmt.Errorf("the utterance is longer than %d KiB", MaxTextLength>>10)

// ErrQualifiedYes is in the rejection of a yes that would have led to a transaction's call, and came with
// a condition, a change or anything else that isn't known to be harmless. The result has no such yes,
// so a read-back is repeated. A bot that made an offer of its own should make it again.
var ErrQualifiedYes = errors.New("only a plain yes allows the call")

// An Input is one user turn. Text and State are required.
type Input struct {
	Text string

	// State is the conversation so far. Its Pending method has the last system acts.
	State runtime.State

	// Prompt is what the bot said last, in words.
	Prompt string

	// Services, if any are given, are the only ones that the bot serves in this conversation.
	// The list is a filter, and no evidence that the turn is about any of them.
	Services []*runtime.Service

	// Options say how to read values. Without Now, "tomorrow" is rejected.
	Options normalizers.Options
}

// A Result is what a front end made of a turn.
type Result struct {
	// Hypotheses are ones that the input's state accepts.
	Hypotheses []runtime.Hypothesis
	Rejected   []Rejection

	// Unread has the parts of the text that nothing accounts for, in order: unknown words, and values or
	// negations that weren't used. Only the lexical front end reports them.
	Unread []Span
}

// A Span is the part Text[Start:End] of an [Input]. It holds no words, so it may be logged.
type Span struct{ Start, End int }

// A Rejection is something that a front end found and couldn't use, such as an
// ambiguous time. If it was a slot's value, the result also has
// [runtime.Slot.Unclear], so that the next step asks again.
type Rejection struct {
	Slot *runtime.Slot // nil if it was about no slot of the schema
	Err  error         // in a schema with a sensitive slot, it doesn't quote the user
}

// String returns the error's text.
func (r Rejection) String() string { return r.Err.Error() }

// LogValue implements [slog.LogValuer].
func (r Rejection) LogValue() slog.Value { return slog.StringValue(r.String()) }

// Update reads a turn and applies it to in.State. After an error, the state is as it was.
func Update(ctx context.Context, frontEnd FrontEnd, in Input) (Result, error) {
	result, err := frontEnd.Understand(ctx, in)
	if err != nil {
		return result, err
	}
	return result, in.State.Update(result.Hypotheses...)
}
