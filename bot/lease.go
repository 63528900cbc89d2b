package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/dstgen/dstgen/bot/internal/journal"
	"github.com/dstgen/dstgen/runtime"
)

// nextLease returns the lease of the next attempt at a call.
func (b *Bot[S]) nextLease(lease journal.Lease) *journal.Lease {
	lease.Holder, lease.Until = rand.Text(), time.Now().Add(b.options.Lease)
	lease.Attempt++
	return &lease
}

func isLive(lease *journal.Lease) bool { return lease != nil && time.Now().Before(lease.Until) }

// needsSweeping reports whether a call must be made even if no message comes. A search can wait for one.
func (b *Bot[S]) needsSweeping(lease *journal.Lease) bool {
	if lease == nil {
		return false
	}
	intent, err := b.schema.Intent(lease.Intent)
	return err != nil || intent.Transactional
}

// keepRenewing renews a lease until the result is called.
func (b *Bot[S]) keepRenewing(ctx context.Context, id string, lease journal.Lease) (stop func()) {
	const renewalsPerLease = 5
	ctx, cancel := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for sleep(ctx, b.options.Lease/renewalsPerLease) == nil {
			if err := b.renew(ctx, id, lease); err != nil && ctx.Err() == nil {
				b.options.Logger.WarnContext(ctx, "a call's lease wasn't renewed", "conversation", id, "key", lease.Key, "error", err)
			}
		}
	})
	return func() {
		cancel()
		renewing.Wait()
	}
}

func (b *Bot[S]) renew(ctx context.Context, id string, lease journal.Lease) error {
	ctx, cancel := context.WithTimeout(ctx, b.options.Lease/2)
	defer cancel()
	c, err := b.Load(ctx, id)
	if err != nil || c.journal.Lease == nil || c.journal.Lease.Holder != lease.Holder {
		return err
	}
	c.journal.Lease.Until = time.Now().Add(b.options.Lease)
	_, err = b.save(ctx, c, "")
	return err
}

// loadSettled loads a conversation once it has no open call. Unless it is nil, look gets each copy that is loaded.
func (b *Bot[S]) loadSettled(ctx context.Context, id string, look func(*Conversation[S])) (*Conversation[S], error) {
	for attempt := 0; ; attempt++ {
		c, err := b.Load(ctx, id)
		if err != nil {
			return nil, err
		}
		if look != nil {
			look(c)
		}
		switch {
		case c.journal.Lease == nil:
			return c, nil
		case isLive(c.journal.Lease):
			if err := pause(ctx, attempt); err != nil {
				return nil, about(id, fmt.Errorf("waiting for a call: %w", err))
			}
		default:
			if _, err := b.takeOver(ctx, c); ignoring(err, errOvertaken) != nil {
				return nil, err
			}
		}
	}
}

// takeOver makes a call whose lease has expired, and finishes its turn.
func (b *Bot[S]) takeOver(ctx context.Context, c *Conversation[S]) (*Response[S], error) {
	lease := *c.journal.Lease
	intent, err := b.schema.Intent(lease.Intent)
	if err != nil || b.handlers[intent] == nil {
		return nil, about(c.ID, fmt.Errorf("its call of %s is open, and this bot has no handler for that: "+
			"add one, or delete the conversation", lease.Intent))
	}
	t, err := b.resumeTurn(c)
	if err != nil {
		return nil, err
	}
	c.journal.Lease, c.journal.IsUntold = b.nextLease(lease), true
	if !t.isStillDue(intent) {
		c.journal.Lease.Attempt = mostAttempts + 1 // Its outcome is then unknown, and no call is made with other arguments.
	}
	t.noteStep(runtime.Step{Kind: runtime.StepCall, Intent: intent})
	if err := t.save(ctx, ""); err != nil {
		return nil, err
	}
	return t.makeCalls(ctx)
}

// isStillDue reports whether the state is as the call left it. Only a program that ignores leases can have changed that.
func (t *turn[S]) isStillDue(intent *runtime.Intent) bool {
	return slices.Contains(slices.Collect(t.state.Unfinished()), intent) && t.state.Call(intent).Key(t.ID) == t.journal.Lease.Key
}

// Sweep makes again the transactions that a crash has cut short, and that no message has come for. Run it at
// start-up and every few seconds, on any replicas. The store's back end must be a [store.Lister].
//
// It returns what the bot would have replied, which you may send to those users. Their next message is told the outcome in any case.
// An error about one conversation doesn't keep it from the others.
func (b *Bot[S]) Sweep(ctx context.Context) (responses []*Response[S], err error) {
	var errs []error
	for id, err := range b.conversations.Flagged(ctx) {
		var response *Response[S]
		if err == nil {
			response, err = b.sweep(ctx, id)
		}
		if response != nil {
			responses = append(responses, response)
		}
		errs = append(errs, ignoring(err, errOvertaken))
		if ctx.Err() != nil {
			return responses, ctx.Err()
		}
	}
	return responses, errors.Join(errs...)
}

func (b *Bot[S]) sweep(ctx context.Context, id string) (*Response[S], error) {
	c, err := b.Load(ctx, id)
	if err != nil || c.journal.Lease == nil || isLive(c.journal.Lease) {
		return nil, err
	}
	return b.takeOver(ctx, c)
}

// pause waits between looks at a conversation that another replica is busy with.
func pause(ctx context.Context, attempt int) error {
	const first, doublings = 4 * time.Millisecond, 5
	return sleep(ctx, first<<min(attempt, doublings))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
