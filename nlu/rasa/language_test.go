package rasa_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/rasa"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func readIn(t *testing.T, tag language.Tag, state runtime.State, text, reply string) nlu.Result {
	t.Helper()
	reader, err := rasa.NewReader(state.Schema(), rasa.Mapping{})
	require.NoError(t, err)
	result, err := reader.Read(nlu.Input{Text: text, State: state, Options: normalizers.Options{Language: tag}.Or(monday)}, []byte(reply))
	require.NoError(t, err)
	return result
}

func TestEntitiesAreReadInTheUsersLanguage(t *testing.T) {
	for _, c := range []struct {
		tag          language.Tag
		entity, want string
	}{
		{language.Spanish, diet("date", "", "mañana"), "taxi-date=2027-03-02"},
		{language.German, diet("date", "", "übermorgen"), "taxi-date=2027-03-03"},
		{language.German, diet("area", "", "Innenstadt"), "hotel-area=centre"},
		{language.Spanish, diet("price", "", "barato"), "hotel-price=cheap"},
		// The server's clock is a week ahead, so these come from the words.
		{language.German, moment("für übermorgen um 19 Uhr", "hour", "03-10T19"), "taxi-date=2027-03-03 (0.9) inform taxi-time=19:00"},
		{language.Spanish, moment("mañana a las 19:00", "minute", "03-09T19"), "taxi-date=2027-03-02 (0.9) inform taxi-time=19:00"},
	} {
		result := readIn(t, c.tag, runtime.NewState(travel.Schema()), "", reply("BookTaxi", c.entity))
		assert.Contains(t, strings.ReplaceAll(fmt.Sprint(result.Hypotheses), `"`, ""), c.want)
		assert.Empty(t, result.Rejected, c.want)
	}
}

func TestALanguageThatIsNotLinkedIsAnError(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was asked") }))
	defer server.Close()
	reader, err := rasa.NewReader(travel.Schema(), rasa.Mapping{})
	require.NoError(t, err)
	frontEnd, err := rasa.New(reader, rasa.Options{BaseURL: server.URL})
	require.NoError(t, err)

	in := nlu.Input{Text: "demain", State: runtime.NewState(travel.Schema()), Options: normalizers.Options{Language: language.French}}
	_, err = frontEnd.Understand(t.Context(), in)
	require.ErrorIs(t, err, normalizers.ErrLanguage)
	_, err = reader.Read(in, []byte(reply("inform")))
	assert.ErrorIs(t, err, normalizers.ErrLanguage)
}

func TestRecordsAreChosenInTheUsersLanguage(t *testing.T) {
	for _, c := range []struct {
		tag           language.Tag
		pizzas        int
		message, want string
	}{
		{language.German, 2, "die [zweite](ordinal) mit [Oliven](toppings)", "pizzas[2].toppings=olives"},
		{language.German, 1, "mit [Oliven](toppings)", "pizzas[1].toppings=olives"},
		{language.German, 1, "eine zusätzliche mit [Oliven](toppings)", "unclear pizzas"},
		{language.Spanish, 2, "la [segunda](ordinal) con [aceitunas](toppings)", "pizzas[2].toppings=olives"},
		{language.Spanish, 1, "una más con [aceitunas](toppings)", "unclear pizzas"},
	} {
		result := readIn(t, c.tag, ordering(t, c.pizzas).Dynamic(), "", annotated("inform", c.message))
		assert.Equal(t, c.want, short(result), c.message)
	}
}

func TestAQualifiedYesIsStoppedInTheUsersLanguage(t *testing.T) {
	for _, c := range []struct {
		tag   language.Tag
		text  string
		calls bool
	}{
		{language.German, "ja, genau", true},
		{language.German, "ja, aber noch nicht", false},
		{language.German, "ja, falls Haustiere erlaubt", false},
		{language.Spanish, "sí, gracias", true},
		{language.Spanish, "sí, pero todavía no", false},
		{language.Spanish, "sí, si admiten mascotas", false},
	} {
		var s travel.State
		require.NoError(t, s.Update(hotel.BookRoom.Start(1), hotel.Name.Inform("Linden Lodge", 1), hotel.Day.Inform(hotel.DayFriday, 1)))
		state := s.Dynamic()
		require.NoError(t, state.Take(state.Next()))
		require.NoError(t, state.Update(readIn(t, c.tag, state, c.text, reply("affirm")).Hypotheses...))
		assert.Equal(t, c.calls, state.Next().Kind == runtime.StepCall, c.text)
	}
}
