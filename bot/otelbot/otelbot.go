// Package otelbot reports what a bot does to OpenTelemetry, through its API alone.
//
// Spans and counters name intents and kinds of step. They have no slot's value, none of
// the user's words, no conversation's id and no error's text.
package otelbot

import (
	"context"
	"errors"
	"slices"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/trace"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/runtime"
)

const scope = "github.com/dstgen/dstgen/bot/otelbot"

// New returns the trace for [bot.Options]. Give it otel.GetTracerProvider() and otel.GetMeterProvider(), or your own.
//
// Its spans are dstgen.message, and within that dstgen.front_end and dstgen.call. Its counters are dstgen.turns,
// dstgen.misunderstandings, dstgen.confirmations, dstgen.conflicts and dstgen.calls.
func New(tracers trace.TracerProvider, meters metric.MeterProvider) (bot.Trace, error) {
	meter := meters.Meter(scope)
	var errs []error
	counter := func(name, unit, description string) metric.Int64Counter {
		c, err := meter.Int64Counter(name, metric.WithUnit(unit), metric.WithDescription(description))
		errs = append(errs, err)
		return c
	}
	r := &reporter{
		tracer:            tracers.Tracer(scope),
		turns:             counter("dstgen.turns", "{turn}", "Messages, by whether they were taken, repeated or failed."),
		misunderstandings: counter("dstgen.misunderstandings", "{turn}", "Turns that gave the tracker nothing to use."),
		confirmations:     counter("dstgen.confirmations", "{question}", "Values and intents that the bot asked to have confirmed."),
		conflicts:         counter("dstgen.conflicts", "{write}", "Writes that another replica came before."),
		calls:             counter("dstgen.calls", "{call}", "Calls, by intent and status."),
	}
	if err := errors.Join(errs...); err != nil {
		return bot.Trace{}, err
	}
	return bot.Trace{Message: r.message, FrontEnd: r.frontEnd, Call: r.call, Conflict: r.conflict}, nil
}

type reporter struct {
	tracer trace.Tracer

	turns, misunderstandings, confirmations, conflicts, calls metric.Int64Counter
}

const (
	resultKey  = attribute.Key("dstgen.result")
	stepKey    = attribute.Key("dstgen.step")
	stepsKey   = attribute.Key("dstgen.steps")
	intentKey  = attribute.Key("dstgen.intent")
	attemptKey = attribute.Key("dstgen.attempt")
	statusKey  = attribute.Key("dstgen.status")
	errorKey   = attribute.Key("error.type")
)

var confirmations = []runtime.StepKind{runtime.StepConfirm, runtime.StepConfirmIntent}

func (r *reporter) message(ctx context.Context) (context.Context, func(bot.Summary, error)) {
	ctx, span := r.tracer.Start(ctx, "dstgen.message")
	return ctx, func(summary bot.Summary, err error) {
		result := resultKey.String("taken")
		if err != nil {
			result = resultKey.String("failed")
		} else if summary.Repeated {
			result = resultKey.String("repeated")
		}
		r.turns.Add(ctx, 1, metric.WithAttributes(result))
		if summary.Misunderstood {
			r.misunderstandings.Add(ctx, 1)
		}
		var steps []string
		for _, kind := range summary.Steps {
			steps = append(steps, kind.String())
			if slices.Contains(confirmations, kind) {
				r.confirmations.Add(ctx, 1, metric.WithAttributes(stepKey.String(kind.String())))
			}
		}
		span.SetAttributes(result, stepsKey.StringSlice(steps))
		end(span, err)
	}
}

func (r *reporter) frontEnd(ctx context.Context) (context.Context, func(error)) {
	ctx, span := r.tracer.Start(ctx, "dstgen.front_end")
	return ctx, func(err error) { end(span, err) }
}

func (r *reporter) call(ctx context.Context, intent *runtime.Intent, attempt int) (context.Context, func(bot.CallStatus)) {
	named := intentKey.String(intent.Key())
	ctx, span := r.tracer.Start(ctx, "dstgen.call", trace.WithAttributes(named, attemptKey.Int(attempt)))
	return ctx, func(status bot.CallStatus) {
		ended := statusKey.String(string(status))
		r.calls.Add(ctx, 1, metric.WithAttributes(named, ended))
		span.SetAttributes(ended)
		if status == bot.CallUnknown {
			span.SetStatus(codes.Error, "the outcome is unknown")
		}
		span.End()
	}
}

func (r *reporter) conflict(ctx context.Context) { r.conflicts.Add(ctx, 1) }

// end gives only the kind of an error, whose text may quote the user.
func end(span trace.Span, err error) {
	if err != nil {
		span.SetAttributes(errorKey.String(kindOf(err)))
		span.SetStatus(codes.Error, "")
	}
	span.End()
}

func kindOf(err error) string {
	switch {
	case errors.Is(err, bot.ErrMessage):
		return "bad_message"
	case errors.Is(err, context.DeadlineExceeded):
		return "timeout"
	case errors.Is(err, context.Canceled):
		return "cancelled"
	default:
		return "_OTHER"
	}
}
