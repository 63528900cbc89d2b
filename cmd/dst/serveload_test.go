package main

import (
	"flag"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
)

var conversations = flag.Int("conversations", 10_000, "how many conversations BenchmarkServe holds")

// BenchmarkServe has 16 clients take every conversation through a booking, one message of each in turn.
// Its peer is the health route, which has the same HTTP and one read of the store.
func BenchmarkServe(b *testing.B) {
	texts := []string{"I'd like to book a room at the Old Bell", "Friday", "make it two guests", "yes"}
	for _, database := range []struct {
		name  string
		flags func(*testing.B) []string
	}{
		{"memory", func(*testing.B) []string { return nil }},
		{"sqlite", func(b *testing.B) []string {
			return []string{"--store", "sqlite:" + filepath.Join(b.TempDir(), "bot.db")}
		}},
		{"postgres", func(b *testing.B) []string { return []string{"--store", testserver.Postgres(b).URL} }},
		{"redis", func(b *testing.B) []string { return []string{"--store", testserver.Redis(b).URL} }},
	} {
		b.Run(database.name, func(b *testing.B) {
			r := startServe(b, database.flags(b)...)
			var messages, checks load
			for b.Loop() {
				for _, text := range texts {
					messages.run(func(id string) {
						answer, err := r.say(id, "", text)
						assert.NoError(b, err)
						assert.Equal(b, text == "yes", slices.Contains(answer.Replies, booked))
					})
				}
				checks.run(func(string) {
					_, err := r.request(http.MethodGet, "/healthz", "")
					assert.NoError(b, err)
				})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(messages.perSecond(), "messages/s")
			b.ReportMetric(messages.percentile(50), "ms/median")
			b.ReportMetric(messages.percentile(99), "ms/p99")
			b.ReportMetric(checks.perSecond(), "healthz/s")
		})
	}
}

type load struct {
	spent time.Duration
	waits []time.Duration
}

// run makes one request for each conversation.
func (l *load) run(request func(id string)) {
	const clients = 16
	waits, start := make([]time.Duration, *conversations), time.Now()
	var running sync.WaitGroup
	for client := range clients {
		running.Go(func() {
			for c := client; c < len(waits); c += clients {
				sent := time.Now()
				request(strconv.Itoa(c))
				waits[c] = time.Since(sent)
			}
		})
	}
	running.Wait()
	l.spent += time.Since(start)
	l.waits = append(l.waits, waits...)
}

func (l *load) perSecond() float64 { return float64(len(l.waits)) / l.spent.Seconds() }

// percentile is in milliseconds.
func (l *load) percentile(p int) float64 {
	slices.Sort(l.waits)
	return float64(l.waits[len(l.waits)*p/100]) / float64(time.Millisecond)
}
