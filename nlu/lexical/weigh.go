package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A candidate is a slot that a mention may fill.
type candidate struct {
	*mention
	slot       *slot
	value      runtime.Value // if known
	points     float32
	isBorrowed bool // another slot lists the value
	isCued     bool // a cue stands next to the mention
}

// The points of evidence. A mention fills a slot if they add up to enough.
const (
	enough = 2.5

	// These are for the kind of mention.
	forKnown    = 3.0
	forBorrowed = 2.2
	forTyped    = 3.0
	forProper   = 0.5
	forCode     = 2.1 // for a slot of identifiers; enough with its name nearby
	forEveryday = 0.3
	forNumber   = 0.5
	forUnknown  = 0.0

	// These are for the words around it.
	forNeighbour = 3.0 // a cue next to the mention, times its weight
	forEarlier   = 3.2 // likewise, a cue before it in the sentence
	forName      = 1.5 // likewise, the slot's name nearby
	forLongName  = 1.8 // several capitals, for the slot that names a result
	forWord      = 0.3 // each word of a cue or a value, after its first
	forCounting  = 1.5 // the slot's noun follows a number, which says more than "for" does

	// These are for the conversation so far.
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
)

func (t *turn) weighMentions() {
	for i := range t.mentions {
		m := &t.mentions[i]
		if m.kind == known {
			t.weighKnown(m)
			continue
		}
		for s := range t.inputs {
			if points, ok := t.kindPoints(m, s); ok {
				t.weigh(candidate{mention: m, slot: s, points: points})
			}
		}
	}
}

// weighKnown weighs a known value for the slots that list it, and then for those that borrow from them.
func (t *turn) weighKnown(m *mention) {
	points, first := t.knownPoints(m), len(t.candidates)
	for _, v := range m.values {
		t.weigh(candidate{mention: m, slot: v.slot, value: v.Value, points: points})
	}
	points -= forKnown - forBorrowed
	for _, v := range m.values {
		for _, s := range v.slot.borrowers {
			isForSlot := func(c candidate) bool { return c.slot == s }
			if t.inScope(s.service) && !slices.ContainsFunc(t.candidates[first:], isForSlot) {
				borrowed, _ := s.Decode(v.Text()) // A text slot takes any text.
				t.weigh(candidate{mention: m, slot: s, value: borrowed, isBorrowed: true, points: points})
			}
		}
	}
}

func (t *turn) knownPoints(m *mention) (points float32) {
	isIdiom := m.size() > 1 && !m.values[0].slot.isText() // "just me"
	switch {
	case t.isEveryday(m.span) && !isIdiom, m.namesService():
		points = forEveryday
	case m.isTypo:
		points = forBorrowed
	default:
		points = forKnown
	}
	points += m.lengthPoints()
	if t.anyMention(func(name mention) bool { return name.kind == proper && name.contains(m.span) }) {
		points -= againstPart
	}
	return points
}

// namesService reports whether a value is also its service's name, as the type "hotel" is.
func (m *mention) namesService() bool {
	return slices.ContainsFunc(m.values, func(v value) bool { return strings.EqualFold(v.Text(), v.slot.service.Name) })
}

// lengthPoints says that a longer mention is less likely to be chance.
func (m *mention) lengthPoints() float32 {
	const mostCounted = 3
	return forWord * float32(min(m.size()-1, mostCounted))
}

// kindPoints returns the points that a mention has for a slot by its kind alone, and whether the slot can take it.
func (t *turn) kindPoints(m *mention, s *slot) (points float32, ok bool) {
	// Only a name's edges are clear enough without its format's own reader.
	fitsFormat := !s.hasFormat() || m.kind == formatted || s.isPersonName() && m.kind.isUnlisted()
	if m.isRange != s.Range || !fitsFormat {
		return 0, false
	}
	switch m.kind {
	case formatted:
		r := t.readingOf(m, s)
		return forTyped, r != nil && !t.isReplaced(m, r)
	case typed:
		return forTyped, s.Type == m.typ
	case number:
		return forNumber, s.takesNumbers() && !t.is(m.start, words.Idiom)
	case code:
		if s.plays(lang.Identifier) {
			return forCode, true
		}
		return forProper, s.isText() && s.listed == 0
	case reference:
		return forProper + forWord, s.isText() && s.plays(journeyEnds) && s.service != m.service
	case proper:
		if s.plays(lang.Identifier) {
			return 0, false
		}
		points = forProper + m.lengthPoints()
		if s.isResultName() && m.size() > 1 {
			points += forLongName
		}
		return points, s.isText() || s.isEnum() && s.role != 0
	default:
		if s.listsMany() {
			return forUnknown - againstListed, s.isText()
		}
		return forUnknown, s.isText() && !s.plays(lang.Identifier)
	}
}

