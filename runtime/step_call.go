package runtime

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
)

// A Call is one call of an intent, from [State.Call]. It stays the same over
// retries, reloads and deploys, and is comparable with ==.
type Call struct {
	intent *Intent
	id     callID
}

// Call returns the intent's call: the one that was taken as a step, or else the
// one that its present arguments would make. An intent of another schema gives
// the zero Call.
func (s State) Call(in *Intent) Call {
	if in.service.schema != s.schema {
		return Call{}
	}
	last := &s.progress(in.service).lastCall
	hasCall := s.isCurrent(in) && s.phase(in).hasCall()
	isOfOther := last.intent != noIntent && last.intent != in.number()
	if s.yieldsToOpenCall(in) || (hasCall && isOfOther) {
		return Call{in, s.searchID(in)}
	}
	if hasCall {
		return Call{in, last.id}
	}
	if !s.isCurrent(in) && last.intent == in.number() {
		return Call{in, last.id}
	}
	return Call{in, s.nextCallID(in)}
}

// Intent returns the intent that is called.
func (c Call) Intent() *Intent { return c.intent }

// Key returns the call's idempotency key, as 32 hexadecimal digits. Send it with
// the call, so that the service acts once however often the call arrives.
//
// Conversation is the conversation's id, which keeps the keys of different users
// apart. If a conversation can start again under the same id, see [RandomCallKeys].
func (c Call) Key(conversation string) string {
	const keyBytes = 16
	sum := sha256.Sum256(append(c.id[:], conversation...))
	return hex.EncodeToString(sum[:keyBytes])
}

// Succeeded is like [Intent.Succeeded], for this call alone. It changes nothing
// if it has been said before, or if the user has since moved on to another order.
func (c Call) Succeeded() SystemAct { return c.outcome(SystemSucceeded) }

// Failed is like [Intent.Failed], for this call alone. Say it only if the service
// surely didn't act. After a timeout, make the call again with the same key.
func (c Call) Failed() SystemAct { return c.outcome(SystemFailed) }

func (c Call) outcome(kind SystemKind) SystemAct {
	if c.intent == nil {
		return SystemAct{}
	}
	act := c.intent.systemAct(kind)
	act.call = c.id
	return act
}

// Unfinished yields the intents whose call has been taken as a step, and has
// neither succeeded nor failed. It may be under way on another replica, or have
// been cut short by a crash, so make it again only with its [Call.Key].
//
// Settle them before the next update: a changed argument, a cancel or another
// intent of the service takes such a call off this list.
func (s State) Unfinished() iter.Seq[*Intent] { return s.intentsIn(calling) }

// takeCall records that the bot is making an intent's call.
func (s State) takeCall(in *Intent) {
	call := s.Call(in)
	s.enterCall(in, calling)
	s.noteCall(in, lastCall{id: call.id, intent: in.number(), turn: s.dialogue().turn, isOpen: true})
}

// enterCall puts an intent in one of the two phases of a call.
func (s State) enterCall(in *Intent, ph phase) {
	s.settle(in, ph)
	s.dialogue().lastCalled = in.number()

	// A yes to a read-back that is still pending would make the call again.
	if p := &s.dialogue().pending; p.confirming == in.number() {
		p.confirming = noIntent
		for _, slot := range in.slots {
			s.memoryAt(slot.index).flags &^= confirming
		}
	}
	s.tidy()
}
