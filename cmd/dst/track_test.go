package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

const travelSchema = "../../schemas/travel/travel.yaml"

func TestTrackConforms(t *testing.T) {
	data, err := os.ReadFile(shareddata.Path(t, "conformance/turns.jsonl"))
	require.NoError(t, err)
	out, stderr, code := dst(string(data), "track", "--schema", shareddata.Path(t, "conformance/schema.json"))
	require.Equal(t, cli.ExitOK, code, stderr)
	answers := strings.Split(strings.TrimSpace(out), "\n")
	require.Len(t, answers, 2530)
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
		var labelled struct{ Want turnjson.State }
		var got turnjson.State
		require.NoError(t, json.Unmarshal([]byte(line), &labelled))
		require.NoError(t, json.Unmarshal([]byte(answers[i]), &got))
		got.Contested, got.Next, got.Misunderstandings = nil, nil, 0
		require.Equal(t, labelled.Want, got, "line %d", i+1)
	}
}

func TestTrack(t *testing.T) {
	const input = `{"id":7,"user":[{"act":"intent","intent":"taxi-BookTaxi"},` +
		`{"act":"inform","slot":"taxi-date","value":"tomorrow"},` +
		`{"act":"inform","slot":"taxi-time","value":"seven"}]}` + "\n" +
		`{"id":7,"system":[{"act":"confirm","slot":"taxi-time","value":"19:00"}],` +
		`"user":[{"act":"affirm","conf":0.9}],"other":1}`
	out, _, code := dst(input, "track", "--schema", travelSchema, "--now", "2027-03-01T09:00:00+01:00", "--changes")
	assert.Equal(t, cli.ExitOK, code)
	first, second, _ := strings.Cut(out, "\n")
	assert.Contains(t, first, `"next":{"step":"ask_again","slot":"taxi-time","intent":"taxi-BookTaxi","candidates":["07:00","19:00"]},`+
		`"ambiguous":{"taxi-time":["07:00","19:00"]}`)
	assert.JSONEq(t, `{"id":7,"turn":2,"requested":[],"needs_confirm":[],"intents":{"taxi":"BookTaxi"},
		"slots":{
			"taxi-date":{"status":"set","value":"2027-03-02","conf":1,"turn":1},
			"taxi-time":{"status":"set","value":"19:00","conf":0.9,"turn":2}},
		"next":{"step":"ask","slot":"taxi-from","intent":"taxi-BookTaxi"},
		"changes":["taxi-time: stored 19:00 (0.9), yes"]}`, second)
}

func TestABadLineChangesNothingAndStopsNothing(t *testing.T) {
	for act, want := range map[string]string{
		`{"act":"inform","slot":"hotel-dya","value":"friday"}`: `user act 2: unknown slot \"hotel-dya\": ` +
			`did you mean \"hotel-day\"?`,
		`{"act":"inform","slot":"hotel-day","value":"someday"}`: `expected \"monday\"`,
		`{"act":"inform","slot":"hotel-guests","value":9}`:      `from 1 up to 8`,
		`{"act":"inform","slot":"hotel-day"}`:                   `inform needs the key \"value\"`,
		`{"act":"afirm"}`:                                       `did you mean \"affirm\"?`,
		`{"act":"affirm","conf":1.5}`:                           `from 0 to 1`,
		`{"act":"affirm","conf":NaN}`:                           `invalid JSON`,
		`{"act":"affirm","conf":"high"}`:                        `\"conf\" is a JSON string: make it a number`,
		`{"act":"affirm","confidence":0.1}`:                     `has the key \"confidence\"`,
		`{"act":"refer","slot":"taxi-to","from":"taxi-date"}`:   `can't refer to the date slot`,
		`{"act":"intent","intent":"hotel-BookRom"}`:             `did you mean \"hotel-BookRoom\"?`,
	} {
		input := `{"id":"c","system":[{"act":"offer","slot":"hotel-name","value":"X"}],` +
			`"user":[{"act":"dontcare","slot":"hotel-area"},` + act + "]}\n" +
			`{"id":"c","user":[{"act":"select"}]}`
		out, _, code := dst(input, "track", "--schema", travelSchema)
		assert.Equal(t, cli.ExitFinding, code)
		first, second, _ := strings.Cut(out, "\n")
		assert.Contains(t, first, `{"id":"c","error":"line 1: `)
		assert.Contains(t, first, want)
		assert.JSONEq(t, `{"id":"c","turn":1,"slots":{},"requested":[],"needs_confirm":[],"misunderstandings":1}`, second)
	}
}

func TestLinesThatEndInCR(t *testing.T) {
	out, _, _ := dst(strings.Repeat(`{"id":"c","user":[]}`+"\r", 2), "track", "--schema", travelSchema)
	assert.Contains(t, out, "the lines end in CR alone")
}

func TestLearnThenEval(t *testing.T) {
	dir := t.TempDir()
	schema := shareddata.Path(t, "data/sgd/dev/schema.json")
	dialogues := shareddata.Path(t, "data/sgd/dev/dialogues_010.json.gz")
	for _, name := range []string{"overlay.json", "overlay.yaml.gz"} {
		overlay := filepath.Join(dir, name)
		page := filepath.Join(dir, "r.html")
		predictions := filepath.Join(dir, "p.json.gz")
		_, stderr, code := dst("", "learn", "--schema", schema, "--out", overlay, dialogues)
		require.Equal(t, cli.ExitOK, code, stderr)
		for _, args := range [][]string{{"--predictions", predictions, "--html", page, dialogues}, {predictions}} {
			command := []string{"eval", "--schema", schema, "--overlay", overlay, "--from", "acts", "--json"}
			out, stderr, code := dst("", append(command, args...)...)
			require.Equal(t, cli.ExitOK, code, stderr)
			var report struct {
				JGA float64 `json:"joint_goal_accuracy"`
			}
			require.NoError(t, json.Unmarshal([]byte(out), &report))
			assert.Greater(t, report.JGA, 99.0)
		}
		assert.FileExists(t, page)
	}
	_, _, code := dst("", "eval", "--schema", schema, dialogues)
	assert.Equal(t, cli.ExitUsage, code)
}
