package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// readCancels ends the intents that the user gives up, and returns the services in which nothing may start.
func (t *turn) readCancels() (dropped []*service) {
	for i := range t.words {
		continuesPhrase := t.is(i-1, words.Cancel) && t.inOneClause(i-1, i)
		if !t.isCancel(i) || continuesPhrase || words.IsNegated(t.words, i) || t.isSupposed(i) {
			continue
		}
		object := t.objectOf(i)
		targets, isOutright := t.targetsOf(object)
		for _, aim := range targets {
			if slices.Contains(dropped, aim.service) || t.isCorrection(aim.service, object, isOutright) {
				continue
			}
			dropped = append(dropped, aim.service)
			t.cancel(aim, isOutright, isOutright && t.describesEarlierBooking(aim.service, object))
		}
		if isOutright {
			t.take(t.withObjectBefore(object)) // "The transfer" then starts nothing.
		}
	}
	return dropped
}

// isCancel reports whether a word gives something up. A service that can cancel something has an intent with that word.
func (t *turn) isCancel(i int) bool {
	dismisses := t.has(i, words.Dismiss) && t.opensPhrase(i) && t.is(i+1, words.Definite) // "Forget the taxi."
	return (t.is(i, words.Cancel) || dismisses && t.namedIn(t.objectOf(i)) != nil) &&
		!t.taken[i] &&
		!t.anyHit(func(h hit) bool { return h.contains(wordAt(i)) && len(h.intents) > 0 && t.is(h.start, words.Cancel) })
}

func (t *turn) cancel(aim target, isOutright, keepsValues bool) {
	if !keepsValues {
		t.withdrawValues(aim.Service) // They only said which booking is meant, or why it isn't wanted.
	}
	current := t.State.Intent(aim.Service)
	switch {
	case current == nil, aim.intent != nil && aim.intent != current:
	case isOutright:
		t.add(current.Cancel(sure))
	case !t.question.offersIntent:
		t.add(current.Cancel(likely))
	}
}

// describesEarlierBooking reads "cancel my table for Friday" while the one under way has no values yet.
// The bot knows of no such booking, so the values are all that it has to go by.
func (t *turn) describesEarlierBooking(s *service, object span) bool {
	current := t.State.Intent(s.Service)
	if current == nil || !current.Transactional || isCalledAtOnce(current) || slices.ContainsFunc(s.slots, t.holds) {
		return false
	}
	return t.isTaken(object) || slices.ContainsFunc(s.slots, func(slot *slot) bool { return slot.isPersonName() && t.isGiven(slot) })
}

func (t *turn) withdrawValues(s *runtime.Service) {
	isOfService := func(slot *runtime.Slot) bool { return slot != nil && slot.Service() == s }
	t.withdrawIf(func(h runtime.Hypothesis) bool { return isOfService(h.Slot()) && h.Kind() != runtime.UserRequest })
}

// isSupposed reads "what if I cancel?", "one that I can cancel" and "can I cancel later?"
func (t *turn) isSupposed(i int) bool {
	isAbility := t.has(i-2, words.Speaker) && t.has(i-1, words.Polite) && t.is(i-3, words.Subject|words.But)
	isPutOff := t.is(i, words.Questioned) && t.anyHas(span{i, t.clause(i).end}, words.Comparative)
	return t.anyIs(t.clauseBefore(i), words.Wh|words.Whether|words.Suggest) || isAbility || isPutOff
}

// isCorrection tells "never mind, make it Friday" from "cancel the booking for Friday".
func (t *turn) isCorrection(s *service, object span, isOutright bool) bool {
	changes := t.anyFound(func(h runtime.Hypothesis) bool {
		if h.Slot() == nil || h.Slot().Service() != s.Service {
			return false
		}
		list, _ := h.Slot().Place()
		isEdit := list != nil || h.Slot().MaxItems > 0
		return isEdit || h.Kind() == runtime.UserInform && (t.isChange(h) || h.Slot().Type == runtime.TypeBool)
	})
	if !changes {
		return false
	}
	for i := range t.words {
		isWish := t.isWishVerb(i) || t.is(i, words.Amend)
		if isWish && i >= object.end && t.topics[i] == s && !words.IsNegated(t.words, i) {
			return true
		}
	}
	// A read-back will ask whether a stray value was meant. Without one, the user's word stands.
	current := t.State.Intent(s.Service)
	isReadBackFirst := current == nil || !isCalledAtOnce(current) || len(t.edits) > 0
	return !isOutright && isReadBackFirst
}
