package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// mostChoices is how many offered values and candidates are remembered, together.
const mostChoices = 16

// A choice is a value that the user may pick for a slot.
type choice struct {
	slot  *slot
	value runtime.Value
}

// choices are in the order in which they were given.
type choices struct {
	offers     []choice // An offer is kept here once it names a slot for the second time.
	candidates []choice // These are the readings of the user's ambiguous words.
	isCut      bool     // The offer had more values than fit.
}

func valuesFor(s *slot, all []choice) (values []runtime.Value) {
	for _, c := range all {
		if c.slot == s {
			values = append(values, c.value)
		}
	}
	return values
}

func (c *choices) room() int { return mostChoices - len(c.offers) - len(c.candidates) }

func (c *choices) addOffer(s *slot, v runtime.Value) {
	if c.room() == 0 {
		c.isCut = true
		return
	}
	c.offers = append(c.offers, choice{s, v})
}

// dropEnded forgets the choices of an offer that has ended, and of a slot that is no longer unclear.
func (c *choices) dropEnded() {
	c.offers = slices.DeleteFunc(c.offers, func(offer choice) bool { return !offer.slot.isOnOffer })
	c.candidates = slices.DeleteFunc(c.candidates, func(candidate choice) bool { return !candidate.slot.isUnclear })
	c.isCut = c.isCut && len(c.offers) > 0
}

func (c *choices) dropSlot(s *slot) {
	isOfSlot := func(other choice) bool { return other.slot == s }
	c.offers, c.candidates = slices.DeleteFunc(c.offers, isOfSlot), slices.DeleteFunc(c.candidates, isOfSlot)
}

func (c *choices) hasCandidates(s *slot) bool { return len(valuesFor(s, c.candidates)) > 0 }

// pick returns the value with a number from 1, or from -1 for the last.
func pick(values []runtime.Value, number int) (_ runtime.Value, ok bool) {
	if number < 0 {
		number += len(values) + 1
	}
	if number < 1 || number > len(values) {
		return runtime.Value{}, false
	}
	return values[number-1], true
}

// pickOffer can't count from the end of an offer that was cut.
func (c *choices) pickOffer(s *slot, number int) (_ runtime.Value, ok bool) {
	v, ok := pick(valuesFor(s, c.offers), number)
	return v, ok && (number > 0 || !c.isCut)
}

// goInPairs reports whether two slots' values were offered in turns, as in "the Bell at 7 or the Swan at 8".
func (c *choices) goInPairs(a, b *slot) bool {
	for end := range len(c.offers) + 1 {
		if lead := len(valuesFor(a, c.offers[:end])) - len(valuesFor(b, c.offers[:end])); max(lead, -lead) > 1 {
			return false
		}
	}
	return c.isCut || len(valuesFor(a, c.offers)) == len(valuesFor(b, c.offers))
}

// offeredValues returns those of the standing offer for a slot.
func (m *Model) offeredValues(s *slot) []runtime.Value {
	if values := valuesFor(s, m.offers); s.hasSeveral && len(values) > 0 {
		return values
	}
	return []runtime.Value{s.mention.value}
}

// isSuggested reports whether the bot has just read back a value, or its offer of it stands.
func (m *Model) isSuggested(s *slot, v runtime.Value) bool {
	isMention := (s.isReadBack || s.isOnOffer) && s.mention.isSet() && s.mention.value == v
	return isMention || slices.Contains(m.offers, choice{s, v})
}
