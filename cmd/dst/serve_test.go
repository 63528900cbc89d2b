package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/internal/cli"
)

func TestServeRefusesUnsafeFlags(t *testing.T) {
	t.Setenv(tokenVariable, "")
	for _, c := range []struct{ flag, value, want string }{
		{"--listen", "0.0.0.0:0", "needs a bearer token"},
		{"--listen", ":0", "needs a bearer token"},
		{"--calls", "", "starts with http"},
		{"--calls", "user:hunter2@localhost/calls", "starts with http"},
		{"--lease", "0s", "must be positive"},
	} {
		_, stderr, code := dst("", "serve", "--schema", travelSchema, c.flag, c.value)
		assert.Equal(t, cli.ExitUsage, code)
		assert.Contains(t, stderr, c.want)
		assert.NotContains(t, stderr, "hunter2")
	}
}

func TestServeReadsTheServicesAnswer(t *testing.T) {
	elsewhere := startLedger(t, func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") })
	statuses := make(chan int, 1)
	service := startLedger(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", elsewhere.url)
		w.WriteHeader(<-statuses)
		fmt.Fprint(w, `{"reply":"So says the desk.","system":[{"act":"inform","slot":"hotel-phone","value":"01632 960001"}]}`)
	})
	r := startServe(t, "--calls", service.url)
	for status, want := range map[int]bot.CallStatus{
		http.StatusCreated:             bot.CallSucceeded,
		http.StatusUnprocessableEntity: bot.CallFailed,
		http.StatusConflict:            bot.CallUnknown,
		http.StatusBadGateway:          bot.CallUnknown,
		http.StatusTemporaryRedirect:   bot.CallUnknown,
	} {
		id := strconv.Itoa(status)
		statuses <- status
		r.mustSay(t, id, "1", bookOldBell)
		answer := r.mustSay(t, id, "2", "yes")
		assert.Equal(t, []bot.CallRecord{{Intent: "hotel-BookRoom", Key: service.keysOf(id)[0], Status: want}}, answer.Calls)
		assert.Equal(t, want != bot.CallUnknown, answer.Replies[0] == "So says the desk.", answer.Replies)
	}
	assert.Contains(t, r.mustSay(t, "201", "3", "what is the hotel's phone number?").Replies[0], "01632 960001")
}

func TestAServiceThatIsDownHasNotActed(t *testing.T) {
	down := httptest.NewServer(nil)
	r := startServe(t, "--calls", down.URL)
	down.Close()
	r.mustSay(t, "ann", "1", bookOldBell)
	for range 2 { // A repeat has the calls too.
		assert.Equal(t, bot.CallFailed, r.mustSay(t, "ann", "2", "yes").Calls[0].Status)
	}
}

func TestAServerWithoutCallsInventsNoOutcome(t *testing.T) {
	flags := []string{"--store", "sqlite:" + filepath.Join(t.TempDir(), "bot.db"), "--lease", "200ms"}
	replicas := make(chan *replica, 1)
	service := startLedger(t, func(_ http.ResponseWriter, request *http.Request) {
		assert.NoError(t, (<-replicas).cmd.Process.Kill())
		<-request.Context().Done()
	})
	doomed := startServe(t, append(flags, "--calls", service.url)...)
	replicas <- doomed
	doomed.mustSay(t, "ann", "1", bookOldBell)
	_, err := doomed.say("ann", "2", "yes")
	require.Error(t, err)
	assert.Equal(t, bot.CallUnknown, startServe(t, flags...).mustSay(t, "ann", "2", "yes").Calls[0].Status)
}

func TestServeFinishesACallBeforeItStops(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no signal to send")
	}
	replicas := make(chan *replica, 1)
	service := startLedger(t, func(w http.ResponseWriter, request *http.Request) {
		assert.NoError(t, (<-replicas).cmd.Process.Signal(syscall.SIGTERM))
		slowly(w, request)
	})
	r := startServe(t, "--calls", service.url)
	replicas <- r
	r.mustSay(t, "ann", "1", bookOldBell)
	assert.Contains(t, r.mustSay(t, "ann", "2", "yes").Replies, booked)
	require.NoError(t, r.cmd.Wait())
}
