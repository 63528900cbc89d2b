package rasa_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/rasa"
	"github.com/dstgen/dstgen/runtime"
)

var annotation = regexp.MustCompile(`\[(.+?)\]\((\w+)(?::(\w+))?(?:#(\w+))?\)`)

// annotated writes a reply for a message such as "a [large](size#1) one without [ham](toppings:not#1)".
// Each of the others is an entity of Duckling's, which is placed where the message has its text.
func annotated(intent, message string, others ...string) string {
	text := annotation.ReplaceAllString(message, "$1")
	span := func(start int, words string) string {
		start = utf8.RuneCountInString(text[:start])
		return fmt.Sprintf(`"start": %d, "end": %d`, start, start+utf8.RuneCountInString(words))
	}
	var entities []string
	for _, at := range annotation.FindAllStringIndex(message, -1) {
		parts := annotation.FindStringSubmatch(message[at[0]:at[1]])
		entities = append(entities, fmt.Sprintf(`{"value": %q, "entity": %q, "role": %q, "group": %q, %s}`,
			parts[1], parts[2], parts[3], parts[4],
			span(len(annotation.ReplaceAllString(message[:at[0]], "$1")), parts[1])))
	}
	for _, other := range others {
		words := regexp.MustCompile(`"text": "(.*?)"`).FindStringSubmatch(other)[1]
		entities = append(entities,
			strings.Replace(other, `"start": 2, "end": 9`, span(strings.Index(text, words), words), 1))
	}
	return strings.Replace(reply(intent, entities...), `"text": ""`, fmt.Sprintf(`"text": %q`, text), 1)
}

func short(result nlu.Result) string {
	text := fmt.Sprint(result.Hypotheses)
	shorten := strings.NewReplacer("shop-", "", "catering-", "", "inform ", "", " (0.9)", "", `"`, "")
	return shorten.Replace(text[1 : len(text)-1])
}

// ordering returns a state with so many of a large pizza with ham and a small one.
func ordering(t *testing.T, count int) *takeaway.State {
	t.Helper()
	s := new(takeaway.State)
	require.NoError(t, s.Update(shop.Order.Start(0.9)))
	if count > 0 {
		first := shop.Pizzas.At(0)
		require.NoError(t, s.Update(first.Size.Inform(shop.PizzasSizeLarge, 0.9),
			first.Toppings.Inform(shop.PizzasToppingsHam, 0.9)))
	}
	if count > 1 {
		require.NoError(t, s.Update(shop.Pizzas.At(1).Size.Inform(shop.PizzasSizeSmall, 0.9)))
	}
	return s
}

