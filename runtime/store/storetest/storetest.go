// Package storetest checks that a [store.Backend] keeps its contract.
//
//	func TestBackend(t *testing.T) { storetest.Run(t, openMyBackend(t)) }
package storetest

import (
	"bytes"
	"context"
	"crypto/rand"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime/store"
)

// Run runs the suite. It uses keys of its own, and leaves some behind. It takes
// a few seconds, since it waits for values to expire.
func Run(t *testing.T, backend store.Backend) {
	t.Helper()
	for _, test := range []struct {
		name string
		run  func(suite)
	}{
		{"versions", versions},
		{"any bytes", anyBytes},
		{"one rival wins", oneRivalWins},
		{"cancellation", cancellation},
		{"expiry", expiry},
		{"listing", listing},
		{"rival stores lose no turn", rivalStores},
		{"a message applies once", messagesApplyOnce},
		{"any id is data", anyID},
		{"delete and reset", deleteAndReset},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(suite{T: t, backend: backend, key: rand.Text()}) })
	}
}

type suite struct {
	*testing.T
	backend store.Backend
	key     string
}

func (s suite) put(data string, old, version int64, expiry time.Duration) bool {
	s.Helper()
	w := store.Write{Key: s.key, Data: []byte(data), Old: old, New: version, Expiry: expiry}
	stored, err := s.backend.Put(s.Context(), w)
	assert.NoError(s, err)
	return stored
}

func (s suite) version() int64 {
	s.Helper()
	_, version, err := s.backend.Get(s.Context(), s.key)
	assert.NoError(s, err)
	return version
}

func versions(s suite) {
	const large = math.MaxInt64
	require.Zero(s, s.version())
	require.False(s, s.put("a", 1, 2, 0), "replaced a value that isn't there")
	require.True(s, s.put("a", 0, large, 0))
	require.False(s, s.put("b", 0, 3, 0), "made a key twice")
	require.False(s, s.put("b", large-1, 4, 0), "replaced another version")
	require.EqualValues(s, int64(large), s.version())
	require.True(s, s.put("b", large, 5, 0))
	for range 2 {
		require.NoError(s, s.backend.Delete(s.Context(), s.key))
	}
	require.False(s, s.put("c", 5, 6, 0), "replaced a deleted value")
	require.Zero(s, s.version())
}

func anyBytes(s suite) {
	data := make([]byte, 1<<20)
	_, _ = rand.Read(data)
	want := bytes.Clone(data)
	stored, err := s.backend.Put(s.Context(), store.Write{Key: s.key, Data: data, New: 1})
	require.NoError(s, err)
	require.True(s, stored)
	clear(data)
	got, _, err := s.backend.Get(s.Context(), s.key)
	require.NoError(s, err)
	require.True(s, bytes.Equal(want, got), "the data changed")
}

const rivals = 32

func oneRivalWins(s suite) {
	const rounds = 4
	for round := range int64(rounds) {
		var wins atomic.Int32
		var running sync.WaitGroup
		old := s.version()
		for i := range int64(rivals) {
			running.Go(func() {
				if s.put("a", old, 1+round*rivals+i, 0) {
					wins.Add(1)
				}
			})
		}
		running.Wait()
		require.EqualValues(s, 1, wins.Load())
	}
}

func cancellation(s suite) {
	ctx, cancel := context.WithCancel(s.Context())
	cancel()
	_, _, err := s.backend.Get(ctx, s.key)
	require.ErrorIs(s, err, context.Canceled)
	_, err = s.backend.Put(ctx, store.Write{Key: s.key, Data: []byte("a"), New: 1})
	require.ErrorIs(s, err, context.Canceled)
	require.Zero(s, s.version())
}

func expiry(s suite) {
	const brief = time.Second
	renewed, forever, longest := s, s, s
	renewed.key += "-renewed"
	forever.key += "-forever"
	longest.key += "-longest"
	require.True(s, longest.put("a", 0, 1, math.MaxInt64))
	require.True(s, renewed.put("a", 0, 1, brief) && renewed.put("b", 1, 2, time.Hour))
	require.True(s, forever.put("a", 0, 1, brief) && forever.put("b", 1, 2, 0))
	require.True(s, s.put("a", 0, 1, brief))
	require.Eventually(s, func() bool { return s.version() == 0 }, 30*brief, brief/10, "the value never expired")
	require.EqualValues(s, 2, renewed.version(), "expiry didn't count from the last write")
	require.EqualValues(s, 2, forever.version())
	require.EqualValues(s, 1, longest.version(), "the longest expiry overflowed")
	require.False(s, s.put("b", 1, 2, 0), "replaced an expired value")
	require.True(s, s.put("b", 0, 3, 0), "couldn't reuse an expired key")
}

func listing(s suite) {
	lister, canList := s.backend.(store.Lister)
	if !canList {
		s.Skip("the back end isn't a store.Lister")
	}
	prefix := s.key + "_*"
	put := func(key string, expiry time.Duration) {
		require.True(s, suite{T: s.T, backend: s.backend, key: key}.put("a", 0, 1, expiry))
	}
	wanted := []string{prefix, prefix + "!", prefix + "~~"}
	for _, key := range wanted {
		put(key, 0)
	}
	put(s.key+"_+", 0)
	put(s.key+"x*", 0)
	put(prefix+"expired", time.Millisecond)
	assert.EventuallyWithT(s, func(t *assert.CollectT) {
		keys, err := lister.Keys(s.Context(), prefix)
		assert.NoError(t, err)
		assert.ElementsMatch(t, wanted, keys)
	}, 10*time.Second, 10*time.Millisecond)
}
