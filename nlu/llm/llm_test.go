package llm_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var monday = normalizers.Options{Now: time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)}

// A script is a model that gives its replies in order, and then repeats the last.
type script struct {
	replies  []string
	requests []llm.Request
}

func (s *script) Complete(_ context.Context, request llm.Request) (llm.Reply, error) {
	s.requests = append(s.requests, request)
	return llm.Reply{Text: s.replies[min(len(s.requests), len(s.replies))-1]}, nil
}

// changes writes a reply from items such as "inform hotel-day next Friday".
func changes(items ...string) string {
	list := []map[string]string{}
	for _, item := range items {
		op, rest, _ := strings.Cut(item, " ")
		slot, value, _ := strings.Cut(rest, " ")
		list = append(list, map[string]string{"op": op, "slot": slot, "value": value})
	}
	data, _ := json.Marshal(map[string]any{"changes": list})
	return string(data)
}

// understand also checks that the state is untouched, and accepts the result.
func understand(t *testing.T, in nlu.Input, replies ...string) (nlu.Result, []llm.Request) {
	t.Helper()
	model, before := &script{replies: replies}, in.State.Clone()
	in.Options = in.Options.Or(monday)
	result, err := llm.New(model, llm.Options{}).Understand(t.Context(), in)
	require.NoError(t, err)
	require.True(t, before.Equal(in.State))
	require.NoError(t, before.Update(result.Hypotheses...))
	return result, model.requests
}

func show(result nlu.Result) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(result.Hypotheses), "[]"), `"`, "")
}

func TestChanges(t *testing.T) {
	for _, c := range []struct{ text, reply, want string }{
		{"not Thursday, Friday", changes("deny hotel-day thursday", "inform hotel-day friday"),
			"deny hotel-day=thursday (0.9) inform hotel-day=friday (0.9)"},
		{"yes", changes("affirm", "negate", "select"), "affirm (0.9) negate (0.9) select (0.9)"},
		{"a room, no cab", changes("intent hotel-BookRoom", "cancel taxi-BookTaxi"),
			"intent hotel-BookRoom (0.9) cancel taxi-BookTaxi (0.9)"},
		{"any price, no idea where", changes("dontcare hotel-price", "unknown hotel-area"),
			"dontcare hotel-price (0.9) unknown hotel-area (0.9)"},
		{"their number?", changes("request hotel-phone"), "request hotel-phone"},
		{"take me there", changes("refer taxi-to hotel-name"), "refer taxi-to=hotel-name (0.9)"},
		{"downtown", changes("INFORM Hotel-Area CENTRE"), "inform hotel-area=centre (0.9)"},
		{"next Friday at 7pm", changes("inform taxi-date next Friday", "inform taxi-time 19:00"),
			"inform taxi-date=2027-03-12 (0.9) inform taxi-time=19:00 (0.9)"},
		{"two of us", `{"changes": [{"op": "inform", "slot": "hotel-guests", "value": 2}]}`,
			"inform hotel-guests=2 (0.9)"},
		{"to King’s  Cross", changes("inform taxi-to king's cross"), "inform taxi-to=king's cross (0.9)"},
		{"到北京站", changes("inform taxi-to 北京"), "inform taxi-to=北京 (0.9)"},
		{"north", "Here:\n```json\n" + changes("inform hotel-area north") + "\n```\n", "inform hotel-area=north (0.9)"},
		{"```a```", changes("inform taxi-to ```a```"), "inform taxi-to=```a``` (0.9)"},
		{"hm", changes("inform taxi-to null", "inform hotel-area None", "inform taxi-time N/A", "inform taxi-from"), ""},
		{"hm", `{"changes": [{"op": "inform", "slot": "taxi-to", "value": null}]}`, ""},

		// The utterance doesn't support these.
		{"a room", changes("inform hotel-area north", "dontcare hotel-price", "refer taxi-to hotel-name"),
			"inform hotel-area=north (0.5) dontcare hotel-price (0.5) refer taxi-to=hotel-name (0.5)"},
		{"at 5", changes("inform taxi-time 17:00"), "inform taxi-time=17:00 (0.5)"},
		{"next Friday", changes("inform taxi-date Friday"), "inform taxi-date=2027-03-05 (0.5)"},
		{"it was 1.50", changes("inform taxi-fare 50"), "inform taxi-fare=50 GBP (0.5)"},
		{"to Yorkshire", changes("inform taxi-to York"), "inform taxi-to=York (0.5)"},
	} {
		var s travel.State
		in := nlu.Input{Text: c.text, State: s.Dynamic(), Services: travel.Schema().Services()}
		result, requests := understand(t, in, c.reply)
		assert.Equal(t, c.want, show(result), c.text)
		assert.Len(t, requests, 1, c.text)
		assert.Empty(t, result.Rejected, c.text)
	}
}

