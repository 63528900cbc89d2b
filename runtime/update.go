package runtime

// Update applies one user turn. The order of the hypotheses matters only
// between equally strong values for one slot, where the later wins.
//
// If a hypothesis has a confidence outside 0 to 1, a value that its slot doesn't
// take or a slot of another schema, Update returns an error and changes nothing.
func (s State) Update(hyps ...Hypothesis) error {
	// Bit n%64 stands for slot n. A false alarm only costs time.
	var informed, denied, needsReducing uint64
	for i := range hyps {
		h := &hyps[i]
		inSchema := h.slot != nil && h.slot.schema == s.schema
		if !inSchema || !isShare(h.confidence) || !h.wellFormed() {
			return h.fault(inSchema)
		}
		bit := uint64(1) << (h.slot.index % 64)
		switch h.act {
		case actInform:
			needsReducing |= informed & bit
			informed |= bit
		case actDeny:
			needsReducing |= denied & bit
			denied |= bit
		case actRefer:
			needsReducing |= bit
		}
	}
	if needsReducing != 0 {
		s.reduceAndApply(hyps)
	} else {
		s.apply(hyps)
	}
	return nil
}

// apply is the update rule, for a turn with no references and at most one
// value and one denial for each slot.
func (s *State) apply(hyps []Hypothesis) {
	s.dialogue.turn++
	s.clearRequested()
	for i := range hyps {
		if h := &hyps[i]; h.act == actDeny {
			s.beliefs[h.slot.index].deny(h)
		}
	}
	for i := range hyps {
		switch h := &hyps[i]; h.act {
		case actInform:
			s.beliefs[h.slot.index].inform(h, s.dialogue)
		case actRequest:
			s.request(h.slot.index)
		}
	}
}

func (b *Belief) holds(h *Hypothesis) bool {
	return b.status == h.status && b.value.number == h.value.number && b.value.text == h.value.text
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

func (b *Belief) inform(h *Hypothesis, d *Dialogue) {
	switch {
	case b.holds(h):
		b.confidence, b.turn = noisyOr(b.confidence, h.confidence), d.turn
	case h.confidence < d.settings.overwriteRatio.Or(DefaultOverwriteRatio)*b.confidence:
		// Too weak to overwrite. An unset slot has confidence 0, so it takes any value.
	default:
		b.value, b.status, b.confidence, b.turn = h.value, h.status, h.confidence, d.turn
	}
}

// noisyOr combines two agreeing confidences.
func noisyOr(held, added float32) float32 {
	// The conversion stops the compiler from fusing the multiply with the
	// subtraction, which would round differently on some architectures.
	// The max undoes rounding that would make agreement lower a confidence.
	return max(1-float32((1-held)*(1-added)), held)
}

func (s *State) clearRequested() {
	for at := s.dialogue.requested; at != 0; {
		m := &s.memory[at-1]
		at, m.nextRequested, m.requested = m.nextRequested, 0, false
	}
	s.dialogue.requested = 0
}

// request adds a slot to the list, which is sorted so that states with the
// same requests are equal.
func (s *State) request(index uint16) {
	m := &s.memory[index]
	if m.requested {
		return
	}
	at := &s.dialogue.requested
	for *at != 0 && *at <= link(index) {
		at = &s.memory[*at-1].nextRequested
	}
	m.requested, m.nextRequested, *at = true, *at, link(index+1)
}
