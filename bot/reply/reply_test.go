package reply_test

import (
	"fmt"
	"log"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot/reply"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

func Example() {
	var state travel.State
	if err := state.Update(hotel.FindHotel.Start(0.9)); err != nil {
		log.Fatal(err)
	}
	words, err := reply.New(state.Dynamic(), normalizers.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for step := range state.Steps() {
		fmt.Println(words.Step(step))
	}
	fmt.Println(words.Suggestions())
	// Output:
	// Please tell me the part of town (centre, north or south).
	// [centre north south]
}

var wednesday = normalizers.Options{Now: time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)}

func stateOf(t *testing.T, source string) runtime.State {
	schema, err := schemas.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(source)}}, []string{"s.yaml"}, nil)
	require.NoError(t, err)
	return runtime.NewState(schema)
}

func writerOf(t *testing.T, state runtime.State, options normalizers.Options) reply.Writer {
	words, err := reply.New(state, options)
	require.NoError(t, err)
	return words
}

// A button sends its words back, so each must read as the value that it stands for.
func TestValuesAreWordedAndReadBack(t *testing.T) {
	for _, c := range []struct{ slot, value, want string }{
		{"type: date", "2026-03-06", "Friday 6 March"},
		{"type: date", "2027-03-06", "6 March 2027"},
		{"type: date", "2026-03-03", "3 March 2026"},
		{"type: time", "19:30", "7:30 pm"},
		{"type: time", "00:05", "12:05 am"},
		{"type: time", "12:00", "12 pm"},
		{"type: time, range: true", "18:15..18:45", "6:15 pm to 6:45 pm"},
		{"type: time, range: true", "..18:00", "by 6 pm"},
		{"type: time, range: true", "18:00..", "6 pm or later"},
		{"type: date, range: true", "2026-03-06..2026-03-08", "Friday 6 March to Sunday 8 March"},
		{"type: int, range: true", "40..", "at least 40"},
		{"type: duration", "5400", "1 hour 30 minutes"},
		{"type: money", "12.50 GBP", "£12.50"},
		{"type: money", "12.50 CHF", "12.50 CHF"},
		{"type: bool", "false", "no"},
		{"possible_values: [first_class, other]", "first_class", "first class"},
	} {
		state := stateOf(t, "{service_name: s, slots: [{name: x, "+c.slot+"}]}")
		slot := state.Schema().Slots()[0]
		v, err := slot.Decode(c.value)
		require.NoError(t, err, c.value)
		assert.Equal(t, c.want, writerOf(t, state, wednesday).Value(slot, v))
		read, err := slot.Parse(c.want, wednesday)
		require.NoError(t, err, c.want)
		assert.Equal(t, c.value, read.Text())
	}
}

func TestPrompts(t *testing.T) {
	state := stateOf(t, `
service_name: table
slots:
  - {name: guests, type: int, prompts: {ask: "How many, {name}?", ask_again: "A number, please.", confirm: "Is that right?"}}
  - {name: name, type: text}
  - {name: time, type: time}
intents:
  - name: Book
    is_transactional: true
    required_slots: [guests, name]
    optional_slots: {time: dontcare}
    prompts: {confirm: "A table for {guests}[ at {time}]?"}`)
	words := writerOf(t, state, wednesday)
	inform := func(at int, text string, confidence float32) runtime.Hypothesis {
		h, err := state.Schema().Slots()[at].InformText(text, wednesday, confidence)
		require.NoError(t, err)
		return h
	}
	after := func(hypotheses ...runtime.Hypothesis) string {
		require.NoError(t, state.Update(hypotheses...))
		step := state.Next()
		require.NoError(t, state.Take(step))
		return words.Step(step)
	}
	assert.Equal(t, "Please tell me the guests.", after(state.Schema().Intents()[0].Start(1)), "the prompt's name has no value")
	assert.Equal(t, "How many, {time} %s?", after(inform(1, "{time} %s", 1)))
	assert.Equal(t, "A number, please.", after())
	assert.Equal(t, "Is 4 right for the guests?", after(inform(0, "4", 0.5)), "the prompt would hide the value")
	assert.Equal(t, "Please check: name: {time} %s. A table for 4?", after(inform(0, "4", 1)))
	assert.Equal(t, "Please check: name: {time} %s. A table for 4 at 7 pm?", after(inform(2, "7pm", 1)))
}

func TestFaultsOfPrompts(t *testing.T) {
	for prompts, want := range map[string]string{
		`{aks: "Who?"}`:    `there is no prompt "aks" here`,
		`{ask: "{nmae}?"}`: `"name"`,
		`{ask: "{name?"}`:  "a { has no }",
	} {
		source := "{service_name: s, slots: [{name: name, prompts: " + prompts + "}]}"
		_, err := schemas.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(source)}}, []string{"s.yaml"}, nil)
		assert.ErrorContains(t, err, "s.yaml:1:")
		assert.ErrorContains(t, err, want)
	}
}
