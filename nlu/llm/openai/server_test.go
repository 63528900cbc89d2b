package openai_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/testutil/stricttest"
)

// A request is what the server was sent.
type request struct {
	header http.Header
	body   string

	Model     string
	Messages  []struct{ Role, Content string }
	MaxTokens int `json:"max_completion_tokens"`
	Format    struct {
		Type   string
		Schema struct {
			Name   string
			Strict bool
			Schema json.RawMessage
		} `json:"json_schema"`
	} `json:"response_format"`
}

// A server holds each request to the providers' rules, and plays its answers in
// order. It repeats the last.
type server struct {
	*httptest.Server
	mu       sync.Mutex
	requests []request
}

func newServer(t *testing.T, answers ...http.HandlerFunc) *server {
	s := &server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got := request{header: r.Header, body: string(body)}
		assert.Equal(t, "POST /v1/chat/completions", r.Method+" "+r.URL.Path)
		assert.NoError(t, json.Unmarshal(body, &got))
		check(t, got)
		s.mu.Lock()
		s.requests = append(s.requests, got)
		answer := answers[min(len(s.requests), len(answers))-1]
		s.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *server) seen() []request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

func check(t *testing.T, r request) {
	assert.Equal(t, "test-model", r.Model)
	assert.Equal(t, "json_schema", r.Format.Type)
	assert.True(t, r.Format.Schema.Strict)
	_, err := stricttest.Compile(r.Format.Schema.Name, r.Format.Schema.Schema)
	assert.NoError(t, err)
	roles := ""
	for _, message := range r.Messages {
		roles += message.Role + " "
		assert.NotEmpty(t, message.Content)
	}
	assert.Regexp(t, `^system user (assistant user )*$`, roles)
}

func send(status int, contentType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		if w.Header().Get("Retry-After") == "" {
			w.Header().Set("Retry-After", "0")
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func finish(reason, field, text string) http.HandlerFunc {
	body, _ := json.Marshal(map[string]any{"object": "chat.completion", "choices": []any{
		map[string]any{"finish_reason": reason, "message": map[string]string{"role": "assistant", field: text}},
	}})
	return send(http.StatusOK, "application/json", string(body))
}

func say(text string) http.HandlerFunc { return finish("stop", "content", text) }

// fail quotes the key, as providers do.
func fail(status int, code string) http.HandlerFunc {
	return send(status, "application/json", `{"error": {"message": "Your key is `+key+`", "code": "`+code+`"}}`)
}

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
