package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// The points that start an intent. A cue counts its weight.
const (
	enoughToStart = 0.7
	forTransact   = 0.9
	forSearch     = 0.7
	forOwnSlot    = 0.7 // a value for a slot that the current intent doesn't take
)

func (t *turn) readIntents() {
	for _, s := range t.services {
		if !slices.Contains(t.topics, s) {
			continue
		}
		current := t.State.Intent(s.Service)
		if t.cancels(s) || t.declines(s) {
			if current != nil && !t.question.offersIntent {
				t.add(current.Cancel(likely))
			}
			continue
		}
		if current != nil && t.retries(s) {
			t.add(current.Start(likely))
			continue
		}
		best, most := t.defaultIntent(s), float32(enoughToStart-forWord/2)
		for _, in := range s.Intents {
			if points := t.intentPoints(s, in, current); points > most {
				best, most = in, points
			}
		}
		isAnswer := slices.ContainsFunc(s.slots, func(s *slot) bool { return t.wasAsked(s) || slices.Contains(t.confirming, s.Slot) })
		if best != nil && (current == nil || !isAnswer || best.Transactional && !current.Transactional) {
			t.add(best.Start(confidence(enough + 2*most)))
		}
	}
}

// cancels reports whether the user gives up. A service that can cancel
// something has an intent with that word.
func (t *turn) cancels(s *service) bool {
	for i := range t.words {
		if t.is(i, words.Cancel) && t.topics[i] == s && !words.IsNegated(t.words, i) && !t.has(runtime.UserInform) &&
			!slices.ContainsFunc(t.hits, func(h hit) bool { return h.start == i && len(h.intents) > 0 }) {
			return true
		}
	}
	return false
}

// declines reads "I don't want a taxi", unless the user goes on to ask for something of the service.
func (t *turn) declines(s *service) (declined bool) {
	for _, h := range t.hits {
		if !slices.Contains(h.services, s) || slices.Contains(t.taken[h.start:h.end], true) {
			continue
		}
		before := span{max(t.clause(h.start).start, h.start-3), h.start}
		if !t.any(before, words.Want) || !words.IsNegated(t.words, h.start) || t.offer != nil || t.is(h.end, words.Common) && t.words[h.end].Text == "with" {
			return false
		}
		declined = true
	}
	return declined
}

func (t *turn) retries(s *service) bool {
	return slices.ContainsFunc(t.words, func(w words.Word) bool { return w.Is(words.Retry) }) && t.topics[0] == s && len(t.asked)+len(t.confirming) == 0
}

// defaultIntent returns what a user wants who brings up a service: to search it
// if it can be searched.
func (t *turn) defaultIntent(s *service) *runtime.Intent {
	isNamed := slices.ContainsFunc(t.hits, func(h hit) bool {
		return slices.Contains(h.services, s) && (t.naming(&h) > forRecalling || t.naming(&h) > 0 && s.Service != t.State.Focus()) && !t.any(t.clause(h.start), words.Closing|words.Not)
	})
	isNew := s.Service != t.State.Focus() && slices.Contains(t.Services, s.Service)
	if len(s.Intents) == 0 || t.State.Intent(s.Service) != nil || !isNamed && !isNew && !slices.ContainsFunc(s.slots, t.isGiven) {
		return nil
	}
	return s.Intents[max(0, slices.IndexFunc(s.Intents, func(in *runtime.Intent) bool { return !in.Transactional }))]
}

func (t *turn) isGiven(s *slot) bool {
	return slices.ContainsFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Slot() == s.Slot && (h.Kind() == runtime.UserInform || h.Kind() == runtime.UserSameAs)
	})
}

func (t *turn) intentPoints(s *service, in, current *runtime.Intent) (points float32) {
	counts := func(i int) bool {
		return t.topics[i] == s && !t.taken[i] && !words.IsNegated(t.words, i) && !t.any(t.clause(i), words.Closing|words.No)
	}
	var cues float32
	for _, h := range t.hits {
		for _, c := range h.intents {
			if c.Intent == in && counts(h.start) {
				cues = max(cues, c.weight+forWord*float32(h.size()-1)) + min(cues, c.weight)/2
			}
		}
	}
	class, verb := words.Search, float32(forSearch)
	if in.Transactional {
		class, verb = words.Transact, forTransact
	}
	for i := range t.words {
		if t.is(i, class) && !t.is(i-1, words.Definite) && counts(i) {
			points = verb
		}
	}
	for _, slot := range in.Slots() {
		isOwn := current != nil && !slices.Contains(current.Slots(), slot) ||
			current == nil && !slices.ContainsFunc(s.Intents, func(other *runtime.Intent) bool { return other != in && slices.Contains(other.Slots(), slot) })
		if isOwn && t.isGiven(t.slots[slot]) && t.slots[slot] != s.name {
			return points + cues + forOwnSlot
		}
	}
	return points + cues
}
