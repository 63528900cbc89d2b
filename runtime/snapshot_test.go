package runtime_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/internal/wire/snapshot"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

// eachRandomTurn plays random dialogues, and starts each by calling begin.
func eachRandomTurn(schema *runtime.Schema, begin func() func(proptest.Turn)) {
	dialogues, parameters := proptest.Dialogues(runtime.NewState(schema)), gopter.DefaultGenParameters().CloneWithSeed(1)
	for range 100 {
		dialogue, _ := dialogues(parameters).Retrieve()
		play := begin()
		for _, turn := range dialogue.(proptest.Dialogue) {
			play(turn)
		}
	}
}

func TestSavingAfterEveryTurnChangesNothing(t *testing.T) {
	everyType, _ := format1(t)
	for _, schema := range []*runtime.Schema{everyType, cambridge.Schema()} {
		eachRandomTurn(schema, func() func(proptest.Turn) {
			never, saved := runtime.NewState(schema), runtime.NewState(schema)
			reload := func() {
				require.NoError(t, saved.UnmarshalBinary(saved.AppendSnapshot(nil, nil)))
				require.True(t, never.Equal(saved), "binary: %s", never)
				text, err := saved.MarshalJSON()
				require.NoError(t, err)
				require.NoError(t, saved.UnmarshalJSON(text))
				require.True(t, never.Equal(saved), "%s", text)
			}
			return func(turn proptest.Turn) {
				for _, half := range []proptest.Turn{{System: turn.System}, {User: turn.User}} {
					for _, s := range []runtime.State{never, saved} {
						require.NoError(t, s.Say(half.System...))
						if half.System == nil {
							require.NoError(t, s.Update(half.User...))
						}
					}
					reload()
				}
			}
		})
	}
}

func TestTypedAndDynamicSnapshotsAreEqual(t *testing.T) {
	loaded, err := load.Files([]string{"../schemas/cambridge/cambridge.yaml"}, nil)
	require.NoError(t, err)
	fromFile, err := loaded.Runtime()
	require.NoError(t, err)
	eachRandomTurn(cambridge.Schema(), func() func(proptest.Turn) {
		typed, dynamic := new(cambridge.State), runtime.NewState(cambridge.Schema())
		return func(turn proptest.Turn) {
			require.NoError(t, turn.Apply(typed.Dynamic()))
			require.NoError(t, turn.Apply(dynamic))
			data, err := typed.MarshalBinary()
			require.NoError(t, err)
			require.Equal(t, data, dynamic.AppendSnapshot(nil, nil))
			other := runtime.NewState(fromFile)
			require.NoError(t, other.UnmarshalBinary(data))
			require.Equal(t, data, other.AppendSnapshot(nil, nil))
		}
	})
}

func TestEncodingAllocatesNothing(t *testing.T) {
	if testrace.Enabled {
		t.Skip("the race detector moves values to the heap")
	}
	schema, data := format1(t)
	s := runtime.NewState(schema)
	require.NoError(t, s.UnmarshalBinary(data))
	var types []runtime.Type
	for _, slot := range schema.Slots() {
		if s.Slot(slot).IsSet() {
			types = append(types, slot.Type)
		}
	}
	require.Subset(t, types, runtime.TypeText.Values())
	informs(t, s, "hotel-name", strings.Repeat("long ", 100)) // its record's length takes two bytes
	buffer := s.AppendSnapshot(nil, nil)
	assert.Zero(t, testing.AllocsPerRun(100, func() { buffer = s.AppendSnapshot(buffer[:0], nil) }))

	old := runtime.NewState(schemaFrom(t, `{service_name: hotel, slots: [{name: area, possible_values: [south]}]}`))
	kept, err := old.Restore(data)
	require.NoError(t, err)
	assert.Zero(t, testing.AllocsPerRun(100, func() { buffer = old.AppendSnapshot(buffer[:0], kept) }))
}

func TestDamageIsRefusedAndChangesNothing(t *testing.T) {
	schema, data := format1(t)
	s := runtime.NewState(schema)
	require.NoError(t, s.UnmarshalBinary(data))
	for i := range data {
		require.ErrorIs(t, s.UnmarshalBinary(data[:i]), runtime.ErrCorrupt, "cut at %d", i)
		damaged := slices.Clone(data)
		damaged[i]++
		require.ErrorIs(t, s.UnmarshalBinary(damaged), runtime.ErrCorrupt, "changed at %d", i)
	}
	for _, text := range []string{
		``, `[]`, `{}`, `{"format":1} x`, `{"format":1,"other":1}`, `{"format":1,"flags":["what"]}`,
		`{"format":1,"slots":{"hotel-name":{"status":"what"}}}`,
		`{"format":1,"slots":{"hotel-name":{"status":"set","conf":2}}}`,
		`{"format":1,"slots":{"hotel-name":{"status":"set","turn":1}}}`,
		`{"format":1,"talk":{"hotel-name":{"status":"set","flags":["just_offered"]}}}`,
	} {
		assert.ErrorIs(t, s.UnmarshalJSON([]byte(text)), runtime.ErrCorrupt, text)
	}
	assert.Equal(t, data, s.AppendSnapshot(nil, nil))
}

func TestWhatCouldNotBeReadIsNotMarshalled(t *testing.T) {
	schema, _ := format1(t)
	s := runtime.NewState(schema)
	informs(t, s, "hotel-name", strings.Repeat("x", runtime.MaxSnapshotSize))
	_, err := s.MarshalBinary()
	assert.ErrorContains(t, err, "larger than 16 MiB")
	assert.ErrorIs(t, s.UnmarshalBinary(s.AppendSnapshot(nil, nil)), runtime.ErrCorrupt)

	atLastTurn := snapshot.NewWriter(nil, snapshot.MaxTurn, 0)
	require.NoError(t, s.UnmarshalBinary(atLastTurn.Finish()))
	require.NoError(t, s.Update())
	_, err = s.MarshalBinary()
	assert.ErrorContains(t, err, "turns: reset it")

	_, err = json.Marshal(runtime.State{})
	assert.ErrorContains(t, err, "NewState")
}
