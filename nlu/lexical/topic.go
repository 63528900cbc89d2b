package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// An aim is what one part of an utterance is about: a service, and perhaps an intent that it asks for.
type aim struct {
	part    span
	service *service        // It is nil if the part is about none.
	intent  *runtime.Intent // It is nil if the service goes on as it was.
	chance  float32

	runnerUp *runtime.Intent // It is the likeliest of the service's intents.
}

// findTopics settles which service each word is about, and which intents the user asks for.
func (t *turn) findTopics() {
	for start := 0; start < len(t.words); {
		part := t.partAt(start)
		w := t.chooseAim(part)
		t.aims = append(t.aims, w)
		for range part.size() {
			t.topics = append(t.topics, w.service)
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

// partAt returns the rest of the utterance, up to a clause that turns to a second service.
func (t *turn) partAt(start int) span {
	part := span{start, len(t.words)}
	var previous *hit
	for i := range t.hits {
		h := &t.hits[i]
		if !part.contains(h.span) {
			continue
		}
		switch before := (span{start, t.startOfWish(h.start)}); {
		case before.size() > 0 && t.leavesFocus(h) && (previous == nil || previous.names(t.focus())) && t.finishesFocus(before):
			return before
		case t.naming(h) == notNamed || !slices.ContainsFunc(h.services, t.inScope):
		case previous != nil && !slices.ContainsFunc(h.services, previous.names):
			if end := t.breakBetween(previous.end, h.start); end > start {
				return span{start, end}
			}
		case previous == nil && t.answersBefore(start, h):
			return span{start, t.breakBetween(start+1, h.start)}
		default:
			previous = h
		}
	}
	return part
}

// breakBetween returns the start of the last clause that begins between two words, or 0.
func (t *turn) breakBetween(first, last int) int {
	for i := last; i >= first; i-- {
		if t.is(i, words.And|words.But) || !t.inOneClause(i-1, i) {
			return i
		}
	}
	return 0
}

// answersBefore reports whether the user answers the bot's question, and then names another service: "Friday. And a taxi."
func (t *turn) answersBefore(start int, name *hit) bool {
	answer := span{start, t.breakBetween(start+1, name.start)}
	return answer.size() > 0 && slices.ContainsFunc(t.candidates, func(c candidate) bool {
		isExpected := t.wasAsked(c.slot) || t.mayBeChanged(c.slot)
		return isExpected && c.isValueIn(answer) && !name.names(c.slot.service)
	})
}

// startOfWish returns the start of a word's sentence, or the "and" of "and I need a taxi".
func (t *turn) startOfWish(word int) int {
	start := t.sentence(word).start
	if and := t.breakBetween(start+1, word); and > start && t.anyIs(span{and, word}, words.Want|words.Search) {
		return and
	}
	return start
}

// leavesFocus reports whether a hit names another service, or one of its results, than the last one.
func (t *turn) leavesFocus(h *hit) bool {
	if t.naming(h) == newName {
		return slices.ContainsFunc(h.services, t.inScope) && !slices.ContainsFunc(h.services, t.hasFocus)
	}
	return len(h.values) > 0 && slices.ContainsFunc(t.candidates, func(c candidate) bool {
		return c.span == h.span && t.namesResult(&c) && !t.hasFocus(c.slot.service)
	})
}

// finishesFocus reports whether some sentences book a result of the last service, or ask about one.
func (t *turn) finishesFocus(sentences span) bool {
	focus := t.focus()
	if focus == nil || sentences.size() <= 0 || !t.inScope(focus) {
		return false
	}
	isRequest := func(c cue) bool { return c.place == words.Naming && c.isStrong() && !c.slot.isInput }
	return t.anyHit(func(h hit) bool { return sentences.contains(h.span) && slices.ContainsFunc(h.cuesOf(focus), isRequest) }) ||
		t.hasVerb(sentences, words.Transact) && t.signsOf(sentences, focus).sureValues > 0
}

// A naming says how a phrase names a service.
type naming int

const (
	notNamed     naming = iota
	recalledName        // "the hotel"
	newName             // "a hotel"
)

func (t *turn) naming(h *hit) naming {
	isPartOfValue := t.anyMention(func(m mention) bool {
		return m.kind == known && m.contains(h.span) && m.size() > h.size()
	})
	switch {
	case len(h.services) == 0, isPartOfValue, t.refersToPlace(h.span):
		return notNamed
	case t.is(h.start-1, words.Definite):
		return recalledName
	default:
		return newName
	}
}

// namingIn returns the clearest naming of a service in a part.
func (t *turn) namingIn(part span, s *service) (best naming) {
	for i := range t.hits {
		if h := &t.hits[i]; part.contains(h.span) && h.names(s) {
			best = max(best, t.naming(h))
		}
	}
	return best
}

func (t *turn) isAboutSomeService(part span) bool {
	isNamed := func(s *service) bool { return t.inScope(s) && t.namingIn(part, s) != notNamed }
	return len(t.services) == 1 ||
		len(t.Services) == 1 ||
		t.focus() != nil ||
		t.ordered != nil ||
		slices.ContainsFunc(t.services, isNamed) ||
		slices.ContainsFunc(t.candidates, func(c candidate) bool { return c.isValueIn(part) })
}

// mayBeTopic saves the time of weighing every service of a large schema. It keeps those that the
// conversation has been about, and those that the utterance has a name, a value or an intent's word of.
func (t *turn) mayBeTopic(s *service) bool {
	const few = 5
	if len(t.services) <= few || len(t.Services) > 0 && len(t.Services) <= few || t.hasFocus(s) || t.isActive(s) {
		return true
	}
	return t.anyHit(func(h hit) bool {
		return h.names(s) ||
			slices.ContainsFunc(h.values, func(v value) bool { return v.slot.service == s && !t.isEveryday(h.span) }) ||
			slices.ContainsFunc(h.intents, func(c intentCue) bool { return c.Service() == s.Service })
	})
}

func (t *turn) chooseAim(part span) aim {
	d := t.decide(lesson.Acts)
	options := t.options[:0]
	options = append(options, aim{part: part})
	d.Option(linear.Group{Number: -1})
	d.Add(linear.Named("no service").And(pattern(t.lastTopic == nil, len(t.aims) == 0)))
	single, pairs := t.wording(part)
	contenders := t.contendersFor(part)
	for _, c := range contenders {
		s, signs := c.service, c.serviceSigns
		if t.lesson == nil && !t.isPossibleTopic(part, c, contenders) {
			continue
		}
		for i := -1; i < len(s.Intents); i++ {
			w := aim{part: part, service: s}
			if i >= 0 {
				w.intent = s.Intents[i]
			}
			options = append(options, w)
			d.Option(s.group())
			t.describeAim(d, &w, signs)
			t.describeWording(d, &w, single, pairs)
		}
	}
	t.options = options
	for i, chance := range d.Chances() {
		options[i].chance = chance
	}
	t.favourPlainAims(options)
	if t.isLearning(lesson.Acts) {
		t.teach(func(option int) bool { return t.isRightAim(&options[option]) })
	}
	if len(options) > 1 && t.isAboutSomeService(part) {
		options = options[1:]
	}
	return likeliestAim(options)
}

// asking has the words with which one asks for something.
const asking = words.Want | words.Tell | words.Wh | words.Auxiliary

// focus returns the service that the conversation was last about, or nil.
func (t *turn) focus() *service {
	if focus := t.lastTopic; focus != nil {
		return t.services[slices.Index(t.schema.Services(), focus)]
	}
	return nil
}

// likeliestAim picks the service first, since its chance is spread over its intents.
func likeliestAim(options []aim) (best aim) {
	var most float32
	for start := 0; start < len(options); {
		likeliest, ofIntents, total := options[start], aim{}, float32(0)
		for ; start < len(options) && options[start].service == likeliest.service; start++ {
			total += options[start].chance
			if options[start].chance > likeliest.chance {
				likeliest = options[start]
			}
			if options[start].intent != nil && options[start].chance >= ofIntents.chance {
				ofIntents = options[start]
			}
		}
		likeliest.runnerUp = ofIntents.intent
		if total >= most {
			best, most = likeliest, total
		}
	}
	return best
}

func (c *candidate) isValueIn(part span) bool { return c.chance >= enough && part.contains(c.span) }

// namesResult reports whether a candidate is one of its service's own results, and is spoken of as that.
func (t *turn) namesResult(c *candidate) bool {
	return t.isListedResult(c) && !t.isUsedAsPlace(c.span)
}

// isListedResult leaves out a name of everyday words, such as "the place".
func (t *turn) isListedResult(c *candidate) bool {
	return c.slot.isResultName() && c.kind == known && !c.isBorrowed && !t.isEveryday(c.span)
}

// isUsedAsPlace tells "from the Old Bell" from "about the Old Bell".
func (t *turn) isUsedAsPlace(s span) bool {
	const leads = words.Toward | words.And
	return t.is(s.start-1, leads) || t.is(s.start-1, words.Definite) && t.is(s.start-2, leads)
}