func TestAwkwardSlots(t *testing.T) {
	schema := runtime.MustSchema(&runtime.Service{Name: "s", Slots: []*runtime.Slot{
		{Name: "sauce", Type: runtime.TypeEnum, Values: []normalizers.Term{{Name: "None"}, {Name: "a"}, {Name: "A"}}},
		{Name: "has_wifi", Type: runtime.TypeBool},
		{Name: "allergy"},
		{Name: "lax", ConfirmThreshold: runtime.Some[float32](0.2)},
	}})
	for _, c := range []struct{ text, change, want string }{
		{"none, thanks", "inform s-sauce none", "inform s-sauce=None (0.9)"},
		{"A", "inform s-sauce A", "inform s-sauce=A (0.9)"},
		{"with wifi", "inform s-has_wifi True", "inform s-has_wifi=true (0.9)"},
		{"yes", "inform s-has_wifi true", "inform s-has_wifi=true (0.5)"},
		{"none", "inform s-allergy none", "inform s-allergy=none (0.5)"},
		{"hello", "inform s-allergy none", ""},
		{"hello", "inform s-lax x", "inform s-lax=x (0.18)"},
	} {
		state := runtime.NewState(schema)
		require.NoError(t, state.Say(schema.Slots()[2].Ask()))
		result, _ := understand(t, nlu.Input{Text: c.text, State: state}, changes(c.change))
		assert.Equal(t, c.want, show(result), c.text)
	}
}

func TestARepeatedGuessStaysUnconfirmed(t *testing.T) {
	var s travel.State
	model := &script{replies: []string{changes("inform hotel-area north", "dontcare hotel-price")}}
	frontEnd := llm.New(model, llm.Options{})
	for range 3 {
		_, err := nlu.Update(t.Context(), frontEnd, nlu.Input{Text: "a hotel", State: s.Dynamic()})
		require.NoError(t, err)
	}
	assert.Equal(t, float32(0.5), s.Hotel.Area.Confidence())
	assert.Equal(t, float32(0.5), s.Hotel.Price.Confidence())
}

func TestAServiceGetsItsSlotsInTheTurnThatStartsIt(t *testing.T) {
	var s travel.State
	require.NoError(t, s.Update(hotel.Area.Inform(hotel.AreaNorth, 0.9)))
	full := changes("intent taxi-BookTaxi", "inform taxi-to the station", "inform taxi-time at 5")
	const want = "intent taxi-BookTaxi (0.9) inform taxi-to=the station (0.9) unclear taxi-time unclear taxi-time=05:00|17:00"

	result, requests := understand(t, nlu.Input{Text: "a taxi to the station at 5", State: s.Dynamic()}, full)
	assert.Equal(t, want, show(result))
	assert.Len(t, requests, 1, "the utterance names the service, and an ambiguous time gets no retry")
	require.Len(t, result.Rejected, 1)
	assert.Equal(t, taxi.Time.Slot(), result.Rejected[0].Slot)

	for _, first := range []string{"open taxi", "intent taxi-BookTaxi", "inform taxi-destination the station"} {
		in := nlu.Input{Text: "a cab to the station at 5", State: s.Dynamic()}
		result, requests = understand(t, in, changes(first), "{", full)
		assert.Equal(t, want, show(result))
		require.Len(t, requests, 3, "opening doesn't use up the retry")
		assert.Contains(t, requests[0].System, "taxi-BookTaxi")
		sent := fmt.Sprintf("%s", []any{requests[0].System, requests[0].Format, requests[0].Messages})
		assert.NotContains(t, sent, "taxi-to")
		assert.Contains(t, requests[0].Messages[0].Text, "hotel-guests")
		assert.Contains(t, requests[1].Messages[0].Text, "taxi-to")
	}
}

