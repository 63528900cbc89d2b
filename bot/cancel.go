package bot

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// withoutCancelsOfNeeded keeps "cancel my order" from undoing the check that came before the order, which is all that is left of it.
func (t *turn[S]) withoutCancelsOfNeeded(hypotheses []runtime.Hypothesis) []runtime.Hypothesis {
	isIdle := func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserCancel && t.state.HasSucceeded(h.Intent())
	}
	if !slices.ContainsFunc(hypotheses, isIdle) {
		return hypotheses
	}
	t.takesBack = true
	return slices.DeleteFunc(slices.Clone(hypotheses), isIdle)
}

func (t *turn[S]) acknowledgeCancels() error {
	if !t.hasHeard(runtime.UserCancel) {
		return nil
	}
	ended := slices.DeleteFunc(slices.Clone(t.bot.schema.Intents()), func(intent *runtime.Intent) bool {
		isAimedAt := func(h runtime.Hypothesis) bool {
			return h.Kind() == runtime.UserCancel && (h.Intent() == intent || slices.Contains(unmetNeeds(t.earlier, intent), h.Intent()))
		}
		return !isUnderWay(t.earlier, intent) || isUnderWay(t.state, intent) || !slices.ContainsFunc(t.heard.Hypotheses, isAimedAt)
	})
	for _, intent := range ended {
		isForAnother := slices.ContainsFunc(ended, func(other *runtime.Intent) bool { return other.Needed() == intent })
		isDone := intent.Transactional && !t.isOpen(t.earlier, intent)
		if !isForAnother && !isDone {
			t.add(t.words.About(t.words.Statements.Cancelled, intent))
		}
		if !isDone || !t.isLateCancel {
			t.add(t.reminderOf(intent))
		}
		if err := t.clearIfIdle(intent.Service()); err != nil {
			return err
		}
	}
	return nil
}

// clearIfIdle keeps a cancelled intent's values from the next one, unless another is already using the service.
func (t *turn[S]) clearIfIdle(service *runtime.Service) error {
	if t.state.Intent(service) != nil {
		return nil
	}
	var acts []runtime.SystemAct
	for _, slot := range service.Slots {
		if !slot.Keep && t.state.Slot(slot).Status() != runtime.Unset {
			acts = append(acts, slot.Clear())
		}
	}
	return t.say(acts...)
}

// refuseLateCancel answers a user who takes something back when no transaction is open.
// An "all right" would let them think that their order had been withdrawn.
func (t *turn[S]) refuseLateCancel(hasSeenQuestion bool) {
	isHastyNo := t.hasHeard(runtime.UserNo) && !hasSeenQuestion
	hasCancel := t.hasHeard(runtime.UserCancel)
	if t.isRestarting() || !isHastyNo && !hasCancel && !t.takesBack && !t.words.TakesBack(t.text) {
		return
	}
	isOpen := func(intent *runtime.Intent) bool { return t.isOpen(t.earlier, intent) || t.isOpen(t.state, intent) }
	if slices.ContainsFunc(t.bot.schema.Intents(), isOpen) {
		return
	}
	switch last := t.lastCalled(); {
	case last == nil && (hasCancel || t.state.Next().Kind != runtime.StepWait):
		return
	case last == nil:
		t.add(t.words.Statements.NothingToCancel)
	case t.journal.Earlier[last.Key()].IsUnknown:
		t.add(t.reminderOf(last))
	default:
		t.add(t.words.About(t.words.Statements.TooLate, last))
	}
	t.isLateCancel = true
}

func (t *turn[S]) hasHeard(kind runtime.UserKind) bool {
	return slices.ContainsFunc(t.heard.Hypotheses, func(h runtime.Hypothesis) bool { return h.Kind() == kind })
}

// lastCalled returns the transaction whose remembered call is the latest, or nil.
func (t *turn[S]) lastCalled() (last *runtime.Intent) {
	for _, intent := range t.bot.schema.Intents() {
		call, isKnown := t.journal.Earlier[intent.Key()]
		if isKnown && (last == nil || !call.Time.Before(t.journal.Earlier[last.Key()].Time)) {
			last = intent
		}
	}
	return last
}
