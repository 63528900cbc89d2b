package storetest

import (
	"fmt"
	"strings"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
)

// These tests go through a Store, as a bot does.

var (
	note   = &runtime.Slot{Name: "note"}
	schema = runtime.MustSchema(&runtime.Service{Name: "test", Slots: []*runtime.Slot{note}})
)

// replica returns a store that shares nothing with the others but the back end.
func (s suite) replica() *store.Store[runtime.State] {
	return store.NewDynamic(schema, s.backend, store.Options{Namespace: s.key})
}

func (s suite) say(on *store.Store[runtime.State], id, messageID, text string) (repeated bool) {
	s.Helper()
	v, _ := note.Decode(text)
	inform := func(state *runtime.State) error { return state.Update(note.Inform(v, 1)) }
	_, repeated, err := on.Update(s.Context(), id, messageID, inform)
	assert.NoError(s, err)
	return repeated
}

func (s suite) load(id string) *runtime.State {
	s.Helper()
	state, err := s.replica().Load(s.Context(), id)
	require.NoError(s, err)
	return state
}

func rivalStores(s suite) {
	const turns = 5
	var running sync.WaitGroup
	for range rivals {
		running.Go(func() {
			own := s.replica()
			for range turns {
				s.say(own, "c", "", "a")
			}
		})
	}
	running.Wait()
	require.Equal(s, rivals*turns, s.load("c").Turn())
}

func messagesApplyOnce(s suite) {
	const messages, senders = 10, 4
	var running sync.WaitGroup
	for range senders {
		running.Go(func() {
			for i := range messages {
				s.say(s.replica(), "c", fmt.Sprint(i), "a")
			}
		})
	}
	running.Wait()
	require.Equal(s, messages, s.load("c").Turn())
	require.True(s, s.say(s.replica(), "c", "0", "b"))
	require.False(s, s.say(s.replica(), "other", "0", "b"))
}

func anyID(s suite) {
	long := strings.Repeat("x", 1<<20)
	ids := []string{
		"", "a", "A", "a ", "a\x00", "a\x00b", "'; DROP TABLE x; --", `"`, "{a}", "{a}b", "*",
		"é", "e\u0301", "\xff", long, long + "y",
	}
	for i, id := range ids {
		s.say(s.replica(), id, id, fmt.Sprint(i))
	}
	for i, id := range ids {
		require.Equal(s, fmt.Sprintf(`turn 1, test-note="%d" (1)`, i), s.load(id).String())
	}
}

func deleteAndReset(s suite) {
	s.say(s.replica(), "c", "m1", "a")
	_, _, err := s.replica().Update(s.Context(), "c", "", func(state *runtime.State) error {
		state.Reset()
		return nil
	})
	require.NoError(s, err)
	require.Equal(s, "turn 0", s.load("c").String())
	require.True(s, s.say(s.replica(), "c", "m1", "a"), "a reset forgot a message")

	s.say(s.replica(), "c", "m2", "a")
	require.NoError(s, s.replica().Delete(s.Context(), "c"))
	require.Equal(s, "turn 0", s.load("c").String())
}
