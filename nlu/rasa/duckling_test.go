package rasa_test

import (
	"fmt"
	"strings"
	"testing"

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

// timeIn writes a time in full, as Duckling and Rasa do. A reading is as "03-02T19:00", or two of those around a slash.
func timeIn(offset, text, grain string, readings ...string) string {
	stamp := func(at string) string { return `"2027-` + at + ":00.000" + offset + `"` }
	instant := func(at string) string { return fmt.Sprintf(`"value": %s, "grain": %q`, stamp(at), grain) }
	var values, infos []string
	for _, reading := range readings {
		if from, to, ok := strings.Cut(reading, "/"); ok {
			values = append(values, fmt.Sprintf(`{"to": %s, "from": %s}`, stamp(to), stamp(from)))
			infos = append(infos, fmt.Sprintf(`"type": "interval", "to": {%s}, "from": {%s}`, instant(to), instant(from)))
		} else {
			values = append(values, stamp(reading))
			infos = append(infos, `"type": "value", `+instant(reading))
		}
	}
	return duckling("time", text, values[0], fmt.Sprintf(`%s, "values": [{%s}]`, infos[0], strings.Join(infos, "},{")))
}

func local(text, grain string, readings ...string) string {
	return timeIn("+00:00", text, grain, readings...)
}

func losAngeles(text, grain string, readings ...string) string {
	return timeIn("-08:00", text, grain, readings...)
}

func withoutService(result nlu.Result) string {
	return strings.NewReplacer("taxi-", "", "hotel-", "").Replace(short(result))
}

func answerTo(t *testing.T, question travel.SystemAct, reply string) string {
	t.Helper()
	var s travel.State
	require.NoError(t, s.Say(question))
	return withoutService(read(t, s.Dynamic(), rasa.Mapping{}, reply))
}

var (
	fridayMorning = local("Friday morning", "hour", "03-05T00:00/03-05T12:00", "03-12T00:00/03-12T12:00", "03-19T00:00/03-19T12:00")
	fridayAt7pm   = local("Friday at 7pm", "hour", "03-05T19:00", "03-12T19:00", "03-19T19:00")
)

func TestPartsOfATime(t *testing.T) {
	for _, c := range []struct{ entity, want string }{
		{fridayMorning, "unclear time date=2027-03-05"},
		{fridayAt7pm, "date=2027-03-05 time=19:00"},
		{local("tonight", "hour", "03-01T18:00/03-02T00:00"), "unclear time date=2027-03-01"},
		{local("tonight at 11pm", "hour", "03-01T23:00"), "date=2027-03-01 time=23:00"},
		{local("tonight at 1am", "hour", "03-02T01:00"), "unclear date time=01:00"},
		{local("in 2 hours", "minute", "03-01T11:00"), "date=2027-03-01 time=11:00"},
		{local("7 in the evening", "hour", "03-01T19:00", "03-02T19:00", "03-03T19:00"), "time=19:00"},
		{local("morgen um sieben", "hour", "03-02T07:00", "03-02T19:00"), "unclear time date=2027-03-02"},
		{local("Freitag um sieben", "hour", "03-05T07:00", "03-05T19:00", "03-12T07:00"), "unclear time date=2027-03-05"},

		// These have the hour of the server's clock, or may have.
		{local("in 3 days", "hour", "03-04T09:00"), "date=2027-03-04"},
		{local("in a few days", "hour", "03-04T09:00"), "date=2027-03-04 as a guess"},
		{local("in a few days", "hour", "03-04T15:00"), "unclear time date=2027-03-04 as a guess"},
		{local("in drei Tagen", "hour", "03-04T09:00"), "unclear time date=2027-03-04"},
		{local("tomorrow at 9am", "hour", "03-02T09:00"), "date=2027-03-02 time=09:00"},

		// It is 01:00 there.
		{losAngeles("tomorrow at 7pm", "hour", "03-02T19:00"), "date=2027-03-02 time=19:00"},
		{losAngeles("in 2 hours", "minute", "03-01T03:00"), "date=2027-03-01 time=11:00"},
		{losAngeles("in a few hours", "minute", "03-01T04:00"), "date=2027-03-01 as a guess time=12:00 as a guess"},
		{losAngeles("in a few days", "hour", "03-04T01:00"), "date=2027-03-04 as a guess"},
		{losAngeles("in zwei Stunden", "minute", "03-01T03:00"), "unclear date unclear time"},
		{losAngeles("2pm EST", "minute", "03-01T11:00", "03-02T11:00", "03-03T11:00"), "time=19:00"},
		{losAngeles("9pm EST", "minute", "03-01T18:00", "03-02T18:00", "03-03T18:00"), "unclear time"},
		{losAngeles("um neunzehn Uhr", "hour", "03-01T19:00", "03-02T19:00", "03-03T19:00"), "time=19:00 as a guess"},
		{losAngeles("übermorgen", "day", "03-03T00:00"), "date=2027-03-03"},
		{timeIn("-10:00", "übermorgen", "day", "03-02T00:00"), "unclear date"}, // It is still Sunday there.
	} {
		assert.Equal(t, c.want, answerTo(t, taxi.To.Ask(), reply("inform", c.entity)), c.entity)
	}
}

func TestATimeFillsAnEnumOfWeekdays(t *testing.T) {
	for _, c := range []struct{ entity, want string }{
		{fridayAt7pm, "day=friday"},
		{fridayMorning, "day=friday"},
		{local("tomorrow", "day", "03-02T00:00"), "day=tuesday as a guess"},
		{local("tonight at 11pm", "hour", "03-01T23:00"), "day=monday as a guess"},
		{local("tonight at 1am", "hour", "03-02T01:00"), "unclear day"},
		{local("from Friday to Sunday", "day", "03-05T00:00/03-08T00:00"), "unclear day"},
		{local("next week", "week", "03-08T00:00"), "unclear day"},
		{local("at 7pm", "hour", "03-01T19:00", "03-02T19:00", "03-03T19:00"), ""},
	} {
		assert.Equal(t, c.want, answerTo(t, hotel.Day.Ask(), reply("inform", c.entity)), c.entity)
	}
}

var (
	numberOne = duckling("number", "one", "1", `"type": "value", "value": 1`)
	timeNow   = local("now", "second", "03-01T09:00")
)

func TestIncidentalEntities(t *testing.T) {
	offer, confirm := hotel.Name.Offer("Linden Lodge"), taxi.Time.Confirm(normalizers.NewTime(19, 0))
	for _, c := range []struct {
		said        travel.SystemAct
		reply, want string
	}{
		{offer, annotated("affirm", "yes, that one", numberOne), "affirm (0.8)"},
		{hotel.Guests.Confirm(2), annotated("affirm", "yes, this one please", numberOne), "affirm (0.8)"},
		{hotel.Guests.Ask(), annotated("inform", "the cheap one", numberOne), ""},
		{hotel.Guests.Ask(), annotated("inform", "which one is it", numberOne), ""},
		{hotel.Guests.Ask(), annotated("inform", "just one", numberOne), "guests=1"},
		{hotel.Guests.Ask(), annotated("inform", "the room is for one", numberOne), "guests=1"},
		{offer, annotated("inform", "make that one person", numberOne), "guests=1 (0.5)"},
		{confirm, annotated("affirm", "yes, book it now", timeNow), "affirm (0.8)"},
		{taxi.Time.Ask(), annotated("inform", "now please", timeNow), "date=2027-03-01 (0.5) time=09:00"},
		{offer, annotated("book_taxi", "now I need a taxi", timeNow), "intent BookTaxi (0.8)"},
		{offer, annotated("book_taxi", "I need a taxi now", timeNow), "intent BookTaxi (0.8) date=2027-03-01 (0.5) time=09:00 (0.5)"},
		{confirm, annotated("inform", "now make it Friday at 7pm", timeNow, fridayAt7pm), "date=2027-03-05 time=19:00"},
	} {
		assert.Equal(t, c.want, answerTo(t, c.said, c.reply), c.reply)
	}
}

func TestEntitiesInAYesToAReadBack(t *testing.T) {
	room := []travel.Hypothesis{
		hotel.BookRoom.Start(1), hotel.Name.Inform("Linden Lodge", 1), hotel.Day.Inform(hotel.DayFriday, 1), hotel.Guests.Inform(2, 1),
	}
	ride := []travel.Hypothesis{
		taxi.BookTaxi.Start(1), taxi.From.Inform("Leeds", 1), taxi.To.Inform("York", 1), taxi.Time.Inform(normalizers.NewTime(19, 0), 1),
	}
	for _, c := range []struct {
		order []travel.Hypothesis
		reply string
		calls bool
	}{
		{room, annotated("affirm", "yes, that one", numberOne), true},
		{room, annotated("affirm", "yes, that [one](guests)"), true},
		{room, annotated("affirm", "yes, book it now", timeNow), true},
		{ride, annotated("affirm", "yes, book it now", timeNow), true},
		{room, annotated("affirm", "yes, for one", numberOne), false},
		{room, annotated("affirm", "yes, one", numberOne), false},
		{room, annotated("affirm", "yes, the other one", numberOne), false},
		{ride, annotated("affirm", "yes, but now", timeNow), false},
		{ride, annotated("affirm", "yes, not now", timeNow), false},
		{ride, annotated("affirm", "yes, pick me up now", timeNow), false},
		{ride, annotated("affirm", "yes, Friday at 7pm", fridayAt7pm), false},
		{ride, annotated("affirm", "oui, maintenant", local("maintenant", "second", "03-01T09:00")), false},
	} {
		var s travel.State
		require.NoError(t, s.Update(c.order...))
		require.NoError(t, s.Take(s.Next()))
		result := read(t, s.Dynamic(), rasa.Mapping{}, c.reply)
		require.NoError(t, s.Dynamic().Update(result.Hypotheses...))
		assert.Equal(t, c.calls, s.Dynamic().Next().Kind == runtime.StepCall, c.reply)
		if c.calls {
			assert.Equal(t, "affirm (0.8)", short(result), c.reply)
		}
	}
}
