package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A candidate is a slot that a mention may fill.
type candidate struct {
	*mention
	slot       *slot
	value      runtime.Value // if known
	score      float32
	isBorrowed bool // another slot lists the value
	cued       bool // a cue stands next to the mention
}

// The points of evidence. A mention fills a slot if they add up to enough.
const (
	enough = 2.5

	forKnown    = 3.0
	forBorrowed = 2.2
	forTyped    = 3.0
	forProper   = 0.5
	forCode     = 2.1 // for a slot of identifiers; enough with its name nearby
	forEveryday = 0.3
	forNumber   = 0.5
	forUnknown  = 0.0

	forNeighbour = 3.0 // a cue next to the mention, times its weight
	forEarlier   = 3.2 // likewise, a cue before it in the sentence
	forName      = 1.5 // likewise, the slot's name nearby
	forLongName  = 1.8 // several capitals, for the slot that names a result
	forWord      = 0.3 // of a cue, after its first

	forAsked     = 2.2
	forReadBack  = 1.2
	forCorrected = 2.2 // "not 3, 4"
	forIntent    = 0.4
	forUnset     = 0.3
	forHeld      = 0.6

	againstJourney = 0.9 // a town that is named needn't be where one leaves from
	againstNoun    = 1.5 // the 3 of "3 dogs" counts dogs
	againstListed  = 1.5 // a slot with many known values seldom gets another
	againstPart    = 1.0 // the Rose of "Rose Garden Inn"
	againstUnasked = 0.7 // the bot asked for another slot of the type
	manyValues     = 10
)

func (t *turn) weighMentions() {
	for i := range t.mentions {
		m := &t.mentions[i]
		if m.kind == known {
			t.weighKnown(m)
			continue
		}
		for _, service := range t.services {
			if !t.inScope(service) {
				continue
			}
			for _, s := range service.slots {
				if points, ok := t.fit(m, s); ok {
					t.weigh(candidate{mention: m, slot: s, score: points})
				}
			}
		}
	}
}

func (t *turn) weighKnown(m *mention) {
	points, first := float32(forKnown), len(t.candidates)
	if isIdiom := m.size() > 1 && m.values[0].slot.Type != runtime.TypeText; t.isEveryday(m.span) && !isIdiom || t.namesService(m) {
		points = forEveryday
	} else if m.isTypo {
		points = forBorrowed
	}
	points += forWord * float32(min(m.size()-1, 3))
	if slices.ContainsFunc(t.mentions, func(name mention) bool { return name.kind == proper && name.contains(m.span) }) {
		points -= againstPart
	}
	for _, v := range m.values {
		t.weigh(candidate{mention: m, slot: v.slot, value: v.Value, score: points})
	}
	for _, v := range m.values {
		for _, s := range v.slot.borrowers {
			if t.inScope(s.service) && !slices.ContainsFunc(t.candidates[first:], func(c candidate) bool { return c.slot == s }) {
				borrowed, _ := s.Decode(v.Text()) // a text slot takes any text
				t.weigh(candidate{mention: m, slot: s, value: borrowed, isBorrowed: true, score: points - (forKnown - forBorrowed)})
			}
		}
	}
}

// namesService reports whether a value is also its service's name, as the type "hotel" is.
func (t *turn) namesService(m *mention) bool {
	return slices.ContainsFunc(m.values, func(v value) bool { return strings.EqualFold(v.Text(), v.slot.service.Name) })
}

// fit returns the points that a mention has for a slot by its kind alone.
func (t *turn) fit(m *mention, s *slot) (points float32, ok bool) {
	switch m.kind {
	case typed:
		return forTyped, s.Type == m.typ
	case number:
		return forNumber, (isNumeric(s.Type) || s.Type == runtime.TypeMoney) && !t.is(m.start, words.Idiom)
	case code:
		if s.role&identifier != 0 {
			return forCode, true
		}
		return forProper, s.Type == runtime.TypeText && s.known == 0
	case reference:
		return forProper + forWord, s.Type == runtime.TypeText && s.role&(origin|destination) != 0 && s.service != m.service
	case proper:
		if s.role&identifier != 0 {
			return 0, false
		}
		points = forProper + forWord*float32(min(m.size()-1, 3))
		if s == s.service.name && m.size() > 1 {
			points += forLongName
		}
		return points, s.Type == runtime.TypeText || s.Type == runtime.TypeEnum && s.role != 0
	default:
		if s.known >= manyValues {
			return forUnknown - againstListed, s.Type == runtime.TypeText
		}
		return forUnknown, s.Type == runtime.TypeText && s.role&identifier == 0
	}
}

