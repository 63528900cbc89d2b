package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// The points that start an intent. A cue counts its weight.
const (
	forTransact = 0.9
	forSearch   = 0.7
	forOwnSlot  = 0.7 // a value for a slot that the current intent doesn't take

	// An intent needs more than this, which lies between a weak cue and any other sign.
	tooFewToStart = 0.55
)

func (t *turn) readIntents() {
	if t.readInterruptions() {
		return
	}
	dropped := t.readCancels()
	for _, s := range t.services {
		if !slices.Contains(t.topics, s) || slices.Contains(dropped, s) {
			continue
		}
		switch current := t.State.Intent(s.Service); {
		case t.declines(s):
			if current != nil && !t.question.offersIntent {
				t.add(current.Cancel(likely))
			}
		case current != nil && t.retries(s):
			t.add(current.Start(likely))
		default:
			t.startBestIntent(s, current)
		}
	}
}

func (t *turn) startBestIntent(s *service, current *runtime.Intent) {
	best, most := t.defaultIntent(s), float32(tooFewToStart)
	for _, in := range s.Intents {
		if points := t.intentPoints(s, in, current); points > most {
			best, most = in, points
		}
	}
	if best == nil {
		return
	}
	// An answer to the bot's question stays within its intent, unless it goes on from a search to a transaction, or interrupts.
	isAnswer := slices.ContainsFunc(s.slots, t.wasAsked) || slices.ContainsFunc(s.slots, t.wasReadBack)
	if current == nil || !isAnswer || best.Transactional && !current.Transactional || t.interrupts(best) {
		const scale = 2 // from an intent's points to a value's
		t.add(best.Start(confidence(enough + scale*most)))
	}
}

// declines reads "I don't want a taxi", unless the user goes on to ask for something of the service.
func (t *turn) declines(s *service) (declined bool) {
	for _, h := range t.hits {
		if !h.names(s) || t.isTaken(h.span) {
			continue
		}
		isUnwanted := t.anyIs(t.clauseBefore(h.start).last(nearName), words.Want) && words.IsNegated(t.words, h.start)
		isQualified := t.has(h.end, words.With) && t.is(h.end, words.Common)
		if !isUnwanted || isQualified || t.offer != nil {
			return false
		}
		declined = true
	}
	return declined
}

func (t *turn) retries(s *service) bool {
	return t.says(words.Retry) && t.topics[0] == s && !t.hasSlotQuestion()
}

// defaultIntent returns what a user wants who brings up a service: to search it
// if it can be searched.
func (t *turn) defaultIntent(s *service) *runtime.Intent {
	if len(s.Intents) == 0 || t.isActive(s) || !t.bringsUp(s) {
		return nil
	}
	for _, in := range s.Intents {
		if !in.Transactional {
			return in
		}
	}
	return s.Intents[0]
}

// bringsUp reports whether the turn names a service or gives it a value, or the caller says that it turns to it.
func (t *turn) bringsUp(s *service) bool {
	isNamed := t.anyHit(func(h hit) bool {
		if !h.names(s) || t.anyIs(t.clause(h.start), words.Closing|words.Not) {
			return false
		}
		points := t.namingPoints(&h)
		return points == forNaming || points == forRecalling && !t.hasFocus(s)
	})
	isNew := !t.hasFocus(s) && slices.Contains(t.Services, s.Service)
	return isNamed || isNew || t.ordered == s || slices.ContainsFunc(s.slots, t.isGiven)
}

func (t *turn) intentPoints(s *service, in, current *runtime.Intent) float32 {
	points := t.verbPoints(s, in) + t.intentCuePoints(s, in)
	for _, key := range in.Slots() {
		if slot := t.slots[key]; t.isGiven(slot) && !slot.isResultName() && pointsTo(key, in, current) {
			return points + forOwnSlot
		}
	}
	return points
}

// pointsTo reports whether a value for one of an intent's slots is a sign of that intent:
// the current one doesn't take the slot, or if there is none, no other does.
func pointsTo(slot *runtime.Slot, in, current *runtime.Intent) bool {
	if current != nil {
		return !takes(current, slot)
	}
	return !slices.ContainsFunc(in.Service().Intents, func(other *runtime.Intent) bool {
		return other != in && takes(other, slot)
	})
}

// verbPoints returns the points for a word such as "find" or "book". After "the" or "my", it is a noun.
func (t *turn) verbPoints(s *service, in *runtime.Intent) float32 {
	class, points := words.Search, float32(forSearch)
	if in.Transactional {
		class, points = words.Transact, forTransact
	}
	for i := range t.words {
		if t.is(i, class) && !t.is(i-1, words.Definite) && t.isWishOf(s, i) {
			return points
		}
	}
	return 0
}

// intentCuePoints adds up an intent's cues. Of any two, the weaker counts half.
func (t *turn) intentCuePoints(s *service, in *runtime.Intent) (points float32) {
	for _, h := range t.hits {
		for _, c := range h.intents {
			if c.Intent == in && t.isWishOf(s, h.start) {
				points = max(points, c.weight+forWord*float32(h.size()-1)) + min(points, c.weight)/2
			}
		}
	}
	return points
}

// isWishOf reports whether a word can say what the user wants of a service.
func (t *turn) isWishOf(s *service, i int) bool {
	return t.topics[i] == s &&
		!t.taken[i] &&
		!words.IsNegated(t.words, i) &&
		!t.anyIs(t.clause(i), words.Closing|words.No)
}
