package breaking_test

import (
	"fmt"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/breaking"
	"github.com/dstgen/dstgen/runtime"
)

// Each case has a value that the old slot takes. Where some don't survive, it is one of those.
func TestRetypesThatStoredValuesSurvive(t *testing.T) {
	for _, c := range []struct {
		was, now, value string
		survives        bool
	}{
		{"int", "number", "-7", true},
		{"int, min: 1, max: 8", "number, min: 0.5, max: 8", "8", true},
		{"int, min: 1, max: 8", "number, max: 7.5", "8", false},
		{"int", "number, min: 0", "-1", false},
		{"int, min: 0, max: 100", "money, currency: GBP", "5", false},
		{"int, min: 0, max: 100", "duration", "100", true},
		{"int, min: -1, max: 100", "duration", "-1", false},
		{"int, min: 1, max: 3", "enum, possible_values: [1, 2, 3, many]", "2", true},
		{"int, min: 1, max: 3", "enum, possible_values: [1, 3]", "2", false},
		{"int, min: 1, max: 2", "enum, possible_values: [one, two], former_values: {one: [1], two: [2]}", "2", true},
		{"int", "enum, possible_values: [1]", "2", false},
		{"int, min: 0, max: 1", "bool", "1", false},
		{"duration", "int", "90", true},
		{"number, min: 1, max: 2", "int", "1.5", false},
		{"money", "number", "5.00 GBP", false},
		{"date", "time", "2027-01-01", false},
		{"date", "text", "2027-01-01", true},
		{"text", "enum, possible_values: [a]", "b", false},
		{"bool", "enum, possible_values: [true, false, maybe]", "true", true},
		{"bool", "enum, possible_values: [True, False]", "true", false},
		{"enum, possible_values: [true, false]", "bool", "true", true},
		{"enum, possible_values: [True, False]", "bool", "True", false},
		{"enum, possible_values: [1, 2]", "int", "2", true},
		{"enum, possible_values: [1, many]", "int", "many", false},
		{"enum, possible_values: [a]", "text", "a", true},

		{"text", "text, max_items: 2", "a", true},
		{"int", "number, max_items: 1", "2", true},
		{"text", "int, max_items: 2", "a", false},
		{"text, max_items: 1", "text", "a", false},
		{"date, max_items: 2", "text, max_items: 2", "2027-01-01", true},
		{"text", "null, max_items: 2, fields: [{name: y}]", "a", false},
		{"text, max_items: 2", "null, max_items: 2, fields: [{name: y}]", "a", false},

		{"int", "int, range: true", "2", false},
		{"int, range: true", "int", "2..2", false},
		{"time, range: true", "text", "14:00..", true},
		{"int, range: true", "number, range: true", "..2", true},
		{"int, range: true", "number, range: true, min: 0", "..-2", false},
		{"number, range: true", "int, range: true", "1.5..2", false},
		{"enum, possible_values: [1..2, 3..]", "int, range: true", "3..", true},

		{"date", "text, format: email", "2027-01-01", false},
		{"int, min: 0, max: 99", "text, format: digits", "7", true},
		{"int, min: 1, max: 3", `text, pattern: "[13]"`, "2", false},
		{"int, min: 0", `text, pattern: "[0-9]{1,4}|.{19}"`, "10000", false},
		{"enum, possible_values: [ab, cd]", `text, pattern: "[a-z]+"`, "cd", true},
		{"enum, possible_values: [ab, CD]", `text, pattern: "[a-z]+"`, "CD", false},
	} {
		const schema = "{service_name: s, slots: [{name: x, type: %s}]}"
		files := versions(".yaml", fmt.Sprintf(schema, c.was), fmt.Sprintf(schema, c.now))
		findings := compare(t, files)
		require.Len(t, findings, 1, "%v", c)
		assert.Equal(t, "slot-retyped", findings[0].Rule)
		assert.Equal(t, c.survives, findings[0].Breaks == breaking.Callers, "%v", c)

		before, after := newState(t, files, "old"), newState(t, files, "new")
		slot := before.Schema().Slots()[0]
		v, err := slot.Decode(c.value)
		require.NoError(t, err, "%v", c)
		require.NoError(t, before.Update(slot.Inform(v, 1)))
		kept, err := after.Restore(before.AppendSnapshot(nil, nil))
		require.NoError(t, err)
		assert.Equal(t, c.survives, kept == nil, "restoring %v", c)
	}
}

func TestAFormerValueMustSurviveARetypeToo(t *testing.T) {
	const schema = "{service_name: s, slots: [{name: x, type: %s}]}"
	older := fmt.Sprintf(schema, "enum, possible_values: [1, 2], former_values: {1: [one]}")
	findings := compare(t, versions(".yaml", older, fmt.Sprintf(schema, "int")))
	require.Len(t, findings, 1)
	assert.Equal(t, breaking.Both, findings[0].Breaks)
}

func newState(t *testing.T, files fs.FS, side string) runtime.State {
	schema, err := loadSide(t, files, side).Runtime()
	require.NoError(t, err)
	return runtime.NewState(schema)
}
