// Package openai is an [llm.Model] for any server with OpenAI's chat completions
// and structured outputs. It uses the official client, openai-go.
package openai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"

	"github.com/dstgen/dstgen/nlu/llm"
)

// Options say which model to call, and where. Fields may be added.
//
// Nothing is read from the environment, so that a key for one provider is never
// sent to another.
type Options struct {
	BaseURL string // required, such as "https://api.openai.com/v1"
	Model   string // required
	APIKey  string // empty for a server that needs none

	// Fields are set in the body of each request, as in {"temperature": 0}.
	// A nil value removes a field. A "max_tokens" or "max_completion_tokens" is doubled after a cut-off.
	Fields map[string]any

	// HTTPClient makes the requests. By default it is [http.DefaultClient].
	HTTPClient *http.Client
}

const (
	// maxBodySize leaves room for a reply's escapes, and for reasoning beside it.
	maxBodySize = 16 * llm.MaxReplySize

	// maxRetryDelay is as long as a user can be kept waiting for a rate limit.
	maxRetryDelay = 5 * time.Second
)

// A Model calls a server. It is safe for concurrent use.
type Model struct {
	name     string
	moreRoom []option.RequestOption // These double the limits of Fields.

	// These are closures so that printing a Model can't show its key.
	call   completeFunc
	redact func(string) string
}

type completeFunc func(
	context.Context, openai.ChatCompletionNewParams, ...option.RequestOption,
) (*openai.ChatCompletion, error)

// New checks the options and returns a model. It makes no request.
func New(options Options) (*Model, error) {
	base, err := url.Parse(options.BaseURL)
	switch {
	case err != nil || !isHTTP(base):
		return nil, errors.New("openai: BaseURL must be an http or https URL, such as https://api.openai.com/v1")
	case base.User != nil || base.RawQuery != "":
		return nil, errors.New("openai: BaseURL can't have a user or a query: give the key as APIKey")
	case options.Model == "":
		return nil, errors.New("openai: Model is required")
	}
	key := strings.TrimSpace(options.APIKey) // A key from a file ends in a line break.
	settings := []option.RequestOption{
		option.WithBaseURL(options.BaseURL),
		option.WithAPIKey(key),
		option.WithHTTPClient(cmp.Or(options.HTTPClient, http.DefaultClient)),
		option.WithMaxRetryDelay(maxRetryDelay),
		option.WithMiddleware(spareRetries, limitBody),
	}
	for _, name := range slices.Sorted(maps.Keys(options.Fields)) {
		if value := options.Fields[name]; value == nil {
			settings = append(settings, option.WithJSONDel(name))
		} else {
			settings = append(settings, option.WithJSONSet(name, value))
		}
	}
	// Unlike a whole client, a service doesn't read the environment.
	service := openai.NewChatCompletionService(settings...)
	redact := func(text string) string {
		if key == "" {
			return text
		}
		return strings.ReplaceAll(text, key, "<redacted>")
	}
	return &Model{name: options.Model, moreRoom: doubledLimits(options.Fields), call: service.New, redact: redact}, nil
}

func doubledLimits(fields map[string]any) (doubled []option.RequestOption) {
	for _, name := range []string{"max_tokens", "max_completion_tokens"} {
		if limit, err := strconv.ParseFloat(fmt.Sprint(fields[name]), 64); err == nil { // It may be any kind of number.
			doubled = append(doubled, option.WithJSONSet(name, 2*int64(limit)))
		}
	}
	return doubled
}

func isHTTP(u *url.URL) bool {
	return u.Host != "" && slices.Contains([]string{"http", "https"}, u.Scheme)
}

func limitBody(request *http.Request, next option.MiddlewareNext) (*http.Response, error) {
	response, err := next(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxBodySize)
	}
	return response, err
}

// Complete implements [llm.Model]. It tries twice more after a rate limit, a
// server's error or a lost connection, unless the server asks for a wait of more
// than five seconds. If the server answers with an error, that is a [*StatusError].
func (m *Model) Complete(ctx context.Context, request llm.Request) (llm.Reply, error) {
	var response *http.Response
	settings := []option.RequestOption{option.WithResponseInto(&response)}
	if request.FollowsCutOff {
		settings = append(settings, m.moreRoom...)
	}
	completion, err := m.call(ctx, m.params(request), settings...)
	if err != nil {
		return llm.Reply{}, m.explain(err, response)
	}
	if completion == nil || len(completion.Choices) == 0 {
		return llm.Reply{}, fmt.Errorf("openai: %w: it has no choices", llm.ErrInvalidReply)
	}
	choice, usage := completion.Choices[0], completion.Usage
	reply := llm.Reply{
		InputTokens:  int(usage.PromptTokens),
		ReusedTokens: int(usage.PromptTokensDetails.CachedTokens),
		OutputTokens: int(usage.CompletionTokens),
	}
	// A refusal's own words may quote the user, so they are left out. Gemini adds the filter's name to its reason.
	switch {
	case choice.Message.Refusal != "" || strings.HasPrefix(choice.FinishReason, "content_filter"):
		return reply, fmt.Errorf("openai: %w", llm.ErrRefused)
	case choice.FinishReason == "length":
		return reply, fmt.Errorf("openai: %w", llm.ErrTruncated)
	default:
		reply.Text = choice.Message.Content
		return reply, nil
	}
}

func (m *Model) params(request llm.Request) openai.ChatCompletionNewParams {
	params := openai.ChatCompletionNewParams{Model: m.name}
	if request.System != "" {
		params.Messages = append(params.Messages, openai.SystemMessage(request.System))
	}
	for _, message := range request.Messages {
		if message.Role == llm.Assistant {
			params.Messages = append(params.Messages, openai.AssistantMessage(message.Text))
		} else {
			params.Messages = append(params.Messages, openai.UserMessage(message.Text))
		}
	}
	if request.MaxTokens > 0 {
		params.MaxCompletionTokens = openai.Int(int64(request.MaxTokens))
	}
	if format := request.Format; format.Schema != nil {
		params.ResponseFormat.OfJSONSchema = &openai.ResponseFormatJSONSchemaParam{
			JSONSchema: openai.ResponseFormatJSONSchemaJSONSchemaParam{
				Name:        format.Name,
				Description: openai.String(format.Description),
				Schema:      format.Schema,
				Strict:      openai.Bool(true),
			},
		}
	}
	return params
}
