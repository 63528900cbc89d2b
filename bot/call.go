package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"github.com/dstgen/dstgen/bot/internal/journal"
	"github.com/dstgen/dstgen/internal/backoff"
	"github.com/dstgen/dstgen/runtime"
)

// beginCall gives a call that has been taken as a step its lease. It is made once that is stored.
func (t *turn[S]) beginCall(intent *runtime.Intent) error {
	call := t.state.Call(intent)
	if t.bot.handlers[intent] == nil {
		t.add(t.words.About(t.words.Statements.Unavailable, intent))
		return t.say(call.Failed())
	}
	key := call.Key(t.ID)
	t.record.Calls = append(t.record.Calls, journal.Call{Intent: intent.Key(), Key: key, Status: string(CallOpen)})
	t.entry().Undo = journal.Stop
	t.journal.Lease = t.bot.nextLease(journal.Lease{Intent: intent.Key(), Key: key})
	return nil
}

// makeCalls makes the call whose lease the turn has stored, and any that follow from its outcome.
func (t *turn[S]) makeCalls(ctx context.Context) (_ *Response[S], err error) {
	ctx = context.WithoutCancel(ctx) // A user who hangs up has still said yes.
	for t.journal.Lease != nil {
		t, err = t.storeOutcome(ctx, t.makeCall(ctx))
		if err != nil {
			return nil, err
		}
	}
	return t.finish(), nil
}

// A result is what came of running a handler.
type result struct {
	Outcome
	lease  journal.Lease
	intent *runtime.Intent
	status CallStatus
	data   map[string]journal.Datum
}

// mostAttempts keeps a call that crashes its process from crashing every replica in turn, for ever.
const mostAttempts = 10

func (t *turn[S]) makeCall(ctx context.Context) result {
	b := t.bot
	r := result{lease: *t.journal.Lease, status: CallUnknown}
	r.intent, _ = b.schema.Intent(r.lease.Intent) // Whoever took the lease has looked.
	defer b.keepRenewing(ctx, t.ID, r.lease)()

	ctx, end := b.options.Trace.Call(ctx, r.intent, r.lease.Attempt)
	outcome, err := t.runHandler(ctx, &Call[S]{Conversation: t.Conversation, Intent: r.intent, Key: r.lease.Key, Attempt: r.lease.Attempt})
	switch {
	case err != nil:
		b.options.Logger.ErrorContext(ctx, "a call's outcome is unknown",
			"conversation", t.ID, "intent", r.lease.Intent, "key", r.lease.Key, "error", err)
	case outcome.Failed:
		r.Outcome, r.status, r.data = outcome, CallFailed, t.journal.Data
	default:
		r.Outcome, r.status, r.data = outcome, CallSucceeded, t.journal.Data
	}
	end(r.status)
	return r
}

func (t *turn[S]) runHandler(ctx context.Context, call *Call[S]) (_ Outcome, err error) {
	if call.Attempt > mostAttempts {
		return Outcome{}, fmt.Errorf("it was cut short %d times", mostAttempts)
	}
	// A panic would leave the lease to expire, and then meet every later message of the conversation.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the handler panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, t.bot.options.CallTimeout)
	defer cancel()
	return t.bot.handlers[call.Intent](ctx, call)
}

// storeOutcome goes on with the turn from a new copy of the conversation, and returns that turn once it is stored.
// It outlasts a short failure of the store, since the call would otherwise be made again.
func (t *turn[S]) storeOutcome(ctx context.Context, r result) (*turn[S], error) {
	ctx, cancel := context.WithTimeout(ctx, max(t.bot.options.CallTimeout, t.bot.options.Lease))
	defer cancel()
	for attempt := 0; ; attempt++ {
		next, err := t.withOutcome(ctx, r)
		if errors.Is(err, errLeaseLost) {
			return nil, errOvertaken
		}
		if err == nil {
			err = next.save(ctx, "")
		}
		if err == nil {
			return next, nil
		}
		wait := pause
		if errors.Is(err, errOvertaken) {
			wait = backoff.Wait
		}
		if wait(ctx, attempt) != nil {
			return nil, fmt.Errorf("storing the outcome of the call %s: %w", r.lease.Key, cmp.Or(ignoring(err, errOvertaken), ctx.Err()))
		}
	}
}

func ignoring(err, expected error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}

// errLeaseLost says that another replica has settled the call, or that the conversation is gone.
var errLeaseLost = errors.New("the lease is lost")

func (t *turn[S]) withOutcome(ctx context.Context, r result) (*turn[S], error) {
	c, err := t.bot.Load(ctx, t.ID)
	if err != nil {
		return nil, err
	}
	// A known outcome is as good as that of a replica that has taken over.
	switch lease := c.journal.Lease; {
	case lease == nil || lease.Key != r.lease.Key:
		return nil, errLeaseLost
	case lease.Holder != r.lease.Holder && r.status == CallUnknown:
		return nil, errLeaseLost
	}
	next, err := t.bot.resumeTurn(c)
	if err != nil {
		return nil, err
	}
	next.carryOn(t)
	c.journal.Lease = nil
	next.record.Calls[len(next.record.Calls)-1].Status = string(r.status)
	if r.status == CallUnknown {
		return next, next.reportUnknown(r)
	}
	c.journal.Data = maps.Clone(r.data)
	next.report(ctx, r)
	if err := next.follow(ctx); err != nil { // The outcome must be stored, whatever a check says.
		t.bot.options.Logger.ErrorContext(ctx, "the steps after a call failed", "conversation", t.ID, "error", err)
		next.add(next.words.Statements.Trouble)
	}
	return next, nil
}

// carryOn takes over what the turn before a call knew, and isn't stored.
func (t *turn[S]) carryOn(before *turn[S]) {
	t.heard, t.last, t.agenda, t.Now = before.heard, before.last, before.agenda, before.Now
	t.checked = maps.Clone(before.checked)
	maps.Copy(t.secrets, before.secrets)
	*t.response = *before.response
	t.response.Steps = slices.Clone(t.response.Steps)
}
