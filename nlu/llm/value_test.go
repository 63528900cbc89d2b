package llm_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/runtime"
)

func TestRangesFormatsAndRules(t *testing.T) {
	for _, c := range []struct{ text, reply, want string }{
		{"between 2 and 4pm", "inform shop-window between 2 and 4pm", "inform shop-window=14:00..16:00 (0.9)"},
		{"between 2 and 4pm", "inform shop-window 14:00..16:00", "inform shop-window=14:00..16:00 (0.9)"},
		{"after 4pm", "inform shop-window 4pm", "inform shop-window=16:00..16:00 (0.5)"},
		{"it's nora dot quill at example dot org", "inform catering-email nora dot quill at example dot org",
			"inform catering-email=nora.quill@example.org (0.9)"},
		{"nora.quill@example.org", "inform catering-email quill@example.org",
			"inform catering-email=quill@example.org (0.5)"},
		{"tomorrow", "inform catering-first_day tomorrow", "unclear catering-first_day"},
		{"from May 20 until the 23rd", "inform catering-last_day the 23rd; inform catering-first_day May 20",
			"inform catering-first_day=2027-05-20 (0.9) inform catering-last_day=2027-05-23 (0.9)"},
	} {
		in := nlu.Input{Text: c.text, State: runtime.NewState(takeaway.Schema()),
			Services: takeaway.Schema().Services()}
		result, _ := understand(t, in, changes(strings.Split(c.reply, "; ")...))
		assert.Equal(t, c.want, show(result), c.text)
	}
}

func TestAPlainSlotTakesNoEndOfARange(t *testing.T) {
	schema := runtime.MustSchema(&runtime.Service{Name: "s", Slots: []*runtime.Slot{
		{Name: "time", Type: runtime.TypeTime}, {Name: "departure", Type: runtime.TypeTime},
		{Name: "arriveBy", Type: runtime.TypeTime},
		{Name: "people", Type: runtime.TypeInt}, {Name: "price", Type: runtime.TypeMoney},
		{Name: "day", Type: runtime.TypeDate},
		{Name: "days", Type: runtime.TypeDate, MaxItems: 7},
	}})
	for _, c := range []struct {
		text, reply string
		isTaken     bool
	}{
		{"between 2 and 4pm", "inform s-time 4pm", false},
		{"between 2 and 4pm", "inform s-time 14:00", false},
		{"between 2 and 4pm", "inform s-time between 2 and 4pm", false},
		{"leave between 2 and 4pm", "inform s-departure 2pm", false},
		{"after 6pm", "inform s-time 6pm", false},
		{"arrive after 6pm", "inform s-arriveBy 6pm", false},
		{"under 20 dollars", "inform s-price 20 dollars", false},
		{"fewer than 8 people", "inform s-people 8", false},
		{"3 or 4 people", "inform s-people 4", false},
		{"from 5 to 6 people", "inform s-people 6", false},
		{"April 10-14", "inform s-day April 10", false},
		{"next week", "inform s-day 2027-03-08", false},
		{"Tuesday to Friday", "inform s-days Tuesday; inform s-days Friday", false},

		{"today and tomorrow", "inform s-days today; inform s-days tomorrow", true},
		{"leave after 6pm", "inform s-departure 6pm", true},
		{"there by 6pm", "inform s-arriveBy 6pm", true},
		{"from 2pm to 4pm", "inform s-departure 2pm; inform s-arriveBy 4pm", true},
		{"change it from 5 to 6", "inform s-people 6", true},
		{"change the time to 6pm", "inform s-time 6pm", true},
		{"Friday next week", "inform s-day Friday next week", true},
		{"at 7pm for 2, under 20 dollars", "inform s-time 7pm; inform s-people 2", true},
	} {
		in := nlu.Input{Text: c.text, State: stateWith(t, schema, "s-people=5")}
		result, _ := understand(t, in, changes(strings.Split(c.reply, "; ")...))
		assert.Equal(t, c.isTaken, strings.Contains(show(result), "inform"), "%s: %s", c.text, show(result))
		assert.Equal(t, !c.isTaken, strings.Contains(show(result), "unclear"), "%s: %s", c.text, show(result))
	}
}

