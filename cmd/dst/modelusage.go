package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
)

// modelUsage counts a cached reply as it did when it was new.
type modelUsage struct {
	mu     sync.Mutex
	counts modelCounts
}

type modelCounts struct {
	Name         string `json:"name"`
	Turns        int    `json:"turns"`         // The model was asked about these.
	InvalidTurns int    `json:"invalid_turns"` // It gave no usable reply to these, even at the retry.
	Requests     int    `json:"requests"`
	InputTokens  int    `json:"input_tokens"`
	ReusedTokens int    `json:"reused_input_tokens"`
	OutputTokens int    `json:"output_tokens"`
}

func (u *modelUsage) add(count func(*modelCounts)) {
	u.mu.Lock()
	defer u.mu.Unlock()
	count(&u.counts)
}

type countedModel struct {
	llm.Model
	usage *modelUsage
}

func (c countedModel) Complete(ctx context.Context, request llm.Request) (llm.Reply, error) {
	reply, err := c.Model.Complete(ctx, request)
	c.usage.add(func(counts *modelCounts) {
		counts.Requests++
		counts.InputTokens += reply.InputTokens
		counts.ReusedTokens += reply.ReusedTokens
		counts.OutputTokens += reply.OutputTokens
	})
	return reply, err
}

type countedFrontEnd struct {
	nlu.FrontEnd
	usage *modelUsage
}

func (c countedFrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	result, err := c.FrontEnd.Understand(ctx, in)
	c.usage.add(func(counts *modelCounts) {
		counts.Turns++
		if isModelsFault(err) {
			counts.InvalidTurns++
		}
	})
	return result, err
}

// isModelsFault reports whether a model answered, and its answer was of no use. Sending the turn again wouldn't help.
func isModelsFault(err error) bool {
	return errors.Is(err, llm.ErrInvalidReply) || errors.Is(err, llm.ErrTruncated) || errors.Is(err, llm.ErrRefused)
}

// A forgivingFrontEnd takes a useless answer as a turn that wasn't understood.
type forgivingFrontEnd struct{ nlu.FrontEnd }

func (f forgivingFrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	result, err := f.FrontEnd.Understand(ctx, in)
	if isModelsFault(err) {
		return nlu.Result{Rejected: []nlu.Rejection{{Err: err}}}, nil
	}
	return result, err
}

// A reachingFrontEnd fails where a cascade would go on without its model, whose figures would then be the lexical ones.
type reachingFrontEnd struct{ nlu.FrontEnd }

func (f reachingFrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	result, err := f.FrontEnd.Understand(ctx, in)
	for _, rejection := range result.Rejected {
		if errors.Is(rejection.Err, nlu.ErrFellBack) && !isModelsFault(rejection.Err) {
			return nlu.Result{}, rejection.Err
		}
	}
	return result, err
}

// A reportWithModel is that of an evaluation that used one.
type reportWithModel struct {
	*eval.Report
	Model modelCounts `json:"model"`
}

func (r reportWithModel) String() string {
	percent := func(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
	m := r.Model
	return r.Report.String() +
		fmt.Sprintf("\nThe model %s was asked about %d of %d turns, which saved %.1f%% of the calls.\n",
			m.Name, m.Turns, r.Turns, percent(r.Turns-m.Turns, r.Turns)) +
		fmt.Sprintf("Requests: %d. Turns with no usable reply: %d.\n", m.Requests, m.InvalidTurns) +
		fmt.Sprintf("Tokens: %d in, of which the server reused %.1f%%, and %d out.\n",
			m.InputTokens, percent(m.ReusedTokens, m.InputTokens), m.OutputTokens)
}
