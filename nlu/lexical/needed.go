package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// findValuesOfNeeded reads "book a visit, my date of birth is 3 May": a value that is named as that
// of an intent which must run first belongs to its service, though the sentence is about another.
func (t *turn) findValuesOfNeeded() {
	for i := range t.candidates {
		c := &t.candidates[i]
		topic, own := t.topics[c.start], c.slot.service
		if topic == nil || topic == own || c.chance < enough || !needs(topic.Service, own.Service) {
			continue
		}
		if t.isNamedApartFrom(c, topic) {
			for word := c.start; word < c.end; word++ {
				t.topics[word] = own
			}
		}
	}
}

// isNamedApartFrom reports whether a word just before a value names its slot, and none of another service's.
func (t *turn) isNamedApartFrom(c *candidate, other *service) bool {
	const reach = 3 // words
	namesSlot := func(named cue) bool { return named.slot == c.slot && named.isStrong() }
	return t.anyHit(func(h hit) bool {
		return h.end <= c.start && c.start-h.end < reach &&
			t.inOneClause(h.start, c.start) &&
			slices.ContainsFunc(h.cuesOf(c.slot.service), namesSlot) &&
			!slices.ContainsFunc(h.cuesOf(other), cue.isStrong)
	})
}

// needs reports whether any intent of a service waits for one of another.
func needs(service, other *runtime.Service) bool {
	for _, intent := range service.Intents {
		for needed := intent.Needed(); needed != nil; needed = needed.Needed() {
			if needed.Service() == other {
				return true
			}
		}
	}
	return false
}
