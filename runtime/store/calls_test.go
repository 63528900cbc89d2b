package store_test

import (
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

const serviceTime = 200 * time.Millisecond

// A slowService books once for each idempotency key.
type slowService struct {
	mu       sync.Mutex
	requests int
	bookings map[string]hotel.BookRoomArgs
}

func (s *slowService) book(key string, room hotel.BookRoomArgs) {
	time.Sleep(serviceTime)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests++
	s.bookings[key] = room
}

// A replica handles messages as the tutorial's bot does.
type replica struct {
	*testing.T
	conversations *store.Store[travel.State]
	service       *slowService
}

func (r replica) change(id string, f func(*travel.State) error) *travel.State {
	state, _, err := r.conversations.Update(r.Context(), id, "", f)
	assert.NoError(r, err)
	return state
}

func (r replica) hear(id string, hyps ...travel.Hypothesis) {
	state := r.change(id, func(s *travel.State) error {
		err := s.Update(hyps...)
		_ = slices.Collect(s.Steps())
		return err
	})
	for intent := range state.Unfinished() {
		call := state.Dynamic().Call(intent)
		room, _ := state.Hotel.BookRoom()
		r.service.book(call.Key(id), room)
		r.change(id, func(s *travel.State) error { return s.Dynamic().Say(call.Succeeded()) })
	}
}

func TestTwoReplicasBookOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const conversations = 200
		backend, service := new(memory.Backend), &slowService{bookings: map[string]hotel.BookRoomArgs{}}
		first := replica{t, store.New[travel.State](backend, store.Options{}), service}
		second := replica{t, store.New[travel.State](backend, store.Options{}), service}
		var all sync.WaitGroup
		for i := range conversations {
			id := strconv.Itoa(i)
			first.hear(id, hotel.BookRoom.Start(1), hotel.Name.Inform("Bell", 1), hotel.Day.Inform(hotel.DayFriday, 1))
			all.Go(func() { first.hear(id, travel.Yes(1)) })
			all.Go(func() {
				time.Sleep(serviceTime / 2)
				second.hear(id) // "Thanks"
			})
			all.Go(func() {
				time.Sleep(serviceTime + time.Millisecond) // One outcome has come, and its repeat hasn't.
				first.hear(id, hotel.BookRoom.Start(1), hotel.Name.Inform("Lodge", 1))
			})
		}
		all.Wait()

		assert.Equal(t, 2*conversations, service.requests, "each replica makes each call")
		assert.Len(t, service.bookings, conversations)
		for i := range conversations {
			state, err := first.conversations.Load(t.Context(), strconv.Itoa(i))
			assert.NoError(t, err)
			assert.Equal(t, `turn 4, hotel-BookRoom, hotel-name="Lodge" (1)`, state.String())
		}
	})
}
