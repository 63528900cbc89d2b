package bot

import (
	"cmp"
	"context"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// report tells the state and the user how a call went.
func (t *turn[S]) report(ctx context.Context, r result) {
	call := t.state.Call(r.intent)
	isSameCall := call.Key(t.ID) == r.lease.Key // Another program may have changed the state meanwhile.
	if r.Failed {
		t.add(cmp.Or(r.Reply, t.words.Failure(r.intent)))
		if t.journal.Earlier[r.intent.Key()].IsUnknown {
			t.add(t.reminderOf(r.intent))
		}
		if isSameCall {
			t.sayEach(ctx, r, append([]Act{call.Failed()}, actsAfterFailure(r)...))
		}
		return
	}
	t.remember(r.intent, r.lease.Key, false)
	// The results come first, so that the words and any waiting intent can use them.
	acts := t.sayEach(ctx, r, r.Acts)
	t.noteSecrets()
	t.add(cmp.Or(r.Reply, t.words.Success(r.intent, slices.ContainsFunc(acts, isResult) || isNeeded(r.intent))))
	if r.Reply == "" && r.intent.In(t.Language).Prompts.Success == "" && !slices.ContainsFunc(acts, isOffer) {
		t.tell(acts)
	}
	if isSameCall {
		t.sayEach(ctx, r, []Act{call.Succeeded()})
	}
}

// actsAfterFailure has a needed intent ask for its values again, unless its handler knows better. The wanted one would otherwise be stuck.
func actsAfterFailure(r result) []Act {
	if len(r.Acts) > 0 || !isNeeded(r.intent) {
		return r.Acts
	}
	var acts []Act
	for _, slot := range r.intent.RequiredSlots() {
		acts = append(acts, slot.Clear())
	}
	return acts
}

func isOffer(act runtime.SystemAct) bool { return act.Kind() == runtime.SystemOffer }

func isResult(act runtime.SystemAct) bool { return isOffer(act) || act.Kind() == runtime.SystemTell }

// sayEach returns the acts that the state took. One that it refuses is logged, since the outcome stands without it.
func (t *turn[S]) sayEach(ctx context.Context, r result, acts []Act) (said []runtime.SystemAct) {
	for _, act := range acts {
		if act == nil {
			continue
		}
		if err := t.say(act.Dynamic()); err != nil {
			t.bot.options.Logger.ErrorContext(ctx, "a handler's act was left out",
				"conversation", t.ID, "intent", r.lease.Intent, "error", err)
			continue
		}
		said = append(said, act.Dynamic())
	}
	return said
}

// tell words the values that a handler told. Those that the user asked for are answered later.
func (t *turn[S]) tell(acts []runtime.SystemAct) {
	for _, act := range acts {
		v, hasValue := act.Value()
		if hasValue && act.Kind() == runtime.SystemTell && !t.state.IsRequested(act.Slot()) {
			t.add(t.words.Tell(act.Slot(), t.words.Value(act.Slot(), v.Text())))
		}
	}
}

// reportUnknown ends the turn. A transaction's call stays open in the state, so that a new yes gives it the same key.
func (t *turn[S]) reportUnknown(r result) error {
	if !r.intent.Transactional {
		t.add(t.words.Failure(r.intent))
		if err := t.say(t.state.Call(r.intent).Failed()); err != nil {
			return err
		}
		return t.close()
	}
	t.add(t.words.About(t.words.Statements.Unknown, r.intent))
	t.remember(r.intent, r.lease.Key, true)
	if t.state.Intent(r.intent.Service()) == r.intent {
		if err := t.take(runtime.Step{Kind: runtime.StepConfirmIntent, Intent: r.intent}); err != nil {
			return err
		}
	}
	return t.close()
}
