package openai_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/internal/testutil/golden"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/nlu/llm/openai"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

const booking, order = "I'd like the Old Bell hotel on Friday, we land at 2 pm", "two large pizzas with ham, for collection"

func inputOf(schema *runtime.Schema, text string) nlu.Input {
	wednesday := time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)
	return nlu.Input{Text: text, State: runtime.NewState(schema), Options: normalizers.Options{Now: wednesday}}
}

// A transcript has what became of each of a real server's replies.
type transcript struct {
	strings.Builder
	t *testing.T
}

func (tr *transcript) open(options openai.Options) llm.Model {
	model, err := openai.New(options)
	require.NoError(tr.t, err)
	return model
}

func (tr *transcript) note(how string, in nlu.Input, result nlu.Result, err error) {
	fmt.Fprintf(tr, "%s: %.60q\n\t%v\n", how, in.Text, result.Hypotheses)
	if err != nil {
		fmt.Fprintf(tr, "\t%v\n", err)
	}
}

func (tr *transcript) understand(how string, model llm.Model, options llm.Options, in nlu.Input) {
	options.Timeout = time.Hour
	result, err := llm.New(model, options).Understand(tr.t.Context(), in)
	tr.note(how, in, result, err)
}

// tryEachFormat checks that the server takes each one. The model is often wrong, so a transcript isn't the right answer.
func (tr *transcript) tryEachFormat(model llm.Model) {
	small := llm.Options{Small: true, Talk: true}
	tr.understand("usual", model, llm.Options{MaxTokens: 200}, inputOf(travel.Schema(), booking))
	tr.understand("small", model, small, inputOf(travel.Schema(), booking))
	tr.understand("small", model, small, inputOf(travel.Schema(), "a taxi from the station to the airport at 7pm"))
	tr.understand("small", model, small, inputOf(travel.Schema(), "yes"))
	tr.understand("small", model, small, inputOf(takeaway.Schema(), order))

	ofTravel, ofTakeaway := llm.NewTools(travel.Schema()), llm.NewTools(takeaway.Schema())
	for _, c := range []struct {
		tools  *llm.Tools
		format llm.Format
		in     nlu.Input
	}{
		{ofTravel, ofTravel.For(hotel.BookRoom.Intent()), inputOf(travel.Schema(), booking)},
		{ofTravel, ofTravel.Reply(), inputOf(travel.Schema(), booking)},
		{ofTakeaway, ofTakeaway.For(shop.Order.Intent()), inputOf(takeaway.Schema(), order)},
	} {
		request := llm.Request{System: c.format.Description, Format: c.format, MaxTokens: 400}
		request.Messages = []llm.Message{{Role: llm.User, Text: c.in.Text}}
		var result nlu.Result
		reply, err := model.Complete(tr.t.Context(), request)
		if err == nil {
			require.Positive(tr.t, reply.InputTokens)
			result, err = c.tools.Read(c.in, c.format.Name, reply.Text)
		}
		tr.note(c.format.Name, c.in, result, err)
	}
}

func TestRecordedRepliesOfLlamaCpp(t *testing.T) {
	tr := &transcript{t: t}
	model := tr.open(taped(t, "testdata/llamacpp.jsonl"))
	tr.tryEachFormat(model)
	tr.understand("cut off", model, llm.Options{MaxTokens: 2}, inputOf(travel.Schema(), booking))
	tr.understand("too long", model, llm.Options{}, inputOf(travel.Schema(), strings.Repeat("7 ", 8000)))
	golden.Check(t, "testdata/llamacpp.txt", tr.String())
}

func TestRecordedRepliesOfOllama(t *testing.T) {
	tr := &transcript{t: t}
	options := taped(t, "testdata/ollama.jsonl")
	options.Fields = map[string]any{"max_tokens": 400, "max_completion_tokens": nil}
	tr.tryEachFormat(tr.open(options))
	options.Fields["max_tokens"] = 2
	tr.understand("cut off", tr.open(options), llm.Options{}, inputOf(travel.Schema(), booking))
	options.Model = "missing"
	tr.understand("unknown model", tr.open(options), llm.Options{}, inputOf(travel.Schema(), booking))
	golden.Check(t, "testdata/ollama.txt", tr.String())
}