func TestListsAndRecords(t *testing.T) {
	second, one := duckling("ordinal", "second", "2", ""), duckling("number", "one", "1", "")
	const asks = "unclear pizzas"
	for _, c := range []struct {
		pizzas      int
		reply, want string
	}{
		{0, annotated("inform", "[garlic](dips) and [herb](dips), not [chilli](dips:not)"),
			"dips=garlic dips=herb deny dips=chilli"},
		{0, annotated("deny", "café, no [herb](dips)"), "negate (0.8) deny dips=herb"},
		{0, annotated("inform", "without [herb](dips)"), "deny dips=herb (0.5)"},
		{0, annotated("inform", "[barbeque](dips)"), "dips=barbecue as a guess"},
		{0, annotated("clear_dips", "forget the dips"), "remove dips (0.8)"},
		{0, annotated("remove_dips", "lose the mayo"), "unclear dips"},

		{0, annotated("inform", "a [small](size#2) [ham](toppings#2) and a [large](size#1)"),
			"pizzas[1].size=small pizzas[1].toppings=ham pizzas[2].size=large"},
		{0, annotated("inform", "two [large](size)", duckling("number", "two", "2", "")),
			"pizzas[1].count=2 (0.5) pizzas[1].size=large"},
		{1, annotated("inform", "with [olives](toppings#1)"), "pizzas[1].toppings=olives"},
		{1, annotated("remove_toppings", "lose the [ham](toppings)"), "deny pizzas[1].toppings=ham (0.8)"},
		{1, annotated("inform", "make it [small](size)"), "pizzas[1].size=small"},
		{1, annotated("change_size", "a different size"), "unclear pizzas[1].size"},
		{1, annotated("order", "I'd like a [small](size#1)"), "intent Order (0.8) pizzas[2].size=small"},
		{2, annotated("add_pizzas", "and a [medium](size#1)"), "pizzas[3].size=medium"},
		{2, annotated("add_pizzas", "one more"), "add pizzas (0.8)"},
		{2, annotated("inform", "[olives](toppings#1) on the second one", second, one), "pizzas[2].toppings=olives"},
		{2, annotated("remove_pizzas", "drop the [second](ordinal)"), "remove pizzas[2] (0.8)"},
		{2, annotated("remove_pizzas", "drop the [large](size)"), "remove pizzas[1] (0.8)"},

		{0, annotated("inform", "a [small](size) and a [large](size)"), asks},
		{0, annotated("inform", "a [small](size#1), a [large](size#2), [ham](toppings)"), asks},
		{1, annotated("inform", "a [small](size#1)"), asks},
		{1, annotated("inform", "another with [olives](toppings#1)"), asks},
		{1, annotated("inform", "[olives](toppings) on the second", second), asks},
		{1, annotated("remove_pizzas", "drop the second"), asks},
		{1, annotated("order", "order the [large](size#1)"), "intent Order (0.8) " + asks},
		{1, annotated("order", "order one with [olives](toppings)"), "intent Order (0.8) " + asks},
		{1, annotated("order", "order it without [olives](toppings#1)"), "intent Order (0.8) " + asks},
		{2, annotated("inform", "with [olives](toppings#1)"), asks},
		{2, annotated("remove_pizzas", "drop a pizza"), asks},
		{2, annotated("remove_pizzas", "drop the second, the [large](size)", second), asks},
	} {
		assert.Equal(t, c.want, short(read(t, ordering(t, c.pizzas).Dynamic(), rasa.Mapping{}, c.reply)), c.reply)
	}

	s := ordering(t, 2)
	require.NoError(t, s.Update(shop.Pizzas.AddRecord(0.9)))
	require.NoError(t, s.Take(s.Next()))
	mapping := rasa.Mapping{Entities: map[string]string{"bigness": "shop-pizzas.size"}}
	answer := strings.Replace(annotated("inform", "[medium](bigness#1)"), `"group"`,
		`"confidence_group": 0.5, "group"`, 1)
	assert.Equal(t, "pizzas[3].size=medium (0.45)", short(read(t, s.Dynamic(), mapping, answer)))

	result := read(t, s.Dynamic(), mapping, annotated("add_pizzas",
		"[big](size#a) [big](size#b) [big](size#c) [big](size#d) [big](size#e) [big](size#f)"))
	assert.Contains(t, short(result), asks, "the ninth doesn't fit")
}

func TestFieldsThatShareAName(t *testing.T) {
	list := func(name, field string) *runtime.Slot {
		return &runtime.Slot{Name: name, MaxItems: 2, Fields: []*runtime.Slot{{Name: "size"}, {Name: field}}}
	}
	state := runtime.NewState(runtime.MustSchema(&runtime.Service{
		Name: "shop", Slots: []*runtime.Slot{list("pies", "filling"), list("drinks", "flavour")},
	}))
	result := read(t, state, rasa.Mapping{},
		annotated("inform", "[big](size#1) [cola](flavour#1), [tiny](size#2) [pork](filling#2)"))
	assert.Equal(t, "pies[1].size=tiny pies[1].filling=pork drinks[1].size=big drinks[1].flavour=cola", short(result))
	assert.Equal(t, "unclear pies", short(read(t, state, rasa.Mapping{}, annotated("inform", "[big](size#1)"))))
}

// interval is one of time, whose ends are as "03-02T19" or "".
func interval(text, grain, from, to string) string {
	stamp := func(at string) string {
		if at == "" {
			return "null"
		}
		return `"2027-` + at + `:00:00.000+00:00"`
	}
	return duckling("time", text, fmt.Sprintf(`{"from": %s, "to": %s}`, stamp(from), stamp(to)),
		fmt.Sprintf(`"type": "interval", "from": {"grain": %q}, "to": {"grain": %[1]q}`, grain))
}

