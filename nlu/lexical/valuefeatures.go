package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// A setting has the features of a mention's words and of those around it.
type setting struct {
	*mention
	sort feature // It tells a sure value, a number and unlisted words apart.
	kind feature // It is narrower.

	before, after token
	lead          feature // This is the last word before the mention that isn't an article or the like.
	context       []feature
	inside        []feature
}

var (
	wordBefore = linear.Named("before")
	wordAfter  = linear.Named("after")
	twoBefore  = linear.Named("two before")
	twoAfter   = linear.Named("two after")
	leadWord   = linear.Named("lead")
	wordEarly  = linear.Named("earlier")
	wordLate   = linear.Named("later")
	wordInside = linear.Named("inside")
	leftEdge   = linear.Named("left edge")
	rightEdge  = linear.Named("right edge")
)

func (t *turn) settingOf(m *mention) *setting {
	const earlierWords, laterWords, insideWords = 6, 3, 4
	s := &t.setting
	*s = setting{mention: m, context: s.context[:0], inside: s.inside[:0]}
	s.sort, s.kind = t.kindFeatures(m)
	s.before, s.after = t.tokenNear(m.start-1, m.start), t.tokenNear(m.end, m.end-1)
	lead := m.start - 1
	for t.inOneClause(lead, m.start) && t.is(lead, words.Filler) && !t.is(lead, words.Toward) {
		lead--
	}
	s.lead = t.tokenNear(lead, m.start).word
	s.context = append(s.context,
		wordBefore.And(s.before.word),
		wordAfter.And(s.after.word),
		leadWord.And(s.lead),
		twoBefore.And(t.tokenNear(lead-1, m.start).word).And(s.lead),
		twoAfter.And(s.after.word).And(t.tokenNear(m.end+1, m.end-1).word))
	sentence := t.sentence(m.start)
	for i := max(sentence.start, m.start-earlierWords); i < min(sentence.end, m.end+laterWords); i++ {
		switch {
		case t.is(i, words.Filler):
		case i < lead:
			s.context = append(s.context, wordEarly.And(t.tokens[i].word))
		case i > m.end:
			s.context = append(s.context, wordLate.And(t.tokens[i].word))
		}
	}
	for i := max(m.start, m.end-insideWords); i < m.end && m.kind != formatted; i++ {
		s.inside = append(s.inside, wordInside.And(t.ownWord(i)))
	}
	return s
}

// nearestContext is how many of a setting's context come first, and stand next to the mention.
const nearestContext = 3

func (t *turn) kindFeatures(m *mention) (sort, kind feature) {
	switch {
	case m.kind == known && (t.isEveryday(m.span) || m.namesService()):
		return linear.Named("sure"), linear.Named("known, but everyday")
	case m.kind == known && m.values[0].slot.isText():
		return linear.Named("sure"), linear.Named("known text")
	case m.kind == known:
		return linear.Named("sure"), linear.Named("known")
	case m.kind == formatted, m.kind == code && !t.takesFreeText(): // No data set has these, which are as sure as a known value.
		return linear.Named("sure"), linear.Named("known")
	case m.kind == typed:
		return linear.Named("sure"), linear.Named(m.typ.String())
	case m.kind == number:
		return linear.Named("number"), linear.Named("number").And(pattern(t.has(m.start, words.PronounNumber)))
	case m.kind == reference:
		return linear.Named("reference"), linear.Named("reference")
	default:
		return linear.Named("unlisted"), linear.Named("unlisted").And(pattern(m.kind != unknown))
	}
}

// namesService reports whether a value is also its service's name, as the type "hotel" is.
func (m *mention) namesService() bool {
	return slices.ContainsFunc(m.values, func(v value) bool { return strings.EqualFold(v.Text(), v.slot.service.Name) })
}

// describeMention adds the features of the option that a mention fills no slot.
func (t *turn) describeMention(d *linear.Decision, s *setting) {
	const longest = 6
	none := linear.Named("no slot")
	sort, kind := none.And(s.sort), none.And(s.kind)
	first, last := t.tokens[s.start], t.tokens[s.end-1]
	d.Add(kind)
	d.Add(kind.And(upTo(longest, s.size())))
	addEach(d, sort, s.context)
	addEach(d, kind, s.context[:nearestContext])
	addEach(d, sort, s.inside)
	d.Add(sort.And(leftEdge).And(s.before.shape).And(first.shape))
	d.Add(sort.And(rightEdge).And(last.shape).And(s.after.shape))
	d.Add(sort.And(leftEdge).And(t.ownWord(s.start)))
	d.Add(sort.And(rightEdge).And(t.ownWord(s.end - 1)))
	signs := signsFor{d, kind, sort}
	signs.add(s.isGuessed, "guessed")
	signs.add(s.isTypo, "typo")
	signs.add(s.span == t.whole(), "all")
	signs.add(t.is(s.start, words.Questioned), "in a question")
	signs.add(t.anyIs(t.clauseBefore(s.start), words.Wh), "after a question word")
	signs.add(t.allAre(s.span, words.Everyday), "everyday")
	signs.add(!t.inOneClause(s.start, s.end-1), "across clauses")
	signs.add(t.isBeforeNoun(s.span), "before a noun")
	signs.add(len(t.asked) > 0, "asked for anything")
	signs.add(t.lacksQuestions(), "the questions are unknown")
	signs.add(t.anyHit(func(h hit) bool { return s.overlaps(h.span) && len(h.services) > 0 }), "has a service's name")
	signs.add(t.anyHit(func(h hit) bool { return s.overlaps(h.span) && slices.ContainsFunc(h.cues, cue.isStrong) }), "has a cue")
	for i := range t.mentions {
		if other := &t.mentions[i]; other != s.mention && !other.isGuessed && other.overlaps(s.span) {
			_, otherKind := t.kindFeatures(other)
			d.Add(kind.And(otherKind).And(pattern(other.contains(s.span), s.contains(other.span))))
		}
	}
}

