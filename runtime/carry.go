package runtime

// carriedShare puts a carried value just below its slot's threshold: 0.5 by default.
const carriedShare = 0.5 / DefaultConfirmThreshold

// Recall returns what a reference to the slot would read: the value that it
// holds; or else the later of what the bot told the user and what was archived;
// or else that the user doesn't care or know.
func (s State) Recall(slot *Slot) Entry {
	live := s.Slot(slot)
	if live.IsSet() || slot.schema != s.schema {
		return live
	}
	archived := s.Archived(slot)
	if told := s.told(slot); told.isLaterThan(archived) {
		return told
	}
	if live.Status() != Unset {
		return live
	}
	return archived
}

// Latest returns what a link from the slot would read. It is like
// [State.Recall], but what the bot told the user comes before an older value.
func (s State) Latest(slot *Slot) Entry {
	recalled := s.Recall(slot)
	if told := s.told(slot); told.isLaterThan(recalled) {
		return told
	}
	return recalled
}

func (s State) told(slot *Slot) Entry {
	if slot.schema != s.schema || !s.has(slot, told) {
		return Entry{slot: slot}
	}
	m := s.memoryAt(slot.index)
	return Entry{Belief{m.value, 1, m.stamp}, slot}
}

// isLaterThan compares what the bot said, which ends a turn, with any entry.
func (e Entry) isLaterThan(other Entry) bool {
	return e.IsSet() && (!other.IsSet() || e.Turn() >= other.Turn())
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
			if e := r.Latest(from); e.IsSet() && e.Turn() > latest {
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
		r.beliefAt(h.index).store(h, r.dialogue().turn)
		r.noteCarried(i)
	}
}
