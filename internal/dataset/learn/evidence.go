package learn

import (
	"slices"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/runtime"
)

// evidence is what the gold states did at each point where a schema has a say.
type evidence struct {
	labelled int
	offers   map[*runtime.Slot]vote   // for: an accepted offer set the slot
	keeps    map[*runtime.Intent]vote // of those that finished; for: the slots outlived the next intent's start
	starts   map[*runtime.Slot]starts
	samples  []*sample // of one dialogue; they aren't merged
}

type vote struct{ yes, no int }

func (v vote) with(yes bool) vote {
	if yes {
		return vote{v.yes + 1, v.no}
	}
	return vote{v.yes, v.no + 1}
}

func (v vote) plus(w vote) vote { return vote{v.yes + w.yes, v.no + w.no} }

func newEvidence() *evidence {
	return &evidence{
		offers: map[*runtime.Slot]vote{},
		keeps:  map[*runtime.Intent]vote{},
		starts: map[*runtime.Slot]starts{},
	}
}

func mergeVotes[K comparable](into, from map[K]vote) {
	for key, v := range from {
		into[key] = into[key].plus(v)
	}
}

func (e *evidence) merge(other *evidence) {
	e.labelled += other.labelled
	mergeVotes(e.offers, other.offers)
	mergeVotes(e.keeps, other.keeps)
	for slot, starts := range other.starts {
		for key, s := range starts {
			e.addStart(slot, key, s)
		}
	}
}

// learn adds to the overlay what differs from the schema's own rules.
func (e *evidence) learn(overlay *Overlay) {
	for slot, v := range e.offers {
		if take := v.yes > v.no; take != slot.TakeFromOffer.Or(isTaken(slot)) {
			overlay.slot(slot).TakeFromOffer = &take
		}
	}
	for finished := range e.keeps {
		for _, in := range finished.Service().Intents {
			if in.Transactional {
				overlay.intent(in).OnSuccess = e.onSuccess(in)
			}
		}
	}
	for slot, starts := range e.starts {
		for _, from := range chooseLinks(starts) {
			if !slices.Contains(slot.CarryFrom, from.Key()) {
				overlay.slot(slot).CarryFrom = append(overlay.slot(slot).CarryFrom, from.Key())
			}
		}
	}
}

// onSuccess follows the labels. Where they leave it open, an intent does what the
// others of its service do, and else keeps its slots.
func (e *evidence) onSuccess(in *runtime.Intent) string {
	v := e.keeps[in]
	if v.yes == v.no {
		for _, other := range in.Service().Intents {
			v = v.plus(e.keeps[other])
		}
	}
	if v.no > v.yes {
		return "archive"
	}
	return "keep"
}

// observe replays a dialogue, and corrects the state to the gold one after each
// turn. So each finding is about one turn, whatever went wrong before it.
func observe(schema *runtime.Schema, d *corpus.Dialogue, spoken *lang.Language) (*evidence, error) {
	e, state := newEvidence(), runtime.NewState(schema)
	e.samples = samplesOf(d, spoken)
	finished := map[*runtime.Service]*runtime.Intent{}
	for i := range d.Turns {
		turn := &d.Turns[i]
		system := turn.SystemActs(state)
		for j, act := range system {
			if in := act.Intent(); act.Kind() == runtime.SystemSucceeded && in.Transactional {
				finished[in.Service()], system[j] = in, in.Failed() // which ends the call and archives nothing
				e.keeps[in] = e.keeps[in].plus(vote{})
			}
		}
		if err := state.Say(system...); err != nil {
			return nil, err
		}
		user := slices.Clone(turn.User)
		turn = withDistinctActs(turn)
		for j := range turn.Gold {
			frame := &turn.Gold[j]
			e.labelled++
			e.observeOffer(turn, frame, state)
			if in := finished[frame.Service]; in != nil && resumes(turn, frame.Service, state) {
				delete(finished, frame.Service)
				if err := e.observeResumption(in, frame, state); err != nil {
					return nil, err
				}
			}
			user = append(user, corrections(frame, state)...)
		}
		before := state.Clone()
		if err := state.Update(slices.DeleteFunc(user, takesOffer)...); err != nil {
			return nil, err
		}
		for j := range turn.Gold {
			e.observeStart(turn, &turn.Gold[j], before, state)
		}
	}
	return e, nil
}