func TestRangesAndRulesInToolCalls(t *testing.T) {
	tools := llm.NewTools(takeaway.Schema())
	for _, c := range []struct{ text, arguments, want string }{
		{"two to three hundred guests", `{"guests": {"from": "two", "to": "three hundred"}}`,
			"inform guests=200..300 (0.9)"},
		{"under £20", `{"budget": {"from": null, "to": "£20"}}`, "inform budget=..20 GBP (0.9)"},
		{"at least forty", `{"guests": {"from": 40, "to": ""}}`, "inform guests=40.. (0.9)"},
		{"40 guests", `{"guests": {"from": "40", "to": "40"}}`, "inform guests=40..40 (0.9)"},
		{"40 guests", `{"guests": {"from": "40", "to": null}}`, "inform guests=40.. (0.5)"},
		{"20 to 30 guests", `{"guests": "20 to 30"}`, "inform guests=20..30 (0.9)"},
		{"hm", `{"guests": {"from": "50", "to": "40"}}`, "unclear guests"},
		{"hm", `{"guests": {"from": null, "to": null}}`, ""},
		{"the 23rd", `{"last_day": "the 23rd", "first_day": "2027-03-02"}`, "inform last_day=2027-03-23 (0.9)"},
		{"May 20, and it ends on the 23rd", `{"last_day": "the 23rd", "first_day": "May 20"}`,
			"inform first_day=2027-05-20 (0.9) inform last_day=2027-05-23 (0.9)"},
	} {
		// The first day was within its bounds when the user gave it.
		in := nlu.Input{Text: c.text, State: stateWith(t, takeaway.Schema(), "catering-first_day=2027-03-02"),
			Options: monday}
		result, err := tools.Read(in, "catering-RequestQuote", c.arguments)
		require.NoError(t, err)
		result.Hypotheses = result.Hypotheses[1:]
		assert.Equal(t, c.want, strings.ReplaceAll(show(result), "catering-", ""), c.arguments)
	}
}

func TestThePromptShowsAnOrder(t *testing.T) {
	_, empty := understand(t, nlu.Input{Text: "hi", State: runtime.NewState(takeaway.Schema())}, changes())
	_, requests := understand(t, nlu.Input{Text: "hi", State: readBack(t)}, changes())
	assert.Equal(t, empty[0].System, requests[0].System)
	assert.Equal(t, empty[0].Format, requests[0].Format)
	assert.Contains(t, string(requests[0].Format.Schema), `"remove"`)
	for _, want := range []string{
		`"shop-pizzas[N].toppings" (a list of up to 6 values: one of "ham"`, `"shop-pizzas[2].size":"small"`,
		`"record_counts":{"shop-pizzas":2}`, `"shop-dips":{"values":["garlic"],"excluded":["herb"]}`,
	} {
		assert.Contains(t, requests[0].Messages[0].Text, want)
	}
}

func TestSecretFieldsAndItemsAreHidden(t *testing.T) {
	schema := runtime.MustSchema(&runtime.Service{
		Name: "s",
		Slots: []*runtime.Slot{
			{Name: "cards", MaxItems: 2, Fields: []*runtime.Slot{{Name: "owner"}, {Name: "number", Sensitive: true}}},
			{Name: "words", MaxItems: 2, Sensitive: true},
		},
		Intents: []*runtime.Intent{{Name: "Do", Optional: []string{"cards", "words"}}},
	})
	state := stateWith(t, schema, "s-cards[1].owner=Ann", "s-cards[1].number=41112222", "s-words=hunter2",
		"s-words=!swordfish")
	in := nlu.Input{State: state, Prompt: "Card 4111 2222, not swordfish?", Text: "drop hunter2 from card 1"}
	result, requests := understand(t, in, changes("deny s-words <hidden 2>", "inform s-cards[1].pin 41112222"),
		changes("deny s-words <hidden 2>"))
	assertNoSecret(t, requests[1].Messages, result)
	assert.Contains(t, lastLine(requests[0]), `"s-cards[1].owner":"Ann"`)
	assert.Equal(t, "deny s-words=<redacted> (0.9)", show(result))

	result, err := llm.NewTools(schema).Read(nlu.Input{State: state, Text: "go on"}, "s-Do",
		`{"cards": [{"owner": "Ann", "number": ""}], "words": [], "words_excluded": []}`)
	require.NoError(t, err)
	assert.Equal(t, "intent s-Do (0.9)", show(result), "a secret that a call leaves out stays")

	require.NoError(t, state.Say(schema.Slots()[0].ConfirmHeld()))
	_, requests = understand(t, nlu.Input{State: state, Prompt: "The one ending in 22?", Text: "hm"}, changes())
	assert.NotContains(t, lastLine(requests[0]), "ending")
}

func FuzzOrder(f *testing.F) {
	f.Add("drop the first", order(sameDips, small, medium))
	f.Add("only ham",
		changes("remove shop-pizzas", "add shop-pizzas[2]", "refer shop-pizzas[1].size shop-pizzas[2].size"))
	tools := llm.NewTools(takeaway.Schema())
	f.Fuzz(func(t *testing.T, text, arguments string) {
		for _, name := range []string{"shop-Order", tools.Reply().Name} {
			state := readBack(t)
			result, _ := tools.Read(nlu.Input{Text: text, State: state, Options: monday}, name, arguments)
			require.NoError(t, state.Update(result.Hypotheses...))
		}
	})
}
