package main

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
)

func TestDurability(t *testing.T) {
	t.Run("sqlite", func(t *testing.T) {
		url := "sqlite:" + filepath.Join(t.TempDir(), "bot.db")
		t.Run("4 processes", func(t *testing.T) { rivalProcesses(t, url) })
		t.Run("kill -9", func(t *testing.T) { killedProcesses(t, url) })
		t.Run("racing calls", func(t *testing.T) { racingCalls(t, url) })
		t.Run("killed calls", func(t *testing.T) { killedCalls(t, url) })
	})
	for name, start := range map[string]func(testing.TB) *testserver.Server{
		"postgres": testserver.Postgres,
		"redis":    func(tb testing.TB) *testserver.Server { return testserver.Redis(tb) },
	} {
		t.Run(name, func(t *testing.T) {
			server := start(t)
			t.Run("4 processes", func(t *testing.T) { rivalProcesses(t, server.URL) })
			t.Run("kill -9", func(t *testing.T) { killedProcesses(t, server.URL) })
			t.Run("racing calls", func(t *testing.T) { racingCalls(t, server.URL) })
			t.Run("killed calls", func(t *testing.T) { killedCalls(t, server.URL) })
			t.Run("server restart", func(t *testing.T) { restartedServer(t, server) })
		})
	}
}

// The processes also race to make the table.
func rivalProcesses(t *testing.T, url string) {
	const processes, each = 4, 50
	turns := make([]int, processes*each)
	var running sync.WaitGroup
	for i := range processes {
		p := startTrack(t, url)
		running.Go(func() {
			for message := i * each; message < (i+1)*each; message++ {
				r, err := p.send("rivals", message)
				assert.NoError(t, err)
				assert.Empty(t, r.Error)
				turns[message] = r.Turn
			}
		})
	}
	running.Wait()
	slices.Sort(turns)
	for i, turn := range turns {
		require.Equal(t, i+1, turn)
	}
}

// Message n must make turn n: a lost turn would give less, and a repeated one more.
func killedProcesses(t *testing.T, url string) {
	next := 1
	for range 15 {
		p := startTrack(t, url)
		for first := next; ; next++ {
			r, err := p.send("killed", next)
			if err != nil {
				require.Greater(t, next, first, "the process died by itself: %v", err)
				break
			}
			// Only the message that was under way at the kill may be stored already.
			require.Equal(t, trackAnswer{Turn: next, Repeated: r.Repeated && next == first}, r)
			if next == first {
				time.AfterFunc(rand.N(20*time.Millisecond), func() { _ = p.cmd.Process.Kill() })
			}
		}
	}
}

func restartedServer(t *testing.T, server *testserver.Server) {
	p, next := startTrack(t, server.URL), 1
	play := func() (ok bool) {
		r, err := p.send("restarted", next)
		require.NoError(t, err)
		if r.Error != "" {
			require.NotContains(t, r.Error, testserver.Password)
			return false
		}
		require.Equal(t, next, r.Turn)
		next++
		return true
	}
	for range 10 {
		require.True(t, play())
	}
	var crashing sync.WaitGroup
	defer crashing.Wait()
	crashing.Go(server.Crash)
	for ok := true; ok; {
		ok = play()
	}
	crashing.Wait()
	require.False(t, play(), "answered with no server")

	server.Start()
	for deadline := time.Now().Add(time.Minute); !play(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "never recovered")
	}
	for range 10 {
		require.True(t, play())
	}
}
