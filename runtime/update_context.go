package runtime

import "sync"

// A reading interprets one turn against the conversation. It rewrites the turn
// in the plain form that [State.apply] takes, and keeps what must follow that.
type reading struct {
	State
	*scratch
	changes *[]Change // It is nil unless the caller wants them.
}

// scratch is the part of a reading that is reused, so that an update allocates
// nothing. The state is no part of it, or it could not stay on its caller's stack.
type scratch struct {
	plain   []Hypothesis
	origins []origin // Each plain hypothesis has one.
	tallies []tally  // Each slot has one, and all are zero between uses.
	touched []uint16 // These slots' tallies are in use.

	answer    Hypothesis   // This is the strongest yes or no.
	selection Hypothesis   // This is the strongest select.
	starts    []Hypothesis // These are the strongest starts, one for each service.
	heldOver  []Hypothesis // A yes to the next read-back will take these values.
	corrects  bool         // The turn gives or denies a value.
	hasSureNo bool         // The turn has a sure no, even if a yes is surer.
}

// An origin says where a plain hypothesis came from.
type origin struct {
	cause Cause
	from  *Slot
}

// A position is a place in the plain turn. It counts from 1, so that 0 is none.
type position int32

// A tally is what a turn has said about one slot so far.
type tally struct {
	// The sum of the denials is wider than a confidence so that it doesn't
	// round, and so doesn't depend on their order.
	denied float64

	strongest position // The strongest value is here.
	denial    position // The denials of the held value are merged here.

	touched        bool
	unclear        bool // A value couldn't be read, or a reference found none.
	deniesAny      bool // The user denied some value outright.
	deniesMention  bool // The turn denies what the bot last said of the slot.
	agreedReadBack bool // A yes took the value that was read back.
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// updateInContext applies a turn in the order of docs/tracking.md.
func (s State) updateInContext(hyps []Hypothesis, changes *[]Change) error {
	if err := s.check(hyps); err != nil {
		return err
	}
	work := scratches.Get().(*scratch)
	r := reading{s, work, changes}
	if len(r.tallies) < len(s.schema.slots) {
		r.tallies = make([]tally, len(s.schema.slots))
	}
	for i := range hyps {
		r.gather(&hyps[i])
	}
	questions := s.dialogue().pending // Applying the turn clears them.
	r.readAnswer(questions)
	r.applyPlain()
	r.followIntents(questions, hyps)
	work.reset()
	scratches.Put(work)
	return nil
}

// gather notes what one hypothesis says, and changes nothing in the state.
func (r *reading) gather(h *Hypothesis) {
	r.corrects = r.corrects || h.kind.info().corrects
	switch h.kind {
	case UserInform, UserDontCare, UserUnknown:
		r.propose(h, origin{cause: CauseSaid})
	case UserSameAs:
		from := h.Source()
		if copied, ok := h.Slot().copyOf(r.Recall(from), h.confidence); ok {
			r.propose(&copied, origin{CauseReference, from})
		} else {
			r.tally(h.index).unclear = true
		}
	case UserDeny:
		r.tally(h.index).deniesAny = true
		r.deny(h, CauseSaid)
	case UserUnclear:
		r.tally(h.index).unclear = true
	case UserRequest:
		r.add(h, origin{})
	case UserYes:
		keepStronger(&r.answer, h)
	case UserNo:
		keepStronger(&r.answer, h)
		r.hasSureNo = r.hasSureNo || r.isSure(h)
	case UserSelect:
		keepStronger(&r.selection, h)
	case UserStart:
		r.proposeStart(h)
	case UserCancel: // It waits until the slots have changed.
	}
}

// isSure reports whether a yes or a no is strong enough to decide on a call.
func (s State) isSure(h *Hypothesis) bool { return h.confidence >= s.defaultThreshold() }

func keepStronger(best, h *Hypothesis) {
	if h.confidence >= best.confidence {
		*best = *h
	}
}

// copyOf returns an inform of another slot's entry, no surer than it or the limit.
func (s *Slot) copyOf(e Entry, limit float32) (h Hypothesis, ok bool) {
	if e.Status() == Unset {
		return h, false
	}
	h.set(s, informKinds[e.Status()], min(limit, e.confidence))
	if e.IsSet() {
		h.setValue(s, s.translate(e.slot, e.value))
	}
	return h, !h.isFaulty()
}

func (r *scratch) tally(index uint16) *tally {
	t := &r.tallies[index]
	if !t.touched {
		t.touched = true
		r.touched = append(r.touched, index)
	}
	return t
}

// add appends to the plain turn.
func (r *scratch) add(h *Hypothesis, o origin) position {
	r.plain = append(r.plain, *h)
	r.origins = append(r.origins, o)
	return position(len(r.plain))
}

func (r *scratch) plainAt(at position) *Hypothesis { return &r.plain[at-1] }
func (r *scratch) originAt(at position) *origin    { return &r.origins[at-1] }

// proposal returns the value that the turn has for a slot so far, or nil.
func (r *scratch) proposal(index uint16) *Hypothesis {
	if at := r.tallies[index].strongest; at != 0 {
		return r.plainAt(at)
	}
	return nil
}

// propose keeps the strongest value for each slot, and the later of two equals.
func (r *scratch) propose(h *Hypothesis, o origin) {
	t := r.tally(h.index)
	if t.strongest == 0 {
		t.strongest = r.add(h, o)
		return
	}
	if best := r.plainAt(t.strongest); h.confidence >= best.confidence {
		*best = *h
		*r.originAt(t.strongest) = o
	}
}

// deny denies h's value, whatever h's kind. It merges the denials of a slot's
// held value into one.
func (r *reading) deny(h *Hypothesis, cause Cause) {
	t := r.tally(h.index)
	t.deniesMention = t.deniesMention || r.memoryAt(h.index).mentions(h)
	if !r.beliefAt(h.index).holds(h) {
		return
	}
	if t.denial == 0 {
		t.denial = r.add(h, origin{cause: cause})
	}
	t.denied += float64(h.confidence)
	merged := r.plainAt(t.denial)
	merged.kind, merged.summary = UserDeny, summary(denyBit)
	merged.confidence = float32(t.denied)
}

// applyPlain runs the rule, and then sets the flags that this turn leaves.
func (r *reading) applyPlain() {
	r.noteBefore()

	// The context has been read, and no slot is repeated even if its bit is shared.
	r.dialogue().pending.needContext = 0
	for i := range r.plain {
		r.plain[i].summary &= allActs
	}
	_ = r.apply(r.plain) // It has been checked.

	r.noteAfter()
	for i := range r.heldOver {
		h := &r.heldOver[i]
		if m := r.memoryAt(h.index); m.flags&mentioning == 0 {
			m.value = h.value
			m.bits = newBeliefBits(r.dialogue().turn-1, h.status)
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
	*r = scratch{
		plain:    emptied(r.plain),
		origins:  emptied(r.origins),
		tallies:  r.tallies,
		touched:  r.touched[:0],
		starts:   emptied(r.starts),
		heldOver: emptied(r.heldOver),
	}
}

// emptied keeps a list's room, and lets go of the users' text in it.
func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}
