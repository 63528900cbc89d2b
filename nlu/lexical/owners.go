package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// followsItsNoun reads the name in "my dog Rex" and in "for my aunt, Ann Lee".
func (t *turn) followsItsNoun(c *candidate) bool {
	const longestNoun = 2 // words
	if c.kind != proper || c.isGuessed {
		return false
	}
	for noun := max(1, c.start-longestNoun); noun < c.start; noun++ {
		isOwned := t.phraseEnd(noun-1, lang.Owner) == noun && !t.is(noun-1, words.Subject)
		isKind := func(m mention) bool {
			return m.span == span{noun, c.start} && m.kind == known && m.values[0].slot.isEnum()
		}
		switch {
		case !isOwned:
		case t.phraseEnd(noun, lang.Relation) == c.start:
			return c.slot.isText() && c.slot.leads&words.ChangeTo != 0 && !c.slot.plays(journeyEnds) // a recipient
		case t.anyMention(isKind):
			return c.slot.isResultName()
		}
	}
	return false
}

// nameSlots returns the slots of a service that hold the user's own name, and those that hold another's.
func (t *turn) nameSlots(of *service) (own, others []*slot) {
	isUsers := func(l label) bool {
		keys := l.AnswerWords().UserWords
		return slices.ContainsFunc(lowerWords(l.name), func(word string) bool { return hasKey(l.Language, keys, word) })
	}
	for _, s := range of.slots {
		switch {
		case !s.isInput || !s.isPersonName() && !s.holdsAName():
		case s.anyLabel(isUsers):
			own = append(own, s)
		default:
			others = append(others, s)
		}
	}
	return own, others
}

// isOwnNameForOther keeps the Ann of "my name is Ann" from the name of a pet.
func (t *turn) isOwnNameForOther(s *slot, value span) bool {
	if !t.hasPhrase(span{0, value.start}, lang.OwnName) {
		return false
	}
	_, others := t.nameSlots(s.service)
	return slices.Contains(others, s) && !s.isPersonName() && slices.ContainsFunc(s.service.slots, (*slot).isPersonName)
}

// settleOthersName gives the Bo of "her name is Bo" to the only slot for another's name. If there are several, the bot asks.
func (t *turn) settleOthersName() {
	if !t.found(runtime.UserInform) || !t.hasPhrase(t.whole(), lang.OthersName) {
		return
	}
	for _, h := range t.result.Hypotheses {
		s := t.slots[h.Slot()]
		if h.Kind() != runtime.UserInform || s == nil || t.wasAsked(s) {
			continue
		}
		own, others := t.nameSlots(s.service)
		if !slices.Contains(own, s) && (len(others) < 2 || !slices.Contains(others, s)) || len(others) == 0 {
			continue
		}
		t.withdraw(s.Slot)
		if v, _ := h.Value(); len(others) == 1 && !t.isSettled(others[0].Slot) {
			t.informOrReject(others[0], t.parse(others[0], v.Text()), likely)
		} else if t.question.confirmsIntent && !t.found(runtime.UserNo) {
			t.withdrawIf(func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserYes })
			t.add(t.schema.No(sure)) // The bot then asks what to change.
		}
		return
	}
}

// readNumberSigns makes a plain word of the "no" in "policy no HP12", where it stands for "number".
func (t *turn) readNumberSigns() {
	namesCode := func(c cue) bool { return c.place == words.Naming && c.isStrong() && c.slot.plays(lang.Identifier) }
	for _, h := range t.hits {
		i := h.end
		if !t.has(i, words.BareNo) || i+1 == len(t.words) || !t.inOneClause(i-1, i) || !slices.ContainsFunc(h.cues, namesCode) {
			continue
		}
		isBlotted := len(t.readings) > 0 && !t.is(i+1, words.Everyday)
		if isBlotted || t.anyIs(t.unspaced(i+1), words.Digits) || t.has(i+1, words.Copula) {
			w := &t.words[i]
			w.Text, w.Class, w.Keyword = "#", words.Filler, 0
		}
	}
}
