package llm_test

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
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/runtime"
)

// keyed writes a small model's reply.
func keyed(intent string, items ...string) string {
	return fmt.Sprintf(`{"intent": %q, %s`, intent, strings.TrimPrefix(changes(items...), "{"))
}

func understandSmall(t *testing.T, in nlu.Input, reply string) (nlu.Result, llm.Request) {
	t.Helper()
	model := &script{replies: []string{reply}}
	in.Options = monday
	result, err := llm.New(model, llm.Options{Small: true, Talk: true}).Understand(t.Context(), in)
	require.NoError(t, err)
	require.Len(t, model.requests, 1, "%s: a retry would make it take back the turn", in.Text)
	require.NoError(t, in.State.Clone().Update(result.Hypotheses...))
	return result, model.requests[0]
}

func travelling(t *testing.T, question travel.SystemAct, said ...travel.Hypothesis) runtime.State {
	t.Helper()
	var s travel.State
	require.NoError(t, s.Update(said...))
	require.NoError(t, s.Say(question))
	return s.Dynamic()
}

func TestASmallModelsChangesNeedASignInTheUtterance(t *testing.T) {
	fresh := runtime.NewState(travel.Schema())
	whichArea := travelling(t, hotel.Area.Ask(), hotel.FindHotel.Start(1))
	howMany := travelling(t, hotel.Guests.Ask(), hotel.BookRoom.Start(1))
	whereTo := travelling(t, taxi.To.Ask(), taxi.BookTaxi.Start(1))
	isItNorth := travelling(t, hotel.Area.Confirm(hotel.AreaNorth), hotel.FindHotel.Start(1), hotel.Area.Inform(hotel.AreaNorth, 0.5))
	for _, c := range []struct {
		state             runtime.State
		text, reply, want string
	}{
		{fresh, "I need a hotel in the north", keyed("hotel-FindHotel", "affirm", "inform hotel-area north", "inform hotel-guests 1"),
			"intent hotel-FindHotel (0.9) inform hotel-area=north (0.9)"},
		{fresh, "Friday for 2", keyed("hotel-BookRoom", "inform hotel-day friday"),
			"intent hotel-BookRoom (0.9) inform hotel-day=friday (0.9)"},
		{fresh, "Thanks very much", keyed("hotel-BookRoom", "inform hotel-guests money", "request hotel-phone", "handover"), ""},
		{fresh, "I don't want to book a hotel", keyed("hotel-BookRoom"), ""},
		{fresh, "hello", keyed("none", "cancel hotel-BookRoom", "dontcare hotel-area", "unclear hotel-day", "negate", "select"), ""},
		{fresh, "What's their number?", keyed("none", "request hotel-phone"), "request hotel-phone"},
		{whichArea, "What else is there?", keyed("hotel-BookRoom"), ""},
		{whichArea, "Please book it", keyed("hotel-BookRoom"), "intent hotel-BookRoom (0.9)"},
		{whichArea, "right in the middle", keyed("hotel-FindHotel", "inform hotel-area centre"), "inform hotel-area=centre (0.5)"},

		{howMany, "3 guests", keyed("none", "inform hotel-guests 3 guests"), "inform hotel-guests=3 (0.9)"},
		{howMany, "3 llamas", keyed("none", "inform hotel-guests 3 llamas"), "inform hotel-guests=3 (0.9) as a guess"},
		{howMany, "450", keyed("none", "inform hotel-guests 450"), "unclear hotel-guests"},

		{fresh, "Take me to Mill Road", keyed("none", "inform taxi-to Mill Road"), "inform taxi-to=Mill Road (0.9)"},
		{fresh, "What's the address?", keyed("none", "inform taxi-to address"), ""},
		{fresh, "the name is mill house", keyed("none", "inform hotel-name mill house"), "inform hotel-name=mill house (0.9) as a guess"},
		{whereTo, "mill road", keyed("none", "inform taxi-to mill road"), "inform taxi-to=mill road (0.9)"},
		{whereTo, "Cherry Hinton", keyed("none", "inform taxi-to Hinton"), "inform taxi-to=Hinton (0.9) as a guess"},
		{whereTo, "Mill Road", keyed("none", "inform hotel-name Mill Road"), "inform hotel-name=Mill Road (0.9) as a guess"},
		{whereTo, "Erm", keyed("none", "inform taxi-to Erm"), "inform taxi-to=Erm (0.9) as a guess"},
		{whereTo, "Ehhh", keyed("none", "inform taxi-to Ehhh"), "inform taxi-to=Ehhh (0.9) as a guess"},

		{isItNorth, "Yes, thanks", keyed("hotel-FindHotel"), "affirm (0.9)"},
		{isItNorth, "no", keyed("hotel-FindHotel", "affirm"), "negate (0.9)"},
		{isItNorth, "that's not good", keyed("hotel-FindHotel", "affirm"), ""},
		{isItNorth, "yes, but only if it's quiet", keyed("hotel-FindHotel"), ""},
		{isItNorth, "sure?", keyed("hotel-FindHotel"), ""},
	} {
		result, _ := understandSmall(t, nlu.Input{Text: c.text, State: c.state}, c.reply)
		assert.Equal(t, c.want, show(result), c.text)
	}
}

func TestASmallModelsYesToAReadBackMustBePlain(t *testing.T) {
	var s travel.State
	require.NoError(t, s.Update(hotel.BookRoom.Start(1), hotel.Name.Inform("Linden Lodge", 0.9), hotel.Day.Inform(hotel.DayFriday, 0.9)))
	require.NoError(t, s.Take(s.Next()))
	for text, want := range map[string]string{"yes please": "affirm (0.9)", "Sure, after I ask my wife": "", "Great, at the Hilton": ""} {
		for _, reply := range []string{keyed("hotel-BookRoom"), keyed("hotel-BookRoom", "affirm")} {
			result, _ := understandSmall(t, nlu.Input{Text: text, State: s.Dynamic()}, reply)
			assert.Equal(t, want, show(result), text)
		}
	}
}

func TestASmallModelIsShownNothingToCopy(t *testing.T) {
	state := travelling(t, hotel.Name.Confirm("Linden Lodge"), hotel.BookRoom.Start(1), hotel.Name.Inform("Linden Lodge", 0.5))
	_, request := understandSmall(t, nlu.Input{Text: "hm", Prompt: "Linden Lodge?", State: state}, keyed("none"))
	keys, turn, _ := strings.Cut(request.Messages[len(request.Messages)-1].Text, "\n\n")
	assert.JSONEq(t, `{"bot_acts": [{"act": "confirm", "slot": "hotel-name"}], "utterance": "hm"}`, turn)
	assert.Contains(t, keys, `"taxi-BookTaxi"`)
	assert.Equal(t, 1, strings.Count(string(request.Format.Schema), `"hotel-phone"`), "a result can only be requested")
}
