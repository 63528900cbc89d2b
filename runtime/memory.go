package runtime

import "iter"

// A Dialogue is for generated code only. It is the part of a state that belongs to no slot or service.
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

// A Memory is for generated code only.
// It is what a state keeps about a slot besides its belief. It is apart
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
	if s.memoryAt(index).add(f) {
		s.list(&s.dialogue().pending, index)
	}
}

// add sets some listed flags, and reports whether they are the first.
func (m *Memory) add(f flags) (isNew bool) {
	isNew = m.flags&listed == 0
	m.flags |= f
	return isNew
}

// list puts a slot in its place in the list.
func (s State) list(p *pending, index uint16) {
	at := &p.flagged
	for *at-1 < index { // 0, the end, wraps around
		at = &s.memoryAt(*at - 1).next
	}
	s.memoryAt(index).next, *at, p.any = *at, index+1, true
}

// keep clears all but some flags, and reports whether a listed one is left. It
// forgets a value that no flag needs, so that equal conversations have equal states.
func (m *Memory) keep(f flags) (isListed bool) {
	if m.flags &= f; m.stamp != 0 && m.flags&mentioning == 0 {
		m.value, m.stamp = scalar{}, 0
	}
	return m.flags&listed != 0
}

// flagged yields the slots that have any of some listed flags.
func (s State) flagged(f flags) iter.Seq[*Slot] {
	return func(yield func(*Slot) bool) {
		for at := s.dialogue().pending.flagged; at != 0; at = s.memoryAt(at - 1).next {
			if s.memoryAt(at-1).flags&f != 0 && !yield(s.schema.slots[at-1]) {
				return
			}
		}
	}
}

func (s State) has(slot *Slot, f flags) bool { return s.memoryAt(slot.index).flags&f != 0 }

// tidy follows any change to flags or to what is pending.
func (s State) tidy() {
	p := &s.dialogue().pending
	p.watched = 0
	for at := &p.flagged; *at != 0; {
		m := s.memoryAt(*at - 1)
		if !m.keep(m.flags) {
			*at, m.next = m.next, 0
			continue
		}
		if m.flags&offered != 0 {
			p.watched |= actDeny
		}
		if m.flags&(asked|confirming) != 0 && s.beliefAt(*at-1).IsContested() {
			p.watched |= actInform
		}
		at = &m.next
	}
	p.any = p.flagged|p.offered|p.confirming != 0 || p.question != 0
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
	return m.value.number == h.value.number && mark(m.stamp&markMask) == h.mark && sameText(m.value.text, h.value.text)
}
