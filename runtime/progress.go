package runtime

// A Progress is for generated code only. It is how far a service's intent has come.
type Progress struct {
	turn       uint32 // in which it last started
	confidence float32
	intent     link
	phase      phase
	leftovers  fate
}

func (p *Progress) begin(in *Intent, turn uint32, confidence float32) {
	*p = Progress{turn, confidence, in.index + 1, filling, p.leftovers}
}

func (p *Progress) end() { *p = Progress{leftovers: p.leftovers} }

// A phase lasts only while the intent's slots are settled: a change to one
// leads back to filling.
type phase uint8

const (
	filling   phase = iota
	confirmed       // the user said yes to the transaction
	declined        // the user said no
	called          // and the bot said how it went
	calling         // it hasn't yet
)

func (s State) progress(service *Service) *Progress { return s.progressAt(service.index) }

// Intent returns what the user wants of a service, or nil.
func (s State) Intent(service *Service) *Intent {
	if service.schema != s.schema || s.progress(service).intent == 0 {
		return nil
	}
	return s.schema.intents[s.progress(service).intent-1]
}

// phase returns the phase of an intent that is its service's.
func (s State) phase(in *Intent) phase {
	for _, slot := range in.slots {
		if s.beliefAt(slot.index).stamp&settledBit == 0 {
			return filling
		}
	}
	return s.progress(in.service).phase
}

// settle makes an intent its service's, in a phase that lasts until a slot changes.
func (s State) settle(in *Intent, ph phase) {
	p := s.progress(in.service)
	if p.intent != in.index+1 {
		p.begin(in, s.dialogue().turn, 1)
	}
	p.phase = ph
	for _, slot := range in.slots {
		s.beliefAt(slot.index).stamp |= settledBit
	}
}

// proposeIntent keeps the strongest start for each service.
func (r *scratch) proposeIntent(h *Hypothesis) {
	for i := range r.intents {
		if best := &r.intents[i]; best.Intent().service == h.Intent().service {
			keepStronger(best, h)
			return
		}
	}
	r.intents = append(r.intents, *h)
}

// cancel ends an intent. Like a denial, it comes before the turn's starts.
func (s State) cancel(h *Hypothesis) {
	if in := h.Intent(); s.Intent(in.service) == in && !s.outweighs(s.progress(in.service), h) {
		s.progress(in.service).end()
	}
}

// outweighs reports whether an intent that is under way is too strong for h to undo.
func (s State) outweighs(p *Progress, h *Hypothesis) bool {
	return p.intent != 0 && p.phase < called && h.confidence < s.OverwriteRatio()*p.confidence
}

// followIntents moves the intents on, after the slots have changed.
func (r *reduction) followIntents(p pending, hyps []Hypothesis) {
	for i := range hyps {
		if hyps[i].act == actCancel {
			r.cancel(&hyps[i])
		}
	}
	switch {
	case r.answer.act == actYes && p.offered != 0:
		h := r.schema.intents[p.offered-1].Start(r.answer.confidence)
		r.implyIntent(&h)
	case r.answer.act == actNo && p.offered != 0:
		r.closeIfCalled(r.schema.intents[p.offered-1].service)
	case r.answer.act != 0 && p.question&askedChange != 0: // "nothing", "go ahead": read it back again
		for in := range r.intentsIn(declined) {
			r.progress(in.service).phase = filling
		}
	case r.answer.act == actNo && p.question&askedMore != 0 && r.dialogue().lastCalled != 0:
		r.closeIfCalled(r.schema.intents[r.dialogue().lastCalled-1].service)
	}
	first := len(r.plain)
	for i := range r.intents {
		if h := &r.intents[i]; r.start(h) {
			r.proposeLinks(h.Intent())
		}
	}
	r.carry(first)
	if p.confirming != 0 {
		r.readConfirmation(r.schema.intents[p.confirming-1])
	}
}

// implyIntent proposes an intent, unless the user named one of its service.
func (r *reduction) implyIntent(h *Hypothesis) {
	for i := range r.intents {
		if r.intents[i].Intent().service == h.Intent().service {
			return
		}
	}
	r.intents = append(r.intents, *h)
}

func (s State) closeIfCalled(service *Service) {
	if in := s.Intent(service); in != nil && s.phase(in) >= called {
		s.progress(service).end()
	}
}

// start applies a start, and reports whether the intent began with it.
func (s State) start(h *Hypothesis) (began bool) {
	in := h.Intent()
	switch p := s.progress(in.service); {
	case p.intent == in.index+1 && in.Transactional && s.phase(in) == calling: // or it could be made twice
	case p.intent == in.index+1 && p.phase < called:
		p.turn, p.confidence = s.dialogue().turn, max(p.confidence, h.confidence)
		if p.phase == declined {
			p.phase = filling
		}
	case !s.outweighs(p, h):
		p.begin(in, s.dialogue().turn, h.confidence)
		return true
	}
	return false
}

// readConfirmation reads the answer to a transaction that was read back. A yes
// counts only if it is sure enough, and comes with nothing that differs.
func (r *reduction) readConfirmation(in *Intent) {
	if r.Intent(in.service) != in {
		return
	}
	unchanged := true
	for _, slot := range in.slots {
		t, held := &r.tallies[slot.index], r.beliefAt(slot.index)
		if said := r.proposal(slot.index); said != nil && !held.holds(said) || t.unclear || t.denial != 0 || t.deniesMention ||
			held.stamp&settledBit == 0 && !t.agreedReadBack {
			unchanged = false
		}
	}
	switch {
	case !unchanged || r.answer.confidence < r.defaultThreshold():
	case r.answer.act == actYes && !r.objects:
		r.settle(in, confirmed)
	case r.answer.act == actNo:
		r.settle(in, declined)
	}
}
