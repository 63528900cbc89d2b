package llm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/runtime"
)

// stateWith returns a state that has been told facts such as "shop-dips=garlic" and "shop-dips=!herb".
func stateWith(t *testing.T, schema *runtime.Schema, facts ...string) runtime.State {
	t.Helper()
	state := runtime.NewState(schema)
	for _, fact := range facts {
		key, text, _ := strings.Cut(fact, "=")
		slot, err := schema.Slot(key)
		require.NoError(t, err)
		h := slot.Inform(decode(t, slot, strings.TrimPrefix(text, "!")), 0.9)
		if v, _ := h.Value(); strings.HasPrefix(text, "!") {
			h = slot.Deny(v, 0.9)
		}
		require.NoError(t, state.Update(h))
	}
	return state
}

// readBack returns a state in which the bot has read back an order that [summary] shows as wholeOrder.
func readBack(t *testing.T) runtime.State {
	t.Helper()
	state := stateWith(t, takeaway.Schema(),
		"shop-pizzas[1].size=large", "shop-pizzas[1].toppings=ham", "shop-pizzas[1].toppings=olives",
		"shop-pizzas[2].size=small", "shop-pizzas[2].count=2", "shop-pizzas[2].toppings=!onions",
		"shop-dips=garlic", "shop-dips=!herb", "shop-window=18:00..19:00",
		"shop-method=collection", "shop-name=Ann Lee", "shop-phone=02079460958")
	require.NoError(t, state.Update(takeaway.Schema().Intents()[0].Start(0.9)))
	require.Equal(t, runtime.StepConfirmIntent, state.Next().Kind)
	require.NoError(t, state.Take(state.Next()))
	return state
}

const wholeOrder = "[large ham, olives] [small 2 !onions] garlic, !herb"

// summary applies a result, and shows the pizzas and dips, with any question that is about one slot.
func summary(t *testing.T, state runtime.State, result nlu.Result) string {
	t.Helper()
	require.NoError(t, state.Update(result.Hypotheses...))
	text := func(slot *runtime.Slot) string {
		v, _ := state.Slot(slot).Get()
		return v.Text()
	}
	pizzas, shown := state.Schema().Slots()[0], ""
	for i := range state.Len(pizzas) {
		fields := pizzas.Record(i)
		shown += "[" + strings.TrimSpace(text(fields[0])+" "+text(fields[1])+" "+text(fields[2])) + "] "
	}
	shown += text(state.Schema().Slots()[1])
	if next := state.Next(); next.Slot != nil {
		shown += fmt.Sprint(" / ", next.Kind, " ", next.Slot)
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(shown, "shop-", "")), " ")
}

func TestRepliesEditAnOrder(t *testing.T) {
	const pizzas = "[large ham, olives] [small 2 !onions]"
	for _, c := range []struct{ text, reply, want string }{
		{"and a chilli dip", "inform dips chilli", wholeOrder + ", chilli"},
		{"no garlic", "deny dips garlic", pizzas + " !garlic, !herb"},
		{"lose the garlic", "remove dips garlic", pizzas + " !garlic, !herb"},
		{"forget the dips", "remove dips", pizzas},
		{"only chilli", "inform dips chilli; remove dips", pizzas + " chilli"},
		{"no olives on the first", "deny Pizzas[1].Toppings olives",
			"[large ham, !olives] [small 2 !onions] garlic, !herb"},
		{"and a medium one", "inform pizzas[3].size medium; add pizzas[3]", pizzas + " [medium] garlic, !herb"},
		{"two more pizzas", "add pizzas; add pizzas", pizzas + " [] [] garlic, !herb / ask pizzas[3].size"},
		{"a medium and another", "add pizzas[4]; inform pizzas[3].size medium",
			pizzas + " [medium] [] garlic, !herb / ask pizzas[4].size"},
		{"drop the first one", "remove pizzas[1]", "[small 2 !onions] garlic, !herb"},
		{"forget the count on the second", "remove pizzas[2].count",
			"[large ham, olives] [small !onions] garlic, !herb"},
		{"scrap them all, a large instead", "inform pizzas[1].size large; remove pizzas", "[large] garlic, !herb"},

		// The words don't bear these out.
		{"the second pizza", "add pizzas[2]", wholeOrder},
		{"hello", "add pizzas", wholeOrder + " / ask_again pizzas"},
		{"hello", "remove dips", wholeOrder + " / ask_again dips"},
		{"hello", "remove pizzas; inform pizzas[1].size medium", wholeOrder + " / ask_again pizzas"},
		{"drop the first one", "remove pizzas[2]", wholeOrder + " / ask_again pizzas"},
		{"drop the first pizza", "remove pizzas", wholeOrder + " / ask_again pizzas"},
		{"without chilli", "inform dips chilli", wholeOrder + ", chilli / confirm dips"},
		{"I love garlic", "deny dips garlic", wholeOrder + " / confirm dips"},
		{"a barbeque dip", "inform dips barbecue", wholeOrder + ", barbecue / confirm dips"},
		{"a barbeque dip", "inform dips barbeque", wholeOrder + ", barbecue / confirm dips"},
		{"the fifth is large", "inform pizzas[5].size large", wholeOrder + " / ask_again pizzas"},
		{"the ninth is large", "inform pizzas[9].size large", wholeOrder + " / ask_again pizzas"},
	} {
		state := readBack(t)
		withKeys := strings.NewReplacer(" p", " shop-p", " P", " shop-P", " d", " shop-d").Replace(c.reply)
		reply := changes(strings.Split(withKeys, "; ")...)
		result, requests := understand(t, nlu.Input{Text: c.text, State: state}, reply)
		assert.Equal(t, c.want, summary(t, state, result), "%s: %s", c.text, c.reply)
		assert.Len(t, requests, 1, c.text)
	}
}

