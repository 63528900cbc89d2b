package openai_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/nlu/llm/openai"
)

const key = "sk_test_0123456789"

func inform(slot, value string) string {
	return fmt.Sprintf(`{"changes": [{"op": "inform", "slot": %q, "value": %q}]}`, slot, value)
}

var north = inform("hotel-area", "north")

// turn says "a hotel in the north" to a state that has the south.
func turn(t *testing.T, s *server, options openai.Options, timeout time.Duration) (hotel.AreaEnum, error) {
	options.BaseURL, options.Model = s.URL+"/v1", "test-model"
	model, err := openai.New(options)
	require.NoError(t, err)
	assert.NotContains(t, fmt.Sprintf("%#v", model), key)
	var state travel.State
	require.NoError(t, state.Update(hotel.Area.Inform(hotel.AreaSouth, 0.9)))
	before := state
	in := nlu.Input{Text: "a hotel in the north", State: state.Dynamic()}
	_, err = nlu.Update(t.Context(), llm.New(model, llm.Options{Timeout: timeout}), in)
	if err != nil {
		assert.Equal(t, before, state)
		assert.NotContains(t, fmt.Sprintf("%v %+v %#v", err, err, err), key)
	}
	return state.Hotel.Area.Or(0), err
}

func TestAnswers(t *testing.T) {
	type answers = []http.HandlerFunc
	cut, limited := finish("length", "content", north[:20]), fail(http.StatusTooManyRequests, "rate_limit_exceeded")
	for name, c := range map[string]struct {
		answers  answers
		requests int
		kept     bool
		err      error
	}{
		"plain":              {answers: answers{say(north)}, requests: 1},
		"fenced":             {answers: answers{say("```json\n" + north + "\n```")}, requests: 1},
		"letter case":        {answers: answers{say(inform("hotel-area", "NORTH"))}, requests: 1},
		"null":               {answers: answers{say(inform("hotel-area", "null"))}, requests: 1, kept: true},
		"None":               {answers: answers{say(inform("hotel-area", "None"))}, requests: 1, kept: true},
		"wrong value twice":  {answers: answers{say(inform("hotel-area", "moon"))}, requests: 2, kept: true},
		"unknown slot once":  {answers: answers{say(inform("hotel-zone", "north")), say(north)}, requests: 2},
		"unknown slot twice": {answers: answers{say(inform("hotel-zone", "north"))}, requests: 2, err: llm.ErrInvalidReply},
		"empty once":         {answers: answers{say(""), say(north)}, requests: 2},
		"refusal":            {answers: answers{finish("stop", "refusal", "No.")}, requests: 1, err: llm.ErrRefused},
		"refusal in prose":   {answers: answers{say("I can't help with that.")}, requests: 2, err: llm.ErrInvalidReply},
		"filtered reply":     {answers: answers{finish("content_filter", "content", "")}, requests: 1, err: llm.ErrRefused},
		"filtered prompt":    {answers: answers{fail(http.StatusBadRequest, "content_filter")}, requests: 1, err: llm.ErrRefused},
		"filtered by Gemini": {answers: answers{finish("content_filter: PROHIBITED_CONTENT", "content", "")},
			requests: 1, err: llm.ErrRefused},
		"cut off while reasoning": {answers: answers{send(http.StatusBadRequest, "application/json",
			`{"error": {"message": "Could not finish the message because max_tokens or model output limit was reached.", "code": null}}`),
			say(north)}, requests: 2},
		"cut off once":  {answers: answers{cut, say(north)}, requests: 2},
		"cut off twice": {answers: answers{cut}, requests: 2, err: llm.ErrTruncated},
		"limited once":  {answers: answers{limited, say(north)}, requests: 2},
		"limited":       {answers: answers{limited}, requests: 3, err: llm.ErrRateLimited},
		"limited by a proxy": {answers: answers{send(http.StatusTooManyRequests, "text/html", "<html>")},
			requests: 3, err: llm.ErrRateLimited},
		"limited for long": {answers: answers{func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Retry-After", "60")
			limited(w, r)
		}}, requests: 1, err: llm.ErrRateLimited},
		"overloaded once": {answers: answers{fail(http.StatusServiceUnavailable, ""), say(north)}, requests: 2},
		"gateway timeout": {answers: answers{fail(http.StatusGatewayTimeout, "")}, requests: 3, err: llm.ErrTimeout},
		"no choices": {answers: answers{send(http.StatusOK, "application/json", "{}")},
			requests: 1, err: llm.ErrInvalidReply},
		"null body": {answers: answers{send(http.StatusOK, "application/json", "null")},
			requests: 1, err: llm.ErrInvalidReply},
		"no JSON": {answers: answers{send(http.StatusOK, "text/"+key, "<html>")},
			requests: 1, err: llm.ErrInvalidReply},
		"huge": {answers: answers{say(strings.Repeat("x", 2<<20))}, requests: 1, err: llm.ErrInvalidReply},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t, c.answers...)
			area, err := turn(t, s, openai.Options{APIKey: key}, 0)
			assert.ErrorIs(t, err, c.err)
			assert.Equal(t, c.kept || c.err != nil, area == hotel.AreaSouth)
			assert.Len(t, s.seen(), c.requests)
		})
	}
}

