package eval_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/runtime"
)

const sample = "testdata/dialogues.json"

func ExampleRun() {
	report, err := eval.Run(context.Background(), travel.Schema(), []string{"testdata/dialogues.json"}, eval.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.JointGoal, report.Failures[0].Differences)
	// Output: 50.00 [{hotel-name Bell inn The Old Bell}]
}

func runText(t *testing.T, schema *runtime.Schema, text string, options eval.Options) (*eval.Report, error) {
	path := filepath.Join(t.TempDir(), "d.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return eval.Run(t.Context(), schema, []string{path}, options)
}

func TestMetricsWorkedOnPaper(t *testing.T) {
	r, err := eval.Run(t.Context(), travel.Schema(), []string{"testdata/dialogues.json"}, eval.Options{})
	require.NoError(t, err)
	// In the second turn, "bell the" and "bell inn" share 5 of 8 characters.
	const name = 0.62
	assert.InDelta(t, 100*(1+name)/2, r.FrameJointGoal.Percent(), 1e-9)
	assert.InDelta(t, 100*(1+(name+2)/3)/2, r.AverageGoal.Percent(), 1e-9)
	assert.InDelta(t, 100*(1+2.0/3)/2, r.RequestedF1.Percent(), 1e-9)
	assert.Equal(t, eval.Mean{Sum: 2, Count: 2}, r.ActiveIntent)
	assert.Equal(t, eval.Mean{Sum: 1, Count: 1}, r.CallArguments)
	assert.Equal(t, []eval.SlotErrors{{Slot: "hotel-name", Wrong: 1}}, r.Errors)

	var page strings.Builder
	require.NoError(t, r.WriteHTML(&page))
	assert.Contains(t, page.String(), "&lt;b&gt;one&lt;/b&gt;, turn 2")
	assert.NotContains(t, page.String(), "<script")
}

func TestPredictionsNeedNoGold(t *testing.T) {
	data, err := os.ReadFile(sample)
	require.NoError(t, err)
	var fromGold, fromNone bytes.Buffer
	_, err = runText(t, travel.Schema(), string(data), eval.Options{Predictions: &fromGold})
	require.NoError(t, err)
	withoutStates := regexp.MustCompile(`,\s*"state": .*?\}\}`).ReplaceAllString(string(data), "")
	r, err := runText(t, travel.Schema(), withoutStates, eval.Options{Predictions: &fromNone})
	require.NoError(t, err)
	assert.Zero(t, r.JointGoal.Count)
	assert.Equal(t, fromGold.String(), fromNone.String())
	assert.Contains(t, fromNone.String(), `"note":"kept"`)
	assert.Contains(t, fromNone.String(),
		`"requested_slots":["phone"],"slot_values":{"day":["friday"],"guests":["1"],"name":["the Bell"]}`)
}

func TestMultiWOZPredictionsReadBack(t *testing.T) {
	const dialogues = `{"D1": {"log": [{"text": "", "dialog_act": {"Train-Inform": [["Leave", "9:15"], ["People", "two"]],
		"Hotel-Inform": [["Parking", "free"], ["Area", "do n't care"]]}}, {"text": "", "dialog_act": "No Annotation"}]}}`
	var predicted bytes.Buffer
	_, err := runText(t, cambridge.Schema(), dialogues, eval.Options{Predictions: &predicted})
	require.NoError(t, err)
	assert.Contains(t, predicted.String(), `"train":{"book":{"people":"2"},"semi":{"leaveAt":"09:15"}}`)
	assert.Contains(t, predicted.String(), `"semi":{"area":"dontcare","parking":"yes"}`)
	r, err := runText(t, cambridge.Schema(), predicted.String(), eval.Options{})
	require.NoError(t, err)
	assert.Equal(t, eval.Mean{Sum: 1, Count: 1}, r.JointGoal)
}

func TestBadFiles(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "the file is empty"},
		{`[{"turns": []}, {"turns": [`, "cut short in dialogue 2"},
		{`[{"turns": []} {}]`, "invalid JSON in dialogue 2"},
		{"[{\"turns\": [], \"a\": \"\xe9\"}]", "dialogue 1 isn't UTF-8"},
		{`[] []`, "more text follows"},
		{"[]\nDone.", "more text follows"},
		{"[" + strings.Repeat(" ", 20<<20), "dialogue 1 is larger than 8 MiB"},
		{`[{"turns": [{"speaker": "USER", "frames": [{"service": "hotel", "actions": [{"act": "INFROM"}]}]}]}]`,
			`unknown act "INFROM": did you mean "INFORM"?`},
		{`[{"service_name": "hotel"}]`, `dialogue 1: it has no "turns"`},
		{`{"dialogue_id": "1"}`, `it has no "log"`},
		{`[{"turns": 3}]`, `"turns" is a JSON number: make it a list`},
		{`["` + strings.Repeat("x", 9<<20), "dialogue 1 is larger than 8 MiB"},
		{`[{"dialogue_id": "a", "turns": [{"speaker": "USER", "frames": [{"service": "hotl"}]}]}]`,
			`dialogue "a": turn 1: unknown service "hotl": did you mean "hotel"?`},
	} {
		_, err := runText(t, travel.Schema(), c.text, eval.Options{})
		assert.ErrorContains(t, err, c.want)
	}
}

func TestRunStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	seen := 0
	paths := slices.Repeat([]string{sample}, 5000)
	_, err := eval.Run(ctx, travel.Schema(), paths, eval.Options{Progress: func(p eval.Progress) {
		seen = p.Dialogues
		cancel()
	}})
	assert.True(t, errors.Is(err, context.Canceled), err)
	assert.Less(t, seen, 5000)
}

func TestAFinishedTransactionShowsUntilTheNextIntent(t *testing.T) {
	user := func(actions, values string) string {
		return `{"speaker": "USER", "frames": [{"service": "hotel", "actions": [` + actions + `], ` +
			`"state": {"slot_values": {` + values + `}}}]}`
	}
	const (
		book    = `{"act": "INFORM_INTENT", "values": ["BookRoom"]}`
		success = `{"speaker": "SYSTEM", "frames": [{"service": "hotel", "actions": [{"act": "NOTIFY_SUCCESS"}]}]}`
	)
	r, err := runText(t, travel.Schema(), `[{"turns": [`+strings.Join([]string{
		user(book+`, {"act": "INFORM", "slot": "day", "values": ["friday"]}`, `"day": ["friday"]`),
		success, user("", `"day": ["friday"]`),
		user(book+`, {"act": "INFORM", "slot": "guests", "values": ["2"]}`, `"guests": ["2"]`),
		success, user("", `"guests": ["2"]`),
	}, ",")+`]}]`, eval.Options{})
	require.NoError(t, err)
	assert.Equal(t, eval.Mean{Sum: 4, Count: 4}, r.JointGoal)
}

func TestALabelMayDifferFromItsActInCaseAndSpacing(t *testing.T) {
	r, err := runText(t, travel.Schema(), `[{"turns": [{"speaker": "USER", "frames": [{"service": "taxi",
		"actions": [{"act": "INFORM", "slot": "to", "values": ["the station"], "canonical_values": ["Central"]}],
		"state": {"slot_values": {"to": ["The\u00a0station"]}}}]}]}]`, eval.Options{})
	require.NoError(t, err)
	assert.Equal(t, eval.Mean{Sum: 1, Count: 1}, r.JointGoal)
}
