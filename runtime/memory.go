package runtime

import "iter"

// A Dialogue is the part of a state that belongs to no slot or service.
type Dialogue struct {
	pending    pending
	turn       uint32
	lastCalled link // the intent whose call ended last
	leftovers  fate
	settings   settings
}

// pending is what the next user turn must clear.
type pending struct {
	any                 bool // of the others is set, so that most turns check just this
	flagged             link // the first slot that has a listed flag
	offered, confirming link // intents
	question            question

	// watched has the plain acts that mean more than usual now: a denial may
	// refuse an offer, and an inform may answer a question on a contested slot.
	watched act
}

// A question is one that is about no slot or intent.
type question uint8

const (
	askedMore question = 1 << iota
	askedChange
)

// A link is the index of a slot or an intent plus one, or 0 for none.
type link = uint16

// A Memory is what a state keeps about a slot besides its belief. It is apart
// from the belief so that assigning to a generated state's fields can't harm it.
type Memory struct {
	// The bot's latest mention of a value: told, offered or read back.
	value scalar
	stamp stamp

	// The slots with a listed flag are a list in the order of the schema, so
	// that a turn clears them without looking at the others.
	next  link
	flags flags
}

type flags uint16

const (
	// Of the last user turn:
	requested flags = 1 << iota
	unclear
	heldOver // it was read back, and the user corrected some other slot

	// Of the system acts since:
	answered
	asked
	confirming
	justOffered

	// Until the offer is taken, refused or replaced:
	offered
	several // it gave the slot more than one value

	told // the mention is a fact, which references and links may read

	listed     = told - 1
	lasting    = offered | several | told
	mentioning = heldOver | confirming | offered | told // these need the value
)

// flag gives a slot some listed flags.
func (s State) flag(index uint16, f flags) {
	m := s.memoryAt(index)
	if m.flags&listed == 0 {
		at := &s.dialogue.pending.flagged
		for *at != 0 && *at <= index {
			at = &s.memoryAt(*at - 1).next
		}
		m.next, *at = *at, index+1
		s.dialogue.pending.any = true
	}
	m.flags |= f
}

// flagged yields the slots that have any of some listed flags.
func (s State) flagged(f flags) iter.Seq[*Slot] {
	return func(yield func(*Slot) bool) {
		for at := s.dialogue.pending.flagged; at != 0; at = s.memoryAt(at - 1).next {
			if s.memoryAt(at-1).flags&f != 0 && !yield(s.schema.slots[at-1]) {
				return
			}
		}
	}
}

func (s State) has(slot *Slot, f flags) bool { return s.memoryAt(slot.index).flags&f != 0 }

// sweep keeps only some flags of each listed slot. It drops from the list, and
// forgets, what no flag is left for, so that equal conversations have equal states.
func (s State) sweep(keep flags) (watched act) {
	for at := &s.dialogue.pending.flagged; *at != 0; {
		index := *at - 1
		m := s.memoryAt(index)
		if m.flags &= keep; m.stamp != 0 && m.flags&mentioning == 0 {
			m.value, m.stamp = scalar{}, 0
		}
		if m.flags&listed == 0 {
			*at, m.next = m.next, 0
			continue
		}
		if m.flags&offered != 0 {
			watched |= actDeny
		}
		if m.flags&(asked|confirming) != 0 && s.beliefAt(index).IsContested() {
			watched |= actInform
		}
		at = &m.next
	}
	return watched
}

// tidy follows any change to flags or to what is pending.
func (s State) tidy() {
	p := &s.dialogue.pending
	p.watched = s.sweep(^flags(0))
	p.any = p.flagged|p.offered|p.confirming != 0 || p.question != 0
}

// endExchange forgets the last user turn and the system acts that answered it.
func (s State) endExchange() {
	p := &s.dialogue.pending
	p.watched, p.offered, p.confirming, p.question = s.sweep(lasting), 0, 0, 0
	p.any = p.flagged != 0
}

// mention returns what the bot last said of a slot, as an inform.
func (s State) mention(slot *Slot, confidence float32) (h Hypothesis) {
	m := s.memoryAt(slot.index)
	h.set(slot, actInform, m.stamp.status(), confidence)
	h.value = m.value
	return h
}

// mentions reports whether h is about the value that the bot last mentioned.
func (m *Memory) mentions(h *Hypothesis) bool {
	return m.stamp.status() == h.mark.status() && m.value == h.value
}
