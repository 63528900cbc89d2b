package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// The points that make a service the topic of a part of the utterance.
const (
	forNaming       = 4.0 // "a hotel"
	forRecalling    = 2.0 // "the hotel"
	forFilling      = 1.7 // each value that it has a slot for
	forNamingResult = 2.0 // more, if that is the name of one of its results
	forContinuing   = 1.5
	forAsking       = 1.0 // more, if the bot asked about it
	forBringingUp   = 1.2 // the caller says that the turn has it, and the last one didn't
	forPossible     = 0.2 // enough where nothing else is the topic
)

// findTopics settles which service each word is about.
func (t *turn) findTopics() {
	var topic *service
	if focus := t.State.Focus(); focus != nil {
		topic = t.services[slices.Index(t.schema.Services(), focus)]
	}
	for start := 0; start < len(t.words); {
		part := t.partAt(start)
		if topic != nil || !t.isNamedOnlyAfter(part) {
			topic = t.topicOf(part, topic)
		}
		for range part.size() {
			t.topics = append(t.topics, topic)
		}
		start = part.end
	}
	// Words with no topic take the next one: "For Friday. A hotel, I mean."
	for i := len(t.topics) - 1; i > 0; i-- {
		if t.topics[i-1] == nil {
			t.topics[i-1] = t.topics[i]
		}
	}
}

// partAt returns the rest of a sentence, up to a clause that names a second service.
func (t *turn) partAt(start int) span {
	part := span{start, t.sentence(start).end}
	var previous *hit
	for i := range t.hits {
		h := &t.hits[i]
		if !part.contains(h.span) || !t.namesTopic(h) {
			continue
		}
		if previous == nil || previous.names(h.services[0]) {
			previous = h
			continue
		}
		for j := h.start; j >= previous.end; j-- {
			if t.is(j, words.And|words.But) || !t.inOneClause(j-1, j) {
				return span{start, j}
			}
		}
	}
	return part
}

// isNamedOnlyAfter reports whether the first service to be named comes after a part.
func (t *turn) isNamedOnlyAfter(part span) bool {
	for i := range t.hits {
		if h := &t.hits[i]; t.namesTopic(h) {
			return h.start >= part.end
		}
	}
	return false
}

func (t *turn) namesTopic(h *hit) bool {
	return slices.ContainsFunc(h.services, t.inScope) && t.namingPoints(h) > 0
}

// namingPoints returns the points for a phrase that names a service.
func (t *turn) namingPoints(h *hit) float32 {
	isPartOfValue := t.anyMention(func(m mention) bool {
		return m.kind == known && m.contains(h.span) && m.size() > h.size()
	})
	switch {
	case isPartOfValue, t.refersToPlace(h.span):
		return 0
	case t.is(h.start-1, words.Definite):
		return forRecalling
	default:
		return forNaming
	}
}

func (t *turn) topicOf(part span, previous *service) (topic *service) {
	var best float32
	for _, s := range t.services {
		if !t.inScope(s) {
			continue
		}
		if points := t.topicPoints(part, s, previous); points > best {
			topic, best = s, points
		}
	}
	return topic
}

func (t *turn) topicPoints(part span, s, previous *service) float32 {
	points := t.phrasePoints(part, s)
	if t.ordered == s && slices.ContainsFunc(t.groups, func(g *group) bool { return part.overlaps(g.span) }) {
		points += forNaming
	}
	var last *mention // A mention counts once, however many slots it may fill.
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.slot.service != s || c.mention == last || !c.isValueIn(part) {
			continue
		}
		last = c.mention
		points += forFilling
		if t.namesResult(c) {
			points += forNamingResult
		}
	}
	if last != nil && slices.ContainsFunc(s.Intents, t.interrupts) {
		points += forAsking // An intent with a value of its own outweighs the bot's question.
	}
	isListed := len(t.Services) > 0 // by the caller, since the service is in scope
	isLeftBehind := len(t.Services) > 1 && t.hasFocus(s)
	switch {
	case s == previous && slices.ContainsFunc(s.slots, t.wasAsked):
		points += forContinuing + forAsking
	case s == previous && !isLeftBehind:
		points += forContinuing
	case isListed && !t.hasFocus(s):
		points += forBringingUp
	case isListed, len(t.services) == 1, points > 0 && t.isActive(s):
		points += forPossible
	}
	return points
}

// phrasePoints returns the points for a service's best name in a part, and for its best cue of an intent or a result.
func (t *turn) phrasePoints(part span, s *service) float32 {
	var named, cued float32
	namesResultSlot := func(c cue) bool { return !c.slot.isInput && c.isStrong() }
	for i := range t.hits {
		h := &t.hits[i]
		if !part.contains(h.span) {
			continue
		}
		if h.names(s) {
			lateness := float32(h.start-part.start) / mostWords // This breaks a tie for the earlier name.
			named = max(named, t.namingPoints(h)-lateness)
		}
		if slices.ContainsFunc(h.cuesOf(s), namesResultSlot) {
			cued = max(cued, forPossible)
		}
		for _, in := range h.intents {
			if in.Service() == s.Service && in.weight > weak {
				cued = max(cued, in.weight)
			}
		}
	}
	return named + cued
}

func (c *candidate) isValueIn(part span) bool {
	return c.points >= enough && c.kind != unknown && part.contains(c.span)
}

// namesResult reports whether a candidate is one of its service's own results, and is spoken of as that.
func (t *turn) namesResult(c *candidate) bool {
	return c.slot.isResultName() && c.kind == known && !c.isBorrowed && !t.isUsedAsPlace(c.span)
}

// isUsedAsPlace tells "from the Old Bell" from "about the Old Bell".
func (t *turn) isUsedAsPlace(s span) bool {
	const leads = words.Toward | words.And
	return t.is(s.start-1, leads) || t.is(s.start-1, words.Definite) && t.is(s.start-2, leads)
}
