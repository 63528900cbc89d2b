package runtime

// Update applies one user turn. The order of the hypotheses matters only
// between equally strong rivals, where the later wins.
//
// If a hypothesis has a confidence outside 0 to 1, a value that its slot doesn't
// take or a slot of another schema, Update returns an error and changes nothing.
func (s State) Update(hyps ...Hypothesis) error { return s.apply(hyps) }

// apply is the update rule. It is one function because, at a few nanoseconds a
// hypothesis, each call would show. A turn that needs its context, or says two
// things of one slot, is first reduced to one that doesn't.
func (s State) apply(hyps []Hypothesis) error {
	var seen, repeated footprint
	for i := range hyps {
		h := &hyps[i]
		if h.schema != s.schema {
			return s.check(hyps)
		}
		repeated |= seen & h.footprint
		seen |= h.footprint
	}
	d := s.dialogue
	if repeated>>slotBitsShift != 0 || act(seen)&(d.pending.watched|needsContext) != 0 {
		return s.updateInContext(hyps, nil)
	}

	// From here on, each slot has at most one value and one denial.
	d.turn++
	if d.pending.any {
		s.endExchange()
	}
	if act(seen)&actDeny != 0 {
		for i := range hyps {
			if h := &hyps[i]; h.act == actDeny {
				s.beliefAt(h.index).deny(h)
				if m := s.memoryAt(h.index); m.flags&told != 0 && m.mentions(h) {
					s.dropMention(h.Slot())
				}
			}
		}
	}
	for i := range hyps {
		h := &hyps[i]
		if h.act != actInform {
			if h.act == actRequest {
				s.flag(h.index, requested)
			}
			continue
		}
		switch b := s.beliefAt(h.index); {
		case b.stamp&statusMask == 0:
			b.store(h, d.turn)
		case b.holds(h):
			b.confidence, b.stamp = noisyOr(b.confidence, h.confidence), newStamp(d.turn, h.mark)|b.stamp&settledBit
		case h.confidence >= s.OverwriteRatio()*b.confidence:
			b.store(h, d.turn)
		case b.stamp.extra() < contestedAt:
			b.stamp += 1 << extraShift
		}
	}
	return nil
}

// check returns the fault of the first hypothesis that has one.
func (s State) check(hyps []Hypothesis) error {
	for i := range hyps {
		h := &hyps[i]
		if inSchema := h.schema == s.schema; !inSchema || h.act&actFaulty != 0 {
			return h.fault(inSchema)
		}
	}
	return nil
}

func (b *Belief) holds(h *Hypothesis) bool {
	return mark(b.stamp&markMask) == h.mark && b.value.number == h.value.number &&
		(len(b.value.text)|len(h.value.text) == 0 || b.value.text == h.value.text) // most types have no text to compare
}

func (b *Belief) store(h *Hypothesis, turn uint32) {
	b.confidence, b.stamp, b.value.number = h.confidence, newStamp(turn, h.mark), h.value.number
	b.value.text = h.value.text
}

func (b *Belief) deny(h *Hypothesis) {
	if !b.holds(h) {
		return
	}
	b.confidence -= h.confidence
	if b.stamp &^= settledBit; b.confidence <= 0 {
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
