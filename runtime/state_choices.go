package runtime

import "iter"

// MaxChoices is the most values that a state remembers of an offer with several
// options, and of ambiguous words, together.
const MaxChoices = 16

// choices are the values that the user may pick from, in the order in which they
// were given. An offer joins them only once it names a slot for the second time.
type choices struct {
	values [MaxChoices]scalar
	owners [MaxChoices]choiceOwner
	count  uint8
	isCut  bool // The offer had more values than fit.
}

// A choiceOwner names one list of choices: the values that were offered for a
// slot, or the candidates for what the user said of it.
type choiceOwner struct {
	index        uint16
	isCandidates bool
}

func offersOf(slot *Slot) choiceOwner     { return choiceOwner{slot.index, false} }
func candidatesOf(slot *Slot) choiceOwner { return choiceOwner{slot.index, true} }

func (c *choices) add(owner choiceOwner, v scalar) {
	if c.count == MaxChoices {
		c.isCut = true
		return
	}
	c.owners[c.count], c.values[c.count] = owner, v
	c.count++
}

// keep drops the choices of the owners that fail a test.
func (c *choices) keep(isKept func(choiceOwner) bool) {
	count := uint8(0)
	for i, owner := range c.owners[:c.count] {
		if isKept(owner) {
			c.owners[count], c.values[count] = owner, c.values[i]
			count++
		}
	}
	clear(c.owners[count:])
	clear(c.values[count:])
	c.count = count
	c.isCut = c.isCut && c.hasOffers()
}

func (c *choices) hasOffers() bool {
	for _, owner := range c.owners[:c.count] {
		if !owner.isCandidates {
			return true
		}
	}
	return false
}

// of yields an owner's values, each with its place among them from 0.
func (c *choices) of(owner choiceOwner) iter.Seq2[int, scalar] {
	return func(yield func(int, scalar) bool) {
		place := 0
		for i := range c.count {
			if c.owners[i] != owner {
				continue
			}
			if !yield(place, c.values[i]) {
				return
			}
			place++
		}
	}
}

func (c *choices) countOf(owner choiceOwner) (n int) {
	for range c.of(owner) {
		n++
	}
	return n
}

func (c *choices) has(owner choiceOwner, wanted scalar) bool {
	for _, v := range c.of(owner) {
		if v == wanted {
			return true
		}
	}
	return false
}

// pick returns the value with a number from 1, or from -1 for the last.
func (c *choices) pick(owner choiceOwner, number int) (_ scalar, ok bool) {
	if number < 0 && c.isCut && !owner.isCandidates {
		return scalar{}, false
	}
	if number < 0 {
		number += c.countOf(owner) + 1
	}
	for place, v := range c.of(owner) {
		if place+1 == number {
			return v, true
		}
	}
	return scalar{}, false
}

// alternate reports whether two slots' values were offered in turns, as in "the Bell
// at 7 or the Swan at 8". Those of "Friday or Saturday, at 7 or 8" don't go in pairs.
func (c *choices) alternate(a, b *Slot) bool {
	lead := 0
	for _, owner := range c.owners[:c.count] {
		switch owner {
		case offersOf(a):
			lead++
		case offersOf(b):
			lead--
		}
		if lead < -1 || lead > 1 {
			return false
		}
	}
	return lead == 0 || c.isCut
}

// tidyChoices drops those of an offer that has ended, and of a slot that is no longer unclear.
func (s State) tidyChoices() {
	d := s.dialogue()
	d.choices.keep(func(owner choiceOwner) bool {
		if owner.isCandidates {
			return s.memoryAt(owner.index).flags&unclear != 0
		}
		return s.memoryAt(owner.index).flags&offered != 0
	})
	if d.choices.count > 0 {
		d.pending.needContext = plainActs
	}
}

func (s State) hasCandidates(slot *Slot) bool {
	return s.dialogue().choices.countOf(candidatesOf(slot)) > 0
}

// Choices yields the values that the user may pick from for a slot, in the order
// that [Schema.Choose] counts in. They are the readings of the user's ambiguous
// words, or else the values of a standing offer of several. At a [StepAskAgain],
// name them: "6 am or 6 pm?"
func (s State) Choices(slot *Slot) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		var owner choiceOwner
		switch {
		case !s.hasRoomFor(slot):
			return
		case s.hasCandidates(slot):
			owner = candidatesOf(slot)
		case s.has(slot, several):
			owner = offersOf(slot)
		default:
			return
		}
		for _, v := range s.dialogue().choices.of(owner) {
			if !yield(Value{slot, v}) {
				return
			}
		}
	}
}
