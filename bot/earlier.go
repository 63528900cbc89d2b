package bot

import (
	"slices"
	"time"

	"github.com/dstgen/dstgen/bot/internal/journal"
	"github.com/dstgen/dstgen/runtime"
)

// This file keeps a user from ordering twice unawares, by remembering each transaction's last call that may have acted.

// remembered is how long a new request is taken to be about the same matter as such a call.
const remembered = time.Hour

func (t *turn[S]) remember(intent *runtime.Intent, key string, isUnknown bool) {
	if !intent.Transactional || isNeeded(intent) && !isUnknown {
		delete(t.journal.Earlier, intent.Key())
		return
	}
	if t.journal.Earlier == nil {
		t.journal.Earlier = map[string]journal.EarlierCall{}
	}
	t.journal.Earlier[intent.Key()] = journal.EarlierCall{Key: key, Time: t.Now, IsUnknown: isUnknown, NeedsYes: isUnknown}
}

// forgetOldCalls also closes an unknown call that the user has given up, or the same order would get its key for ever.
func (t *turn[S]) forgetOldCalls() error {
	for key, call := range t.journal.Earlier {
		intent, err := t.bot.schema.Intent(key)
		if err != nil || t.Now.Sub(call.Time) < remembered || isUnderWay(t.state, intent) {
			continue
		}
		delete(t.journal.Earlier, key)
		if open := t.state.Call(intent); call.IsUnknown && open.Key(t.ID) == call.Key {
			if err := t.state.Say(open.Failed()); err != nil {
				return err
			}
		}
	}
	return nil
}

// reminderOf says what became of an intent's earlier call, or returns "" if it has none.
func (t *turn[S]) reminderOf(intent *runtime.Intent) string {
	switch call, isKnown := t.journal.Earlier[intent.Key()]; {
	case !isKnown:
		return ""
	case call.IsUnknown:
		return t.words.About(t.words.Statements.MayHaveGone, intent)
	default:
		return t.words.About(t.words.Statements.Stands, intent)
	}
}

func (t *turn[S]) remindOfUnknownCalls() {
	for _, intent := range t.bot.schema.Intents() {
		if t.journal.Earlier[intent.Key()].IsUnknown {
			t.add(t.reminderOf(intent))
		}
	}
}

// warnOfSecondCall comes before a read-back.
func (t *turn[S]) warnOfSecondCall(intent *runtime.Intent) {
	call, isKnown := t.journal.Earlier[intent.Key()]
	switch {
	case !isKnown || len(t.record.Calls) > 0 && t.record.Calls[len(t.record.Calls)-1].Key == call.Key:
	case call.Key == t.state.Call(intent).Key(t.ID):
		t.add(t.words.About(t.words.Statements.Unknown, intent))
	default:
		t.add(t.reminderOf(intent) + " " + t.words.Statements.Additional)
	}
}

// noteCorrections marks the transactions that a "no, make it six" has started again just after their call.
func (t *turn[S]) noteCorrections(hasSeenQuestion bool) {
	if len(t.journal.Earlier) == 0 {
		return
	}
	if hasSeenQuestion && !t.hasHeard(runtime.UserNo) && !t.hasHeard(runtime.UserDeny) && !t.words.Amends(t.text) {
		return
	}
	for _, intent := range t.bot.schema.Intents() {
		if call, isKnown := t.journal.Earlier[intent.Key()]; isKnown && t.isOpen(t.state, intent) {
			call.NeedsYes = true
			t.journal.Earlier[intent.Key()] = call
		}
	}
}

// lacksYes reports whether a transaction that is never read back must be, this once.
func (t *turn[S]) lacksYes(intent *runtime.Intent) bool {
	if !intent.SkipConfirm || !t.journal.Earlier[intent.Key()].NeedsYes {
		return false
	}
	isYes := func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserYes && isSure(t.state, h) }
	isReadBack := func(act runtime.SystemAct) bool {
		return act.Kind() == runtime.SystemConfirmIntent && act.Intent() == intent
	}
	isConfirmed := slices.ContainsFunc(t.heard.Hypotheses, isYes) &&
		!t.hasHeard(runtime.UserNo) &&
		slices.ContainsFunc(slices.Collect(t.earlier.Pending()), isReadBack) &&
		t.earlier.Call(intent) == t.state.Call(intent)
	return !isConfirmed
}

// isOpen reports whether a transaction is under way, and isn't just left over from its success.
func (t *turn[S]) isOpen(state runtime.State, intent *runtime.Intent) bool {
	call := t.journal.Earlier[intent.Key()]
	isDone := !call.IsUnknown && call.Key == state.Call(intent).Key(t.ID)
	return intent.Transactional && isUnderWay(state, intent) && !isDone && !state.HasSucceeded(intent)
}

func isUnderWay(state runtime.State, intent *runtime.Intent) bool {
	return slices.Contains(underWay(state, intent.Service()), intent)
}

func isNeeded(intent *runtime.Intent) bool {
	return slices.ContainsFunc(intent.Service().Schema().Intents(), func(other *runtime.Intent) bool { return other.Needed() == intent })
}
