package bot_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

type (
	travelState        = travel.State
	travelBot          = bot.Bot[travel.State]
	travelCall         = bot.Call[travel.State]
	travelConversation = bot.Conversation[travel.State]
	travelPart         = bot.Part[travel.State]
)

const (
	bookOldBell = "book the Old Bell for Friday"
	readBack    = "Please check: name: The Old Bell; day: Friday; guests: 1. Shall I book a hotel room?"
	booked      = "Done. Your request to book a hotel room went through."
)

var (
	wednesday = normalizers.Options{Now: time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)}
	quiet     = slog.New(slog.DiscardHandler)

	travelFrontEnd = sync.OnceValue(func() nlu.FrontEnd { return frontEndOf(travel.Schema()) })
)

func frontEndOf(schema *runtime.Schema) nlu.FrontEnd {
	frontEnd, err := lexical.New(schema, lexical.Options{Talk: true})
	if err != nil {
		panic(err)
	}
	return frontEnd
}

// A desk is the hotel's service. It notes each call, and then does what it is told to.
type desk struct {
	mu    sync.Mutex
	keys  []string
	rooms []hotel.BookRoomArgs
	act   func(context.Context, *travelCall) (bot.Outcome, error)
}

func (d *desk) book(ctx context.Context, call *travelCall, room hotel.BookRoomArgs) (bot.Outcome, error) {
	d.mu.Lock()
	d.keys, d.rooms = append(d.keys, call.Key), append(d.rooms, room)
	d.mu.Unlock()
	if d.act == nil {
		return bot.Outcome{}, nil
	}
	return d.act(ctx, call)
}

func orderTaxi(context.Context, *travelCall, taxi.BookTaxiArgs) (bot.Outcome, error) {
	return bot.Outcome{}, nil
}

func newTravelBot(t *testing.T, backend store.Backend, d *desk, options bot.Options, parts ...travelPart) *travelBot {
	if options.FrontEnd == nil {
		options.FrontEnd = travelFrontEnd()
	}
	options.Logger = quiet
	parts = append(parts, bot.Handle(travel.Intents.Hotel.BookRoom, d.book), bot.Handle(travel.Intents.Taxi.BookTaxi, orderTaxi))
	b, err := bot.New(store.New[travel.State](backend, store.Options{}), options, parts...)
	require.NoError(t, err)
	return b
}

func simpleBot(t *testing.T, d *desk, parts ...travelPart) *travelBot {
	return newTravelBot(t, new(memory.Backend), d, bot.Options{}, parts...)
}

func message(id, text string) bot.Message {
	return bot.Message{Conversation: "ann", ID: id, Text: text, Options: wednesday}
}

// send plays some messages, and returns the response to the last.
func send[S any](t *testing.T, b *bot.Bot[S], texts ...string) (response *bot.Response[S]) {
	t.Helper()
	for _, text := range texts {
		var err error
		response, err = b.Receive(t.Context(), message("", text))
		require.NoError(t, err, text)
	}
	return response
}

func load[S any](t *testing.T, b *bot.Bot[S]) *bot.Conversation[S] {
	c, err := b.Load(t.Context(), "ann")
	require.NoError(t, err)
	return c
}

// A link is one replica's way to a shared back end. Cutting it is, to the others, a crash of that replica.
type link struct {
	*memory.Backend
	isCut     atomic.Bool
	beforePut func()
}

var errCut = errors.New("the link is cut")

func (l *link) Get(ctx context.Context, key string) ([]byte, int64, error) {
	if l.isCut.Load() {
		return nil, 0, errCut
	}
	return l.Backend.Get(ctx, key)
}

func (l *link) Put(ctx context.Context, w store.Write) (bool, error) {
	if run := l.beforePut; run != nil {
		l.beforePut = nil
		run()
	}
	if l.isCut.Load() {
		return false, errCut
	}
	return l.Backend.Put(ctx, w)
}

// stored returns all that a back end has.
func stored(t *testing.T, backend *memory.Backend) (all []byte) {
	keys, err := backend.Keys(t.Context(), "")
	require.NoError(t, err)
	for _, key := range keys {
		data, _, err := backend.Get(t.Context(), key)
		require.NoError(t, err)
		all = append(all, data...)
	}
	return all
}
