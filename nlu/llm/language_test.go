package llm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/generated/travel"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var (
	german  = normalizers.Options{Language: language.German}
	spanish = normalizers.Options{Language: language.Spanish}
)

func TestChangesAreReadInTheUsersLanguage(t *testing.T) {
	for _, c := range []struct {
		options           normalizers.Options
		text, reply, want string
	}{
		{spanish, "un taxi para mañana", "inform taxi-date mañana", "inform taxi-date=2027-03-02 (0.9)"},
		{spanish, "para manana", "inform taxi-date mañana", "inform taxi-date=2027-03-02 (0.9)"},
		{spanish, "pasado mañana", "inform taxi-date mañana", "inform taxi-date=2027-03-02 (0.5)"},
		{spanish, "algo barato", "inform hotel-price cheap", "inform hotel-price=cheap (0.9)"},
		{spanish, "me da igual", "dontcare hotel-price", "dontcare hotel-price (0.9)"},
		{spanish, "no sé", "unknown hotel-area", "unknown hotel-area (0.9)"},
		{spanish, "llévame allí", "refer taxi-to hotel-name", "refer taxi-to=hotel-name (0.9)"},
		{spanish, "una habitación", "dontcare hotel-price", "dontcare hotel-price (0.5)"},
		{spanish, "entre las 14:00 y las 16:00", "inform taxi-time 16:00", "unclear taxi-time"},
		{german, "ein Taxi für übermorgen", "inform taxi-date übermorgen", "inform taxi-date=2027-03-03 (0.9)"},
		{german, "uebermorgen", "inform taxi-date 2027-03-03", "inform taxi-date=2027-03-03 (0.9)"},
		{german, "um halb sieben abends", "inform taxi-time halb sieben abends", "inform taxi-time=18:30 (0.9)"},
		{german, "im Süden", "inform hotel-area Süden", "inform hotel-area=south (0.9)"},
		{german, "im Süden", "inform hotel-area north", "inform hotel-area=north (0.5)"},
		{german, "ist mir gleichgueltig", "dontcare hotel-price", "dontcare hotel-price (0.9)"},
		{german, "whatever", "dontcare hotel-price", "dontcare hotel-price (0.5)"},
		{german, "weiss ich nicht", "unknown hotel-area", "unknown hotel-area (0.9)"},
		{german, "zwischen 14 und 16 Uhr", "inform taxi-time 16 Uhr", "unclear taxi-time"},
	} {
		in := nlu.Input{Text: c.text, State: runtime.NewState(travel.Schema()), Services: travel.Schema().Services(), Options: c.options}
		result, requests := understand(t, in, changes(c.reply))
		assert.Equal(t, c.want, show(result), c.text)
		assert.Len(t, requests, 1, c.text)

		in.Options = in.Options.Or(monday)
		tools := llm.NewTools(travel.Schema())
		result, err := tools.Read(in, tools.Reply().Name, changes(c.reply))
		require.NoError(t, err)
		assert.Equal(t, c.want, show(result), c.text)
	}
}

func TestEditsAreBorneOutInTheUsersLanguage(t *testing.T) {
	const withoutSecond = "[large ham, olives] garlic, !herb"
	for _, c := range []struct {
		options normalizers.Options
		text    string
		isMade  bool
	}{
		{german, "die zweite bitte löschen", true},
		{german, "loesch die zweite", true},
		{german, "die erste bitte löschen", false},
		{german, "die zweite klingt lecker", false},
		{spanish, "quita la segunda", true},
		{spanish, "quita la última", true},
		{spanish, "drop the second", false},
	} {
		state := readBack(t)
		result, _ := understand(t, nlu.Input{Text: c.text, State: state, Options: c.options}, changes("remove shop-pizzas[2]"))
		assert.Equal(t, c.isMade, summary(t, state, result) == withoutSecond, c.text)
	}
}

func TestASchemasWordsAreThoseOfTheLanguage(t *testing.T) {
	schema := runtime.MustSchema(&runtime.Service{
		Name:      "post",
		Languages: map[string]runtime.ServiceWords{"de": {Name: "Paket"}},
		Slots: []*runtime.Slot{
			{Name: "insured", Type: runtime.TypeBool, Description: "Whether it is insured.", Languages: map[string]runtime.SlotWords{
				"de": {Name: "Versicherung", Description: "Ob es versichert ist."},
			}},
			{Name: "stamps", Type: runtime.TypeInt, Description: "How many stamps."},
		},
		Intents: []*runtime.Intent{{Name: "Trace", Examples: []string{"it never came"}, Languages: map[string]runtime.IntentWords{
			"de": {Examples: []string{"es kam nie an"}},
		}}},
	})
	in := nlu.Input{Text: "ein Paket mit Versicherung und null Marken", State: runtime.NewState(schema), Options: german}
	result, requests := understand(t, in, changes("inform post-insured true", "inform post-stamps null"))
	assert.Equal(t, "inform post-insured=true (0.9) inform post-stamps=0 (0.9)", show(result))
	require.Len(t, requests, 1, "the service was named, so its slots are shown at once")
	assert.Contains(t, requests[0].System, `has the code "de"`)
	assert.Contains(t, requests[0].System, "es kam nie an")
	assert.NotContains(t, requests[0].System, "it never came")
	assert.Contains(t, requests[0].Messages[0].Text, "Ob es versichert ist.")
	assert.Contains(t, requests[0].Messages[0].Text, "How many stamps.", "a description without a translation stays")
}

func TestEnglishHasOnePromptHoweverItIsChosen(t *testing.T) {
	in := nlu.Input{Text: "a taxi", State: runtime.NewState(travel.Schema())}
	_, byDefault := understand(t, in, changes())
	in.Options.Language = language.English
	_, chosen := understand(t, in, changes())
	assert.Equal(t, byDefault, chosen)
	assert.NotContains(t, strings.ToLower(chosen[0].System), "language")
}

func TestALanguageThatIsNotLinkedGetsCanonicalValuesToConfirm(t *testing.T) {
	in := nlu.Input{Text: "un taxi demain à 19:30", State: runtime.NewState(travel.Schema())}
	in.Options.Language = language.French
	result, requests := understand(t, in, changes("inform taxi-date 2027-03-02", "inform taxi-time 19:30"))
	assert.Contains(t, requests[0].System, `the tag "fr"`)
	assert.Equal(t, "[inform taxi-date=2027-03-02 (0.5) inform taxi-time=19:30 (0.5)]", fmt.Sprint(result.Hypotheses))
}

func TestAQualifiedYesIsStoppedInTheUsersLanguage(t *testing.T) {
	for _, c := range []struct {
		options normalizers.Options
		text    string
		calls   bool
	}{
		{german, "ja, bitte", true},
		{german, "ok, danke", true},
		{german, "ja, aber erst morgen", false},
		{german, "ja, sofern glutenfrei", false},
		{german, "ja, wenn es nicht zu teuer ist", false},
		{spanish, "sí, por favor", true},
		{spanish, "vale, perfecto", true},
		{spanish, "sí, pero más tarde", false},
		{spanish, "sí, siempre que llegue caliente", false},
		{spanish, "creo que sí", false},
	} {
		state := readBack(t)
		result, _ := understand(t, nlu.Input{Text: c.text, State: state, Options: c.options}, changes("affirm"))
		require.NoError(t, state.Update(result.Hypotheses...))
		assert.Equal(t, c.calls, state.Next().Kind == runtime.StepCall, c.text)
		assert.Equal(t, !c.calls, slices.Contains(result.Rejected, nlu.Rejection{Err: nlu.ErrQualifiedYes}), c.text)
	}
}
