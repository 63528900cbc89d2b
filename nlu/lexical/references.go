package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// readSame reads "the same day". The source is the latest slot of another
// service that is called the same or linked, and of the service that the
// sentence names if it names one.
func (t *turn) readSame(s *slot, sentence span) {
	var source *slot
	var most int
	for _, service := range t.services {
		isNamed := slices.ContainsFunc(t.hits, func(h hit) bool { return sentence.contains(h.span) && slices.Contains(h.services, service) })
		for _, from := range service.slots {
			e := t.State.Recall(from.Slot)
			if !e.IsSet() || !s.CanCopy(from.Slot) || !s.isLike(from) || from != s && service == s.service {
				continue
			}
			points := 1 + e.Turn()
			switch {
			case from == s: // "the same day" as before
				points = 1
			case isNamed:
				points += t.State.Turn() + 1
			}
			if points > most {
				source, most = from, points
			}
		}
	}
	if source != nil {
		t.add(s.SameAs(source.Slot, likely))
	}
}

func (s *slot) isLike(other *slot) bool {
	return s.Name == other.Name || slices.Contains(s.CarryFrom, other.Key()) || s.role&other.role&party != 0 ||
		s.Type == other.Type && (s.Type == runtime.TypeDate || s.Type == runtime.TypeTime)
}

// readThere reads "a taxi there" as the place that the last service was about.
func (t *turn) readThere() {
	for i := range t.words {
		if !t.is(i, words.There) || t.topics[i] == nil || t.is(i-1, words.Auxiliary) || t.inOneClause(i, i+1) && t.is(i+1, words.Auxiliary) {
			continue
		}
		wanted := destination
		if i > 0 && t.words[i-1].Text == "from" {
			wanted = origin
		}
		for _, s := range t.topics[i].slots {
			if s.role&wanted == 0 || !s.isInput || t.isSettled(s.Slot) || t.State.Slot(s.Slot).IsSet() {
				continue
			}
			if from := t.lastPlace(s); from != nil {
				t.add(s.SameAs(from, likely))
			}
		}
	}
}

// lastPlace returns the latest source of a slot's links or, if it has none and
// lists few places, the latest name in another service.
func (t *turn) lastPlace(s *slot) (place *runtime.Slot) {
	latest := -1
	for _, from := range t.schema.Slots() {
		isName := len(s.CarryFrom) == 0 && s.Type == runtime.TypeText && t.slots[from] == t.slots[from].service.name &&
			from.Service() != s.Service() && (s.known < manyValues || slices.Contains(t.slots[from].borrowers, s))
		if !isName && !slices.Contains(s.CarryFrom, from.Key()) {
			continue
		}
		if e := t.State.Latest(from); e.IsSet() && e.Turn() > latest {
			place, latest = from, e.Turn()
		}
	}
	if place != nil && t.State.Latest(place) != t.State.Recall(place) { // only the link can read it
		return nil
	}
	return place
}
