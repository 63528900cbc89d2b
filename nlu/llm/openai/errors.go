package openai

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/nlu/llm"
)

// A StatusError is an error that the server answered with. It leaves out the
// server's message, which may quote the key or the user. Fields may be added.
type StatusError struct {
	StatusCode int
	Code       string // such as "model_not_found", if the server gave one
	Param      string // the field of the request that it objects to, if it said
	Type       string // such as "exceed_context_size_error"; llama.cpp and Ollama give the cause only here
}

func (e *StatusError) Error() string {
	status := fmt.Sprintf("%d %s %s %s", e.StatusCode, http.StatusText(e.StatusCode), cmp.Or(e.Code, e.Type), e.Param)
	return "openai: the server answered " + strings.Join(strings.Fields(status), " ")
}

// Unwrap returns the error of the llm package that e amounts to, or nil.
func (e *StatusError) Unwrap() error {
	switch {
	case e.Code == outOfQuota || e.Type == outOfQuota: // It comes as a rate limit, but no wait will cure it.
		return nil
	case e.Code == "content_filter":
		return llm.ErrRefused
	case e.StatusCode == http.StatusTooManyRequests:
		return llm.ErrRateLimited
	case e.StatusCode == http.StatusRequestTimeout || e.StatusCode == http.StatusGatewayTimeout:
		return llm.ErrTimeout
	}
	return nil
}

const outOfQuota = "insufficient_quota"

// spareRetries tells the client not to send again a request that the account can't pay for.
func spareRetries(request *http.Request, next option.MiddlewareNext) (*http.Response, error) {
	response, err := next(request)
	if err != nil || response.StatusCode != http.StatusTooManyRequests {
		return response, err
	}
	body, _ := io.ReadAll(response.Body) // The status stands without the rest.
	_ = response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	if bytes.Contains(body, []byte(strconv.Quote(outOfQuota))) {
		response.Header.Set("X-Should-Retry", "false")
	}
	return response, nil
}

// cutOffMessage is all that tells a reasoning model's cut-off from any other bad request.
const cutOffMessage = "Could not finish the message because max_tokens"

// identifier matches a code or the name of a field, which is too short and plain to quote the user.
var identifier = regexp.MustCompile(`^[\w.\[\]]{1,64}$`)

// explain replaces an error of the client, which may hold the request and its key.
func (m *Model) explain(err error, response *http.Response) error {
	if response != nil && response.StatusCode >= http.StatusBadRequest {
		status := &StatusError{StatusCode: response.StatusCode}
		if e, ok := errors.AsType[*openai.Error](err); ok {
			if strings.Contains(e.Message, cutOffMessage) {
				return fmt.Errorf("%w: %w", status, llm.ErrTruncated)
			}
			if e.Code != strconv.Itoa(status.StatusCode) { // llama.cpp repeats the status there.
				status.Code = identifier.FindString(m.redact(e.Code))
			}
			status.Type = identifier.FindString(m.redact(e.Type))
			status.Param = identifier.FindString(m.redact(e.Param))
		}
		return status
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		const kibibyte = 1 << 10
		return fmt.Errorf("openai: %w: its body is longer than %d KiB", llm.ErrInvalidReply, maxBodySize/kibibyte)
	}
	const maxText = 300
	text := llmschema.Line(m.redact(err.Error()), maxText)
	network, isNetwork := errors.AsType[net.Error](err)
	networkTimedOut := isNetwork && network.Timeout()
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("openai: %w", context.Canceled)
	case errors.Is(err, context.DeadlineExceeded) || networkTimedOut:
		return fmt.Errorf("openai: %w: %w", llm.ErrTimeout, context.DeadlineExceeded)
	case response != nil && !isNetwork:
		return fmt.Errorf("openai: %w: %s", llm.ErrInvalidReply, text)
	}
	return errors.New("openai: " + text)
}
