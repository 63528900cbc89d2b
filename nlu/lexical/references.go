package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// readSame reads "the same day". The source is the latest slot of another
// service that is like it, and of the service that the sentence names if it names one.
func (t *turn) readSame(s *slot, sentence span) {
	var source *slot
	var best int
	for _, service := range t.services {
		isNamed := t.anyHit(func(h hit) bool { return sentence.contains(h.span) && h.names(service) })
		for _, from := range service.slots {
			held := t.State.Recall(from.Slot)
			if !held.IsSet() || !s.canBeSameAs(from) {
				continue
			}
			rank := 1 + held.Turn()
			switch {
			case from == s: // The slot's own earlier value is the last resort.
				rank = 1
			case isNamed: // This outranks any turn.
				rank += t.State.Turn() + 1
			}
			if rank > best {
				source, best = from, rank
			}
		}
	}
	if source != nil {
		t.add(s.SameAs(source.Slot, likely))
	}
}

func (s *slot) canBeSameAs(other *slot) bool {
	isSibling := other != s && other.service == s.service
	return !isSibling && s.CanCopy(other.Slot) && s.isLike(other)
}

func (s *slot) isLike(other *slot) bool {
	return s.Name == other.Name ||
		s.carriesFrom(other) ||
		s.plays(lang.Party) && other.plays(lang.Party) ||
		s.Type == other.Type && (s.Type == runtime.TypeDate || s.Type == runtime.TypeTime)
}

func (s *slot) carriesFrom(other *slot) bool { return slices.Contains(s.CarryFrom, other.Key()) }

// readThere reads "a taxi there" as the place that the last service was about.
func (t *turn) readThere() {
	for i := range t.words {
		if !t.is(i, words.There) || t.topics[i] == nil || t.isBesideAuxiliary(i) {
			continue
		}
		role := lang.Destination
		if t.has(i-1, words.From) {
			role = lang.Origin
		}
		for _, s := range t.topics[i].slots {
			if !s.plays(role) || !s.isInput || t.isSettled(s.Slot) || t.holds(s) {
				continue
			}
			if from := t.lastPlace(s); from != nil {
				t.add(s.SameAs(from, likely))
			}
		}
	}
}

// isBesideAuxiliary reads "is there" and "there is", which point to no place.
func (t *turn) isBesideAuxiliary(i int) bool {
	return t.is(i-1, words.Auxiliary) || t.is(i+1, words.Auxiliary) && t.inOneClause(i, i+1)
}

// lastPlace returns the latest of the slots that "there" can mean for a slot, or nil.
func (t *turn) lastPlace(s *slot) (place *runtime.Slot) {
	latest := -1
	for _, from := range t.schema.Slots() {
		if other := t.slots[from]; other == nil || !s.takesPlaceFrom(other) {
			continue
		}
		if held := t.State.Latest(from); held.IsSet() && held.Turn() > latest {
			place, latest = from, held.Turn()
		}
	}
	if place != nil && t.State.Latest(place) != t.State.Recall(place) { // Only carry_from can read such a value.
		return nil
	}
	return place
}

// takesPlaceFrom reports whether a slot carries values from another. One that carries from none
// takes the name of another service's result, unless it lists many places of a different kind.
func (s *slot) takesPlaceFrom(from *slot) bool {
	if len(s.CarryFrom) > 0 {
		return s.carriesFrom(from)
	}
	return s.isText() &&
		from.isResultName() &&
		from.service != s.service &&
		(!s.listsMany() || slices.Contains(from.borrowers, s))
}
