package bot

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

func (t *turn[S]) acknowledgeCancels() error {
	for _, h := range t.heard.Hypotheses {
		if h.Kind() != runtime.UserCancel {
			continue
		}
		intent, service := h.Intent(), h.Intent().Service()
		if !slices.Contains(underWay(t.earlier, service), intent) || slices.Contains(underWay(t.state, service), intent) {
			continue
		}
		t.add(t.words.About(t.cancelStatement(intent), intent))
		if err := t.clearIfIdle(service); err != nil {
			return err
		}
	}
	return nil
}

// cancelStatement promises no more than is known, since an intent may still be current after its call.
func (t *turn[S]) cancelStatement(intent *runtime.Intent) string {
	switch last, call := t.lastTransaction(); {
	case last == intent && call.Status == CallUnknown:
		return t.words.Statements.CancelledInDoubt
	case last == intent && call.Status == CallSucceeded && call.Key == t.earlier.Call(intent).Key(t.ID):
		return t.words.Statements.TooLate
	default:
		return t.words.Statements.Cancelled
	}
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

// refuseLateCancel answers a user who takes something back when nothing is under way, and reports whether it has.
// An "all right" would let them think that their order had been withdrawn.
func (t *turn[S]) refuseLateCancel(text string, hasSeenQuestion bool) bool {
	if hasIntent(t.earlier) || hasIntent(t.state) || t.isRestarting() {
		return false
	}
	isHastyNo := t.hasHeard(runtime.UserNo) && !hasSeenQuestion
	if !isHastyNo && !t.hasHeard(runtime.UserCancel) && !t.words.TakesBack(text) {
		return false
	}
	switch last, call := t.lastTransaction(); call.Status {
	case CallSucceeded:
		t.add(t.words.About(t.words.Statements.TooLate, last))
	case CallUnknown:
		t.add(t.words.About(t.words.Statements.CancelledInDoubt, last))
	default:
		t.add(t.words.Statements.NothingToCancel)
	}
	t.isLateCancel = true
	return true
}

func (t *turn[S]) hasHeard(kind runtime.UserKind) bool {
	return slices.ContainsFunc(t.heard.Hypotheses, func(h runtime.Hypothesis) bool { return h.Kind() == kind })
}

func hasIntent(state runtime.State) bool {
	return slices.ContainsFunc(state.Schema().Services(), func(s *runtime.Service) bool { return state.Intent(s) != nil })
}

// lastTransaction returns the latest call of one that the history has, or nil.
func (t *turn[S]) lastTransaction() (*runtime.Intent, CallRecord) {
	for _, entry := range slices.Backward(t.journal.Stored()) {
		record, _ := entry.Turn() // One that can't be read has no calls.
		for _, call := range slices.Backward(callRecords(record.Calls)) {
			if intent, err := t.bot.schema.Intent(call.Intent); err == nil && intent.Transactional {
				return intent, call
			}
		}
	}
	return nil, CallRecord{}
}