func TestRetryOfACutReplyHasMoreRoom(t *testing.T) {
	s := newServer(t, finish("length", "content", "{"), say(north))
	_, err := turn(t, s, openai.Options{}, 0)
	require.NoError(t, err)
	assert.Equal(t, []int{2048, 4096}, []int{s.seen()[0].MaxTokens, s.seen()[1].MaxTokens})

	s = newServer(t, finish("length", "content", "{"), say(north))
	_, err = turn(t, s, openai.Options{Fields: map[string]any{"max_tokens": 2048, "max_completion_tokens": nil}}, 0)
	require.NoError(t, err)
	assert.Contains(t, s.seen()[0].body, `"max_tokens":2048`)
	assert.Contains(t, s.seen()[1].body, `"max_tokens":4096`)
}

func TestTimeouts(t *testing.T) {
	const soon = 50 * time.Millisecond
	_, err := turn(t, newServer(t, hang), openai.Options{}, soon)
	assert.ErrorIs(t, err, llm.ErrTimeout)
	assert.ErrorIs(t, err, context.DeadlineExceeded)

	_, err = turn(t, newServer(t, hang), openai.Options{HTTPClient: &http.Client{Timeout: soon}}, 0)
	assert.ErrorIs(t, err, llm.ErrTimeout)
}

func TestStatusError(t *testing.T) {
	for code, want := range map[string]string{"invalid_api_key": "invalid_api_key", key: "", `\u001b[2J`: ""} {
		_, err := turn(t, newServer(t, fail(http.StatusUnauthorized, code)), openai.Options{APIKey: key}, 0)
		status, _ := errors.AsType[*openai.StatusError](err)
		assert.Equal(t, &openai.StatusError{StatusCode: http.StatusUnauthorized, Code: want}, status)
	}
	s := newServer(t, fail(http.StatusTooManyRequests, "insufficient_quota"))
	_, err := turn(t, s, openai.Options{}, 0)
	assert.Len(t, s.seen(), 1)
	assert.ErrorContains(t, err, "429 Too Many Requests insufficient_quota")
	assert.NotErrorIs(t, err, llm.ErrRateLimited)

	const ofLlamaCpp = `{"error": {"code": 400, "message": "too long", "type": "exceed_context_size_error"}}`
	_, err = turn(t, newServer(t, send(http.StatusBadRequest, "application/json", ofLlamaCpp)), openai.Options{}, 0)
	assert.EqualError(t, err, "openai: the server answered 400 Bad Request exceed_context_size_error")
}

func TestOptions(t *testing.T) {
	s, other := newServer(t, say(north)), newServer(t, say(north))
	t.Setenv("OPENAI_API_KEY", "another provider's")
	t.Setenv("OPENAI_BASE_URL", other.URL)
	_, err := turn(t, s, openai.Options{Fields: map[string]any{"temperature": 0, "max_completion_tokens": nil}}, 0)
	require.NoError(t, err)
	_, err = turn(t, s, openai.Options{APIKey: key + "\n"}, 0)
	require.NoError(t, err)

	assert.Empty(t, other.seen())
	assert.Empty(t, s.seen()[0].header.Get("Authorization"))
	assert.Contains(t, s.seen()[0].body, `"temperature":0`)
	assert.NotContains(t, s.seen()[0].body, "max_completion_tokens")
	assert.Equal(t, "Bearer "+key, s.seen()[1].header.Get("Authorization"))

	for _, options := range []openai.Options{
		{Model: "m"},
		{BaseURL: s.URL},
		{BaseURL: s.URL + "?key=" + key, Model: "m"},
		{BaseURL: key, Model: "m"},
	} {
		_, err := openai.New(options)
		require.Error(t, err)
		assert.NotContains(t, err.Error(), key)
	}
}
