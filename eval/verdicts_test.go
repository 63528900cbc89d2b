package eval

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A scriptedTurn is a user turn with one frame, and what a front end hears in it.
type scriptedTurn struct {
	service, gold string
	heard         []runtime.Hypothesis
}

func runScript(t *testing.T, script ...scriptedTurn) *Report {
	var turns []string
	for _, turn := range script {
		turns = append(turns, `{"speaker": "USER", "frames": [{"service": "`+turn.service+`", "state": {"slot_values": {`+turn.gold+`}}}]}`)
	}
	path := writeJSON(t, json.RawMessage(`[{"turns": [`+strings.Join(turns, ",")+`]}]`))
	hear := frontEndFunc(func(in nlu.Input) []runtime.Hypothesis { return script[in.State.Turn()].heard })
	return runFromText(t, travel.Schema(), hear, path)
}

func TestVerdicts(t *testing.T) {
	name, err := travel.Schema().Slot("hotel-name")
	require.NoError(t, err)
	says := func(text string, confidence float32) []runtime.Hypothesis {
		v, err := name.Decode(text)
		require.NoError(t, err)
		return []runtime.Hypothesis{name.Inform(v, confidence)}
	}
	const bell, crown = `"name": ["Bell"]`, `"name": ["Crown"]`
	right := scriptedTurn{"hotel", bell, says("Bell", 1)}
	unclear := []runtime.Hypothesis{name.Unclear()}
	for about, c := range map[string]struct {
		script []scriptedTurn
		want   Verdicts
	}{
		"right, then respelt": {[]scriptedTurn{right, {"hotel", `"name": ["Bell", "the Bell"]`, nil}}, Verdicts{Right: 1}},
		"right but weak":      {[]scriptedTurn{{"hotel", bell, says("Bell", 0.3)}}, Verdicts{Asked: 1}},
		"wrong but weak":      {[]scriptedTurn{{"hotel", bell, says("Crown", 0.3)}}, Verdicts{Asked: 1}},
		"missing for long":    {[]scriptedTurn{{"hotel", bell, nil}, {"hotel", bell, nil}}, Verdicts{Asked: 1}},
		"wrong for long":      {[]scriptedTurn{{"hotel", bell, says("Crown", 1)}, {"hotel", bell, nil}}, Verdicts{Wrong: 1}},
		"made up":             {[]scriptedTurn{{"hotel", "", says("Crown", 1)}}, Verdicts{Wrong: 1}},
		"a missed change":     {[]scriptedTurn{right, {"hotel", crown, nil}}, Verdicts{Right: 1, Wrong: 1}},
		"an unclear change":   {[]scriptedTurn{right, {"hotel", crown, unclear}}, Verdicts{Right: 1, Asked: 1}},
	} {
		assert.Equal(t, c.want, runScript(t, c.script...).ValueVerdicts, about)
	}

	r := runScript(t, scriptedTurn{"hotel", bell + `, "guests": ["2"]`, says("Crown", 1)}, scriptedTurn{service: "taxi"})
	assert.Equal(t, Verdicts{Asked: 1, Wrong: 1}, r.ValueVerdicts)
	assert.Equal(t, Verdicts{Right: 1, Wrong: 1}, r.TurnVerdicts)
	assert.Equal(t, Mean{Sum: 0, Count: 2}, r.JointGoal)
	assert.Equal(t, Mean{Sum: 1, Count: 2}, r.AllFrames)

	assert.Regexp(t, `User turns +2 +50.00 +0.00 +50.00\n`, r.String())
	data, err := json.Marshal(r)
	require.NoError(t, err)
	assert.Contains(t, string(data), `"value_verdicts":{"right":0,"asked":1,"silently_wrong":1}`)
	var page strings.Builder
	require.NoError(t, r.WriteHTML(&page))
	assert.Contains(t, page.String(), `<td>Values<td class="n">2<td class="n">0.00<td class="n">50.00<td class="n">50.00`)
}
