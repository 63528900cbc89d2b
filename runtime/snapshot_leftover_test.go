package runtime_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

func schemaFrom(t *testing.T, yaml string) *runtime.Schema {
	t.Helper()
	loaded, err := load.FS(fstest.MapFS{"s.yaml": {Data: []byte(yaml)}}, []string{"s.yaml"}, nil)
	require.NoError(t, err)
	schema, err := loaded.Runtime()
	require.NoError(t, err)
	return schema
}

func valueIn(t *testing.T, s runtime.State, key, text string) (*runtime.Slot, runtime.Value) {
	t.Helper()
	slot, err := s.Schema().Slot(key)
	require.NoError(t, err)
	v, err := slot.Decode(text)
	require.NoError(t, err)
	return slot, v
}

// informs plays one turn of keys and values.
func informs(t *testing.T, s runtime.State, pairs ...string) {
	t.Helper()
	var hyps []runtime.Hypothesis
	for ; len(pairs) > 0; pairs = pairs[2:] {
		slot, v := valueIn(t, s, pairs[0], pairs[1])
		hyps = append(hyps, slot.Inform(v, 1))
	}
	require.NoError(t, s.Update(hyps...))
}

// A relay passes one conversation between replicas with different schemas.
type relay struct {
	*testing.T
	data []byte
	kept *runtime.Leftover // by the last replica
}

// on loads, changes and saves the conversation.
func (r *relay) on(schema *runtime.Schema, change func(runtime.State)) runtime.State {
	r.Helper()
	s := runtime.NewState(schema)
	if r.data != nil {
		var err error
		r.kept, err = s.Restore(r.data)
		require.NoError(r, err)
	}
	if change != nil {
		change(s)
	}
	r.data = s.AppendSnapshot(nil, r.kept)
	return s
}

func (r *relay) inform(schema *runtime.Schema, pairs ...string) runtime.State {
	r.Helper()
	return r.on(schema, func(s runtime.State) { informs(r.T, s, pairs...) })
}

const (
	oldHotel = `[{service_name: hotel, slots: [{name: area, possible_values: [center, north]}, {name: name}],
  intents: [{name: Book, is_transactional: true, required_slots: [name], optional_slots: {area: dontcare}}]}]`
	grownHotel = `[{service_name: taxi, slots: [{name: to}], intents: [{name: Order, required_slots: [to]}]},
 {service_name: hotel, slots: [{name: view}, {name: name}, {name: area, possible_values: [south, north, center]}],
  intents: [{name: Find}, {name: Book, is_transactional: true, required_slots: [name], optional_slots: {area: dontcare}}]}]`
	renamedHotel = `[{service_name: inn, former_names: [hotel], slots: [{name: name},
  {name: district, former_names: [area], possible_values: [north, centre], former_values: {centre: [center]}}],
  intents: [{name: Reserve, former_names: [Book], is_transactional: true, required_slots: [name]}]}]`
)

func TestSnapshotsOpenAfterSchemaChanges(t *testing.T) {
	old := runtime.NewState(schemaFrom(t, oldHotel))
	require.NoError(t, old.Update(old.Schema().Intents()[0].Start(1)))
	informs(t, old, "hotel-area", "center", "hotel-name", "Bell")
	for yaml, want := range map[string]string{
		grownHotel:   `turn 2, hotel-Book, hotel-name="Bell" (1), hotel-area=center (1)`,
		renamedHotel: `turn 2, inn-Reserve, inn-name="Bell" (1), inn-district=centre (1)`,
	} {
		s := runtime.NewState(schemaFrom(t, yaml))
		require.NoError(t, s.UnmarshalBinary(old.AppendSnapshot(nil, nil)))
		assert.Equal(t, want, s.String())
	}
}

func TestAnOldReplicaLosesNothing(t *testing.T) {
	old, grown, r := schemaFrom(t, oldHotel), schemaFrom(t, grownHotel), relay{T: t}
	r.inform(grown, "taxi-to", "Ely", "hotel-view", "sea", "hotel-area", "south")
	r.on(grown, func(s runtime.State) {
		require.NoError(t, s.Update(grown.Intents()[0].Start(1), grown.Intents()[1].Start(1), grown.Slots()[0].Request()))
	})
	require.ErrorIs(t, runtime.NewState(old).UnmarshalBinary(r.data), runtime.ErrUnknownSlot)

	assert.Equal(t, `turn 3, hotel-name="Bell" (1)`, r.inform(old, "hotel-name", "Bell").String())
	assert.ErrorIs(t, r.kept.Err(), runtime.ErrUnknownIntent)
	assert.ErrorContains(t, r.kept.Misfits(), `hotel-area: can't read "south"`)
	assert.NotErrorIs(t, r.kept.Misfits(), runtime.ErrUnknownSlot)
	size := len(r.data)
	for range 20 {
		r.inform(old, "hotel-name", "Bell")
	}
	assert.LessOrEqual(t, len(r.data), size)

	// The request lapsed, as it would have on a new replica.
	assert.Equal(t,
		`turn 23, taxi-Order, taxi-to="Ely" (1), hotel-Find, hotel-view="sea" (1), hotel-name="Bell" (1), hotel-area=south (1)`,
		r.on(grown, nil).String())
	assert.Nil(t, r.kept)
}

