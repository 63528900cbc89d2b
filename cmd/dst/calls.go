package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
)

type (
	call    = bot.Call[runtime.State]
	handler = func(context.Context, *call) (bot.Outcome, error)
)

// newBot returns a bot with one handler for all its intents.
func newBot(conversations *store.Store[runtime.State], options bot.Options, handle handler) (*bot.Bot[runtime.State], error) {
	var parts []bot.Part[runtime.State]
	for _, intent := range conversations.Schema().Intents() {
		parts = append(parts, bot.HandleIntent(intent, handle))
	}
	return bot.New(conversations, options, parts...)
}

const callsTokenVariable = "DST_CALLS_TOKEN"

// callHandler posts each call to an address. If that is nil, each call succeeds.
func callHandler(address *string, log *slog.Logger) (handler, error) {
	if address == nil {
		return func(_ context.Context, c *call) (bot.Outcome, error) { return bot.Outcome{}, refuseRealCall(c) }, nil
	}
	target, err := url.Parse(*address)
	if err != nil || target.Host == "" || (target.Scheme != "http" && target.Scheme != "https") {
		return nil, cli.UsageError("--calls takes a URL that starts with http:// or https://")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.Proxy = nil              // The address comes from the flag alone.
	transport.DisableKeepAlives = true // A connection that the service has just closed would leave a call's outcome unknown.
	s := service{
		url:   target.String(),
		token: strings.TrimSpace(os.Getenv(callsTokenVariable)),
		log:   log,
		client: &http.Client{
			Transport:     transport,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	return s.call, nil
}

// refuseRealCall keeps a program that only pretends from reporting the success of a call that a crashed server really sent.
func refuseRealCall(c *call) error {
	if c.Attempt > 1 {
		return errors.New("a crash cut the call short, and there is no --calls to make it again")
	}
	return nil
}

// A service is the program that dst serve sends its calls to.
type service struct {
	url, token string
	client     *http.Client
	log        *slog.Logger
}

// inconclusive are the refusals that may come while another attempt with the same key is acting.
var inconclusive = []int{http.StatusRequestTimeout, http.StatusConflict, http.StatusTooEarly, http.StatusTooManyRequests}

func (s service) call(ctx context.Context, c *call) (bot.Outcome, error) {
	request, err := s.request(ctx, c)
	if err != nil {
		return bot.Outcome{}, err
	}
	response, err := s.client.Do(request)
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" && c.Attempt == 1 {
		s.log.ErrorContext(ctx, "the service can't be reached", "intent", c.Intent.Key(), "error", failure)
		return bot.Failed(""), nil // Nothing was sent.
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return bot.Outcome{}, failure.Err // The rest has the URL, whose query may hold a secret.
	}
	if err != nil {
		return bot.Outcome{}, err
	}
	defer response.Body.Close()

	class := response.StatusCode / 100
	isRefusal := class == 4 && !slices.Contains(inconclusive, response.StatusCode)
	if class != 2 && !isRefusal {
		return bot.Outcome{}, fmt.Errorf("the service answered with the status %d", response.StatusCode)
	}
	outcome, err := readOutcome(response.Body, c)
	if err != nil {
		s.log.WarnContext(ctx, "the body of the service's answer was left out", "intent", c.Intent.Key(), "error", err)
	}
	outcome.Failed = isRefusal
	return outcome, nil
}

func (s service) request(ctx context.Context, c *call) (*http.Request, error) {
	step := turnjson.DescribeStep(c.Dynamic(), runtime.Step{Kind: runtime.StepCall, Intent: c.Intent}, c.ID)
	body, err := json.Marshal(struct {
		Conversation string                   `json:"conversation"`
		Intent       string                   `json:"intent"`
		Arguments    map[string]string        `json:"arguments"`
		Lists        map[string]turnjson.List `json:"lists,omitempty"`
		Language     language.Tag             `json:"language,omitzero"`
	}{c.ID, step.Intent, step.Arguments, step.Lists, c.Language})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Idempotency-Key", c.Key)
	if s.token != "" {
		request.Header.Set("Authorization", "Bearer "+s.token)
	}
	return request, nil
}

// readOutcome reads what a service may add to its status. A body that isn't a JSON object adds nothing.
func readOutcome(body io.Reader, c *call) (outcome bot.Outcome, err error) {
	data, err := io.ReadAll(io.LimitReader(body, jsonl.MaxLine))
	if err != nil || !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return outcome, err
	}
	var answer struct {
		Reply  string         `json:"reply"`
		System []turnjson.Act `json:"system"`
	}
	if err := json.Unmarshal(data, &answer); err != nil {
		return outcome, jsonl.Explain(err)
	}
	outcome.Reply = answer.Reply
	line := turnjson.Line{System: answer.System, User: []turnjson.Act{}}
	turn, err := line.Read(c.Dynamic().Schema(), normalizers.Options{Now: c.Now})
	for _, act := range turn.System {
		outcome.Acts = append(outcome.Acts, act)
	}
	return outcome, err
}
