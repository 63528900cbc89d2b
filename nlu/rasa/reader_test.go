package rasa_test

import (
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
	"github.com/dstgen/dstgen/nlu/rasa"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var monday = normalizers.Options{Now: time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)}

func reply(intent string, entities ...string) string {
	const format = `{"text": "", "intent": {"name": %q, "confidence": 0.8}, "entities": [%s], "intent_ranking": []}`
	return fmt.Sprintf(format, intent, strings.Join(entities, ","))
}

func diet(entity, role, value string) string {
	if role != "" {
		role = fmt.Sprintf(`"role": %q, "confidence_role": 0.8,`, role)
	}
	return fmt.Sprintf(`{"entity": %q, %s "value": %q, "start": 0, "end": 5,
		"confidence_entity": 0.75, "extractor": "DIETClassifier"}`, entity, role, value)
}

func duckling(dimension, text, value, info string) string {
	return fmt.Sprintf(`{"entity": %q, "text": %q, "value": %s, "additional_info": {%s}, "start": 2, "end": 9,
		"confidence": 1.0, "extractor": "DucklingEntityExtractor"}`, dimension, text, value, info)
}

// moment is a time with its readings, each as "03-02T19".
func moment(text, grain string, readings ...string) string {
	stamp := func(at string) string { return `"2027-` + at + `:00:00.000+00:00"` }
	var values []string
	for _, at := range readings {
		values = append(values, `{"value": `+stamp(at)+`}`)
	}
	info := fmt.Sprintf(`"type": "value", "grain": %q, "values": [%s]`, grain, strings.Join(values, ","))
	return duckling("time", text, stamp(readings[0]), info)
}

func read(t *testing.T, state runtime.State, mapping rasa.Mapping, reply string) nlu.Result {
	t.Helper()
	reader, err := rasa.NewReader(state.Schema(), mapping)
	require.NoError(t, err)
	result, err := reader.Read(nlu.Input{State: state, Options: monday}, []byte(reply))
	require.NoError(t, err)
	require.NoError(t, state.Clone().Update(result.Hypotheses...))
	return result
}