// withDistinctActs returns a copy of a turn that has one user act of each kind for
// each slot or intent. Each frame searches the acts, and a turn may have many of both.
func withDistinctActs(turn *corpus.Turn) *corpus.Turn {
	type topic struct {
		kind   runtime.UserKind
		slot   *runtime.Slot
		intent *runtime.Intent
	}
	seen := map[topic]bool{}
	distinct := *turn
	distinct.User = nil
	for _, h := range turn.User {
		if t := (topic{h.Kind(), h.Slot(), h.Intent()}); !seen[t] {
			seen[t] = true
			distinct.User = append(distinct.User, h)
		}
	}
	return &distinct
}

// takesOffer picks the acts that corrections stand in for, since what a select
// takes is still to be learned.
func takesOffer(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserSelect }

func says(turn *corpus.Turn, kinds ...runtime.UserKind) bool {
	return slices.ContainsFunc(turn.User, func(h runtime.Hypothesis) bool { return slices.Contains(kinds, h.Kind()) })
}

func informs(turn *corpus.Turn, slot *runtime.Slot) bool {
	return slices.ContainsFunc(turn.User, func(h runtime.Hypothesis) bool {
		return h.Slot() == slot && h.Kind() != runtime.UserRequest
	})
}

func (e *evidence) observeOffer(turn *corpus.Turn, frame *corpus.Frame, state runtime.State) {
	if !says(turn, runtime.UserSelect) {
		return
	}
	for act := range state.StandingOffer() {
		slot := act.Slot()
		v, _ := act.Value()
		if held, _ := state.Slot(slot).Get(); slot.Service() == frame.Service && held != v && !informs(turn, slot) {
			e.offers[slot] = e.offers[slot].with(slices.Contains(frame.Values[slot].Values, v))
		}
	}
}

// resumes reports whether a turn starts an intent of the service. Until then
// the labels show a finished transaction, whatever becomes of its slots.
func resumes(turn *corpus.Turn, service *runtime.Service, state runtime.State) bool {
	for act := range state.Pending() {
		if act.Kind() == runtime.SystemOfferIntent && act.Intent().Service() == service && says(turn, runtime.UserYes) {
			return true
		}
	}
	return slices.ContainsFunc(turn.User, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserStart && h.Intent().Service() == service
	})
}

// observeResumption notes whether the labels have dropped a finished
// transaction's slots, and if so archives them.
func (e *evidence) observeResumption(in *runtime.Intent, frame *corpus.Frame, state runtime.State) error {
	dropped := slices.ContainsFunc(in.Slots(), func(slot *runtime.Slot) bool {
		_, labelled := frame.Values[slot]
		return !labelled && corpus.IsLabelled(state.Slot(slot))
	})
	e.keeps[in] = e.keeps[in].with(!dropped)
	if !dropped {
		return nil
	}
	return state.Say(in.Succeeded())
}

// corrections returns informs of the labels that the state doesn't have yet.
func corrections(frame *corpus.Frame, state runtime.State) (hyps []runtime.Hypothesis) {
	for _, slot := range frame.Service.Slots {
		switch gold, labelled := frame.Values[slot]; {
		case !labelled || gold.Matches(state.Slot(slot)):
		case gold.DontCare:
			hyps = append(hyps, slot.DontCare(1))
		case len(gold.Values) > 0:
			hyps = append(hyps, slot.Inform(gold.Values[0], 1))
		}
	}
	return hyps
}
