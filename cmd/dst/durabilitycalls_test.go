package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
)

func slowly(http.ResponseWriter, *http.Request) { time.Sleep(100 * time.Millisecond) }

// Each yes goes to both replicas at once, with more messages on its heels.
func racingCalls(t *testing.T, url string) {
	service := startLedger(t, slowly)
	flags := []string{"--store", url, "--calls", service.url, "--lease", "1m"}
	replicas := []*replica{startServe(t, flags...), startServe(t, flags...)}
	const conversations = 20
	messages := [][2]string{{"y", "yes"}, {"y", "yes"}, {"t", "thanks"}, {"y2", "yes please"}, {"y", "yes"}}
	var answers [conversations][5]served
	var running sync.WaitGroup
	for c := range conversations {
		id := fmt.Sprint("racing", c)
		replicas[c%2].mustSay(t, id, "b", bookOldBell)
		for i, m := range messages {
			running.Go(func() {
				time.Sleep(rand.N(time.Duration(i*i+1) * 5 * time.Millisecond))
				answer, err := replicas[i%2].say(id, m[0], m[1])
				assert.NoError(t, err)
				answers[c][i] = answer
			})
		}
	}
	running.Wait()
	for c, got := range answers {
		assert.Len(t, service.keysOf(fmt.Sprint("racing", c)), 1)
		assert.Equal(t, got[0].Replies, got[1].Replies)
		assert.Equal(t, got[0].Replies, got[4].Replies)
		assert.Contains(t, slices.Concat(got[0].Replies, got[3].Replies), booked)
	}
}

// A replica is killed while it takes some yeses. Half of them are sent again, and the rest are left to the sweep.
func killedCalls(t *testing.T, url string) {
	called := make(chan bool, 1000)
	service := startLedger(t, func(w http.ResponseWriter, r *http.Request) {
		called <- true
		slowly(w, r)
	})
	flags := []string{"--store", url, "--calls", service.url}
	survivor := startServe(t, append(flags, "--lease", "1s")...)
	var ids []string
	for round := range 5 {
		victim := startServe(t, append(flags, "--lease", "500ms")...)
		var running sync.WaitGroup
		for len(called) > 0 {
			<-called
		}
		for c := range 8 {
			ids = append(ids, fmt.Sprintf("killed%d.%d", round, c))
			victim.mustSay(t, ids[len(ids)-1], "b", bookOldBell)
		}
		for _, id := range ids[len(ids)-8:] {
			running.Go(func() {
				time.Sleep(rand.N(100 * time.Millisecond))
				_, _ = victim.say(id, "y", "yes") // It may be killed first.
			})
		}
		<-called
		time.Sleep(time.Duration(round) * 30 * time.Millisecond)
		require.NoError(t, victim.cmd.Process.Kill())
		running.Wait()
	}
	madeAgain := 0
	for i, id := range ids {
		if i%2 == 0 {
			assert.Contains(t, survivor.mustSay(t, id, "y", "yes").Replies, booked)
		}
		turns := settledHistory(t, survivor, id)
		keys := service.keysOf(id)
		if isYesLost := len(turns) == 1; isYesLost {
			assert.Empty(t, keys, id)
			continue
		}
		require.NotEmpty(t, keys, id)
		assert.Equal(t, []bot.CallRecord{{Intent: "hotel-BookRoom", Key: keys[0], Status: bot.CallSucceeded}}, turns[1].Calls)
		assert.Equal(t, slices.Repeat(keys[:1], len(keys)), keys)
		madeAgain += len(keys) - 1
	}
	assert.Positive(t, madeAgain, "no kill cut a call short")
}

// settledHistory only reads, so it leaves an open call to the sweep.
func settledHistory(t *testing.T, r *replica, id string) []bot.Turn {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		answer, err := r.history(id)
		require.NoError(t, err)
		calls := answer.Turns[len(answer.Turns)-1].Calls
		if len(calls) == 0 || calls[0].Status != bot.CallOpen {
			return answer.Turns
		}
		require.True(t, time.Now().Before(deadline), "%s was never swept", id)
	}
}