func TestFaultyEditsAreRetried(t *testing.T) {
	for change, want := range map[string]string{
		"inform shop-pizzas.size large":                   "needs the number of a record",
		"inform shop-pizzas[1] large":                     "takes values in its fields",
		"inform shop-pizzas large":                        "takes values in its fields",
		"inform shop-pizzas[1].crust thin":                "unknown slot",
		"remove shop-pizzas 2":                            "give its key",
		"add shop-dips herb":                              "use inform",
		"refer shop-pizzas[1].size shop-pizzas[9].size":   "can't copy",
		"refer shop-pizzas[2].toppings shop-pizzas[1]":    "can't copy",
		"inform shop-voucher A1":                          "matches",
		"remove shop-pizzas[99999999999999999999999999] ": "unknown slot",
	} {
		_, requests := understand(t, nlu.Input{Text: "hm", State: readBack(t)}, changes(change), changes())
		require.Len(t, requests, 2, change)
		assert.Contains(t, requests[1].Messages[2].Text, want)
	}
}

const (
	large     = `{"size": "large", "count": "", "toppings": ["ham", "olives"], "toppings_excluded": []}`
	small     = `{"size": "small", "count": "2", "toppings": [], "toppings_excluded": ["onions"]}`
	medium    = `{"size": "medium", "count": "", "toppings": [], "toppings_excluded": []}`
	sameDips  = `"dips": ["garlic"], "dips_excluded": ["herb"]`
	sameOther = `"window": {"from": "6pm", "to": "19:00"},
		"method": "collection", "name": "Ann Lee", "phone": "020 7946 0958"`
)

func order(dips string, pizzas ...string) string {
	return fmt.Sprintf(`{"pizzas": [%s], %s, %s}`, strings.Join(pizzas, ","), dips, sameOther)
}

func callOrder(t *testing.T, state runtime.State, text, arguments string) nlu.Result {
	t.Helper()
	in := nlu.Input{Text: text, State: state, Options: monday}
	result, err := llm.NewTools(state.Schema()).Read(in, "shop-Order", arguments)
	require.NoError(t, err)
	return result
}

func TestAnUnchangedOrderKeepsItsYes(t *testing.T) {
	for _, arguments := range []string{order(sameDips, large, small), order(sameDips, small, large), `{"dips": null}`} {
		state := readBack(t)
		result := callOrder(t, state, "yes", arguments)
		assert.Equal(t, "intent shop-Order (0.9)", show(result))
		require.NoError(t, state.Update(append(result.Hypotheses, state.Schema().Yes(0.9))...))
		assert.Equal(t, runtime.StepCall, state.Next().Kind)
	}
}

