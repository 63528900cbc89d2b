package rasa

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// wordAt returns the index of an entity's first word, or -1.
func (t *turn) wordAt(e *entity) int {
	if e.firstWord == nil {
		start, _ := e.offsets(t.text)
		e.firstWord = new(slices.IndexFunc(t.words, func(w words.Word) bool { return w.End > start }))
	}
	return *e.firstWord
}

// isIncidental reports whether a "now" is only a manner of speaking: "yes, do it now", "now make it Friday".
// Duckling reports every word that could be a value.
func (t *turn) isIncidental(e *entity) bool {
	if !t.isNow(e) {
		return false
	}
	isOtherTime := func(other *entity) bool { return other.Entity == e.Entity && !other.overlaps(e) }
	opensRequest := t.wordAt(e) == 0 && len(t.started) > 0
	return t.saysYes && !t.isAskedTheTime() || opensRequest || slices.ContainsFunc(t.entities, isOtherTime)
}

func (t *turn) isAskedTheTime() bool {
	for act := range t.in.State.Pending() {
		if act.Kind() == runtime.SystemAsk && slices.Contains(dimensions["time"], act.Slot().Type) {
			return true
		}
	}
	return false
}

// isNow reports whether an entity is the moment of speaking.
func (t *turn) isNow(e *entity) bool {
	if e.Entity != "time" || e.info().Grain != "second" {
		return false
	}
	at, err := normalizers.Times.Parse(e.Text, t.in.Options)
	now := t.in.Options.Now
	return err == nil && at.Hour() == now.Hour() && at.Minute() == now.Minute()
}

// isPronoun reports whether a number stands for a thing and counts nothing: "that one", "the cheap one".
// Any "one" that could fill a field stands for its record, unless the bot asked for that field.
func (t *turn) isPronoun(e *entity, slots []*runtime.Slot) bool {
	said := t.language.Lexicon().Split(nil, e.Text)
	if len(said) != 1 || !said[0].Has(words.PronounNumber) {
		return false
	}
	isField := func(slot *runtime.Slot) bool { return listOf(slot) != nil && !t.isPending(slot) }
	return slices.ContainsFunc(slots, isField) || t.endsNounPhrase(t.wordAt(e))
}

// endsNounPhrase reports whether the word at i follows "the", "which" or the like, with only adjectives between.
func (t *turn) endsNounPhrase(i int) bool {
	const mostAdjectives = 2
	if i < 0 {
		return false
	}
	// In "make that one person", the number counts the next word.
	if next := i + 1; next < len(t.words) && t.words[next].Clause == t.words[i].Clause && t.isCounted(t.words[next]) {
		return false
	}
	if t.words[i].Is(words.Idiom) {
		return true
	}
	for j := i - 1; j >= max(0, i-1-mostAdjectives) && t.words[j].Clause == t.words[i].Clause; j-- {
		switch w := t.words[j]; {
		case w.Is(words.Definite | words.Wh | words.Any | words.Other | words.Same):
			return true
		case w.Is(words.Toward|words.Filler|words.And) || w.Has(words.With):
			return false
		}
	}
	return false
}

// isCounted reports whether a word may name what the number before it counts.
func (t *turn) isCounted(w words.Word) bool {
	namesPeople := func(noun lang.PersonNoun) bool {
		return noun.Kind&(lang.Speaker|lang.Subject) == 0 && t.lists(noun.Words, w.Text)
	}
	return !w.Is(words.Everyday) || slices.ContainsFunc(t.language.People.Nouns, namesPeople)
}
