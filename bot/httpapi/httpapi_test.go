package httpapi_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/bot/httpapi"
	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func newBot(backend store.Backend) *bot.Bot[takeaway.State] {
	frontEnd, err := lexical.New(takeaway.Schema(), lexical.Options{Talk: true})
	if err != nil {
		log.Fatal(err)
	}
	succeed := func(context.Context, *bot.Call[takeaway.State]) (bot.Outcome, error) { return bot.Outcome{}, nil }
	b, err := bot.New(store.New[takeaway.State](backend, store.Options{}), bot.Options{FrontEnd: frontEnd},
		bot.HandleIntent(takeaway.Intents.Shop.Order.Intent, succeed),
		bot.HandleIntent(takeaway.Intents.Catering.RequestQuote.Intent, succeed))
	if err != nil {
		log.Fatal(err)
	}
	return b
}

func Example() {
	handler := httpapi.New(newBot(new(memory.Backend)), httpapi.Options{Token: "secret"})

	request := httptest.NewRequest(http.MethodPost, "/v1/conversations/ann/turns", strings.NewReader(`{"text":"a large pizza"}`))
	request.Header.Set("Authorization", "Bearer secret")
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)

	var answer struct{ Replies, Suggestions []string }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Replies, answer.Suggestions)
	// Output: [Is that for delivery or collection?] [delivery collection]
}

const (
	ann   = "/v1/conversations/ann"
	turns = "POST " + ann + "/turns"
)

type client struct {
	t   *testing.T
	url string
}

func serve(t *testing.T, backend store.Backend, options httpapi.Options) client {
	options.Logger = slog.New(slog.DiscardHandler)
	server := httptest.NewServer(httpapi.New(newBot(backend), options))
	t.Cleanup(server.Close)
	return client{t, server.URL}
}

// do takes each header as "Name: value".
func (c client) do(route, body string, headers ...string) (status int, answer string) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.url+path, strings.NewReader(body))
	require.NoError(c.t, err)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(c.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(c.t, err)
	return response.StatusCode, string(data)
}

func (c client) ok(route, body string) string {
	status, answer := c.do(route, body)
	require.Equal(c.t, http.StatusOK, status, answer)
	return answer
}

// describedBy returns a function that checks some JSON against a schema of the description, and that this has each of its members.
func describedBy(t *testing.T, description string) func(name, text string) {
	parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(description))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("openapi.json", parsed))
	return func(name, text string) {
		strict := map[string]any{"$ref": "openapi.json#/components/schemas/" + name, "unevaluatedProperties": false}
		_ = compiler.AddResource(name, strict) // It is an error only the second time.
		schema, err := compiler.Compile(name)
		require.NoError(t, err)
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		require.NoError(t, err)
		assert.NoError(t, schema.Validate(value), text)
	}
}

func TestAConversationFitsTheDescription(t *testing.T) {
	c := serve(t, new(memory.Backend), httpapi.Options{Changes: true})
	fits := describedBy(t, c.ok("GET /openapi.json", ""))
	var answer string
	for _, body := range []string{
		`{"text":"two large pizzas with ham and no olives","now":"2026-03-04T10:00:00Z"}`,
		`{"user":[{"act":"inform","slot":"shop-method","value":"collection","conf":0.9}]}`,
		`{"system":[{"act":"set","slot":"shop-phone","value":"07700900461"}],"text":"Ann Lee"}`,
		`{"text":"help"}`, `{"text":"qqq"}`,
		`{"message_id":"y","user":[{"act":"affirm"}]}`,
		`{"message_id":"y","user":[{"act":"affirm"}]}`,
	} {
		fits("Turn", body)
		answer = c.ok(turns, body)
		fits("Answer", answer)
		fits("State", c.ok("GET "+ann, ""))
	}
	assert.Contains(t, answer, `"repeated":true`)
	assert.Contains(t, answer, "Your request to order pizza went through.")
	fits("History", c.ok("GET "+ann+"/history", ""))
	assert.Equal(t, 6, strings.Count(c.ok("GET "+ann+"/recording", ""), "\n"))
	_, refusal := c.do(turns, "{")
	fits("Error", refusal)

	status, _ := c.do("DELETE "+ann, "")
	assert.Equal(t, http.StatusNoContent, status)
	assert.Contains(t, c.ok("GET "+ann, ""), `"turn":0`)
	assert.JSONEq(t, `{"id":"ann","turns":[]}`, c.ok("GET "+ann+"/history", ""))
}

func TestBadBodiesStoreNothing(t *testing.T) {
	c := serve(t, new(memory.Backend), httpapi.Options{})
	for body, want := range map[string]string{
		"":                            "400 .*the body is empty",
		`{"text":5}`:                  "400 .*must be a string",
		`{"text":"hi"} {"text":"hi"}`: "400 ",
		`{"text":"hi","now":"noon"}`:  "400 .*now",
		`{"user":[{"act":"request","slot":"x"}]}`:        `400 .*slot`,
		`{"text":"` + strings.Repeat("a", 20<<10) + `"}`: "400 .*16 KiB",
		`{"text":"` + strings.Repeat("a", 1<<20) + `"}`:  "413 .*1 MiB",
	} {
		status, answer := c.do(turns, body)
		assert.Regexp(t, want, fmt.Sprint(status, " ", answer))
	}
	assert.Contains(t, c.ok(turns, "\ufeff{\r\n\"text\": \"hi\"\r\n}\r\n"), `"turn":1`)
}

func TestAccess(t *testing.T) {
	for _, c := range []struct {
		options httpapi.Options
		header  string
		want    int
	}{
		{httpapi.Options{}, "Host: localhost", http.StatusOK},
		{httpapi.Options{}, "Host: bot.example", http.StatusForbidden},
		{httpapi.Options{}, "Origin: https://page.example", http.StatusForbidden},
		{httpapi.Options{AllowAnyone: true}, "Host: bot.example", http.StatusOK},
		{httpapi.Options{Token: "t"}, "Accept: */*", http.StatusUnauthorized},
		{httpapi.Options{Token: "t"}, "Authorization: Bearer u", http.StatusUnauthorized},
		{httpapi.Options{Token: "t"}, "Authorization: bearer t", http.StatusOK},
	} {
		server := serve(t, new(memory.Backend), c.options)
		status, _ := server.do(turns, `{"text":"hi"}`, c.header)
		assert.Equal(t, c.want, status, c.header)
		server.ok("GET /healthz", "")
	}
}

type brokenStore struct{ store.Backend }

func (brokenStore) Get(context.Context, string) ([]byte, int64, error) {
	return nil, 0, errors.New("db7 refused the connection")
}

func TestAFailingStoreIsWorthARetry(t *testing.T) {
	c := serve(t, brokenStore{}, httpapi.Options{})
	for _, route := range []string{turns, "GET /healthz"} {
		status, answer := c.do(route, `{"text":"hi"}`)
		assert.Equal(t, http.StatusServiceUnavailable, status)
		assert.NotContains(t, answer, "db7")
	}
}
