package runtime

import "github.com/dstgen/dstgen/internal/wire/snapshot"

func (s State) writeIntent(w *snapshot.Writer, in *Intent, roles snapshot.Flags) {
	r := snapshot.Record{
		Kind:          snapshot.Intent,
		Key:           in.key,
		ServiceLength: len(in.service.Name),
		Flags:         roles,
		Written:       s.dialogue().turn,
	}
	if p := s.progress(in.service); s.isCurrent(in) {
		r.Flags |= snapshot.Current | phaseFlags[p.phase]
		r.Turn, r.Confidence = p.turn, p.confidence
	}
	note := s.callNote(in)
	if note == (snapshot.CallNote{}) {
		w.Add(&r, nil)
		return
	}
	r.Status = snapshot.Set
	w.Add(&r, note.Append)
}

func (s State) callNote(in *Intent) (note snapshot.CallNote) {
	p := s.progress(in.service)
	switch last := p.lastCall; {
	case last.intent == in.number():
		note = snapshot.CallNote{ID: last.id, WasTaken: true, Turn: last.turn, IsOpen: last.isOpen}
	case last.intent == noIntent && s.isCurrent(in):
		note.ID = last.id
	}
	note.Room = s.roomOf(in) + 1
	if s.isCurrent(in) && p.phase != filling {
		note.IsUnchanged = s.phase(in) == p.phase
		note.IsChanged = !note.IsUnchanged
	}
	if s.isCurrent(in) && s.hasReadBack(in) && !s.isSettled(in) {
		note.IsChanged = true // An argument that the bot has cleared since would otherwise pass for a new one.
	}
	return note
}

// restoreIntent follows the restoring of all the slots.
func (s State) restoreIntent(r *snapshot.Record) error {
	in, err := s.schema.Intent(r.Key)
	if err != nil {
		return err
	}
	for _, role := range s.intentRoles() {
		if r.Flags.Has(role.stored) && *role.intent == noIntent {
			*role.intent = in.number()
		}
	}
	p, note := s.progress(in.service), snapshot.ParseCallNote(r.Value)
	isCurrent := r.Flags.Has(snapshot.Current) && p.intent == noIntent
	switch {
	case p.lastCall.intent != noIntent:
		// A newer record came first.
	case note.WasTaken:
		p.lastCall = lastCall{id: note.ID, intent: in.number(), turn: note.Turn, isOpen: note.IsOpen}
	case isCurrent:
		p.lastCall.id = note.ID
	}
	if isCurrent {
		p.intent, p.turn, p.confidence = in.number(), r.Turn, r.Confidence
		p.phase = phase(indexOfFlag(phaseFlags[:], r.Flags))
		s.restorePhase(in, note)
	}
	s.restoreQueue(in, r)
	return nil
}

// restorePhase settles the slots that an intent has gained since it was stored.
// They would otherwise look like a change, and have a call made again.
func (s State) restorePhase(in *Intent, note snapshot.CallNote) {
	switch ph := s.progress(in.service).phase; {
	case note.IsChanged:
	case s.hasReadBack(in):
		// A new argument with a value is one that the user hasn't heard.
		for _, slot := range in.slots {
			_, hasDefault := in.Default(slot)
			if b := s.beliefAt(slot.index); b.Status() == Unset && !hasDefault {
				b.bits |= settledBit
			}
		}
	case note.IsUnchanged:
		s.settle(in, ph)
	case ph.hasCall():
		s.restoreCallWithoutNote(in, ph)
	}
}

// hasReadBack reports whether an intent's read-back awaits its answer, or has just had a yes.
func (s State) hasReadBack(in *Intent) bool {
	p := &s.dialogue().pending
	return p.confirming == in.number() || p.confirmed == in.number()
}

// restoreCallWithoutNote makes up for the note that the first release didn't write.
func (s State) restoreCallWithoutNote(in *Intent, ph phase) {
	if in.Transactional && s.seemsUnchanged(in) {
		s.settle(in, ph)
	}
	last := lastCall{id: s.nextCallID(in)}
	if ph == calling {
		last.intent, last.turn, last.isOpen = in.number(), s.dialogue().turn, true
	}
	s.progress(in.service).lastCall = last
}

// seemsUnchanged reports whether each of a called intent's unsettled slots can be
// new to it. A bot acts on a changed argument at once, which settles it again, so
// a real change is to a required slot, or is all that the last turn did.
func (s State) seemsUnchanged(in *Intent) bool {
	newestSettled := 0
	for _, slot := range in.slots {
		if b := s.beliefAt(slot.index); b.isSettled() {
			newestSettled = max(newestSettled, b.Turn())
		}
	}
	for i, slot := range in.slots {
		switch b := s.beliefAt(slot.index); {
		case b.isSettled():
		case i < len(in.Required):
			return false
		case b.Turn() == s.Turn() && b.Turn() > newestSettled:
			return false
		}
	}
	return true
}

// doubtReadBack withdraws a read-back that had a slot which this schema lacks.
// The user would otherwise agree to more than the call gets.
func (s State) doubtReadBack(kept *Leftover) {
	p := &s.dialogue().pending
	in := s.schema.intentNumbered(p.confirming)
	if kept == nil || in == nil {
		return
	}
	for _, r := range kept.records {
		wasReadBack := r.Kind == snapshot.Talk && r.Flags.Has(snapshot.Confirming)
		if wasReadBack && r.slot == nil && r.service == in.service {
			p.confirming = noIntent
			s.unflag(confirming, confirming)
		}
	}
}
