package proptest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/runtime"
)

// The default run is too short to meet this dialogue.
func TestRepeatingWhatWasReadBackIsAgreement(t *testing.T) {
	start := new(travel.State).Dynamic()
	schema := start.Schema()
	book, err := schema.Intent("hotel-BookRoom")
	require.NoError(t, err)
	day, err := schema.Slot("hotel-day")
	require.NoError(t, err)
	saturday, err := day.Decode("saturday")
	require.NoError(t, err)
	name, err := schema.Slot("hotel-name")
	require.NoError(t, err)
	inn, err := name.Decode("Harbour Inn")
	require.NoError(t, err)
	require.NoError(t, start.Update(name.Inform(inn, 1)))

	p := newPlayer(start, []watcher{newSafetyWatcher(), invariantWatcher{}})
	require.NoError(t, p.play(round{
		bot:  []move{speaking(book.Confirm(), day.Confirm(saturday))},
		user: []runtime.Hypothesis{schema.Yes(1), day.Inform(saturday, 1)},
	}))
	require.Equal(t, runtime.StepCall, p.at.after.Next().Kind)
}
