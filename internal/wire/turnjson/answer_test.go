package turnjson

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func TestAnInformsWordsAreReadInTheConversation(t *testing.T) {
	source, err := load.Files([]string{"../../../schemas/clinic/clinic.yaml"}, nil)
	require.NoError(t, err)
	schema, err := source.Runtime()
	require.NoError(t, err)
	options := normalizers.Options{Now: time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)}
	const unset = "<unset>"
	for _, test := range []struct {
		key, want string
		values    []string
	}{
		{"appointment-time", "08:00", []string{"around 8", "in the morning"}},
		{"appointment-time", "20:00", []string{"around 8", "the later one"}},
		{"appointment-time", "19:00", []string{"around 8", "7 in the evening"}},
		{"appointment-time", "15:30", []string{"3pm", "half an hour later"}},
		{"appointment-time", unset, []string{"half an hour later"}},
		{"appointment-time", "10:30", []string{"in half an hour"}},
		{"appointment-date", "2026-03-11", []string{"March 10", "the day after"}},
		{"appointment-date", "2026-04-02", []string{"the second"}},
		{"pharmacy-packs", "5", []string{"3", "two more"}},
	} {
		slot, err := schema.Slot(test.key)
		require.NoError(t, err)
		state := runtime.NewState(schema)
		for _, value := range test.values {
			var line Line
			require.NoError(t, json.Unmarshal(fmt.Appendf(nil, `{"user":[{"act":"inform","slot":%q,"value":%q}]}`, test.key, value), &line))
			turn, err := line.Read(schema, options)
			require.NoError(t, err, test.values)
			_, err = turn.Apply(state)
			require.NoError(t, err)
		}
		assert.Equal(t, test.want, state.Slot(slot).Text(), test.values)
	}
}
