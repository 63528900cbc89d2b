package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// findOffered makes known values of the texts that the user has been given to choose from. The schema can't list those.
func (t *turn) findOffered() {
	for act := range t.State.StandingOffer() {
		s := t.slots[act.Slot()]
		v, hasValue := act.Value()
		if s == nil || !hasValue || !s.isText() || s.hasFormat() || !isAmongChoices(t.State, s.Slot, v) {
			continue
		}
		at := t.findWords(t.lexicon.Split(nil, v.Text()))
		isKnown := t.anyMention(func(m mention) bool { return m.kind == known && m.contains(at) })
		if at.size() > 0 && !isKnown {
			t.mentions = append(t.mentions, mention{span: at, kind: known, values: []value{{s, v}}})
		}
	}
}

func isAmongChoices(state runtime.State, slot *runtime.Slot, v runtime.Value) bool {
	for choice := range state.Choices(slot) {
		if choice == v {
			return true
		}
	}
	return false
}

// findWords returns the first place where the utterance has some words, or an empty span.
func (t *turn) findWords(wanted []words.Word) span {
	isSame := func(a, b words.Word) bool { return a.Text == b.Text }
	for i := 0; i+len(wanted) <= len(t.words); i++ {
		if slices.EqualFunc(wanted, t.words[i:i+len(wanted)], isSame) {
			return span{i, i + len(wanted)}
		}
	}
	return span{}
}
