// Package llm reads utterances with a language model.
//
// The model is sent the state and the latest turn, never the history, and answers
// with a list of changes. Nothing that it says is taken on trust: each change is
// checked against the schema, values are read by the normalizers, and a value
// that the utterance doesn't support comes in weak enough to be confirmed.
//
// A [FrontEnd] does all that for any [Model]. A bot that talks to a model itself
// can offer it the intents as [Tools] instead. docs/llm.md is the manual.
package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/nlu"
)

// Options adjust a [FrontEnd]. A zero field takes its default. Fields may be added.
type Options struct {
	// Instructions end the system prompt: "Our customers call a taxi a car."
	Instructions string

	// MaxTokens limits a reply, with any reasoning. It is 2048 by default, and
	// doubles for the retry of a reply that was cut off.
	MaxTokens int

	// Timeout limits a turn, with all its calls. It is 30 seconds by default.
	Timeout time.Duration

	// Talk says that the bot handles the steps for talk about the conversation, such as [runtime.StepHelp].
	Talk bool

	// Small suits a model of a few billion parameters or less. It is shown worked examples and no stored values, and is held
	// to the keys of the slots in play. What the utterance has no sign of is left out, rather than confirmed.
	// The format changes with the services, which costs llama.cpp nothing and may spoil a hosted provider's cache.
	Small bool
}

const (
	defaultMaxTokens = 2048
	defaultTimeout   = 30 * time.Second
)

// A FrontEnd is an [nlu.FrontEnd] for any schema. It is safe for concurrent use.
type FrontEnd struct {
	model   Model
	options Options

	plainFormat, richFormat Format
}

// New returns a front end that asks the model.
func New(model Model, options Options) *FrontEnd {
	options.MaxTokens = cmp.Or(options.MaxTokens, defaultMaxTokens)
	options.Timeout = cmp.Or(options.Timeout, defaultTimeout)
	return &FrontEnd{
		model:       model,
		options:     options,
		plainFormat: Format(llmschema.OpenReply(true, options.Talk)),
		richFormat:  Format(llmschema.OpenReply(false, options.Talk)),
	}
}

// Understand implements [nlu.FrontEnd]. It calls the model once; once more if the
// turn starts a service whose slots the model wasn't shown; and once more, with
// the errors, if the reply is faulty.
//
// A value that its slot still doesn't take is rejected, and the rest of the turn
// applies. Any other fault is then an error, with no hypotheses.
func (f *FrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	if err := checkInput(in); err != nil {
		return nlu.Result{}, err
	}
	if strings.TrimSpace(in.Text) == "" {
		return nlu.Result{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, f.options.Timeout)
	defer cancel()

	p := newPrompt(in, f.options.Small)
	var shownFirst []Message
	decodeReply := decodeChanges
	if f.options.Small {
		shownFirst, decodeReply = examples, decodeKeyed
	}
	request := Request{System: systemPrompt(in, f.options), MaxTokens: f.options.MaxTokens}
	var (
		correction []Message
		reopened   bool // The model has been asked again with more services' slots.
		retried    bool // The model has been asked again after a faulty reply.
	)
	for {
		request.Format = f.formatFor(p)
		request.Messages = slices.Concat(shownFirst, []Message{{Role: User, Text: p.message()}}, correction)
		reply, err := f.complete(ctx, request)
		if errors.Is(err, ErrTruncated) && !retried {
			retried = true
			request.MaxTokens *= 2
			request.FollowsCutOff = true
			continue
		}
		if err != nil {
			return nlu.Result{}, err
		}

		changes, err := decodeReply(answerIn(reply.Text, p.turn))
		// Services that are opened a second time get no call of their own, but a retry shows them.
		addedSlots := p.open(changes)
		if addedSlots && !reopened {
			reopened = true
			correction = nil
			continue
		}

		r := newReader(in, p.secrets)
		r.takesTalk, r.isSmall = f.options.Talk, f.options.Small
		if err != nil {
			r.refuse(err)
		} else {
			r.readAll(changes)
		}
		switch {
		case r.isWorthRetry() && !retried:
			retried = true
			correction = p.correction(reply.Text, r.faults)
		case r.invalid != nil:
			return nlu.Result{}, fmt.Errorf("%w: %w", ErrInvalidReply, r.invalid)
		default:
			return r.finish(), nil
		}
	}
}

// complete calls the model, and reports a deadline that has passed as [ErrTimeout].
func (f *FrontEnd) complete(ctx context.Context, request Request) (Reply, error) {
	var reply Reply
	err := ctx.Err()
	if err == nil {
		reply, err = f.model.Complete(ctx, request)
	}
	if errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, ErrTimeout) {
		err = fmt.Errorf("%w: %w", ErrTimeout, err)
	}
	return reply, err
}

func checkInput(in nlu.Input) error {
	switch {
	case in.State.Schema() == nil:
		return errors.New("the input has no state")
	case len(in.Text) > nlu.MaxTextLength:
		return nlu.ErrTooLong
	}
	return nil
}

func (f *FrontEnd) formatFor(p *prompt) Format {
	switch {
	case f.options.Small:
		return Format(llmschema.KeyedReply(p.schema, p.keys(), f.options.Talk))
	case llmschema.IsPlain(p.schema):
		return f.plainFormat
	default:
		return f.richFormat
	}
}
