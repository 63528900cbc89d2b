package eval_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/generated/travel"
)

func predict(t *testing.T, dialogues string) string {
	var predicted strings.Builder
	_, err := runText(t, travel.Schema(), dialogues, eval.Options{Predictions: &predicted})
	require.NoError(t, err)
	return predicted.String()
}

func TestNoGoldSurvivesInSGDPredictions(t *testing.T) {
	const (
		spans  = `"slots": [{"slot": "name", "start": 0, "exclusive_end": 4}]`
		system = `{"speaker": "SYSTEM", "utterance": "Bell", "frames": [{"service": "hotel", ` + spans + `}]}`
		start  = `[{"dialogue_id": "1", "services": ["hotel"], "turns": [` + system + `, {"speaker": "USER", "utterance": "Gold", `
		gold   = start + `"frames": [{"service": "hotel", ` + spans + `,
			"state": {"active_intent": "BookRoom", "requested_slots": ["phone"], "slot_values": {"name": ["Gold"]}}}]}]}]`
		want = start + `"frames": [{"service": "hotel",
			"state": {"active_intent": "NONE", "requested_slots": [], "slot_values": {}}}]}]}]`
	)
	assert.JSONEq(t, want, predict(t, gold))

	respelt := strings.NewReplacer(
		`"turns"`, `"Turns"`, `"speaker": "USER"`, `"Speaker": "\u0055SER"`, `"Gold", "frames"`, `"Gold", "Frames"`,
		spans+",", strings.ToUpper(spans)+",", `"state"`, `"State"`)
	assert.JSONEq(t, strings.Replace(want, `"speaker": "USER"`, `"Speaker": "USER"`, 1), predict(t, respelt.Replace(gold)))

	const twoLists = `[{"turns": [{"speaker": "USER", "frames": [{"service": "hotel", "state": {"active_intent": "Gold"}}]}], "Turns": []}]`
	assert.NotContains(t, predict(t, twoLists), "Gold")
}

func TestNoGoldSurvivesInMultiWOZPredictions(t *testing.T) {
	const (
		state = `{"hotel": {"book": {"booked": [{"name": "gold"}]}, "semi": {"name": "gold"}}}`
		empty = `{"book": {}, "semi": {}}`
	)
	got := predict(t, `{"1": {"Log": [
		{"text": "a", "metadata": `+state+`, "span_info": [["Hotel-Inform", "Name", "gold", 0, 0]]},
		{"text": "b", "Metadata": `+state+`, "span_info": []}]}}`)
	assert.JSONEq(t, `{"1": {"log": [
		{"text": "a", "metadata": {}},
		{"text": "b", "metadata": {"hotel": `+empty+`, "taxi": `+empty+`}, "span_info": []}]}}`, got)
}

func TestPredictionsSpellAValueAsItWasSaid(t *testing.T) {
	turn := func(speaker, service, slot, said string) string {
		return `{"speaker": "` + speaker + `", "frames": [{"service": "` + service + `", "actions": [
			{"act": "INFORM", "slot": "` + slot + `", "values": ["` + said + `"], "canonical_values": ["Inn"]}]}]}`
	}
	const taxi = `{"speaker": "USER", "frames": [{"service": "taxi", "actions": [{"act": "INFORM_INTENT", "values": ["BookTaxi"]}]}]}`
	got := predict(t, `[{"turns": [`+strings.Join([]string{
		turn("USER", "hotel", "name", "another slot's"), taxi,
		turn("SYSTEM", "taxi", "to", "the system's"), taxi,
		turn("USER", "taxi", "to", "the user's"),
		turn("SYSTEM", "taxi", "to", "the system's again"), taxi,
		turn("USER", "taxi", "to", "the user's last"),
	}, ",")+`]}]`)
	var spellings []string
	for _, rest := range strings.Split(got, `"to":["`)[1:] {
		said, _, _ := strings.Cut(rest, `"`)
		spellings = append(spellings, said)
	}
	assert.Equal(t, []string{"another slot's", "the system's", "the user's", "the user's", "the user's last"}, spellings)
}
