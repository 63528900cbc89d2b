package rasa_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/rasa"
	"github.com/dstgen/dstgen/runtime"
)

// replay serves the replies that scripts/rasa/run recorded, and returns its URL and their number.
func replay(t *testing.T) (url string, count int) {
	t.Helper()
	data, err := os.ReadFile("testdata/replies.jsonl")
	require.NoError(t, err)
	replies := map[string][]byte{}
	for line := range bytes.Lines(data) {
		var reply struct{ Text string }
		require.NoError(t, json.Unmarshal(line, &reply))
		replies[reply.Text] = line
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Text string }
		body, _ := io.ReadAll(r.Body)
		assert.NoError(t, json.Unmarshal(body, &request))
		_, _ = w.Write(replies[request.Text])
	}))
	t.Cleanup(server.Close)
	return server.URL, len(replies)
}

// situation returns the state that a recorded message is said in.
func situation(t *testing.T, name string) runtime.State {
	t.Helper()
	asked := func(question travel.SystemAct, said ...travel.Hypothesis) runtime.State {
		var s travel.State
		require.NoError(t, s.Update(said...))
		require.NoError(t, s.Say(question))
		return s.Dynamic()
	}
	switch name {
	case "travel":
		return runtime.NewState(travel.Schema())
	case "which day":
		return asked(hotel.Day.Ask(), hotel.BookRoom.Start(1))
	case "how many":
		return asked(hotel.Guests.Ask(), hotel.BookRoom.Start(1))
	case "where from":
		return asked(taxi.From.Ask(), taxi.BookTaxi.Start(1))
	case "where to":
		return asked(taxi.To.Ask(), taxi.BookTaxi.Start(1))
	case "read back":
		var s travel.State
		require.NoError(t, s.Update(hotel.BookRoom.Start(1), hotel.Name.Inform("Linden Lodge", 0.9),
			hotel.Day.Inform(hotel.DayFriday, 0.9), hotel.Guests.Inform(2, 0.9)))
		require.NoError(t, s.Take(s.Next()))
		return s.Dynamic()
	case "takeaway":
		return runtime.NewState(takeaway.Schema())
	case "one pizza":
		return ordering(t, 1).Dynamic()
	case "two pizzas":
		return ordering(t, 2).Dynamic()
	default:
		require.Equal(t, "which size", name)
		s := ordering(t, 0)
		require.NoError(t, s.Update(shop.Pizzas.AddRecord(0.9)))
		require.NoError(t, s.Take(s.Next()))
		return s.Dynamic()
	}
}

var decoration = regexp.MustCompile(`inform |\b(hotel|taxi|shop|catering)-|pizzas\[|"| \([\d.e-]+\)| as a guess`)

// judge compares a result with the acts that the user meant. It is "wrong" if it has another act that needs
// no confirming, and "missed" if it lacks one and gives no sign of that.
func judge(state runtime.State, result nlu.Result, meant []string) string {
	hasDoubt := len(result.Rejected) > 0
	var heard []string
	for _, h := range result.Hypotheses {
		act := strings.ReplaceAll(decoration.ReplaceAllString(h.String(), ""), "]", "")
		_, hasValue := h.Value()
		switch {
		case h.Kind() == runtime.UserUnclear, hasValue && (h.IsGuess() || h.Confidence() < state.ConfirmThreshold(h.Slot())):
			hasDoubt = true
		case slices.Contains(meant, act):
			heard = append(heard, act)
		case !slices.Contains(meant, "?"+act):
			return "wrong"
		}
	}
	isOfSlot := func(r nlu.Rejection) bool { return r.Slot != nil }
	isMissing := func(act string) bool { return act != "" && act[0] != '?' && !slices.Contains(heard, act) }
	switch {
	case !slices.ContainsFunc(meant, isMissing) && !slices.ContainsFunc(result.Rejected, isOfSlot):
		return "right"
	case hasDoubt:
		return "asked"
	default:
		return "missed"
	}
}

func TestRecordedReplies(t *testing.T) {
	url, count := replay(t)
	data, err := os.ReadFile("testdata/meanings.txt")
	require.NoError(t, err)
	outcomes := map[string]int{}
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(strings.TrimSpace(line), " | ")
		if len(fields) == 1 {
			continue
		}
		want, state, text, meant := fields[0], situation(t, fields[1]), fields[2], strings.Split(fields[3], ", ")
		reader, err := rasa.NewReader(state.Schema(), rasa.Mapping{})
		require.NoError(t, err)
		frontEnd, err := rasa.New(reader, rasa.Options{BaseURL: url})
		require.NoError(t, err)
		result, err := nlu.Update(t.Context(), frontEnd, nlu.Input{Text: text, State: state.Clone(), Options: monday})
		require.NoError(t, err, text)
		outcome := judge(state, result, meant)
		assert.Equal(t, want, outcome, "%s: %v", text, result.Hypotheses)
		outcomes[outcome]++
		count--
	}
	assert.Zero(t, count, "each reply has a meaning")
	t.Log(outcomes)
}