// isBeforeNoun reports whether the word after a number may be what it counts.
func (t *turn) isBeforeNoun(s span) bool {
	return t.inOneClause(s.start, s.end) && !t.is(s.end, words.Everyday|words.Digits)
}

// signsFor adds each sign twice, so that what is learned for a narrow kind of mention also serves a wider one.
type signsFor struct {
	*linear.Decision
	narrow, wide feature
}

func (s signsFor) add(holds bool, name string) {
	if holds {
		s.addFeature(linear.Named(name))
	}
}

func (s signsFor) addFeature(f feature) {
	s.Add(s.narrow.And(f))
	s.Add(s.wide.And(f))
}

// describeCandidate adds the features of the option that a mention fills one slot.
func (t *turn) describeCandidate(d *linear.Decision, s *setting, c *candidate) {
	signs := signsFor{d, s.kind, s.sort}
	t.describeSlot(signs, c)
	t.describeExpectation(signs, c)
	c.cues.describe(signs)
	signs.add(t.hasStemBefore(c.start, c.slot.nameWords), "a stem of its name leads up to it")
	signs.add(t.hasStemBefore(c.start, c.slot.descriptionWords), "a stem of its description leads up to it")

	// What a word means for a slot is learned for its type and role, and for each word of its name and description.
	sort := c.slot.sort.And(s.sort)
	d.Add(c.slot.sort.And(s.kind))
	addEach(d, sort, s.context)
	for _, word := range c.slot.nameWords {
		d.Add(word.And(s.kind))
		addEach(d, word, s.context)
		addEach(d, word, s.inside)
	}
	for _, word := range c.slot.descriptionWords {
		addEach(d, word, s.context[:nearestContext])
		addEach(d, word, s.inside)
	}
}

// hasStemBefore reads "directed by", for a slot that is called director.
func (t *turn) hasStemBefore(at int, stems []feature) bool {
	const near = 3 // words
	for i := max(0, at-near); i < at; i++ {
		if t.inOneClause(i, at) && !t.is(i, words.Everyday) && slices.Contains(stems, t.tokens[i].stem) {
			return true
		}
	}
	return false
}

func (t *turn) describeSlot(signs signsFor, c *candidate) {
	s := c.slot
	signs.add(c.isBorrowed, "borrowed")
	signs.add(s.isResultName(), "names results")
	signs.add(s.listed > 0 && s.isText(), "lists some")
	signs.add(s.listsMany() && s.isText(), "lists many")
	signs.add(s.alike == 1, "only one of its type")
	signs.add(s.plays(journeyEnds) && s.hasOtherEnd(), "an end of a journey")
	signs.add(c.kind == code && s.plays(lang.Identifier), "asked")
	if c.kind == number && c.cues.after == 0 && t.onlyAsked() != s { // Those are worth a question even so.
		signs.add(t.valueOf(c).Err != nil, "out of bounds")
	}
	// Of two dates, the first is likelier to be for the first slot of dates.
	if s.alike > 1 && c.kind.isSurelyValue() {
		isAlike := func(m mention) bool { return m.kind == c.kind && m.typ == c.typ }
		hasEarlier := t.anyMention(func(m mention) bool { return isAlike(m) && m.end <= c.start })
		hasLater := t.anyMention(func(m mention) bool { return isAlike(m) && m.start >= c.end })
		signs.addFeature(linear.Named("order").And(pattern(hasEarlier, hasLater, s.isFirstAlike)))
	}
}

// hasOtherEnd reports whether a slot's service has both ends of a journey.
func (s *slot) hasOtherEnd() bool {
	return slices.ContainsFunc(s.service.slots, func(other *slot) bool {
		return other.isInput && other.role|s.role == journeyEnds
	})
}

// describeExpectation adds what the conversation so far says for a candidate.
func (t *turn) describeExpectation(signs signsFor, c *candidate) {
	s := c.slot
	hasSameType := func(asked *runtime.Slot) bool { return asked.Type == s.Type }
	signs.add(t.wasAsked(s), "asked")
	signs.add(t.onlyAsked() == s, "asked alone")
	signs.add(t.wasAsked(s) && c.isCued, "asked and cued")
	signs.add(!t.wasAsked(s) && slices.ContainsFunc(t.asked, hasSameType), "asked for another of its type")
	signs.add(t.wasReadBack(s), "read back")
	signs.add(t.mayBeChanged(s), "may be changed")

	held, isSet := t.State.Slot(s.Slot).Get()
	signs.add(!isSet, "unset")
	signs.add(isSet && t.says(words.No|words.Amend|words.Other|words.Suggest), "held, and the user changes something")
	signs.add(isSet && held == c.value, "the held value")
	if c.kind == known {
		recalled, _ := t.State.Latest(s.Slot).Get()
		signs.add(recalled == c.value && !isSet, "the value that was told")
	}
	if in := t.State.Intent(s.Service()); in != nil {
		signs.add(takes(in, s.Slot), "the intent takes it")
		signs.add(!isSet && slices.Contains(in.RequiredSlots(), s.Slot), "the intent lacks it")
		signs.add(!takes(in, s.Slot), "the intent doesn't take it")
	}
}
