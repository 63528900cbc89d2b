package openai_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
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

const tapePath = "testdata/recorded.jsonl"

type recordedReply struct {
	Status int
	Body   json.RawMessage
}

// A tape plays a real server's replies in their order, or records them.
type tape struct {
	player   *json.Decoder
	recorder *json.Encoder
}

func (t tape) RoundTrip(request *http.Request) (*http.Response, error) {
	reply, err := t.next(request)
	if err != nil {
		return nil, err
	}
	header := http.Header{"Content-Type": {"application/json"}}
	return &http.Response{StatusCode: reply.Status, Header: header, Body: io.NopCloser(bytes.NewReader(reply.Body)), Request: request}, nil
}

func (t tape) next(request *http.Request) (reply recordedReply, err error) {
	if t.recorder == nil {
		err = t.player.Decode(&reply)
		return reply, err
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	reply.Status = response.StatusCode
	reply.Body, err = io.ReadAll(response.Body)
	return reply, cmp.Or(err, t.recorder.Encode(reply))
}

// recordedModel records anew if DSTGEN_RECORD_FROM has a server's base URL.
func recordedModel(t *testing.T) llm.Model {
	url, open := os.Getenv("DSTGEN_RECORD_FROM"), os.Open
	if url != "" {
		open = os.Create
	}
	file, err := open(tapePath)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, file.Close()) })
	transport := tape{player: json.NewDecoder(file)}
	if url != "" {
		transport = tape{recorder: json.NewEncoder(file)}
	}
	client := &http.Client{Transport: transport}
	model, err := openai.New(openai.Options{BaseURL: cmp.Or(url, "http://127.0.0.1/v1"), Model: "recorded", HTTPClient: client})
	require.NoError(t, err)
	return model
}

func inputOf(schema *runtime.Schema, text string) nlu.Input {
	wednesday := time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)
	return nlu.Input{Text: text, State: runtime.NewState(schema), Options: normalizers.Options{Now: wednesday}}
}

// The model is often wrong. What counts is that each format is taken, and that what it invents comes in weak.
func TestRecordedRepliesOfLlamaCpp(t *testing.T) {
	model := recordedModel(t)
	var results strings.Builder
	note := func(how string, in nlu.Input, result nlu.Result, err error) {
		fmt.Fprintf(&results, "%s: %.60q\n\t%v\n", how, in.Text, result.Hypotheses)
		if err != nil {
			fmt.Fprintf(&results, "\t%v\n", err)
		}
	}
	const booking, order = "I'd like the Old Bell hotel on Friday, we land at 2 pm", "two large pizzas with ham, for collection"
	for _, c := range []struct {
		how     string
		options llm.Options
		in      nlu.Input
	}{
		{"usual", llm.Options{MaxTokens: 200}, inputOf(travel.Schema(), booking)},
		{"cut off", llm.Options{MaxTokens: 2}, inputOf(travel.Schema(), booking)},
		{"too long", llm.Options{}, inputOf(travel.Schema(), strings.Repeat("7 ", 8000))},
		{"small", llm.Options{Small: true, Talk: true}, inputOf(travel.Schema(), booking)},
		{"small", llm.Options{Small: true, Talk: true}, inputOf(travel.Schema(), "a taxi from the station to the airport at 7pm")},
		{"small", llm.Options{Small: true, Talk: true}, inputOf(travel.Schema(), "yes")},
		{"small", llm.Options{Small: true, Talk: true}, inputOf(takeaway.Schema(), order)},
	} {
		c.options.Timeout = time.Hour
		result, err := llm.New(model, c.options).Understand(t.Context(), c.in)
		note(c.how, c.in, result, err)
	}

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
		reply, err := model.Complete(t.Context(), request)
		if err == nil {
			require.Positive(t, reply.InputTokens)
			result, err = c.tools.Read(c.in, c.format.Name, reply.Text)
		}
		note(c.format.Name, c.in, result, err)
	}
	golden.Check(t, "testdata/recorded.txt", results.String())
}
