package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/bot/internal/journal"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A reading is what the front end made of a message, with what that depended on.
type reading struct {
	nlu.Result
	question question
	records  string
}

// play applies the message to a conversation, and takes the steps up to the first call. It stores nothing.
func (d *delivery[S]) play(ctx context.Context, c *Conversation[S]) (*turn[S], error) {
	t, err := d.bot.beginTurn(c, d.storedID)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(t.forgetOldCalls(), t.doubtCallsOfOthers()); err != nil {
		return nil, err
	}
	hasSeenQuestion := *d.asked == questionIn(t.state)
	if err := t.state.Say(d.System...); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMessage, err)
	}
	t.noteStart(d.Message)

	heard, err := d.understand(ctx, t)
	if err != nil {
		return nil, err
	}
	if !hasSeenQuestion {
		heard.Hypotheses = withoutConsent(heard.Hypotheses, d.bot.schema)
	}
	heard.Hypotheses = t.withoutCancelsOfNeeded(heard.Hypotheses)
	t.noteHeard(d.Text, heard)
	if entry := c.journal.ToUndo(); entry != nil && onlyGoesBack(t.state, heard.Hypotheses) {
		return t, t.goBack(entry)
	}
	if err := t.update(ctx); err != nil {
		return nil, err
	}
	t.noteCorrections(hasSeenQuestion)
	t.refuseLateCancel(hasSeenQuestion)
	if !t.isLateCancel {
		t.explainTrouble()
	}
	if err := t.acknowledgeCancels(); err != nil {
		return nil, err
	}
	return t, t.follow(ctx)
}

func (d *delivery[S]) understand(ctx context.Context, t *turn[S]) (nlu.Result, error) {
	if d.Hypotheses != nil {
		return nlu.Result{Hypotheses: d.Hypotheses}, nil
	}
	asked := questionIn(t.state)
	if r := d.reading; r != nil && r.question == asked && r.records == recordsIn(t.state, r.Hypotheses) {
		return r.Result, nil
	}
	in := nlu.Input{Text: d.Text, State: t.state, Options: d.Options}
	if len(d.System) == 0 { // Otherwise the bot's last words may not be the last that the user heard.
		in.Prompt = t.last.Question
	}
	ctx, end := d.bot.options.Trace.FrontEnd(ctx)
	result, err := d.FrontEnd.Understand(ctx, in)
	end(err)
	if err != nil {
		return result, fmt.Errorf("the front end: %w", err)
	}
	d.reading = &reading{result, asked, recordsIn(t.state, result.Hypotheses)}
	return result, nil
}

// withoutConsent is for a message that was sent before the bot's question could be seen. A yes in it was to something else.
func withoutConsent(hypotheses []runtime.Hypothesis, schema *runtime.Schema) []runtime.Hypothesis {
	hypotheses = slices.Clone(hypotheses)
	for i, h := range hypotheses {
		if h.Kind() == runtime.UserYes || h.Kind() == runtime.UserSelect {
			hypotheses[i] = schema.Courtesy(1)
		}
	}
	return hypotheses
}

// doubtCallsOfOthers deals with a transaction that another program began on the same store, and left without
// an outcome. It may have been sent with no key, so only the user can say whether to send it again.
func (t *turn[S]) doubtCallsOfOthers() error {
	for _, intent := range slices.Collect(t.state.Unfinished()) {
		if !intent.Transactional {
			continue
		}
		t.add(t.words.About(t.words.Statements.Unknown, intent))
		t.remember(intent, t.state.Call(intent).Key(t.ID), true)
		if err := t.state.Say(intent.Confirm()); err != nil {
			return err
		}
	}
	return nil
}

// update applies what was heard.
func (t *turn[S]) update(ctx context.Context) error {
	changes, err := t.state.UpdateWithChanges(t.heard.Hypotheses...)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrMessage, err)
	}
	t.noteChanges(changes)
	t.noteSecrets()
	if t.hasChangedAnything() {
		t.entry().Undo = journal.Restore
	}
	if t.isRestarting() {
		t.dropData()
		t.remindOfUnknownCalls()
		t.entry().Undo = journal.Stop
	}
	for _, run := range t.bot.afterUpdate {
		if err := run(ctx, t.Conversation); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn[S]) isRestarting() bool {
	return slices.ContainsFunc(t.heard.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserRestart && isSure(t.state, h)
	})
}

func isSure(state runtime.State, h runtime.Hypothesis) bool {
	return h.Confidence() >= state.ConfirmThreshold(new(runtime.Slot)) // A slot with no threshold has the state's.
}
