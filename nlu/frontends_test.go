package nlu_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/nlu/rasa"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var wednesday = normalizers.Options{Now: time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)}

// A bench has a schema, and makes its states and its front ends.
type bench struct {
	*testing.T
	schema *runtime.Schema
}

func newBench(t *testing.T) bench {
	source, err := load.Files([]string{"testdata/schema.yaml"}, nil)
	require.NoError(t, err)
	schema, err := source.Runtime()
	require.NoError(t, err)
	return bench{t, schema}
}

func (b bench) slot(key string) *runtime.Slot {
	slot, err := b.schema.Slot(key)
	require.NoError(b, err)
	return slot
}

func (b bench) intent(key string) *runtime.Intent {
	intent, err := b.schema.Intent(key)
	require.NoError(b, err)
	return intent
}

func (b bench) inform(key, text string, confidence float32) runtime.Hypothesis {
	v, err := b.slot(key).Decode(text)
	require.NoError(b, err)
	return b.slot(key).Inform(v, confidence)
}

// after returns the state in which the bot has answered a turn.
func (b bench) after(hyps ...runtime.Hypothesis) runtime.State {
	state := runtime.NewState(b.schema)
	require.NoError(b, state.Update(hyps...))
	steps(state)
	return state
}

// readBack returns the state in which the bot has read back an intent with arguments such as "people=4".
func (b bench) readBack(key string, arguments ...string) runtime.State {
	hyps := []runtime.Hypothesis{b.intent(key).Start(1)}
	for _, argument := range arguments {
		name, text, _ := strings.Cut(argument, "=")
		hyps = append(hyps, b.inform(b.intent(key).Service().Name+"-"+name, text, 1))
	}
	return b.after(hyps...)
}

func steps(state runtime.State) (kinds []runtime.StepKind) {
	for step := range state.Steps() {
		kinds = append(kinds, step.Kind)
	}
	return kinds
}

// reply returns the bot's steps after a message, and leaves the state as it is.
func (b bench) reply(frontEnd nlu.FrontEnd, state runtime.State, text string) []runtime.StepKind {
	in := nlu.Input{Text: text, State: state.Clone(), Options: wednesday}
	_, err := nlu.Update(b.Context(), frontEnd, in)
	require.NoError(b, err, text)
	return steps(in.State)
}

func (b bench) lexical() nlu.FrontEnd {
	frontEnd, err := lexical.New(b.schema, lexical.Options{Talk: true})
	require.NoError(b, err)
	return frontEnd
}

type frontEndFunc func(nlu.Input) (nlu.Result, error)

func (f frontEndFunc) Understand(_ context.Context, in nlu.Input) (nlu.Result, error) { return f(in) }

// A fixedModel always gives the same reply.
type fixedModel string

func (m fixedModel) Complete(context.Context, llm.Request) (llm.Reply, error) {
	return llm.Reply{Text: string(m)}, nil
}

// changes writes a model's reply from items such as "inform taxi-origin the station".
func changes(items ...string) string {
	var list []string
	for _, item := range items {
		op, rest, _ := strings.Cut(item, " ")
		slot, value, _ := strings.Cut(rest, " ")
		list = append(list, fmt.Sprintf(`{"op": %q, "slot": %q, "value": %q}`, op, slot, value))
	}
	return `{"changes": [` + strings.Join(list, ",") + `]}`
}

func model(reply string) nlu.FrontEnd { return llm.New(fixedModel(reply), llm.Options{}) }

func (b bench) tool(name, arguments string) nlu.FrontEnd {
	tools := llm.NewTools(b.schema)
	return frontEndFunc(func(in nlu.Input) (nlu.Result, error) { return tools.Read(in, name, arguments) })
}

// rasa has the text only in its reply, as when a bot fetches that itself.
func (b bench) rasa(intent string, entities ...string) nlu.FrontEnd {
	reader, err := rasa.NewReader(b.schema, rasa.Mapping{})
	require.NoError(b, err)
	return frontEndFunc(func(in nlu.Input) (nlu.Result, error) {
		text, err := json.Marshal(in.Text)
		require.NoError(b, err)
		in.Text = ""
		const format = `{"text": %s, "intent": {"name": %q, "confidence": 1}, "entities": [%s]}`
		return reader.Read(in, fmt.Appendf(nil, format, text, intent, strings.Join(entities, ",")))
	})
}

// credulous returns front ends whose models hear a yes, and nothing else, in every message.
func (b bench) credulous() map[string]nlu.FrontEnd {
	return map[string]nlu.FrontEnd{
		"llm":   model(changes("affirm")),
		"tools": b.tool(llm.NewTools(b.schema).Reply().Name, changes("affirm")),
		"rasa":  b.rasa("affirm"),
	}
}

func (b bench) all() map[string]nlu.FrontEnd {
	all := b.credulous()
	all["lexical"] = b.lexical()
	return all
}
