package runtime

import "math/bits"

// Update applies one user turn. The order of the hypotheses matters only
// between equally strong values for one slot, where the later wins.
//
// If a hypothesis has a confidence outside 0 to 1, a value that its slot doesn't
// take or a slot of another schema, Update returns an error and changes nothing.
func (s State) Update(hyps ...Hypothesis) error { return s.apply(hyps, false) }

// apply is the update rule. It is one function because, at a few nanoseconds a
// hypothesis, each call would show.
func (s State) apply(hyps []Hypothesis, reduced bool) error {
	var acts act
	var seen uint64 // a bit for each slot and act; some share one, which only costs time
	for i := range hyps {
		h := &hyps[i]
		if h.schema != s.schema {
			return s.refuse(hyps)
		}
		acts |= h.act
		seen |= 1 << ((uint(h.index)*4 + uint(h.act)) % 64)
	}
	if mayRepeat := len(hyps) > 1 && bits.OnesCount64(seen) < len(hyps); acts >= actRefer || mayRepeat && !reduced {
		if acts&actFaulty != 0 {
			return s.refuse(hyps)
		}
		s.reduceAndApply(hyps)
		return nil
	}

	// From here on, each slot has at most one value and one denial.
	d := s.dialogue
	d.turn++
	if d.requested != 0 {
		s.clearRequested()
	}
	if acts&actDeny != 0 {
		for i := range hyps {
			if h := &hyps[i]; h.act == actDeny {
				s.beliefAt(h.index).deny(h)
			}
		}
	}
	for i := range hyps {
		h := &hyps[i]
		if h.act != actInform {
			if h.act == actRequest {
				s.request(h.index)
			}
			continue
		}
		switch b := s.beliefAt(h.index); {
		case b.stamp == 0:
			b.store(h, d.turn)
		case b.holds(h):
			b.confidence, b.stamp = noisyOr(b.confidence, h.confidence), newStamp(d.turn, h.status)
		case h.confidence >= s.OverwriteRatio()*b.confidence:
			b.store(h, d.turn)
		}
	}
	return nil
}

func (s State) refuse(hyps []Hypothesis) error {
	for i := range hyps {
		h := &hyps[i]
		if inSchema := h.schema == s.schema; !inSchema || h.act&actFaulty != 0 {
			return h.fault(inSchema)
		}
	}
	return nil
}

func (b *Belief) holds(h *Hypothesis) bool {
	return b.stamp.status() == h.status && b.value.number == h.value.number &&
		(len(b.value.text)|len(h.value.text) == 0 || b.value.text == h.value.text) // most types have no text to compare
}

func (b *Belief) store(h *Hypothesis, turn uint32) {
	b.confidence, b.stamp, b.value.number = h.confidence, newStamp(turn, h.status), h.value.number
	b.value.text = h.value.text
}

func (b *Belief) deny(h *Hypothesis) {
	if !b.holds(h) {
		return
	}
	b.confidence -= h.confidence
	if b.confidence <= 0 {
		*b = Belief{}
	}
}

// noisyOr combines two agreeing confidences.
func noisyOr(held, added float32) float32 {
	// The conversion stops the compiler from fusing the multiply with the
	// subtraction, which would round differently on some architectures.
	// The max undoes rounding that would make agreement lower a confidence.
	return max(1-float32((1-held)*(1-added)), held)
}

func (s State) clearRequested() {
	for at := s.dialogue.requested; at != 0; {
		m := s.memoryAt(at - 1)
		at, m.nextRequested, m.requested = m.nextRequested, 0, false
	}
	s.dialogue.requested = 0
}

// request adds a slot to the list, which is sorted so that states with the
// same requests are equal.
func (s State) request(index uint16) {
	m := s.memoryAt(index)
	if m.requested {
		return
	}
	at := &s.dialogue.requested
	for *at != 0 && *at <= index {
		at = &s.memoryAt(*at - 1).nextRequested
	}
	m.requested, m.nextRequested, *at = true, *at, index+1
}