// weigh adds the points for a candidate's surroundings, and keeps it if it has a chance.
func (t *turn) weigh(c candidate) {
	s := c.slot
	if !t.inScope(s.service) || !t.mayBeGiven(s) {
		return
	}
	if !c.kind.isRecognised() && t.isIntroducedForAnother(s, c.span) || t.isChangedForAnother(&c) {
		return
	}
	before, after, nearby := t.bestCues(&c)
	c.isCued = before+after > 0
	if s.hasFormat() && c.kind.isUnlisted() && !c.isCued {
		return
	}
	if c.kind == unknown || !c.kind.isSurelyValue() && !c.isCued {
		nearby = 0
	}
	if s.plays(lang.Birth) && !t.wasAsked(s) && before+nearby == 0 { // Most dates are no birthday.
		return
	}
	// With a cue on each side, the weaker counts half.
	c.points += max(before, after) + min(before, after)/2 + nearby + t.expectation(&c)
	if c.kind == number && after > 0 {
		c.points += forCounting
	}
	if c.kind == number && after == 0 {
		if t.isBeforeNoun(c.span) {
			c.points -= againstNoun
		}
		if t.isPronoun(c.span) {
			c.points -= againstNoun
		}
	}
	if c.kind == known && s.plays(journeyEnds) && s.hasOtherEnd() {
		c.points -= againstJourney
	}
	if c.points >= enough-forCorrected { // A correction may yet make up the difference.
		t.candidates = append(t.candidates, c)
	}
}

// isBeforeNoun reports whether the word after a number may be what it counts.
func (t *turn) isBeforeNoun(s span) bool {
	return t.inOneClause(s.start, s.end) && !t.is(s.end, words.Everyday|words.Digits)
}

// isPronoun tells "a cheap one" from "for one".
func (t *turn) isPronoun(s span) bool {
	const leadsToNumber = words.Filler | words.Common | words.Want | words.Amend
	return s.size() == 1 && t.has(s.start, words.PronounNumber) && s.start > 0 && !t.is(s.start-1, leadsToNumber)
}

// hasOtherEnd reports whether a slot's service has both ends of a journey.
func (s *slot) hasOtherEnd() bool {
	return slices.ContainsFunc(s.service.slots, func(other *slot) bool {
		return other.isInput && other.role|s.role == journeyEnds
	})
}

// expectation returns the points that the conversation so far gives.
func (t *turn) expectation(c *candidate) float32 {
	points := t.questionPoints(c)
	s := c.slot
	hasSameType := func(asked *runtime.Slot) bool { return asked.Type == s.Type }
	if c.kind == typed && !t.wasAsked(s) && slices.ContainsFunc(t.asked, hasSameType) {
		points -= againstUnasked
	}
	switch held, isSet := t.State.Slot(s.Slot).Get(); {
	case !isSet && c.kind.isSurelyValue():
		points += forUnset
	case isSet && held == c.value:
		points += forHeld
	}
	if c.kind.isSurelyValue() && takes(t.State.Intent(s.Service()), s.Slot) {
		points += forIntent
	}
	return points
}

// questionPoints returns the points for answering what the bot has just said.
func (t *turn) questionPoints(c *candidate) float32 {
	s := c.slot
	switch {
	case t.wasAsked(s) && (c.kind != unknown || c.isCued && !s.listsMany()):
		return forAsked
	case !c.kind.isSurelyValue():
		return 0
	case t.mayBeChanged(s):
		return forAsked
	case t.wasReadBack(s):
		return forReadBack
	default:
		return 0
	}
}

// mayBeChanged reports whether the bot has asked what to change, or the user objects to a read-back of the slot.
func (t *turn) mayBeChanged(s *slot) bool {
	return takes(t.question.change, s.Slot) || t.wasReadBack(s) && t.says(words.No|words.Amend)
}