func TestRetry(t *testing.T) {
	for reply, want := range map[string]string{
		changes("inform hotel-aera north"):       `unknown slot "hotel-aera"`,
		changes("intent hotel-Dance"):            `unknown intent "hotel-Dance"`,
		changes("open spa"):                      `unknown service "spa"`,
		changes("open hotel"):                    "only opens services",
		changes("set hotel-area north"):          `"set"`,
		changes(""):                              "op: it is empty",
		changes("refer hotel-guests hotel-name"): "can't refer",
		"Sorry, I can't send " + changes():       "isn't the JSON",
		"":                                       "isn't the JSON",
		"null":                                   `no list "changes"`,
		`{"changes": {}}`:                        "reply.changes can't be a JSON object",
		`{"changes": [{"value": []}]}`:           "must be a string",
		changes(make([]string, 257)...):          "more than 256 changes",
		strings.Repeat("x", llm.MaxReplySize+1):  "longer than 64 KiB",
	} {
		var s travel.State
		in := nlu.Input{Text: "a hotel in the north", State: s.Dynamic()}
		result, requests := understand(t, in, reply, changes("inform hotel-area north"))
		assert.Equal(t, "inform hotel-area=north (0.9)", show(result))
		assert.Empty(t, result.Rejected)
		require.Len(t, requests, 2)
		require.Len(t, requests[1].Messages, 3)
		assert.Equal(t, requests[0].Messages[0], requests[1].Messages[0])
		assert.Contains(t, requests[1].Messages[2].Text, want)

		model := &script{replies: []string{reply}}
		_, err := nlu.Update(t.Context(), llm.New(model, llm.Options{}), in)
		assert.ErrorIs(t, err, llm.ErrInvalidReply)
		assert.ErrorContains(t, err, want)
		assert.Len(t, model.requests, 2)
		assert.Equal(t, travel.State{}, s)
	}
}

func TestAValueThatIsStillWrongIsRejected(t *testing.T) {
	var s travel.State
	result, requests := understand(t, nlu.Input{Text: "hotel for 12 in the north, the \x1b[2JBell", State: s.Dynamic()},
		changes("inform hotel-guests 12", "inform hotel-area north", "inform hotel-name \x1b[2JBell"))
	assert.Equal(t, "unclear hotel-guests inform hotel-area=north (0.9) unclear hotel-name", show(result))
	require.Len(t, result.Rejected, 2)
	require.Len(t, requests, 2)
	assert.Contains(t, requests[1].Messages[2].Text, result.Rejected[0].String())
}

func TestInputsThatNeedNoCall(t *testing.T) {
	model, state := &script{}, runtime.NewState(travel.Schema())
	frontEnd := llm.New(model, llm.Options{})
	_, err := frontEnd.Understand(t.Context(), nlu.Input{Text: strings.Repeat("a", nlu.MaxTextLength+1), State: state})
	assert.ErrorIs(t, err, nlu.ErrTooLong)
	_, err = frontEnd.Understand(t.Context(), nlu.Input{Text: "hi"})
	assert.ErrorContains(t, err, "no state")
	_, err = frontEnd.Understand(t.Context(), nlu.Input{Text: " ", State: state})
	assert.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = frontEnd.Understand(ctx, nlu.Input{Text: "hi", State: state})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, model.requests)
}

func FuzzUnderstand(f *testing.F) {
	f.Add("not Friday", changes("deny hotel-day Friday", "refer taxi-to hotel-name", "inform taxi-date Friday"))
	f.Add("hunter2 \xff", "```"+changes("inform bank-note <hidden 1>")+"```")
	f.Add("x", "````")
	f.Fuzz(func(t *testing.T, text, reply string) {
		for _, state := range []runtime.State{runtime.NewState(travel.Schema()), bank(t)} {
			frontEnd := llm.New(&script{replies: []string{reply}}, llm.Options{})
			result, err := frontEnd.Understand(t.Context(), nlu.Input{Text: text, State: state})
			require.True(t, err == nil || errors.Is(err, llm.ErrInvalidReply) || errors.Is(err, nlu.ErrTooLong), err)
			require.NoError(t, state.Update(result.Hypotheses...))
		}
	})
}
