package runtime

// carriedShare puts a carried value just below its slot's threshold: 0.5 by default.
const carriedShare = 0.5 / DefaultConfirmThreshold

// Recall returns what a reference to the slot, or a link from it, would read:
// the value that it holds; or else the later of what the bot told the user and
// what was archived; or else that the user doesn't care or know.
func (s State) Recall(slot *Slot) Entry {
	live := s.Slot(slot)
	if live.IsSet() || slot.schema != s.schema {
		return live
	}
	archived := s.Archived(slot)
	if m := s.memoryAt(slot.index); m.flags&told != 0 && (!archived.IsSet() || m.stamp.turn() >= archived.stamp.turn()) {
		return Entry{Belief{m.value, 1, m.stamp}, slot}
	}
	if live.Status() != Unset {
		return live
	}
	return archived
}

// Archived returns what a slot held when its service's transaction succeeded.
// It is unset again once the slot has taken another value.
func (s State) Archived(slot *Slot) Entry {
	if slot.schema != s.schema {
		return Entry{slot: slot}
	}
	return Entry{s.beliefAt(slot.index).archived(), slot}
}

// proposeLinks finds values for the unset slots of an intent that has begun. Of
// a slot's sources, the latest wins, and then the one that is listed first.
func (r *reduction) proposeLinks(in *Intent) {
	for _, slot := range in.slots {
		if t := &r.tallies[slot.index]; r.beliefAt(slot.index).Status() != Unset || t.deniesAny || t.denial != 0 || t.unclear {
			continue
		}
		limit := slot.CarryConfidence.Or(r.ConfirmThreshold(slot) * carriedShare)
		latest := -1
		for _, from := range slot.links {
			if e := r.Recall(from); e.IsSet() && e.Turn() > latest {
				if h, ok := slot.copyOf(e, limit); ok {
					if latest >= 0 {
						r.plain, r.origins = r.plain[:len(r.plain)-1], r.origins[:len(r.origins)-1]
					}
					latest = e.Turn()
					r.add(&h, origin{CauseLink, from})
				}
			}
		}
	}
}

// carry stores the values that links gave, from a position in the plain turn on.
// They are all found first, so that the order of the intents doesn't matter.
func (r *reduction) carry(first int) {
	for i := first; i < len(r.plain); i++ {
		h := &r.plain[i]
		r.beliefAt(h.index).store(h, r.dialogue.turn)
		r.noteCarried(i)
	}
}
