package openai_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/nlu/llm/openai"
)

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

// taped returns options for a model that plays a tape. It records anew if DSTGEN_RECORD_FROM has a server's base URL.
func taped(t *testing.T, path string) openai.Options {
	url, open := os.Getenv("DSTGEN_RECORD_FROM"), os.Open
	if url != "" {
		open = os.Create
	}
	file, err := open(path)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, file.Close()) })
	transport := tape{player: json.NewDecoder(file)}
	if url != "" {
		transport = tape{recorder: json.NewEncoder(file)}
	}
	return openai.Options{BaseURL: cmp.Or(url, "http://127.0.0.1/v1"), Model: "local", HTTPClient: &http.Client{Transport: transport}}
}
