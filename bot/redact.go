package bot

import (
	"slices"

	"github.com/dstgen/dstgen/bot/internal/journal"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// mayHaveSecret reports whether a message's words must be kept out of the history. They are
// if they aren't all accounted for, or the conversation is at a service that has a sensitive slot.
func mayHaveSecret(state runtime.State, heard nlu.Result) bool {
	if len(heard.Hypotheses) == 0 || len(heard.Unread) > 0 || len(heard.Rejected) > 0 {
		return true
	}
	services := []*runtime.Service{state.Focus()}
	for act := range state.Pending() {
		services = append(services, serviceOf(act.Slot(), act.Intent()))
	}
	for _, h := range heard.Hypotheses {
		services = append(services, serviceOf(h.Slot(), h.Intent()))
	}
	return slices.ContainsFunc(services, func(service *runtime.Service) bool {
		return service != nil && slices.ContainsFunc(service.Slots, journal.HoldsSecrets)
	})
}

func serviceOf(slot *runtime.Slot, intent *runtime.Intent) *runtime.Service {
	switch {
	case slot != nil:
		return slot.Service()
	case intent != nil:
		return intent.Service()
	default:
		return nil
	}
}

func redactedHypotheses(hypotheses []runtime.Hypothesis) (acts []turnjson.Act) {
	for _, h := range hypotheses {
		acts = append(acts, redacted(turnjson.OfHypothesis(h), h.Slot()))
	}
	return acts
}

func redactedActs(said []runtime.SystemAct) (acts []turnjson.Act) {
	for _, act := range said {
		acts = append(acts, redacted(turnjson.OfSystemAct(act), act.Slot()))
	}
	return acts
}

func redacted(act turnjson.Act, slot *runtime.Slot) turnjson.Act {
	if slot == nil || !slot.Sensitive {
		return act
	}
	if act.Value != nil {
		act.Value = new(jsonl.Scalar(journal.Redacted))
	}
	act.Candidates = nil
	return act
}