func TestLeftoversEndWithTheirService(t *testing.T) {
	old, grown := schemaFrom(t, oldHotel), schemaFrom(t, grownHotel)
	for want, change := range map[string]func(runtime.State){
		`turn 0`:                    runtime.State.Reset,
		`turn 1, taxi-to="Ely" (1)`: func(s runtime.State) { s.ResetService(old.Services()[0]) },
		`turn 2, taxi-to="Ely" (1)`: func(s runtime.State) {
			require.NoError(t, s.Update())
			require.NoError(t, s.Say(old.Intents()[0].Succeeded()))
		},
		`turn 2, taxi-to="Ely" (1), hotel-view="sea" (1), hotel-area=north (1)`: func(s runtime.State) {
			informs(t, s, "hotel-area", "north")
		},
	} {
		r := relay{T: t}
		r.inform(grown, "taxi-to", "Ely", "hotel-view", "sea", "hotel-area", "south")
		r.on(old, change)
		assert.Equal(t, want, r.on(grown, nil).String())
		assert.Nil(t, r.kept)
	}
}

func TestAMisfitIsReportedAndKept(t *testing.T) {
	for _, test := range []struct{ before, after, value string }{
		{"type: int", "type: int, max: 4", "5"},
		{"type: number", "type: int", "2.5"},
		{"type: text", "type: int", "007"},
		{"type: text", "type: bool", "TRUE"},
		{"type: text", "possible_values: [north]", "North"},
		{"type: money", "type: money, currency: GBP", "5"},
		{"type: money", "type: money, currency: GBP", "5 USD"},
		{"type: text", "type: int, sensitive: true", "0042"},
		{"type: text", "type: date, sensitive: true", "0042"},
	} {
		const yaml = `{service_name: s, slots: [{name: x, %s}]}`
		before, after, r := schemaFrom(t, fmt.Sprintf(yaml, test.before)), schemaFrom(t, fmt.Sprintf(yaml, test.after)), relay{T: t}
		want := r.inform(before, "s-x", test.value)
		assert.Equal(t, "turn 1", r.on(after, nil).String(), test)
		require.ErrorContains(t, r.kept.Misfits(), "s-x", test)
		assert.NotContains(t, r.kept.Misfits().Error(), "42")
		assert.True(t, want.Equal(r.on(before, nil)), test)
	}
}

func TestAMisfitDoesNotStopAConfirmation(t *testing.T) {
	old, grown, r := schemaFrom(t, oldHotel), schemaFrom(t, grownHotel), relay{T: t}
	r.inform(grown, "hotel-area", "south", "hotel-name", "Bell")
	r.on(old, func(s runtime.State) { require.NoError(t, s.Say(old.Intents()[0].Confirm())) })
	r.on(old, func(s runtime.State) { require.NoError(t, s.Update(old.Yes(1))) })
	assert.Equal(t, runtime.StepCall, r.on(old, nil).Next().Kind)
	assert.Equal(t, runtime.StepConfirmIntent, r.on(grown, nil).Next().Kind, "the user never heard the area")
	assert.Nil(t, r.kept)
}

func TestTheLaterValueWinsAcrossARename(t *testing.T) {
	old, renamed, r := schemaFrom(t, oldHotel), schemaFrom(t, renamedHotel), relay{T: t}
	r.inform(renamed, "inn-district", "north", "inn-name", "Bell")
	r.inform(old, "hotel-area", "center")
	assert.Equal(t, `turn 2, inn-name="Bell" (1), inn-district=centre (1)`, r.on(renamed, nil).String())
	assert.NoError(t, r.kept.Err())
}

func TestMergedSlotsKeepBothValuesUntilTheUserSpeaks(t *testing.T) {
	two := schemaFrom(t, `{service_name: s, slots: [{name: a}, {name: b}]}`)
	one, r := schemaFrom(t, `{service_name: s, slots: [{name: b, former_names: [a]}]}`), relay{T: t}
	want := r.inform(two, "s-a", "A", "s-b", "B")
	assert.Equal(t, `turn 1, s-b="B" (1)`, r.on(one, nil).String())
	assert.ErrorContains(t, r.kept.Misfits(), "it is now s-b")
	assert.True(t, want.Equal(r.on(two, nil)))

	r.on(one, func(s runtime.State) {
		slot, v := valueIn(t, s, "s-b", "B")
		require.NoError(t, s.Update(slot.Deny(v, 1)))
	})
	assert.Equal(t, "turn 2", r.on(one, nil).String(), "the hidden value came back")
}
