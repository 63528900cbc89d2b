package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const takeawaySchema = "../../schemas/takeaway/takeaway.yaml"

// trackTakeaway plays a list of user acts as each turn, and returns the members of the last answer.
func trackTakeaway(t *testing.T, turns ...string) (answer map[string]json.RawMessage) {
	var in strings.Builder
	for _, acts := range turns {
		in.WriteString(`{"id":"c","follow":true,"user":[` + strings.ReplaceAll(acts, "\n", "") + "]}\n")
	}
	out, _, _ := dst(in.String(), "track", "--schema", takeawaySchema, "--now", "2026-03-04T10:00:00Z")
	lines := strings.Split(strings.TrimSpace(out), "\n")
	require.Len(t, lines, len(turns))
	require.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &answer))
	return answer
}

const twoPizzas = `{"act":"inform","slot":"shop-pizzas[1].size","value":"small"},
	{"act":"inform","slot":"shop-pizzas[2].size","value":"Big","conf":0.9},
	{"act":"inform","slot":"shop-pizzas[2].toppings","value":"ham","conf":0.9},
	{"act":"deny","slot":"shop-pizzas[2].toppings","value":"olives"}`

func TestTrackRemovesARecord(t *testing.T) {
	answer := trackTakeaway(t, twoPizzas, `{"act":"remove","slot":"shop-pizzas[1]"}`)
	assert.JSONEq(t, `{
		"shop-pizzas[1].size": {"status":"set","value":"large","conf":0.9,"turn":1},
		"shop-pizzas[1].toppings": {"status":"set","values":["ham"],"excluded":["olives"],"conf":0.9,"turn":1}
	}`, string(answer["slots"]))
	assert.JSONEq(t, `{"shop-pizzas":1}`, string(answer["records"]))
}

func TestTrackReadsBackEveryRecord(t *testing.T) {
	answer := trackTakeaway(t, twoPizzas, `{"act":"intent","intent":"shop-Order"},
		{"act":"inform","slot":"shop-method","value":"pickup"},{"act":"inform","slot":"shop-name","value":"Nora Quill"},
		{"act":"inform","slot":"shop-phone","value":"+1 (202) 555-0147"},{"act":"inform","slot":"shop-window","value":"18:00.."}`)
	assert.JSONEq(t, `[{"step":"confirm_intent","intent":"shop-Order",
		"arguments":{"shop-pizzas[1].size":"small","shop-pizzas[2].size":"large","shop-pizzas[2].toppings":"!olives, ham",
			"shop-method":"collection","shop-name":"Nora Quill","shop-phone":"+12025550147","shop-window":"18:00.."},
		"lists":{"shop-pizzas[2].toppings":{"values":["ham"],"excluded":["olives"]}}}]`, string(answer["steps"]))
}

func TestTrackAsksAboutARecordThatIsNotThere(t *testing.T) {
	for _, act := range []string{
		`{"act":"inform","slot":"shop-pizzas[4].size","value":"small"}`,
		`{"act":"inform","slot":"shop-pizzas[9].size","value":"small"}`,
		`{"act":"inform","slot":"shop-pizzas.size","value":"small"}`,
		`{"act":"remove","slot":"shop-pizzas[3]"}`,
		`{"act":"remove","slot":"shop-pizzas[300]"}`,
	} {
		answer := trackTakeaway(t, twoPizzas, act)
		assert.Contains(t, string(answer["next"]), `"step":"ask_again","slot":"shop-pizzas"`, act)
		assert.JSONEq(t, `{"shop-pizzas":2}`, string(answer["records"]), act)
	}
}

func TestTrackExplainsAMisusedList(t *testing.T) {
	for act, message := range map[string]string{
		`{"act":"inform","slot":"shop-pizzas","value":"small"}`:                  "takes values in its fields, such as shop-pizzas[1].size",
		`{"act":"inform","slot":"shop-pizzas[1].sise","value":"small"}`:          `did you mean \"shop-pizzas[1].size\"`,
		`{"act":"inform","slot":"shop-pizzas[0].size","value":"small"}`:          "unknown slot",
		`{"act":"remove","slot":"shop-dips","value":"herb"}`:                     "use deny",
		`{"act":"add","slot":"shop-dips"}`:                                       "use inform",
		`{"act":"refer","slot":"catering-allergens","from":"shop-name"}`:         "both must hold one value",
		`{"act":"inform","slot":"catering-first_day","value":"2026-03-05"}`:      "from 2026-03-06",
		`{"act":"inform","slot":"catering-guests","value":"40..30"}`:             "catering-guests",
		`{"act":"inform","slot":"shop-pizzas[1].toppings","value":"ham, olive"}`: "shop-pizzas[1].toppings",
	} {
		assert.Contains(t, string(trackTakeaway(t, act)["error"]), message)
	}
}

func TestTrackSettlesADateByTheOneBefore(t *testing.T) {
	const first = `{"act":"inform","slot":"catering-first_day","value":"April 20"}`
	const last = `{"act":"inform","slot":"catering-last_day","value":"the 23rd"}`
	assert.Contains(t, string(trackTakeaway(t, first, last)["slots"]), "2026-04-23")
	assert.Contains(t, string(trackTakeaway(t, last+","+first)["slots"]), "2026-04-23")
}

func TestTrackConfirmsATypo(t *testing.T) {
	answer := trackTakeaway(t, `{"act":"inform","slot":"shop-method","value":"colection"}`)
	assert.JSONEq(t, `["shop-method"]`, string(answer["needs_confirm"]))
}
