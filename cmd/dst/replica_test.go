package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
)

// A replica is a running dst serve.
type replica struct {
	cmd    *exec.Cmd
	url    string
	client *http.Client
}

func startServe(tb testing.TB, flags ...string) *replica {
	cmd := command(tb, append([]string{"serve", "--schema", travelSchema, "--listen", "127.0.0.1:0"}, flags...)...)
	pipe, err := cmd.StderrPipe()
	require.NoError(tb, err)
	require.NoError(tb, cmd.Start())
	tb.Cleanup(func() { _ = cmd.Wait() })
	log := bufio.NewReader(pipe)
	first, _ := log.ReadString('\n')
	url, isListening := strings.CutPrefix(strings.TrimSpace(first), "listening on ")
	require.True(tb, isListening, first)
	go func() { _, _ = io.Copy(os.Stderr, log) }()
	return &replica{cmd, url, &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}}
}

type served struct {
	Turn     int
	Repeated bool
	Replies  []string
	Calls    []bot.CallRecord
	Turns    []bot.Turn
	Error    string
}

func (r *replica) say(id, messageID, text string) (served, error) {
	return r.request(http.MethodPost, "/v1/conversations/"+id+"/turns", fmt.Sprintf(`{"message_id":%q,"text":%q}`, messageID, text))
}

func (r *replica) history(id string) (served, error) {
	return r.request(http.MethodGet, "/v1/conversations/"+id+"/history", "")
}

func (r *replica) request(method, path, body string) (answer served, err error) {
	request, err := http.NewRequest(method, r.url+path, strings.NewReader(body))
	if err != nil {
		return answer, err
	}
	response, err := r.client.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	err = json.NewDecoder(response.Body).Decode(&answer)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, answer.Error)
	}
	return answer, err
}

func (r *replica) mustSay(t *testing.T, id, messageID, text string) served {
	answer, err := r.say(id, messageID, text)
	require.NoError(t, err)
	return answer
}

const (
	bookOldBell = "book the Old Bell for Friday"
	booked      = "Done. Your request to book a hotel room went through."
)

// A ledger is a service for --calls. It notes each call's key before it acts.
type ledger struct {
	url  string
	mu   sync.Mutex
	keys map[string][]string // by conversation
}

func startLedger(t *testing.T, act http.HandlerFunc) *ledger {
	l := &ledger{keys: map[string][]string{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			Conversation, Intent string
			Arguments            map[string]string
		}
		body, _ := io.ReadAll(r.Body)
		if json.Unmarshal(body, &call) != nil {
			return // Its sender was killed.
		}
		assert.Equal(t, "hotel-BookRoom", call.Intent)
		assert.Equal(t, map[string]string{"hotel-name": "The Old Bell", "hotel-day": "friday", "hotel-guests": "1"}, call.Arguments)
		l.mu.Lock()
		l.keys[call.Conversation] = append(l.keys[call.Conversation], r.Header.Get("Idempotency-Key"))
		l.mu.Unlock()
		act(w, r)
	}))
	t.Cleanup(server.Close)
	l.url = server.URL
	return l
}

func (l *ledger) keysOf(id string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.keys[id]
}
