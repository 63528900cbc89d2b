package bot_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

// slowDesk takes longer than two leases.
func slowDesk() *desk {
	return &desk{act: func(context.Context, *travelCall) (bot.Outcome, error) {
		time.Sleep(25 * time.Second)
		return bot.Outcome{}, nil
	}}
}

func TestMessagesWaitForASlowCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared, d := new(memory.Backend), slowDesk()
		replicas := []*travelBot{newTravelBot(t, shared, d, bot.Options{}), newTravelBot(t, shared, d, bot.Options{})}
		send(t, replicas[0], bookOldBell)
		var running sync.WaitGroup
		for i, m := range []bot.Message{message("y", "yes"), message("y", "yes"), message("y", "yes"), message("y2", "yes")} {
			running.Go(func() {
				r, err := replicas[i%2].Receive(t.Context(), m)
				if assert.NoError(t, err) && m.ID == "y" {
					assert.Equal(t, []string{booked, "Anything else?"}, r.Replies)
				}
			})
			time.Sleep(4 * time.Second)
		}
		swept, err := replicas[1].Sweep(t.Context())
		require.NoError(t, err)
		assert.Empty(t, swept)
		running.Wait()
		assert.Len(t, d.keys, 1)
	})
}

func TestANoDuringTheCallIsToldThatItCameTooLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := simpleBot(t, slowDesk())
		send(t, b, bookOldBell)
		go func() { _, _ = b.Receive(t.Context(), message("", "yes")) }()
		time.Sleep(time.Second)
		assert.Contains(t, send(t, b, "no").Replies[0], "has already gone through")
	})
}

func TestALateCancel(t *testing.T) {
	b := simpleBot(t, new(desk))
	assert.Equal(t, "There is nothing under way to cancel.", send(t, b, "cancel that").Replies[0])
	for _, text := range []string{"no wait, cancel that", "cancel my booking", "I changed my mind"} {
		want := []string{"Your request to book a hotel room has already gone through, and I can't take it back.", "Anything else?"}
		assert.Equal(t, want, send(t, b, bookOldBell, "yes", text).Replies, text)
	}
	assert.Equal(t, []string{"I won't book a hotel room.", stands, "Anything else?"}, send(t, b, bookOldBell, "cancel that").Replies)
	assert.Equal(t, []string{"All right."}, send(t, b, bookOldBell, "yes", "no").Replies)
}

func TestACallOutlastsItsCaller(t *testing.T) {
	ctx, hangUp := context.WithCancel(t.Context())
	b := simpleBot(t, &desk{act: func(ctx context.Context, _ *travelCall) (bot.Outcome, error) {
		hangUp()
		return bot.Outcome{}, ctx.Err()
	}})
	send(t, b, bookOldBell)
	r, err := b.Receive(ctx, message("", "yes"))
	require.NoError(t, err)
	assert.Equal(t, booked, r.Replies[0])
}

// crashDuringACall returns a replica that is left, after another has made a call and stored no outcome.
func crashDuringACall(t *testing.T) (*travelBot, *desk) {
	backend, d := &link{Backend: new(memory.Backend)}, new(desk)
	d.act = func(_ context.Context, c *travelCall) (bot.Outcome, error) {
		backend.isCut.Store(true)
		assert.Len(t, d.keys, c.Attempt)
		return bot.Outcome{}, nil
	}
	doomed := newTravelBot(t, backend, d, bot.Options{})
	send(t, doomed, bookOldBell)
	_, err := doomed.Receive(t.Context(), message("y", "yes"))
	require.ErrorIs(t, err, errCut)
	return newTravelBot(t, backend.Backend, d, bot.Options{}), d
}

func TestAfterACrashTheCallIsMadeWithTheSameKey(t *testing.T) {
	for name, takeUp := range map[string]func(*testing.T, *travelBot) *bot.Response[travelState]{
		"by a repeat": func(t *testing.T, b *travelBot) *bot.Response[travelState] {
			r, err := b.Receive(t.Context(), message("y", "yes"))
			require.NoError(t, err)
			return r
		},
		"by the next message": func(t *testing.T, b *travelBot) *bot.Response[travelState] { return send(t, b, "hello?") },
		"by a sweep": func(t *testing.T, b *travelBot) *bot.Response[travelState] {
			swept, err := b.Sweep(t.Context())
			require.NoError(t, err)
			require.Len(t, swept, 1)
			assert.Equal(t, booked, send(t, b, "hello?").Replies[0], "the user may not have had the sweep's replies")
			return swept[0]
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b, d := crashDuringACall(t)
				assert.Equal(t, booked, takeUp(t, b).Replies[0])
				swept, err := b.Sweep(t.Context())
				require.NoError(t, err)
				assert.Empty(t, swept)
				assert.NotContains(t, send(t, b, "thanks").Replies, booked)
				assert.Equal(t, []string{d.keys[0], d.keys[0]}, d.keys)
				assert.Equal(t, d.rooms[0], d.rooms[1])
			})
		})
	}
}

func TestAnUnknownOutcomeIsPutToTheUser(t *testing.T) {
	for name, act := range map[string]func(context.Context, *travelCall) (bot.Outcome, error){
		"an error": func(context.Context, *travelCall) (bot.Outcome, error) { return bot.Outcome{}, errors.New("reset") },
		"a panic":  func(context.Context, *travelCall) (bot.Outcome, error) { panic("oops") },
		"a timeout": func(ctx context.Context, _ *travelCall) (bot.Outcome, error) {
			<-ctx.Done()
			return bot.Outcome{}, ctx.Err()
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := &desk{act: act}
			b := simpleBot(t, d)
			r := send(t, b, bookOldBell, "yes")
			assert.Equal(t, bot.CallUnknown, r.Calls[0].Status, name)
			assert.Contains(t, r.Replies[0], "I can't tell whether")
			assert.Equal(t, readBack, r.Replies[1])
			assert.Contains(t, send(t, b, "hello?").Replies[0], "I can't tell whether")
			require.Len(t, d.keys, 1)

			send(t, b, "yes")
			assert.Equal(t, []string{d.keys[0], d.keys[0]}, d.keys)
			assert.Contains(t, send(t, b, "never mind").Replies, mayHaveGone)
		})
	}
}

func TestAFailureCanRejectAValue(t *testing.T) {
	d := &desk{act: func(context.Context, *travelCall) (bot.Outcome, error) {
		return bot.Failed("Friday has just gone.", hotel.Day.Reject(), hotel.Day.Offer(hotel.DaySunday)), nil
	}}
	b := simpleBot(t, d)
	assert.Equal(t, []string{"Friday has just gone.", "How about Sunday?"}, send(t, b, bookOldBell, "yes").Replies)
	d.act = nil
	assert.Contains(t, send(t, b, "yes").Replies[0], "day: Sunday")
	send(t, b, "yes")
	require.Len(t, d.keys, 2)
	assert.NotEqual(t, d.keys[0], d.keys[1])
}

func TestTheSameOrderTwiceHasTwoKeys(t *testing.T) {
	d := new(desk)
	b := simpleBot(t, d)
	send(t, b, bookOldBell, "yes", bookOldBell, "yes")
	require.NoError(t, b.Delete(t.Context(), "ann"))
	send(t, b, bookOldBell, "yes")
	require.NoError(t, b.Reset(t.Context(), "ann"))
	send(t, b, bookOldBell, "yes")
	seen := map[string]bool{}
	for _, key := range d.keys {
		seen[key] = true
	}
	assert.Len(t, seen, 4)
}
