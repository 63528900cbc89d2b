package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A target is what a cancel is aimed at.
type target struct {
	*service
	intent *runtime.Intent // It is nil for whichever is under way.
}

// objectOf returns a cancel and the words that say what it is of: "cancel the hotel and the taxi",
// but only the first two of "cancel it and book a taxi".
func (t *turn) objectOf(i int) span {
	object := wordAt(i)
	for ; t.inOneClause(i, object.end); object.end++ {
		next := object.end
		isLink := t.is(next, words.And|words.But)
		leadsToName := t.is(next+1, words.Definite) || t.anyHit(func(h hit) bool {
			return h.start == next+1 && len(h.services) > 0
		})
		if isLink && !leadsToName || t.isWishVerb(next) {
			break
		}
	}
	return object
}

// withObjectBefore extends a cancel to the "das Taxi" of "das Taxi stornieren".
func (t *turn) withObjectBefore(object span) span {
	for t.language.Words.VerbsComeLast && t.inOneClause(object.start-1, object.start) {
		isLink := t.is(object.start-1, words.And) && !t.anyHit(func(h hit) bool { return h.end == object.start-1 && len(h.services) > 0 })
		if isLink || t.is(object.start-1, words.But|words.Not) {
			break
		}
		object.start--
	}
	return object
}

// isWishVerb tells "book a taxi" from "the booking" and "the taxi booking".
func (t *turn) isWishVerb(i int) bool {
	const lead = words.Cancel | words.And | words.But | words.Want | words.Subject
	isVerb := !t.inOneClause(i-1, i) || t.is(i-1, lead) && !t.is(i-1, words.Definite) || t.is(i-1, words.Common)
	isNoun := t.has(i-1, words.Whole) || t.is(i-1, words.Cancel) && t.endsClause(i)
	return t.is(i, words.Want|words.Suggest) || t.is(i, words.Transact|words.Search) && isVerb && !isNoun
}

// targetsOf returns what a cancel is of, and whether the user said so.
func (t *turn) targetsOf(object span) (targets []target, isOutright bool) {
	meant := t.withObjectBefore(object)
	for i := object.start; i < object.end; i++ {
		if t.is(i, words.Not|words.But) { // "everything but the taxi"
			meant.end = i
			break
		}
	}
	targets = t.namedIn(meant)
	if t.is(meant.start-1, words.Not) && t.anyHas(t.clauseBefore(meant.start), words.Whole) { // "alles außer dem Taxi stornieren"
		object, meant, targets = span{meant.start, object.end}, t.clauseBefore(meant.start), nil
	}
	if targets != nil {
		return targets, true
	}
	if t.speaksOfEverything(meant) {
		spared := t.namedIn(span{meant.end, object.end})
		for _, s := range t.services {
			isSpared := slices.ContainsFunc(spared, func(aim target) bool { return aim.service == s })
			if t.inScope(s) && t.isActive(s) && !isSpared {
				targets = append(targets, target{service: s})
			}
		}
		return targets, true
	}
	if s := t.onlyTransactionIn(meant); s != nil {
		return []target{{service: s}}, true
	}
	before := t.sentenceBefore(object.start)
	if named := t.namedIn(before); len(named) == 1 && t.endsClause(object.start-1) { // "The transfer, cancel it."
		return named, true
	}
	if s := t.topicOfCancel(object); s != nil {
		targets = []target{{service: s}}
	}
	return targets, t.anyIs(meant, words.Transact)
}

// topicOfCancel returns the service of a bare "cancel it", which a service that is named later can't be.
func (t *turn) topicOfCancel(object span) *service {
	hasValue := t.isTaken(span{0, object.end})
	for _, s := range t.services {
		if t.hasFocus(s) && t.inScope(s) && !hasValue && t.sentence(object.start).end > object.end {
			return s
		}
	}
	return t.topics[object.start]
}

func (t *turn) speaksOfEverything(s span) bool {
	for i := s.start; i < s.end; i++ {
		if t.has(i, words.Whole) && !t.is(i, words.Closing) {
			return !t.isTaken(s) // "All the olives" are values.
		}
	}
	return false
}

// namedIn returns the services and the intents that some words name, but not the hotel of "the taxi to the hotel".
func (t *turn) namedIn(s span) (targets []target) {
	for _, h := range t.hits {
		isPlace := t.is(h.start-1, words.Toward) || t.is(h.start-1, words.Definite) && t.is(h.start-2, words.Toward)
		if !s.contains(h.span) || isPlace || t.is(h.start, words.Cancel) {
			continue
		}
		var named []target
		for _, service := range t.services {
			if aim, ok := t.targetIn(service, h); ok {
				named = append(named, aim)
			}
		}
		// A word that several services have means the one under way, or the one that was spoken of last.
		for _, isLikelier := range []func(*service) bool{t.isActive, t.hasFocus} {
			if slices.ContainsFunc(named, func(aim target) bool { return isLikelier(aim.service) }) {
				named = slices.DeleteFunc(named, func(aim target) bool { return !isLikelier(aim.service) })
			}
		}
		targets = append(targets, named...)
	}
	return targets
}

func (t *turn) targetIn(s *service, h hit) (aim target, ok bool) {
	if !t.inScope(s) {
		return aim, false
	}
	if h.names(s) {
		return target{service: s}, true
	}
	current := t.State.Intent(s.Service)
	for _, c := range h.intents {
		switch {
		case c.Service() != s.Service:
		case c.Intent == current:
			return target{s, current}, true
		case c.weight > weak && (current == nil || current.Transactional == c.Transactional):
			aim, ok = target{s, c.Intent}, true
		}
	}
	return aim, ok
}

// onlyTransactionIn reads "the booking" when just one of the intents under way has "book" in its name.
// A value that was read beside it says more, so there must be none.
func (t *turn) onlyTransactionIn(object span) (only *service) {
	for _, s := range t.services {
		current := t.State.Intent(s.Service)
		if current == nil || !t.inScope(s) || t.isTaken(object) {
			continue
		}
		isNamed := t.hasVerbOf(object, current)
		switch {
		case isNamed && only != nil:
			return nil
		case isNamed:
			only = s
		}
	}
	return only
}
