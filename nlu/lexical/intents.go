package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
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
			t.startAimedIntent(s)
		}
	}
}

// startAimedIntent starts the intent that the model has chosen for a service, if there is any sign of it.
func (t *turn) startAimedIntent(s *service) {
	isBroughtUp := t.ordered == s || slices.ContainsFunc(s.slots, t.isGiven)
	for i := range t.aims {
		a := &t.aims[i]
		if a.service != s {
			continue
		}
		if a.intent != nil && t.hasSignOf(a) {
			t.add(a.intent.Start(confidence(a.chance)))
			return
		}
		isBroughtUp = isBroughtUp || t.bringsUp(a.part, s)
	}
	if isBroughtUp && !t.isActive(s) && len(s.Intents) > 0 {
		t.add(t.likeliestIntent(s).Start(likely))
	}
}

// bringsUp tells "a taxi" from "thanks for the taxi".
func (t *turn) bringsUp(part span, s *service) bool {
	return t.anyHit(func(h hit) bool {
		if !h.names(s) || !part.contains(h.span) || t.anyIs(t.clause(h.start), words.Closing|words.Not) {
			return false
		}
		return t.naming(&h) == newName || t.naming(&h) == recalledName && !t.hasFocus(s)
	})
}

// hasSignOf keeps small talk from starting an intent, and an answer from leaving one. The data sets hardly have either.
func (t *turn) hasSignOf(a *aim) bool {
	current := t.State.Intent(a.service.Service)
	isAnswer := slices.ContainsFunc(a.service.slots, t.wasAsked) || slices.ContainsFunc(a.service.slots, t.wasReadBack)
	goesOnToTransaction := current != nil && !current.Transactional && a.intent.Transactional
	weight := t.cueWeight(a.part, a.intent)
	switch {
	case current != nil && isAnswer && !goesOnToTransaction && !t.interrupts(a.intent):
		return false
	case weight > 0 || t.bringsUp(a.part, a.service) || t.hasVerb(a.part, words.Search|words.Transact):
		return true
	case a.intent != current && (t.ordered == a.service || slices.ContainsFunc(a.service.slots, t.isGiven)):
		return true
	default:
		return t.anyIs(a.part, asking) && a.chance >= likely && !a.intent.SkipConfirm
	}
}

// likeliestIntent returns the intent of a service that the model found likeliest, even if it didn't expect any to start.
func (t *turn) likeliestIntent(s *service) *runtime.Intent {
	for _, a := range t.aims {
		if a.service == s && a.runnerUp != nil {
			return a.runnerUp
		}
	}
	return s.defaultIntent()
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
// if it can be searched. The service has an intent.
func (s *service) defaultIntent() *runtime.Intent {
	for _, in := range s.Intents {
		if !in.Transactional {
			return in
		}
	}
	return s.Intents[0]
}
