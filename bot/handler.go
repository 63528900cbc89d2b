package bot

import (
	"context"
	"errors"
	"fmt"

	"github.com/dstgen/dstgen/runtime"
)

// A Call is what a handler is asked to do. The handler has a copy of the conversation:
// what it sets as [Data] is stored with its outcome, and changes to the state are not.
type Call[S any] struct {
	*Conversation[S]
	Intent *runtime.Intent

	// Key is the call's idempotency key. Send it to your service, which must act once for each key.
	Key string

	// Attempt counts from 1. It is more after a crash, when the service may have acted already.
	Attempt int
}

// An Outcome says how a call went. The zero Outcome is a success.
type Outcome struct {
	// Failed says that the service surely didn't act. If it may have, return an error instead.
	Failed bool

	// Reply replaces what the bot would say of the outcome and of the values that it tells.
	Reply string

	// Acts are what the service found: a key's Tell for an answer, its Offer for values to
	// choose from, and its Reject for the value that a failure was due to.
	Acts []Act
}

// An Act is a system act, of a generated key or of a dynamic slot or intent.
type Act interface{ Dynamic() runtime.SystemAct }

// Succeeded returns the outcome of a call that worked. The reply may be "".
func Succeeded(reply string, acts ...Act) Outcome { return Outcome{Reply: reply, Acts: acts} }

// Failed returns the outcome of a call that the service refused. The reply may be "".
func Failed(reply string, acts ...Act) Outcome {
	return Outcome{Failed: true, Reply: reply, Acts: acts}
}

type handler[S any] func(context.Context, *Call[S]) (Outcome, error)

// Handle has a function make an intent's calls. The intent is one of a generated package's Intents:
//
//	bot.Handle(takeaway.Intents.Shop.Order, placeOrder)
//
// An error or a panic means that nobody knows whether the service acted. The bot
// tells the user so, and asks whether to send the call again, with the same key.
func Handle[S, A any](intent runtime.Signature[S, A], handle func(context.Context, *Call[S], A) (Outcome, error)) Part[S] {
	if handle == nil {
		return HandleIntent[S](intent.Intent, nil)
	}
	return HandleIntent(intent.Intent, func(ctx context.Context, call *Call[S]) (Outcome, error) {
		arguments, _ := intent.Arguments(call.State) // An intent is called only when it is ready.
		return handle(ctx, call, arguments)
	})
}

// HandleIntent is like [Handle], for a dynamic state. The handler reads the arguments with [runtime.State.Arguments].
func HandleIntent[S any](intent *runtime.Intent, handle func(context.Context, *Call[S]) (Outcome, error)) Part[S] {
	return Part[S]{func(b *Bot[S]) error {
		switch {
		case intent == nil || handle == nil:
			return errors.New("a handler or its intent is nil")
		case intent.Service().Schema() != b.schema:
			return fmt.Errorf("the handler of %s is for another schema than the store's", intent)
		case b.handlers[intent] != nil:
			return fmt.Errorf("%s has two handlers: remove one", intent)
		}
		b.handlers[intent] = handle
		return nil
	}}
}

type hook[S any] func(context.Context, *Conversation[S]) error

// AfterUpdate has a function run once each message has updated the state, and before the bot replies.
// It may set [Data], and give the state what the bot knows, such as a returning customer's address.
// It runs again if another replica stores a turn first. After an error, nothing is stored.
func AfterUpdate[S any](run func(context.Context, *Conversation[S]) error) Part[S] {
	return Part[S]{func(b *Bot[S]) error {
		b.afterUpdate = append(b.afterUpdate, run)
		return nil
	}}
}

type rewording[S any] func(*Conversation[S], runtime.Step, string) string

// Reword lets a function change what the bot says for a step, where a schema's prompt can't: to add a price
// to a read-back, say. It gets the usual words. It isn't used for calls, whose handlers have their own reply.
func Reword[S any](reword func(c *Conversation[S], step runtime.Step, usual string) string) Part[S] {
	return Part[S]{func(b *Bot[S]) error {
		b.rewordings = append(b.rewordings, reword)
		return nil
	}}
}
