package llm_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/runtime"
)

func TestToolCalls(t *testing.T) {
	tools := llm.NewTools(travel.Schema())
	in := nlu.Input{Text: "the Old Bell on Friday", State: runtime.NewState(travel.Schema())}
	const start = "intent hotel-BookRoom (0.9)"
	for _, c := range []struct {
		name, arguments, want string
		rejected              int
	}{
		{"hotel-BookRoom", `{"name": "the old bell", "day": "Friday", "guests": 2}`,
			start + " inform hotel-day=friday (0.9) inform hotel-guests=2 (0.5) inform hotel-name=The Old Bell (0.9)", 0},
		{"hotel-BookRoom", `{"name": "None", "day": "", "guests": null}`, start, 0},
		{"hotel-BookRoom", `{"guests": "40", "pool": "yes"}`, start + " unclear hotel-guests", 2},
		{tools.Reply().Name, changes("inform hotel-day friday", "inform hotel-pool yes"),
			"inform hotel-day=friday (0.9)", 1},
	} {
		result, err := tools.Read(in, c.name, c.arguments)
		require.NoError(t, err)
		assert.Equal(t, c.want, show(result))
		assert.Len(t, result.Rejected, c.rejected)
	}
	for _, call := range []struct{ name, arguments string }{
		{"hotel-Dance", "{}"},
		{"hotel-BookRoom", `{"day": "fri`},
		{"hotel-BookRoom", "null"},
		{"hotel-BookRoom", "[]"},
	} {
		result, err := tools.Read(in, call.name, call.arguments)
		assert.ErrorIs(t, err, llm.ErrInvalidReply)
		assert.Empty(t, result.Hypotheses)
	}
	_, err := tools.Read(nlu.Input{State: runtime.NewState(cambridge.Schema())}, "hotel-BookRoom", "{}")
	assert.ErrorContains(t, err, "another schema")
	assert.Panics(t, func() { tools.For(cambridge.Schema().Intents()[0]) })
}

func TestToolsPastTheLimitsAreStillRead(t *testing.T) {
	narrow, wide := &runtime.Intent{Name: "予約", Required: []string{"名前"}}, &runtime.Intent{Name: "Wide"}
	service := &runtime.Service{
		Name:    "s",
		Slots:   []*runtime.Slot{{Name: "名前"}},
		Intents: []*runtime.Intent{narrow, wide},
	}
	for i := range 5001 {
		name := fmt.Sprint(i)
		service.Slots, wide.Optional = append(service.Slots, &runtime.Slot{Name: name}), append(wide.Optional, name)
	}
	in := nlu.Input{Text: "Ann", State: runtime.NewState(runtime.MustSchema(service))}
	tools := llm.NewTools(in.State.Schema())

	var schema struct{ Required []string }
	require.NoError(t, json.Unmarshal(tools.For(narrow).Schema, &schema))
	result, err := tools.Read(in, tools.For(narrow).Name, fmt.Sprintf(`{%q: "Ann"}`, schema.Required[0]))
	require.NoError(t, err)
	assert.Equal(t, "intent s-予約 (0.9) inform s-名前=Ann (0.9)", show(result))

	result, err = tools.Read(in, tools.For(wide).Name, changes("inform s-5000 Ann"))
	require.NoError(t, err)
	assert.Equal(t, "intent s-Wide (0.9) inform s-5000=Ann (0.9)", show(result))
}
