package benchmarks

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
	"github.com/dstgen/dstgen/runtime/store/postgres"
)

var conversations = flag.Int("conversations", 100_000, "how many conversations BenchmarkStoredTurn stores first")

// A bareTurn reads a conversation and writes the same bytes back if its version
// hasn't changed, with the driver alone.
type bareTurn func(id string) (stored bool, err error)

// A filler stores data under the ids from 0 to *conversations - 1.
type filler func(b *testing.B, data []byte) (store.Backend, bareTurn)

// BenchmarkStoredTurn alternates a turn through a store with a bare one, so that
// both meet the same noise. Each picks a conversation at random.
func BenchmarkStoredTurn(b *testing.B) {
	data := storedBooking(b)
	for _, database := range []struct {
		name string
		fill filler
	}{
		{"memory", fillMemory},
		{"sqlite", fillSQLite},
		{"postgres", fillPostgres},
		{"redis", redisFiller("always")},
		// Without a sync to hide behind, the store's own cost shows.
		{"redis-everysec", redisFiller("everysec")},
	} {
		b.Run(database.name, func(b *testing.B) {
			backend, bare := database.fill(b, data)
			s := store.New[travel.State](backend, store.Options{})
			var inStore, inBare time.Duration
			for i := 0; b.Loop(); i++ {
				id, other, message := randomID(), randomID(), strconv.Itoa(i)
				start := time.Now()
				state, _, err := s.Update(b.Context(), id, message, changeDay)
				middle := time.Now()
				stored, bareErr := bare(other)
				inBare += time.Since(middle)
				inStore += middle.Sub(start)
				storeWorked := err == nil && state.Hotel.Name.IsSet()
				bareWorked := bareErr == nil && stored
				if !storeWorked || !bareWorked {
					b.Fatal(err, bareErr, stored, state)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(microseconds(inStore)/float64(b.N), "µs/turn")
			b.ReportMetric(microseconds(inBare)/float64(b.N), "µs/bare")
			b.ReportMetric(float64(inStore)/float64(inBare), "ratio")
		})
	}
}

// BenchmarkPostgresModes takes turns between the ways to send a statement, so that all meet the same noise.
func BenchmarkPostgresModes(b *testing.B) {
	server := testserver.Postgres(b)
	modes := []struct {
		name, url string
		store     *store.Store[travel.State]
		spent     time.Duration
	}{
		{name: "default", url: server.URL},
		{name: "named", url: server.URL + "&default_query_exec_mode=cache_statement"},
		{name: "unnamed", url: server.URL + "&default_query_exec_mode=cache_describe"},
		{name: "pgbouncer", url: testserver.PgBouncer(b, server).URL},
	}
	for i, mode := range modes {
		backend, err := postgres.Open(b.Context(), mode.url)
		require.NoError(b, err)
		defer backend.Close()
		modes[i].store = store.New[travel.State](backend, store.Options{Namespace: mode.name})
	}
	for b.Loop() {
		id := randomID()
		for _, i := range rand.Perm(len(modes)) {
			start := time.Now()
			_, _, err := modes[i].store.Update(b.Context(), id, "", changeDay)
			modes[i].spent += time.Since(start)
			require.NoError(b, err)
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, mode := range modes {
		b.ReportMetric(microseconds(mode.spent)/float64(b.N), "µs/"+mode.name)
	}
}

func randomID() string { return strconv.Itoa(rand.N(*conversations)) }

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func changeDay(s *travel.State) error { return s.Update(hotel.Day.Inform(hotel.DayMonday, 0.9)) }

// storedBooking returns what a store holds after ten turns.
func storedBooking(b *testing.B) []byte {
	backend := new(memory.Backend)
	for range 10 {
		_, _, err := store.New[travel.State](backend, store.Options{}).Update(b.Context(), "c", "", booking)
		require.NoError(b, err)
	}
	data, _, err := backend.Get(b.Context(), "c")
	require.NoError(b, err)
	return data
}
