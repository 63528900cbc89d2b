// Package httpapi serves a bot over HTTP, for programs in other languages. It is what dst serve runs.
//
// The routes are described in OpenAPI at /openapi.json, and in docs/serving.md.
package httpapi

import (
	"cmp"
	"context"
	_ "embed" // for the description
	"errors"
	"log/slog"
	"net/http"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/internal/text/jsonl"
)

// Options configure a handler. With the zero Options it serves only its own machine.
type Options struct {
	// Token is the bearer token that each request for a conversation must have.
	Token string

	// AllowAnyone serves other machines without a token. Set it only behind your own authentication.
	AllowAnyone bool

	// Timeout bounds the work for a request, by default at 90 seconds. That outlasts a lease and
	// a call with the bot's defaults. A call that has begun is always seen through.
	Timeout time.Duration

	// Changes adds to each answer what its turn changed.
	Changes bool

	// Now gives the time of a turn that doesn't have its own. By default it is [time.Now].
	Now func() time.Time

	// Language is that of a turn that doesn't have its own. By default it is English.
	Language language.Tag

	// Logger is told of the errors that aren't the client's. By default it is [slog.Default].
	Logger *slog.Logger
}

const defaultTimeout = 90 * time.Second

//go:embed openapi.json
var description []byte

type server[S any] struct {
	bot *bot.Bot[S]
	Options
}

// New returns a handler for a bot's routes.
func New[S any](b *bot.Bot[S], options Options) http.Handler {
	options.Timeout = cmp.Or(options.Timeout, defaultTimeout)
	options.Logger = cmp.Or(options.Logger, slog.Default())
	if options.Now == nil {
		options.Now = time.Now
	}
	s := &server[S]{b, options}
	mux := http.NewServeMux()
	mux.Handle("POST /v1/conversations/{id}/turns", s.route(s.turn))
	mux.Handle("GET /v1/conversations/{id}", s.route(s.state))
	mux.Handle("DELETE /v1/conversations/{id}", s.route(s.delete))
	mux.Handle("GET /v1/conversations/{id}/history", s.route(s.history))
	mux.Handle("GET /v1/conversations/{id}/recording", s.route(s.recording))
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		setHeaders(w, "application/json")
		_, _ = w.Write(description) // A client that has gone can't be told.
	})
	return mux
}

// A route answers a request about one conversation, or returns an error before it has written anything.
type route func(w http.ResponseWriter, r *http.Request, id string) error

func (s *server[S]) route(serve route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), s.Timeout)
		defer cancel()
		id := r.PathValue("id")
		err := s.admit(w, r)
		if err == nil && !utf8.ValidString(id) {
			err = &refusal{http.StatusBadRequest, "the conversation's id isn't UTF-8"}
		}
		if err == nil {
			err = serve(w, r.WithContext(ctx), id)
		}
		if err != nil {
			s.refuse(w, r, err)
		}
	})
}

// A refusal is an error whose words are for the client.
type refusal struct {
	status int
	reason string
}

func (r *refusal) Error() string { return r.reason }

func (s *server[S]) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refused, isKnown := errors.AsType[*refusal](err)
	switch {
	case isKnown:
	case errors.Is(err, bot.ErrMessage):
		refused = &refusal{http.StatusBadRequest, err.Error()}
	case errors.Is(err, bot.ErrDeleted):
		refused = &refusal{http.StatusConflict, bot.ErrDeleted.Error()}
	default:
		if r.Context().Err() == nil {
			s.Logger.ErrorContext(r.Context(), "a request failed", "route", r.Pattern, "error", err)
		}
		w.Header().Set("Retry-After", "1")
		refused = &refusal{http.StatusServiceUnavailable, "the request failed, and the server's log says why: " +
			`send it again, with the same "message_id" if it is a turn`}
	}
	writeJSON(w, refused.status, struct {
		ID    string `json:"id,omitempty"`
		Error string `json:"error"`
	}{r.PathValue("id"), refused.reason})
}

// health reads from the store, since a bot can do nothing without that.
func (s *server[S]) health(w http.ResponseWriter, r *http.Request) {
	const patience = 2 * time.Second
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	if _, err := s.bot.Load(ctx, ""); err != nil { // No conversation has this id.
		s.refuse(w, r, err)
		return
	}
	writeJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

func setHeaders(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	setHeaders(w, "application/json")
	w.WriteHeader(status)
	_ = jsonl.NewEncoder(w).Encode(body) // A client that has gone can't be told.
}
