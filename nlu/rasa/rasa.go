// Package rasa turns what Rasa's NLU made of an utterance into hypotheses.
//
// A [Reader] reads a reply of the endpoint /model/parse, and a [FrontEnd] also
// fetches it from a server. Intents and entities find their place in the schema by
// name, and a [Mapping] gives the exceptions. docs/rasa.md is the manual.
package rasa

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/dstgen/dstgen/nlu"
)

// Options say where a Rasa server is. Fields may be added.
type Options struct {
	BaseURL string // required, such as "http://localhost:5005"
	Token   string // the server's --auth-token, if it has one

	// Timeout limits a request. It is 10 seconds by default.
	Timeout time.Duration

	// HTTPClient makes the requests. By default it is [http.DefaultClient].
	HTTPClient *http.Client
}

const defaultTimeout = 10 * time.Second

// A FrontEnd is an [nlu.FrontEnd] that asks a Rasa server. It is safe for concurrent use.
type FrontEnd struct {
	reader   *Reader
	endpoint *url.URL
	client   *http.Client
	timeout  time.Duration
}

// A StatusError is an answer of the server other than 200. It leaves out the
// body, which may quote the user. Fields may be added.
type StatusError struct {
	StatusCode int
}

func (e *StatusError) Error() string {
	text := fmt.Sprintf("rasa: the server answered %d %s", e.StatusCode, http.StatusText(e.StatusCode))
	if e.StatusCode == http.StatusNotFound {
		text += ": run it with --enable-api"
	}
	return text
}

// New checks the options and returns a front end. It makes no request.
func New(reader *Reader, options Options) (*FrontEnd, error) {
	base, err := url.Parse(options.BaseURL)
	if err != nil || !isHTTP(base) {
		return nil, errors.New("rasa: BaseURL must be an http or https URL, such as http://localhost:5005")
	}
	if reader == nil {
		return nil, errors.New("rasa: the reader is nil")
	}
	endpoint := base.JoinPath("model", "parse")
	if options.Token != "" {
		query := endpoint.Query()
		query.Set("token", options.Token)
		endpoint.RawQuery = query.Encode()
	}
	// A redirect would pass the token on, in the Referer.
	client := *cmp.Or(options.HTTPClient, http.DefaultClient)
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &FrontEnd{
		reader:   reader,
		endpoint: endpoint,
		client:   &client,
		timeout:  cmp.Or(options.Timeout, defaultTimeout),
	}, nil
}

func isHTTP(u *url.URL) bool {
	return u.Host != "" && slices.Contains([]string{"http", "https"}, u.Scheme)
}

// Understand implements [nlu.FrontEnd]. After a time-out, its error wraps
// [context.DeadlineExceeded].
func (f *FrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	if _, err := f.reader.check(in); err != nil {
		return nlu.Result{}, err
	}
	text := withoutLeadingSlash(in.Text)
	if text == "" {
		return nlu.Result{}, nil
	}
	reply, err := f.parse(ctx, text)
	if err != nil {
		return nlu.Result{}, err
	}
	in.Text = text
	return f.reader.Read(in, reply)
}

// withoutLeadingSlash keeps a user from giving Rasa an order: it takes "/affirm"
// as one to report that intent with full confidence.
func withoutLeadingSlash(text string) string {
	return strings.TrimLeftFunc(text, func(r rune) bool {
		return r == '/' || unicode.IsSpace(r) || unicode.IsControl(r)
	})
}

func (f *FrontEnd) parse(ctx context.Context, text string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, f.timeout)
	defer cancel()
	body, _ := json.Marshal(map[string]string{"text": text}) // A string always encodes.
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, f.endpoint.String(), bytes.NewReader(body))
	if err != nil {
		return nil, withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := f.client.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, &StatusError{response.StatusCode}
	}
	reply, err := io.ReadAll(io.LimitReader(response.Body, MaxReplySize+1))
	if err != nil {
		return nil, withoutURL(err)
	}
	return reply, nil
}

// withoutURL keeps the token out of an error.
func withoutURL(err error) error {
	if e, ok := errors.AsType[*url.Error](err); ok {
		err = e.Err
	}
	return fmt.Errorf("rasa: %w", err)
}
