package rasa_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/rasa"
)

const token = "s3cret-token"

func ask(t *testing.T, text string, timeout time.Duration, handler http.HandlerFunc) (travel.State, error) {
	server := httptest.NewServer(handler)
	defer server.Close()
	reader, err := rasa.NewReader(travel.Schema(), rasa.Mapping{})
	require.NoError(t, err)
	frontEnd, err := rasa.New(reader, rasa.Options{BaseURL: server.URL + "/bot/", Token: token, Timeout: timeout})
	require.NoError(t, err)
	var state travel.State
	_, err = nlu.Update(t.Context(), frontEnd, nlu.Input{Text: text, State: state.Dynamic()})
	if err != nil {
		assert.NotContains(t, err.Error(), token)
		assert.Zero(t, state.Turn())
	}
	return state, err
}

func TestRequest(t *testing.T) {
	state, err := ask(t, " //affirm\x1b[2J", 0, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		assert.Equal(t, "POST /bot/model/parse?token="+token, r.Method+" "+r.RequestURI)
		assert.JSONEq(t, `{"text": "affirm\u001b[2J"}`, string(body), "a slash would make the text an order")
		_, _ = io.WriteString(w, reply("inform", diet("guests", "", "2")))
	})
	require.NoError(t, err)
	assert.Equal(t, 2, state.Hotel.Guests.Or(0))
}

func TestFailures(t *testing.T) {
	oversized := reply("inform") + strings.Repeat(" ", rasa.MaxReplySize)
	for _, body := range []string{"<html>", "null", `{"version": "3"}`, oversized} {
		_, err := ask(t, "hi", 0, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
		assert.ErrorIs(t, err, rasa.ErrInvalidReply)
	}
	for _, code := range []int{http.StatusUnauthorized, http.StatusConflict, http.StatusTemporaryRedirect} {
		redirect := func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.RequestURI, code) }
		_, err := ask(t, "hi", 0, redirect)
		status, _ := errors.AsType[*rasa.StatusError](err)
		assert.Equal(t, &rasa.StatusError{StatusCode: code}, status)
	}
	_, err := ask(t, "hi", 50*time.Millisecond, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	assert.ErrorIs(t, err, context.DeadlineExceeded)

	unreached := func(http.ResponseWriter, *http.Request) { t.Error("it was sent") }
	_, err = ask(t, strings.Repeat("a", nlu.MaxTextLength+1), 0, unreached)
	assert.ErrorIs(t, err, nlu.ErrTooLong)

	_, err = rasa.New(nil, rasa.Options{})
	assert.ErrorContains(t, err, "BaseURL")
}
