package benchmarks

import (
	"context"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

// bookingTexts end in a call, after which they can be said again.
var bookingTexts = []string{
	"hello", "I'd like to book a room at the Old Bell", "Friday", "make it two guests", "no, Saturday please", "yes",
}

func travelBot(b *testing.B, backend store.Backend) *bot.Bot[travel.State] {
	frontEnd, err := lexical.New(travel.Schema(), lexical.Options{Talk: true})
	require.NoError(b, err)
	succeed := func(context.Context, *bot.Call[travel.State]) (bot.Outcome, error) { return bot.Outcome{}, nil }
	made, err := bot.New(store.New[travel.State](backend, store.Options{}), bot.Options{FrontEnd: frontEnd},
		bot.HandleIntent(travel.Intents.Hotel.BookRoom.Intent, succeed), bot.HandleIntent(travel.Intents.Taxi.BookTaxi.Intent, succeed))
	require.NoError(b, err)
	return made
}

// withFullHistory returns what a store holds after two bookings.
func withFullHistory(b *testing.B) []byte {
	backend := new(memory.Backend)
	talker := travelBot(b, backend)
	for i := range 2 * len(bookingTexts) {
		_, err := talker.Receive(b.Context(), bot.Message{Conversation: "c", Text: bookingTexts[i%len(bookingTexts)]})
		require.NoError(b, err)
	}
	data, _, err := backend.Get(b.Context(), "c")
	require.NoError(b, err)
	return data
}

// BenchmarkMessage alternates a whole message, from text to stored reply, with a typed update through the store alone.
// Each conversation of the bot has a full history, and those of the bare store have none. A message with a call is timed apart.
func BenchmarkMessage(b *testing.B) {
	for _, database := range []struct {
		name string
		fill filler
	}{{"memory", fillMemory}, {"sqlite", fillSQLite}, {"postgres", fillPostgres}, {"redis", redisFiller("always")}} {
		b.Run(database.name, func(b *testing.B) {
			backend, _ := database.fill(b, storedBooking(b))
			talker, bare := travelBot(b, backend), store.New[travel.State](backend, store.Options{})
			said, data := make([]int, min(*conversations, 200)), withFullHistory(b)
			for c := range said {
				_, err := backend.Put(b.Context(), store.Write{Key: "bot" + strconv.Itoa(c), Data: data, New: 1})
				require.NoError(b, err)
			}
			var plain, calling, inBare stopwatch
			for i := 0; b.Loop(); i++ {
				c := rand.N(len(said))
				m := bot.Message{Conversation: "bot" + strconv.Itoa(c), ID: strconv.Itoa(i), Text: bookingTexts[said[c]%len(bookingTexts)]}
				said[c]++
				start := time.Now()
				response, err := talker.Receive(b.Context(), m)
				require.NoError(b, err)
				if m.Text == "yes" {
					calling.addSince(start)
					require.Len(b, response.Calls, 1)
				} else {
					plain.addSince(start)
				}
				start = time.Now()
				_, _, err = bare.Update(b.Context(), strconv.Itoa(c), m.ID, changeDay)
				inBare.addSince(start)
				require.NoError(b, err)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(plain.mean(), "µs/message")
			b.ReportMetric(calling.mean(), "µs/call")
			b.ReportMetric(inBare.mean(), "µs/store")
			b.ReportMetric(plain.mean()/inBare.mean(), "ratio")
			b.ReportMetric(float64(len(data)), "bytes")
		})
	}
}

type stopwatch struct {
	spent time.Duration
	laps  int
}

func (s *stopwatch) addSince(start time.Time) {
	s.spent += time.Since(start)
	s.laps++
}

// mean is in microseconds.
func (s *stopwatch) mean() float64 { return microseconds(s.spent) / float64(max(s.laps, 1)) }
