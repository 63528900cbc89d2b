package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// serviceSigns are what a part of an utterance, and the conversation so far, say for a service.
type serviceSigns struct {
	isFocus            bool
	naming             naming
	namesOther         bool // Another service is named.
	namesSlot          bool
	namesResult        bool
	listsResult        bool // It lists a result's name that the part has, if only as a place.
	hasOwnValue        bool // It lists a value of the part.
	isOrdered          bool // The part speaks of its records.
	values, sureValues int
}

func (t *turn) signsOf(part span, s *service) (signs serviceSigns) {
	signs.isFocus = t.hasFocus(s)
	if n := len(t.aims); n > 0 && t.aims[n-1].service != nil {
		signs.isFocus = signs.isFocus && t.aims[n-1].service != s // A new part has turned to something else.
	}
	signs.naming = t.namingIn(part, s)
	signs.isOrdered = t.ordered == s && slices.ContainsFunc(t.groups, func(g *group) bool { return part.overlaps(g.span) })
	isName := func(c cue) bool { return c.place == words.Naming && c.isStrong() }
	for i := range t.hits {
		if h := &t.hits[i]; part.contains(h.span) {
			signs.namesOther = signs.namesOther || !h.names(s) && slices.ContainsFunc(h.services, t.inScope) && t.naming(h) == newName
			signs.namesSlot = signs.namesSlot || slices.ContainsFunc(h.cuesOf(s), isName)
		}
	}
	var last *mention // A mention counts once, however many slots it may fill.
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.slot.service != s || c.mention == last || !c.isValueIn(part) || t.isWeakSign(c) {
			continue
		}
		last = c.mention
		signs.values++
		if c.kind.isRecognised() {
			signs.sureValues++
		}
		signs.namesResult = signs.namesResult || t.namesResult(c)
		signs.listsResult = signs.listsResult || t.isListedResult(c)
		signs.hasOwnValue = signs.hasOwnValue || c.kind == known && !c.isBorrowed
	}
	return signs
}

// isWeakSign reports whether a value is a bare number, which could be any service's.
func (t *turn) isWeakSign(c *candidate) bool {
	return c.kind == number && c.chance < likely && !t.isSpokenOf(c.slot.service)
}

// moveOf returns the feature for how an aim would move the conversation on.
func (t *turn) moveOf(w *aim, isFocus bool) feature {
	current := t.State.Intent(w.service.Service)
	if w.intent == nil {
		return linear.Named("go on").And(pattern(isFocus, current != nil))
	}
	isAfterTransaction := current != nil && current.Transactional
	return linear.Named("start").And(pattern(isFocus, current != nil, isAfterTransaction, w.intent == current, w.intent.Transactional))
}

// describeAim adds the features that have no word in them.
func (t *turn) describeAim(d *linear.Decision, w *aim, s serviceSigns) {
	const manyValues = 3
	wide := linear.Named("aim").And(pattern(w.intent != nil))
	signs := signsFor{d, t.moveOf(w, s.isFocus), wide}
	signs.add(true, "always")
	signs.add(t.lastTopic == nil, "nothing came before")
	signs.add(s.naming != notNamed || s.isOrdered, "named")
	signs.add(s.naming == newName || s.isOrdered, "named anew")
	signs.add(s.namesOther, "another is named")
	signs.add(s.namesOther && s.naming == notNamed, "only another is named")
	signs.add(s.namesSlot, "a slot is named")
	signs.add(s.namesResult, "a result is named")
	signs.add(s.hasOwnValue, "it lists a value")
	signs.addFeature(linear.Named("values").And(upTo(manyValues, s.values)))
	signs.add(t.lacksQuestions(), "the questions are unknown")
	signs.add(slices.ContainsFunc(w.service.slots, t.wasAsked), "it asked")
	signs.add(slices.ContainsFunc(w.service.slots, t.wasReadBack) || t.question.change != nil, "it read back")
	signs.add(t.hasSlotQuestion(), "there is a question")
	signs.add(t.offer == w.service.Service, "its offer stands")
	signs.add(t.question.offersIntent, "an intent was offered")
	signs.add(slices.ContainsFunc(w.service.slots, t.recalls), "it was spoken of")
	if w.intent != nil {
		t.describeIntent(signs, w)
	}
}

