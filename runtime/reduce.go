package runtime

import (
	"slices"
	"sync"
)

// A reduction rewrites a turn into the plain form that [State.apply] takes.
type reduction struct {
	plain   []Hypothesis
	tallies []tally // by slot; all zero between uses
}

// A tally is what a turn has said about one slot so far. Positions in the plain
// turn count from 1, and 0 is none.
type tally struct {
	strongest, denial int32

	// The sum is wider than a confidence so that it doesn't round, and so
	// doesn't depend on the order of the denials.
	denied float64
}

// Reductions are reused so that an update allocates nothing.
var reductions = sync.Pool{New: func() any { return new(reduction) }}

func (s State) reduceAndApply(hyps []Hypothesis) {
	r := reductions.Get().(*reduction)
	r.plain = slices.Grow(r.plain, len(hyps))
	if len(r.tallies) < len(s.schema.slots) {
		r.tallies = make([]tally, len(s.schema.slots))
	}
	for i := range hyps {
		switch h := &hyps[i]; h.act {
		case actInform:
			r.propose(h)
		case actRefer:
			if copied, ok := s.resolve(h); ok {
				r.propose(&copied)
			}
		case actDeny:
			if s.beliefAt(h.index).holds(h) {
				r.deny(h)
			}
		default:
			r.plain = append(r.plain, *h)
		}
	}
	_ = s.apply(r.plain, true) // it has been checked
	r.reset()
	reductions.Put(r)
}

// resolve turns a reference into an inform of what its source holds.
func (s State) resolve(ref *Hypothesis) (h Hypothesis, ok bool) {
	slot, from := ref.Slot(), ref.source()
	held := s.beliefAt(from.index)
	h.set(slot, actInform, held.Status(), min(ref.confidence, held.confidence))
	if held.IsSet() {
		h.setValue(slot, slot.convert(from, held.value))
	}
	return h, held.Status() != Unset && h.act == actInform
}

// propose keeps the strongest value for each slot, and the later of two equals.
func (r *reduction) propose(h *Hypothesis) {
	t := &r.tallies[h.index]
	if t.strongest == 0 {
		r.plain = append(r.plain, *h)
		t.strongest = int32(len(r.plain))
	} else if best := &r.plain[t.strongest-1]; h.confidence >= best.confidence {
		*best = *h
	}
}

// deny merges the denials of a slot's held value into one.
func (r *reduction) deny(h *Hypothesis) {
	t := &r.tallies[h.index]
	if t.denial == 0 {
		r.plain = append(r.plain, *h)
		t.denial = int32(len(r.plain))
	}
	t.denied += float64(h.confidence)
	r.plain[t.denial-1].confidence = float32(t.denied)
}

func (r *reduction) reset() {
	for i := range r.plain {
		r.tallies[r.plain[i].index] = tally{}
	}
	clear(r.plain) // let go of the users' text
	r.plain = r.plain[:0]
}
