package otelbot_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/otel/metric/noop"
	sdkmetric "go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/bot/otelbot"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

// talk plays some messages to a bot whose calls fail with an error that quotes the user.
func talk(trace bot.Trace, texts ...string) {
	frontEnd, err := lexical.New(travel.Schema(), lexical.Options{Talk: true})
	check(err)
	fail := func(context.Context, *bot.Call[travel.State]) (bot.Outcome, error) {
		return bot.Outcome{}, errors.New("the Old Bell is down")
	}
	options := bot.Options{FrontEnd: frontEnd, Trace: trace, Logger: slog.New(slog.DiscardHandler)}
	b, err := bot.New(store.New[travel.State](new(memory.Backend), store.Options{}), options,
		bot.HandleIntent(travel.Intents.Hotel.BookRoom.Intent, fail), bot.HandleIntent(travel.Intents.Taxi.BookTaxi.Intent, fail))
	check(err)
	for _, text := range texts {
		_, err := b.Receive(context.Background(), bot.Message{Conversation: "annabel", ID: text, Text: text})
		check(err)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	spans := tracetest.NewSpanRecorder()
	trace, err := otelbot.New(sdktrace.NewTracerProvider(sdktrace.WithSpanProcessor(spans)), noop.NewMeterProvider())
	check(err)
	talk(trace, "book the Old Bell for Friday") // The trace goes in the bot's options.
	for _, span := range spans.Ended() {
		fmt.Println(span.Name())
	}
	// Output:
	// dstgen.front_end
	// dstgen.message
}

func TestReportsHaveCountsAndNoValues(t *testing.T) {
	spans, reader := tracetest.NewSpanRecorder(), sdkmetric.NewManualReader()
	tracers := sdktrace.NewTracerProvider(sdktrace.WithSpanProcessor(spans))
	trace, err := otelbot.New(tracers, sdkmetric.NewMeterProvider(sdkmetric.WithReader(reader)))
	require.NoError(t, err)
	talk(trace, "qqq zzz", "book the Old Bell for Friday", "yes", "yes")
	trace.Conflict(t.Context())

	var collected metricdata.ResourceMetrics
	require.NoError(t, reader.Collect(t.Context(), &collected))
	counts, reported := map[string]int64{}, ""
	for _, m := range collected.ScopeMetrics[0].Metrics {
		for _, point := range m.Data.(metricdata.Sum[int64]).DataPoints {
			counts[m.Name] += point.Value
			reported += fmt.Sprint(point.Attributes.ToSlice())
		}
	}
	assert.Equal(t, map[string]int64{
		"dstgen.turns": 4, "dstgen.misunderstandings": 1, "dstgen.confirmations": 2, "dstgen.conflicts": 1, "dstgen.calls": 1,
	}, counts)

	for _, span := range spans.Ended() {
		reported += fmt.Sprint(span.Attributes(), span.Events(), span.Status())
		assert.Equal(t, span.Name() != "dstgen.message", span.Parent().IsValid(), span.Name())
	}
	assert.Contains(t, reported, "hotel-BookRoom")
	assert.NotRegexp(t, "(?i)bell|friday|annabel|qqq", reported)
}
