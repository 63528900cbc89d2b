package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// The points that make a service the topic of a part of the utterance.
const (
	forNaming      = 4.0 // "a hotel"
	forRecalling   = 2.0 // "the hotel"
	forFilling     = 1.7 // each value that it has a slot for
	forNamingVenue = 2.0 // more, if that is the name of one of its results
	forContinuing  = 1.5
	forAsking      = 1.0 // more, if the bot asked about it
	forBringingUp  = 1.2 // the caller says that the turn has it, and the last one didn't
	forActive      = 0.2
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
	for i := len(t.topics) - 2; i >= 0; i-- { // "For Friday. A hotel, I mean."
		if t.topics[i] == nil {
			t.topics[i] = t.topics[i+1]
		}
	}
}

// partAt returns the rest of a sentence, up to a clause that names a second service.
func (t *turn) partAt(start int) span {
	part := span{start, t.sentence(start).end}
	var first *hit
	for i := range t.hits {
		h := &t.hits[i]
		if !part.contains(h.span) || !slices.ContainsFunc(h.services, t.inScope) || t.naming(h) == 0 {
			continue
		}
		if first == nil || slices.Contains(first.services, h.services[0]) {
			first = h
			continue
		}
		for j := h.start; j > first.end-1; j-- {
			if t.is(j, words.And|words.But) || !t.inOneClause(j-1, j) {
				return span{start, j}
			}
		}
	}
	return part
}

func (t *turn) isNamedOnlyAfter(part span) bool {
	i := slices.IndexFunc(t.hits, func(h hit) bool { return slices.ContainsFunc(h.services, t.inScope) && t.naming(&h) > 0 })
	return i >= 0 && t.hits[i].start >= part.end
}

// naming returns the points for a phrase that names a service.
func (t *turn) naming(h *hit) float32 {
	isPartOfValue := slices.ContainsFunc(t.mentions, func(m mention) bool { return m.kind == known && m.contains(h.span) && m.size() > h.size() })
	switch {
	case isPartOfValue || t.isPlace(h.span):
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

func (t *turn) topicPoints(part span, s, previous *service) (points float32) {
	var named, intent float32
	for i := range t.hits {
		if h := &t.hits[i]; part.contains(h.span) {
			if slices.Contains(h.services, s) {
				named = max(named, t.naming(h)-float32(h.start-part.start)/mostWords)
			}
			if slices.ContainsFunc(h.cuesOf(s), func(c cue) bool { return !c.slot.isInput && c.weight > described }) {
				intent = max(intent, forActive) // enough where nothing else is the topic
			}
			for _, in := range h.intents {
				if in.Service() == s.Service && in.weight > described {
					intent = max(intent, in.weight)
				}
			}
		}
	}
	points = named + intent
	var last *mention
	for i := range t.candidates {
		if c := &t.candidates[i]; c.slot.service == s && c.mention != last && c.score >= enough && c.kind != unknown && part.contains(c.span) {
			if points, last = points+forFilling, c.mention; c.slot == s.name && c.kind == known && !c.isBorrowed && !t.isPlaceName(c.span) {
				points += forNamingVenue
			}
		}
	}
	switch {
	case s == previous && slices.ContainsFunc(s.slots, t.wasAsked):
		points += forContinuing + forAsking
	case s == previous && (len(t.Services) < 2 || s.Service != t.State.Focus()):
		points += forContinuing
	case len(t.Services) > 0 && s.Service != t.State.Focus():
		points += forBringingUp
	case len(t.Services) > 0 || len(t.services) == 1 || points > 0 && t.State.Intent(s.Service) != nil:
		points += forActive
	}
	return points
}

// isPlaceName tells "from the Old Bell" from "about the Old Bell".
func (t *turn) isPlaceName(s span) bool {
	return t.is(s.start-1, words.Toward|words.And) || t.is(s.start-1, words.Definite) && t.is(s.start-2, words.Toward|words.And)
}