func (t *turn) describeIntent(signs signsFor, w *aim) {
	in, current := w.intent, t.State.Intent(w.service.Service)
	isSearch := func(other *runtime.Intent) bool { return !other.Transactional }
	signs.add(len(w.service.Intents) == 1, "its only intent")
	signs.add(in == w.service.defaultIntent(), "its usual first intent")
	signs.add(in.Transactional && slices.ContainsFunc(w.service.Intents, isSearch), "it could be searched")
	signs.add(t.hasVerb(w.part, words.Transact), "a verb of transactions")
	signs.add(t.hasVerb(w.part, words.Search), "a verb of searches")

	own, best := t.cueWeight(w.part, in), float32(0)
	for _, other := range w.service.Intents {
		best = max(best, t.cueWeight(w.part, other))
	}
	signs.add(own >= weak, "a word of its description")
	signs.add(own >= partOfName, "a word of its name")
	signs.add(own >= fromSchema, "a cue")
	signs.add(own > 0 && own == best, "the best cues")
	signs.add(own < best, "another has better cues")

	var isTaken, isOwn, isForeign bool
	for i := range t.candidates {
		if c := &t.candidates[i]; c.slot.service == w.service && c.isValueIn(w.part) {
			isTaken = isTaken || takes(in, c.slot.Slot)
			isOwn = isOwn || takes(in, c.slot.Slot) && pointsTo(c.slot.Slot, in, current)
			isForeign = isForeign || !takes(in, c.slot.Slot)
		}
	}
	signs.add(isTaken, "it takes a value")
	signs.add(isOwn, "only it takes a value")
	signs.add(isForeign, "it doesn't take a value")
}

// describeWording adds what each word says for a move, and for each word of the service and the intent.
func (t *turn) describeWording(d *linear.Decision, w *aim, single, pairs []feature) {
	move := t.moveOf(w, t.hasFocus(w.service))
	addEach(d, move, single)
	addEach(d, move, pairs)
	if w.intent != nil {
		addEach(d, linear.Named("start").And(pattern(w.intent.Transactional)), single)
	}
	for _, word := range t.wordsOfAim(w) {
		addEach(d, word, single)
	}
}

func (t *turn) wordsOfAim(w *aim) []feature {
	if w.intent == nil {
		return w.service.nameWords
	}
	return t.intentWords[w.intent]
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

// hasVerb looks for a word such as "find" or "book". After "the" or "my", it is a noun.
func (t *turn) hasVerb(part span, class words.Class) bool {
	for i := part.start; i < part.end; i++ {
		if t.is(i, class) && !t.is(i-1, words.Definite) && t.mayBeWish(i) {
			return true
		}
	}
	return false
}

// cueWeight adds up an intent's cues. Of any two, the weaker counts half.
func (t *turn) cueWeight(part span, in *runtime.Intent) (weight float32) {
	for i := range t.hits {
		h := &t.hits[i]
		for _, c := range h.intents {
			if c.Intent == in && part.contains(h.span) && t.mayBeWish(h.start) {
				weight = max(weight, c.weight) + min(weight, c.weight)/2
			}
		}
	}
	return weight
}

// mayBeWish reports whether a word can say what the user wants.
func (t *turn) mayBeWish(i int) bool {
	isInValue := t.anyMention(func(m mention) bool { return m.kind == known && m.size() > 1 && m.contains(wordAt(i)) })
	return !t.taken[i] &&
		!isInValue &&
		!words.IsNegated(t.words, i) &&
		!t.anyIs(t.clause(i), words.Closing|words.No)
}
