package runtime

import "sync"

// A reduction rewrites a turn into the plain form that [State.apply] takes, and
// keeps what must follow it.
type reduction struct {
	State
	*scratch
	changes *[]Change // if they are wanted
}

// scratch is the part of a reduction that is reused, so that an update allocates
// nothing. The state is no part of it, or it could not stay on its caller's stack.
type scratch struct {
	plain   []Hypothesis
	origins []origin // of each plain hypothesis
	tallies []tally  // by slot; all zero between uses
	touched []uint16 // the slots whose tallies aren't

	answer, selection Hypothesis   // the strongest yes or no, and select
	intents           []Hypothesis // the strongest start for each service
	heldOver          []Hypothesis // values that a yes to the next read-back will take
	corrects          bool         // the turn gives or denies a value
	objects           bool         // it has a sure no, even if a yes is surer
}

type origin struct {
	cause Cause
	from  *Slot
}

// A tally is what a turn has said about one slot so far. Positions in the plain
// turn count from 1, and 0 is none.
type tally struct {
	// The sum is wider than a confidence so that it doesn't round, and so
	// doesn't depend on the order of the denials.
	denied float64

	strongest, denial int32

	touched        bool
	unclear        bool
	deniesAny      bool
	deniesMention  bool
	agreedReadBack bool
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// updateInContext applies a turn in the order of docs/tracking.md.
func (s State) updateInContext(hyps []Hypothesis, changes *[]Change) error {
	if err := s.check(hyps); err != nil {
		return err
	}
	work := scratches.Get().(*scratch)
	r := reduction{s, work, changes}
	if len(r.tallies) < len(s.schema.slots) {
		r.tallies = make([]tally, len(s.schema.slots))
	}
	for i := range hyps {
		r.gather(&hyps[i])
	}
	questions := s.dialogue().pending
	r.readAnswer(questions)
	r.applyPlain()
	r.followIntents(questions, hyps)
	work.reset()
	scratches.Put(work)
	return nil
}

func (r *reduction) gather(h *Hypothesis) {
	switch h.act {
	case actInform:
		r.corrects = true
		r.propose(h, origin{cause: CauseSaid})
	case actRefer:
		r.corrects = true
		from := r.schema.slots[h.value.number]
		if copied, ok := h.Slot().copyOf(r.Recall(from), h.confidence); ok {
			r.propose(&copied, origin{CauseReference, from})
		} else {
			r.tally(h.index).unclear = true
		}
	case actDeny:
		r.corrects, r.tally(h.index).deniesAny = true, true
		r.deny(h, CauseSaid)
	case actUnclear:
		r.corrects, r.tally(h.index).unclear = true, true
	case actRequest:
		r.add(h, origin{})
	case actYes:
		keepStronger(&r.answer, h)
	case actNo:
		keepStronger(&r.answer, h)
		r.objects = r.objects || h.confidence >= r.defaultThreshold()
	case actSelect:
		keepStronger(&r.selection, h)
	case actStart:
		r.proposeIntent(h)
	}
}

func keepStronger(best, h *Hypothesis) {
	if h.confidence >= best.confidence {
		*best = *h
	}
}

// copyOf returns an inform of another slot's entry, no surer than it or the limit.
func (s *Slot) copyOf(e Entry, limit float32) (h Hypothesis, ok bool) {
	h.set(s, actInform, e.Status(), min(limit, e.confidence))
	if e.IsSet() {
		h.setValue(s, s.translate(e.slot, e.value))
	}
	return h, e.Status() != Unset && h.act == actInform
}

func (r *scratch) tally(index uint16) *tally {
	t := &r.tallies[index]
	if !t.touched {
		t.touched, r.touched = true, append(r.touched, index)
	}
	return t
}

// add appends to the plain turn, and returns the position.
func (r *scratch) add(h *Hypothesis, o origin) int32 {
	r.plain, r.origins = append(r.plain, *h), append(r.origins, o)
	return int32(len(r.plain))
}

// proposal returns the value that the turn has for a slot so far, or nil.
func (r *scratch) proposal(index uint16) *Hypothesis {
	if at := r.tallies[index].strongest; at != 0 {
		return &r.plain[at-1]
	}
	return nil
}

// propose keeps the strongest value for each slot, and the later of two equals.
func (r *scratch) propose(h *Hypothesis, o origin) {
	if t := r.tally(h.index); t.strongest == 0 {
		t.strongest = r.add(h, o)
	} else if best := r.proposal(h.index); h.confidence >= best.confidence {
		*best, r.origins[t.strongest-1] = *h, o
	}
}

// deny merges the denials of a slot's held value into one.
func (r *reduction) deny(h *Hypothesis, cause Cause) {
	t := r.tally(h.index)
	if t.deniesMention = t.deniesMention || r.memoryAt(h.index).mentions(h); !r.beliefAt(h.index).holds(h) {
		return
	}
	if t.denial == 0 {
		t.denial = r.add(h, origin{cause: cause})
	}
	t.denied += float64(h.confidence)
	r.plain[t.denial-1].act, r.plain[t.denial-1].confidence = actDeny, float32(t.denied)
}

// applyPlain runs the rule, and then sets the flags that this turn leaves.
func (r *reduction) applyPlain() {
	r.noteBefore()
	r.dialogue().pending.watched = 0
	for i := range r.plain {
		r.plain[i].footprint = footprint(r.plain[i].act) // nothing is repeated now, even if bits are shared
	}
	_ = r.apply(r.plain) // it has been checked
	r.noteAfter()
	for i := range r.heldOver {
		h := &r.heldOver[i]
		if m := r.memoryAt(h.index); m.flags&mentioning == 0 {
			m.value, m.stamp = h.value, newStamp(r.dialogue().turn-1, h.mark)
		}
		r.flag(h.index, heldOver)
	}
	for _, index := range r.touched {
		t := &r.tallies[index]
		if t.deniesMention {
			r.dropMention(r.schema.slots[index])
		}
		if t.unclear && t.strongest == 0 {
			r.flag(index, unclear)
		}
	}
}

func (r *scratch) reset() {
	for _, index := range r.touched {
		r.tallies[index] = tally{}
	}
	clear(r.plain) // let go of the users' text
	clear(r.heldOver)
	clear(r.intents)
	clear(r.origins)
	*r = scratch{
		plain: r.plain[:0], origins: r.origins[:0], tallies: r.tallies, touched: r.touched[:0],
		intents: r.intents[:0], heldOver: r.heldOver[:0],
	}
}
