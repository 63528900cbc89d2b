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
	s.checkBlock()
	var seen, repeated footprint
	for i := range hyps {
		h := &hyps[i]
		if h.schema != s.schema {
			return s.check(hyps)
		}
		repeated |= seen & h.footprint
		seen |= h.footprint
	}
	d := s.dialogue()
	if repeated>>slotBitsShift != 0 || act(seen)&(d.pending.watched|needsContext) != 0 {
		return s.updateInContext(hyps, nil)
	}

	// From here on, each slot has at most one value and one denial. Every call
	// is inlined, so that all of this stays in registers.
	d.turn++
	if p := &d.pending; p.any { // the last turn, and the bot's answer to it, are over
		*p = pending{flagged: p.flagged}
		for at := &p.flagged; *at != 0; {
			if m := s.memoryAt(*at - 1); m.keep(lasting) {
				at, p.any, p.watched = &m.next, true, actDeny // an offer stands
			} else {
				*at, m.next = m.next, 0
			}
		}
	}
	if act(seen)&actDeny != 0 {
		for i := range hyps {
			if h := &hyps[i]; h.act == actDeny {
				if b := s.beliefAt(h.index); b.holds(h) {
					b.weaken(h.confidence)
				}
				if m := s.memoryAt(h.index); m.flags&told != 0 && m.mentions(h) {
					m.keep(^told)
				}
			}
		}
	}
	for i := range hyps {
		h := &hyps[i]
		if h.act != actInform {
			if h.act == actRequest {
				if m := s.memoryAt(h.index); m.add(requested) {
					s.list(&d.pending, h.index)
				}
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
	return b.value.number == h.value.number && mark(b.stamp&markMask) == h.mark && sameText(b.value.text, h.value.text)
}

// sameText is a == b without a call. Most values have no text, and few have much.
func sameText(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}

func (b *Belief) store(h *Hypothesis, turn uint32) {
	b.confidence, b.stamp, b.value.number = h.confidence, newStamp(turn, h.mark), h.value.number
	b.value.text = h.value.text
}

func (b *Belief) weaken(by float32) {
	b.confidence -= by
	if b.stamp &^= settledBit; b.confidence <= 0 {
		*b = Belief{}
	}
}

// noisyOr combines two agreeing confidences.
func noisyOr(held, added float32) float32 {
	// The conversion stops the compiler from fusing the multiply with the
	// subtraction, which would round differently on some architectures.
	if sum := 1 - float32((1-held)*(1-added)); sum > held {
		return sum
	}
	return held // rounding must not make agreement lower a confidence
}