func TestRangesFormatsAndRules(t *testing.T) {
	alone := func(intent, entity string) string { return reply(intent, entity) }
	const quote = "request_quote"
	for _, c := range []struct{ reply, want string }{
		{alone("order", interval("between 2 and 4pm", "hour", "03-01T14", "03-01T17")), "window=14:00..16:00"},
		{alone("order", interval("zwischen 14 und 16 Uhr", "hour", "03-01T14", "03-01T17")), "window=14:00..16:00"},
		{alone("order", interval("vor 18 Uhr", "hour", "", "03-01T18")), "window=..18:00"},
		{alone("order", interval("über Nacht", "hour", "03-01T22", "03-02T07")), "unclear window"},
		{alone("order", moment("um neunzehn Uhr", "hour", "03-01T19", "03-02T19", "03-03T19")), "window=19:00..19:00"},
		{alone("order", duckling("phone-number", "020 7946 0958", `"02079460958"`, "")), "phone=02079460958"},
		{alone(quote, duckling("amount-of-money", "unter zwanzig Pfund", `{"from": null, "to": 20}`,
			`"type": "interval", "to": {"value": 20, "unit": "£"}`)), "budget=..20 GBP"},
		{annotated(quote, "under [£20](budget) each"), "budget=..20 GBP"},
		{annotated(quote, "between [20](guests) and [30](guests) people"), "guests=20..30 guests=20..30"},
		{annotated(quote, "zwischen [20](guests) und [30](guests)"), "unclear guests unclear guests"},
		{annotated(quote, "[nora at example dot org](email)"), "email=nora@example.org"},
		{annotated(quote, "until [the 23rd](last_day), starting [May 20](first_day)"),
			"first_day=2027-05-20 last_day=2027-05-23"},
		{annotated(quote, "[tomorrow](first_day)", moment("tomorrow", "day", "04-02T00")), "unclear first_day"},
		{annotated(quote, "[morgen](first_day)", moment("morgen", "day", "03-02T00")), "unclear first_day"},
		{annotated(quote, "from [May 20](first_day) to [May 23](last_day)",
			interval("from May 20 to May 23", "day", "05-20T00", "05-24T00")),
			"first_day=2027-05-20 last_day=2027-05-23"},
		{annotated(quote, "between [May 20](first_day) and May 23"), "unclear first_day"},
		{annotated(quote, "zwischen [2027-05-20](first_day) und dem 23.",
			interval("zwischen 2027-05-20 und dem 23.", "day", "05-20T00", "05-24T00")), "unclear first_day"},
	} {
		result := read(t, runtime.NewState(takeaway.Schema()), rasa.Mapping{}, c.reply)
		result.Hypotheses = result.Hypotheses[1:]
		assert.Equal(t, c.want, short(result), c.reply)
	}
}

func TestDatesOfIntervals(t *testing.T) {
	for _, c := range []struct {
		isRange      bool
		entity, want string
	}{
		{true, interval("vom 10. bis 14. April", "day", "04-10T00", "04-15T00"), "day=2027-04-10..2027-04-14"},
		{true, interval("vor Freitag", "day", "", "03-05T00"), "day=..2027-03-05 as a guess"},
		{true, moment("im Mai", "month", "05-01T00"), "day=2027-05-01..2027-05-31"},
		{false, interval("vom 10. bis 14. April", "day", "04-10T00", "04-15T00"), "unclear day"},
		{false, interval("after Friday", "day", "03-05T00", ""), "unclear day"},
		{false, interval("tomorrow between 2 and 4pm", "hour", "03-02T14", "03-02T17"),
			"day=2027-03-02 hours=14:00..16:00"},
	} {
		schema := runtime.MustSchema(&runtime.Service{Name: "shop", Slots: []*runtime.Slot{
			{Name: "day", Type: runtime.TypeDate, Range: c.isRange},
			{Name: "hours", Type: runtime.TypeTime, Range: true},
		}})
		assert.Equal(t, c.want, short(read(t, runtime.NewState(schema), rasa.Mapping{}, reply("inform", c.entity))),
			c.entity)
	}
}

func TestAQualifiedYesToAnOrderMakesNoCall(t *testing.T) {
	calls := func(message string) bool {
		s := ordering(t, 2)
		require.NoError(t, s.Update(
			shop.Method.Inform(shop.MethodCollection, 0.9), shop.Name.Inform("Ann Lee", 0.9),
			shop.Phone.Inform("02079460958", 0.9)))
		require.NoError(t, s.Take(s.Next()))
		require.NoError(t,
			s.Dynamic().Update(read(t, s.Dynamic(), rasa.Mapping{}, annotated("affirm", message)).Hypotheses...))
		return s.Dynamic().Next().Kind == runtime.StepCall
	}
	assert.True(t, calls("yes please"))
	for _, message := range []string{
		"yes, but no olives", "yes, no [ham](toppings)", "yes, drop the second one", "yes, and [garlic](dips)",
		"yes, another pizza",
		"sí, sin [ham](toppings:not)", "sí, quita la [segunda](ordinal)",
	} {
		assert.False(t, calls(message), message)
	}
}
