package llm

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// isStrayText reports whether nothing suggests that some words of the utterance are for a slot. A small model takes any for a text.
func (r *reader) isStrayText(slot *runtime.Slot, v runtime.Value) bool {
	isName := func(place nlu.Span) bool {
		start, end := r.wordsIn(place)
		return slices.ContainsFunc(r.words[start:end], isOfName)
	}
	return isFreeText(slot) &&
		!r.isAsked(slot) &&
		!r.names(slot) &&
		!slices.ContainsFunc(r.placesOf(slot, v), isName)
}

func isOfName(w words.Word) bool {
	return w.Is(words.Digits) || w.Is(words.Capital) && !w.Is(words.Opening)
}

// isDoubtfulText reports whether some words of the utterance may be no value, or only a part of one.
func (r *reader) isDoubtfulText(slot *runtime.Slot, v runtime.Value) bool {
	places := r.placesOf(slot, v)
	if len(places) == 0 {
		return false
	}
	start, end := r.wordsIn(places[0])
	value := r.words[start:end]
	isUnusual := func(w words.Word) bool { return !w.Is(words.Everyday) }
	switch {
	case len(value) == 0:
		return true
	case len(value) == len(r.words) && !r.isAsked(slot): // Nothing says which slot these words are for.
		return true
	case r.goesOnWithName(start-1, start) || r.goesOnWithName(end, end-1):
		return true
	case slices.ContainsFunc(value, isOfName):
		return false
	default:
		return !r.isAsked(slot) || !slices.ContainsFunc(value, isUnusual) || r.isHesitation(start)
	}
}

// goesOnWithName reports whether the word beside a value's edge may belong to it, as the "Ann" of "Ann Lee" does.
func (r *reader) goesOnWithName(beside, edge int) bool {
	if beside < 0 || beside >= len(r.words) {
		return false
	}
	w := r.words[beside]
	return w.Is(words.Capital) && !w.Is(words.Everyday) && w.Clause == r.words[edge].Clause
}

// isHesitation also takes a word that is drawled, as no name is: "emmm".
func (r *reader) isHesitation(word int) bool {
	const drawl = 3 // letters in a row
	var previous rune
	run := 0
	for _, letter := range r.words[word].Text {
		if letter != previous {
			previous, run = letter, 0
		}
		run++
		if run == drawl {
			return true
		}
	}
	for _, part := range r.language.AnswerPhrases().Matches(r.words, word) {
		if *part&lang.Hesitation != 0 {
			return true
		}
	}
	return false
}