func TestToolCallsGiveTheWholeOrder(t *testing.T) {
	const pizzas, asks = "[large ham, olives] [small 2 !onions]", wholeOrder + " / ask_again "
	withDips := func(dips string) string { return order(dips, large, small) }
	firstWith := func(old, changed string) string {
		return order(sameDips, strings.Replace(large, old, changed, 1), small)
	}
	for _, c := range []struct{ text, arguments, want string }{
		{"and a medium", order(sameDips, large, small, medium), pizzas + " [medium] garlic, !herb"},
		{"and a medium", order(sameDips, medium, large, small), pizzas + " [medium] garlic, !herb"},
		{"drop the first", order(sameDips, small), "[small 2 !onions] garlic, !herb"},
		{"no small ones", order(sameDips, large), "[large ham, olives] garlic, !herb"},
		{"drop the first, add a medium", order(sameDips, small, medium), "[small 2 !onions] [medium] garlic, !herb"},
		{"cancel all the pizzas", order(sameDips), "garlic, !herb / ask pizzas"},
		{"another large ham and olives", order(sameDips, large, small, large),
			pizzas + " [large ham, olives] garlic, !herb"},
		{"the first is medium", firstWith("large", "medium"), "[medium ham, olives] [small 2 !onions] garlic, !herb"},
		{"take the ham off", firstWith(`"ham", `, ""), "[large olives] [small 2 !onions] garlic, !herb"},
		{"no olives, lose the ham",
			firstWith(`["ham", "olives"], "toppings_excluded": []`, `[], "toppings_excluded": ["olives"]`),
			"[large !olives] [small 2 !onions] garlic, !herb"},
		{"herb too", withDips(`"dips": ["garlic", "herb", "Herb"], "dips_excluded": []`), pizzas + " garlic, herb"},
		{"chilli instead", withDips(`"dips": ["chilli"], "dips_excluded": ["herb"]`), pizzas + " !herb, chilli"},
		{"no dips", withDips(`"dips": [], "dips_excluded": []`), pizzas},

		// These would lose or double something that the user didn't speak of.
		{"for Ann", order(sameDips, large), asks + "pizzas"},
		{"for Ann", order(sameDips), asks + "pizzas"},
		{"large, ham and olives", order(sameDips, large, small, large), asks + "pizzas"},
		{"for Ann", order(sameDips, large, small, "{}"), asks + "pizzas"},
		{"another medium", order(sameDips, medium), asks + "pizzas"},
		{"more", order(sameDips, strings.Repeat(medium+",", 8)+large), asks + "pizzas"},
		{"for Ann", firstWith(`"ham", `, ""), asks + "pizzas[1].toppings"},
		{"for Ann", firstWith(`"large"`, `""`), asks + "pizzas[1].size"},
		{"only garlic", withDips(`"dips": ["garlic"], "dips_excluded": []`), asks + "dips"},
		{"all the dips", withDips(`"dips": ["garlic", "herb", "chilli", "barbecue"]`), asks + "dips"},
		{"chilli", withDips(`"dips": ["chilli"], "dips_excluded": ["chilli"]`), asks + "dips"},
		{"mayo instead of garlic", withDips(`"dips": ["mayo"]`), asks + "dips"},
	} {
		state := readBack(t)
		assert.Equal(t, c.want, summary(t, state, callOrder(t, state, c.text, c.arguments)), "%s: %s", c.text,
			c.arguments)
	}
	tools := llm.NewTools(takeaway.Schema())
	for _, arguments := range []string{
		`{"pizzas": {}}`, `{"pizzas": [null]}`, `{"pizzas": [{"size": []}]}`, `{"dips": "herb"}`,
		`{"window": {"until": "7pm"}}`,
	} {
		_, err := tools.Read(nlu.Input{State: readBack(t)}, "shop-Order", arguments)
		assert.ErrorIs(t, err, llm.ErrInvalidReply, arguments)
	}
}

func TestAFullOrderSwapsARecordInPlace(t *testing.T) {
	var facts, records []string
	for i := range 8 {
		facts = append(facts, fmt.Sprintf("shop-pizzas[%d].count=%d", i+1, i+1))
		records = append(records, fmt.Sprintf(`{"count": "%d"}`, i+2))
	}
	state := stateWith(t, takeaway.Schema(), facts...)
	result := callOrder(t, state, "swap the first for 9", `{"pizzas": [`+strings.Join(records, ",")+`]}`)
	assert.Equal(t, "intent shop-Order (0.9) inform shop-pizzas[1].count=9 (0.9)", show(result))
}

func TestAQualifiedYesToAnOrderMakesNoCall(t *testing.T) {
	calls := func(text string, reply ...string) bool {
		state := readBack(t)
		result, _ := understand(t, nlu.Input{Text: text, State: state}, changes(reply...))
		require.NoError(t, state.Update(result.Hypotheses...))
		return state.Next().Kind == runtime.StepCall
	}
	assert.True(t, calls("yes please", "affirm"))
	assert.False(t, calls("sí, quita la segunda", "affirm", "remove shop-pizzas[2]"))
	for _, text := range []string{
		"yes, but no olives", "yes, no olives", "yes, drop the second one", "yes, and another pizza",
		"yes, without garlic", "yes, garlic herb",
		"yes, with onions", "yes, with herb", "yes, only ham", "yes, after 7pm", "yes, at 7pm", "yes, 3 pizzas",
	} {
		assert.False(t, calls(text, "affirm"), text)
	}
}
