package eval

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

type jsonObject = map[string]any

type sgdDialogue struct {
	Services []string `json:"services"`
	Turns    []struct {
		Speaker   string       `json:"speaker"`
		Utterance string       `json:"utterance"`
		Frames    []jsonObject `json:"frames"`
	} `json:"turns"`
}

func readJSON[T any](t *testing.T, path string) (v T) {
	file, err := textfile.Open(path)
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, json.NewDecoder(file).Decode(&v))
	return v
}

func writeJSON(t *testing.T, v any) string {
	data, err := json.Marshal(v)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "d.json")
	require.NoError(t, os.WriteFile(path, data, 0o666))
	return path
}

func predictFromText[T any](t *testing.T, schema *runtime.Schema, dialogues T) (predicted T, report *Report) {
	var out bytes.Buffer
	report, err := Run(t.Context(), schema, []string{writeJSON(t, dialogues)}, Options{FrontEnd: lexicalFor(t, schema), Predictions: &out})
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(out.Bytes(), &predicted))
	return predicted, report
}

func TestSGDPredictionsFromTextOweNothingToTheUsersLabels(t *testing.T) {
	schema := loadSchema(t, shareddata.Path(t, "data/sgd/dev/schema.json"))
	dialogues := readJSON[[]sgdDialogue](t, shareddata.Path(t, "data/sgd/dev/dialogues_014.json.gz"))
	labelled, _ := predictFromText(t, schema, dialogues)

	for _, d := range dialogues {
		for i, turn := range d.Turns {
			if turn.Speaker != "USER" {
				continue
			}
			d.Turns[i].Frames = []jsonObject{{"service": d.Services[0], "state": jsonObject{}}}
			for _, service := range d.Services[1:] {
				d.Turns[i].Frames = append(d.Turns[i].Frames, jsonObject{"service": service, "actions": []string{}})
			}
		}
	}
	blank, report := predictFromText(t, schema, dialogues)
	assert.Zero(t, report.JointGoal.Count)

	for i, d := range labelled {
		for j, turn := range d.Turns {
			if turn.Speaker != "USER" {
				continue
			}
			states := jsonObject{}
			for _, frame := range blank[i].Turns[j].Frames {
				require.Contains(t, frame["state"], "slot_values")
				states[frame["service"].(string)] = frame["state"]
			}
			require.Len(t, states, len(d.Services))
			for _, frame := range turn.Frames {
				require.Equal(t, frame["state"], states[frame["service"].(string)], turn.Utterance)
			}
		}
	}
}

func TestMultiWOZPredictionsFromTextOweNothingToTheUsersLabels(t *testing.T) {
	type dialogue struct {
		Log []jsonObject `json:"log"`
	}
	dialogues := map[string]dialogue{}
	for id, raw := range readJSON[map[string]json.RawMessage](t, shareddata.Path(t, "data/multiwoz/val.json.gz")) {
		if id < "MUL1" {
			var d dialogue
			require.NoError(t, json.Unmarshal(raw, &d))
			dialogues[id] = d
		}
	}
	require.NotEmpty(t, dialogues)
	labelled, _ := predictFromText(t, cambridge.Schema(), dialogues)
	for _, d := range dialogues {
		for i := 0; i+1 < len(d.Log); i += 2 {
			d.Log[i] = jsonObject{"text": d.Log[i]["text"]}
			delete(d.Log[i+1], "metadata")
		}
	}
	blank, _ := predictFromText(t, cambridge.Schema(), dialogues)
	for id, d := range labelled {
		for i := 1; i < len(d.Log); i += 2 {
			require.Equal(t, d.Log[i]["metadata"], blank[id].Log[i]["metadata"], id)
		}
	}
}

// A frontEndFunc is a front end that a test scripts.
type frontEndFunc func(nlu.Input) []runtime.Hypothesis

func (f frontEndFunc) Understand(_ context.Context, in nlu.Input) (nlu.Result, error) {
	return nlu.Result{Hypotheses: f(in)}, nil
}

func TestAFrontEndGetsTheDialoguesServices(t *testing.T) {
	for list, want := range map[string][]*runtime.Service{
		`["taxi", "hotel"]`: travel.Schema().Services(),
		`["taxi", "hotl"]`:  nil,
		`null`:              nil,
	} {
		path := writeJSON(t, json.RawMessage(`[{"services": `+list+`, "turns": [{"speaker": "USER",
			"frames": [{"service": "taxi", "actions": [{"act": "REQ_MORE"}]}]}]}]`))
		var got nlu.Input
		listen := frontEndFunc(func(in nlu.Input) []runtime.Hypothesis {
			got = in
			got.State = in.State.Clone()
			return nil
		})
		_, err := Run(t.Context(), travel.Schema(), []string{path}, Options{FrontEnd: listen})
		require.NoError(t, err)
		assert.Equal(t, want, got.Services, list)
		for act := range got.State.Pending() {
			assert.Fail(t, "a user's label became a system act", "%v", act)
		}
	}
}