func TestRead(t *testing.T) {
	mapping := rasa.Mapping{
		Intents:  map[string]string{"order_cab": "taxi-BookTaxi", "greet": "", "sure": "affirm"},
		Entities: map[string]string{"place:goal": "taxi-to", "people": "guests", "mood": ""},
	}
	const cab = "intent taxi-BookTaxi (0.8) "
	for _, c := range []struct {
		reply          string
		said           travel.SystemAct
		want, rejected string
	}{
		{reply: reply("book_room", diet("day", "", "Fri")),
			want: "intent hotel-BookRoom (0.8) inform hotel-day=friday (0.75)"},
		{reply: reply("order_cab", diet("place", "from", "Leeds"), diet("place", "goal", "York")),
			want: cab + "inform taxi-from=Leeds (0.6) inform taxi-to=York (0.6)"},
		{reply: reply("sure+request_phone"), want: "affirm (0.8) request hotel-phone"},
		{reply: reply("select+cancel_find_hotel"), want: "select (0.8) cancel hotel-FindHotel (0.8)"},
		{reply: reply("greet", diet("mood", "any", "glad"))},
		{reply: `{"intent": {"name": null, "confidence": 0.0}, "entities": []}`},
		{reply: reply("nlu_fallback", diet("people", "", "two")),
			want: "inform hotel-guests=2 (0.75)", rejected: `unknown intent "nlu_fallback"`},
		{reply: reply("inform", diet("area", "via", "north")), rejected: `unknown slot for the entity "area:via"`},
		{reply: reply("inform", diet("guests", "", "12")), want: "unclear hotel-guests", rejected: "hotel-guests"},
		{reply: reply("inform", diet("area", "not", "north")), want: "deny hotel-area=north (0.6)"},
		{reply: reply("inform",
			`{"entity": "guests", "value": 3}`, `{"entity": "area", "value": "north", "confidence": 1.0001}`),
			want: "inform hotel-guests=3 (0.9) inform hotel-area=north (1)"},
		{reply: reply("inform", `{"entity": "name", "value": null}`),
			want: "unclear hotel-name", rejected: "hotel-name"},
		{reply: reply("dont_care"), said: hotel.Price.Ask(), want: "dontcare hotel-price (0.8)"},
		{reply: reply("dont_know"), said: hotel.Area.Ask(), want: "unknown hotel-area (0.8)"},
		{reply: reply("dont_care"), rejected: "needs a question"},
		{reply: reply("deny", diet("day", "", "Thursday"), diet("day", "", "Friday")),
			said: hotel.Day.Confirm(hotel.DayThursday),
			want: "negate (0.8) deny hotel-day=thursday (0.75) inform hotel-day=friday (0.75)"},
		{reply: reply("deny", diet("day", "", "Thursday"), diet("guests", "", "2")),
			said: hotel.Day.Confirm(hotel.DayThursday),
			want: "negate (0.8) inform hotel-day=thursday (0.75) inform hotel-guests=2 (0.75)"},

		// The server's clock is wrong in the first, and the user's counts.
		{reply: reply("book_taxi", moment("tomorrow at 7pm", "hour", "09-09T19")),
			want: cab + "inform taxi-date=2027-03-02 (0.9) inform taxi-time=19:00 (0.9)"},
		{reply: reply("book_taxi", moment("at 7pm", "hour", "03-01T19", "03-02T19", "03-03T19")),
			want: cab + "inform taxi-time=19:00 (0.9)"},
		{reply: reply("book_taxi", moment("at 5", "hour", "03-01T17", "03-02T05", "03-02T17")),
			want: cab + "unclear taxi-time unclear taxi-time=05:00|17:00", rejected: "17:00"},
		{reply: reply("book_taxi", moment("the Friday after Easter", "day", "04-02T00")),
			want: cab + "inform taxi-date=2027-04-02 (0.9)"},
		{reply: reply("book_taxi", moment("morgen um neunzehn Uhr", "hour", "03-02T19")),
			want: cab + "inform taxi-date=2027-03-02 (0.9) inform taxi-time=19:00 (0.9)"},
		{reply: reply("book_taxi", moment("um fünf", "hour", "03-01T17", "03-02T05", "03-02T17")),
			want: cab + "unclear taxi-time", rejected: "noon"},
		{reply: reply("book_taxi", moment("im Mai", "month", "05-01T00")),
			want: cab + "unclear taxi-date", rejected: "taxi-date"},
		{reply: reply("book_taxi", duckling("time", "between 5pm and 7pm",
			`{"from": "x", "to": "y"}`, `"type": "interval", "from": {"grain": "hour"}`)),
			want: cab + "unclear taxi-time", rejected: "range"},
		{reply: reply("inform", moment("on Friday", "day", "03-05T00")),
			said: hotel.Day.Ask(), want: "inform hotel-day=friday (0.9)"},
		{reply: reply("inform", duckling("number", "zwei", "2", "")),
			said: hotel.Guests.Ask(), want: "inform hotel-guests=2 (0.9)"},
		{reply: reply("inform", duckling("number", "two", "2", "")),
			said: hotel.Area.Ask(), want: "inform hotel-guests=2 (0.5)"},
		{reply: reply("inform", duckling("number", "two", "2", "")), said: taxi.To.Ask(), rejected: `"number"`},
		{reply: reply("inform", duckling("number", "zwei", "2", ""), diet("guests", "", "zwei")),
			want: "inform hotel-guests=2 (0.75)"},
		{reply: reply("inform", duckling("amount-of-money", "zwölf Pfund", "12.5", `"unit": "£"`)),
			said: taxi.Fare.Ask(), want: "inform taxi-fare=12.50 GBP (0.9)"},
	} {
		var state travel.State
		if c.said != (travel.SystemAct{}) {
			require.NoError(t, state.Say(c.said))
		}
		result := read(t, state.Dynamic(), mapping, c.reply)
		assert.Equal(t, "["+c.want+"]", strings.ReplaceAll(fmt.Sprint(result.Hypotheses), `"`, ""), c.reply)
		if c.rejected == "" {
			assert.Empty(t, result.Rejected, c.reply)
		} else if assert.Len(t, result.Rejected, 1, c.reply) {
			assert.ErrorContains(t, result.Rejected[0].Err, c.rejected)
		}
	}
}