func (t *turn) weigh(c candidate) {
	s := c.slot
	if !t.inScope(s.service) || !s.isInput && !t.wasAsked(s) {
		return
	}
	if c.kind >= code && t.isIntroducedForAnother(s, c.span) {
		return
	}
	var before, after, nearby float32
	for i := range t.hits {
		h := &t.hits[i]
		if max(h.start-c.end, c.start-h.end) > reach {
			continue
		}
		for _, cue := range h.cuesOf(s.service) {
			if cue.slot != s || h.overlaps(c.span) && (c.kind != typed || h.start >= c.start) {
				continue
			}
			points := t.cuePoints(h, cue, c.span)
			if c.kind == typed && cue.place == words.Before && h.size() == 1 && t.is(h.start, words.Everyday) && !t.is(h.start, words.Toward) {
				points /= 2 // "for" says little about a date
			}
			place := cue.place
			if t.introduces(h, cue, c.span) {
				place, points = words.Before, forNeighbour*cue.weight
			}
			switch place {
			case words.Before:
				before = max(before, points)
			case words.After:
				after = max(after, points)
			default:
				nearby = max(nearby, points)
			}
		}
	}
	c.cued = before+after > 0
	if c.kind >= proper && !c.cued || c.kind == unknown {
		nearby = 0
	}
	c.score += max(before, after) + min(before, after)/2 + nearby + t.expectation(&c)
	if c.kind == number && after == 0 && t.inOneClause(c.start, c.end) && !t.is(c.end, words.Everyday|words.Digits) {
		c.score -= againstNoun
	}
	if c.kind == number && after == 0 && t.words[c.start].Text == "one" && c.size() == 1 && c.start > 0 && !t.is(c.start-1, words.Filler|words.Common|words.Want|words.Amend) {
		c.score -= againstNoun // "a cheap one"
	}
	if c.kind == number && after > 0 { // what is counted says more than "for" does
		c.score += againstNoun
	}
	if s.role&(origin|destination) != 0 && c.kind == known && t.rivals(s) {
		c.score -= againstJourney
	}
	if s.role&birth != 0 && !t.wasAsked(s) && before+nearby == 0 { // most dates are no birthday
		return
	}
	if c.score >= enough-forCorrected {
		t.candidates = append(t.candidates, c)
	}
}

// rivals reports whether a slot's service has both ends of a journey.
func (t *turn) rivals(s *slot) bool {
	return slices.ContainsFunc(s.service.slots, func(other *slot) bool { return other.isInput && other.role|s.role == origin|destination })
}

// expectation returns the points that the conversation so far gives.
func (t *turn) expectation(c *candidate) (points float32) {
	s := c.slot
	held, isSet := t.State.Slot(s.Slot).Get()
	switch {
	case t.wasAsked(s) && (c.kind != unknown || c.cued && s.known < manyValues):
		points += forAsked
	case t.question.change != nil && slices.Contains(t.question.change.Slots(), s.Slot) && c.kind < proper:
		points += forAsked
	case slices.Contains(t.confirming, s.Slot) && c.kind < proper:
		points += forReadBack
		if t.any(t.whole(), words.No|words.Amend) {
			points += forAsked - forReadBack
		}
	}
	if c.kind == typed && !t.wasAsked(s) && slices.ContainsFunc(t.asked, func(asked *runtime.Slot) bool { return asked.Type == s.Type }) {
		points -= againstUnasked
	}
	if !isSet && c.kind < proper {
		points += forUnset
	} else if isSet && held == c.value {
		points += forHeld
	}
	if in := t.State.Intent(s.Service()); in != nil && slices.Contains(in.Slots(), s.Slot) && c.kind < proper {
		points += forIntent
	}
	return points
}