func TestSharedNamesGoToTheServiceInPlay(t *testing.T) {
	service := func(name string) *runtime.Service {
		return &runtime.Service{
			Name:    name,
			Intents: []*runtime.Intent{{Name: "Find", Optional: []string{"stay"}}},
			Slots: []*runtime.Slot{
				{Name: "to_city"},
				{Name: "stay", Type: runtime.TypeDuration},
				{Name: "pin", Type: runtime.TypeInt, Sensitive: true},
			},
		}
	}
	state := runtime.NewState(runtime.MustSchema(service("bus"), service("train")))
	result := read(t, state, rasa.Mapping{}, reply("find", diet("city", "to", "York")))
	assert.Empty(t, result.Hypotheses)
	require.Len(t, result.Rejected, 2)
	assert.ErrorIs(t, result.Rejected[0].Err, rasa.ErrAmbiguous)
	assert.ErrorIs(t, result.Rejected[1].Err, rasa.ErrAmbiguous)

	result = read(t, state, rasa.Mapping{}, reply("train_find", diet("city", "to", "York")))
	require.NoError(t, state.Update(result.Hypotheses...))
	assert.Contains(t, state.String(), "train-to_city")

	twoDays := duckling("duration", "zwei Tage", "2", `"normalized": {"value": 172800}`)
	result = read(t, state, rasa.Mapping{}, reply("cancel", twoDays))
	assert.Equal(t, "[cancel train-Find (0.8) inform train-stay=172800 (0.9)]", fmt.Sprint(result.Hypotheses))

	result = read(t, state, rasa.Mapping{}, reply("inform", diet("pin", "", "hunter2")))
	require.Len(t, result.Rejected, 1)
	assert.NotContains(t, result.Rejected[0].String(), "hunter2")
}

func TestMappingIsChecked(t *testing.T) {
	_, err := rasa.NewReader(travel.Schema(), rasa.Mapping{
		Intents:  map[string]string{"cab": "taxi-BookTaxy"},
		Entities: map[string]string{"goal": "taxi-too"},
	})
	assert.ErrorIs(t, err, runtime.ErrUnknownIntent)
	assert.ErrorIs(t, err, runtime.ErrUnknownSlot)
	assert.ErrorContains(t, err, "taxi-BookTaxi")
}

func FuzzRead(f *testing.F) {
	f.Add(reply("deny+book_taxi", diet("place", "to", "York"), moment("tomorrow at 7pm", "hour", "03-02T19")))
	f.Add(reply("book_room", duckling("number", "zwei", "2", ""), "null"))
	reader, err := rasa.NewReader(travel.Schema(), rasa.Mapping{})
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, reply string) {
		state := runtime.NewState(travel.Schema())
		result, err := reader.Read(nlu.Input{State: state, Options: monday}, []byte(reply))
		if err != nil {
			require.ErrorIs(t, err, rasa.ErrInvalidReply)
		}
		require.NoError(t, state.Update(result.Hypotheses...))
	})
}

func TestCorrectionsOfAReadBack(t *testing.T) {
	var s travel.State
	require.NoError(t, s.Update(
		hotel.BookRoom.Start(1), hotel.Name.Inform("Bell", 1), hotel.Day.Inform(hotel.DayFriday, 1)))
	require.NoError(t, s.Take(s.Next()))
	assert.Empty(t, read(t, s.Dynamic().Clone(), rasa.Mapping{}, reply("affirm", diet("people", "", "4"))).Hypotheses)
	changed := read(t, s.Dynamic(), rasa.Mapping{}, reply("change_day"))
	assert.Equal(t, []runtime.Hypothesis{hotel.Day.Unclear().Dynamic()}, changed.Hypotheses)
}
