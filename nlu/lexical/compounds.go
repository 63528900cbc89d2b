package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// A compoundPart says what some letters of a longer word would mean on their own.
type compoundPart uint8

const (
	unknownPart compoundPart = iota
	idlePart                 // the "Stadt" of "Stadtzentrum"
	cuePart
	servicePart
	recordPart
	valuePart
)

// splitCompounds makes two words of "Schinkenpizza", and reports whether there was any such word.
func (t *turn) splitCompounds() (found bool) {
	if len(t.language.Words.CompoundLinks) == 0 {
		return false
	}
	for i := len(t.words) - 1; i >= 0; i-- {
		if first, head, ok := t.partsOf(i); ok {
			t.words, t.taken, found = slices.Replace(t.words, i, i+1, first, head), append(t.taken, false), true
		}
	}
	return found
}

// partsOf splits a word that means nothing as a whole, before the longest head that is safe.
func (t *turn) partsOf(i int) (first, head words.Word, ok bool) {
	const shortest, longest = 3, 40 // bytes of a part, and of the word
	w := t.words[i]
	written := t.Text[w.Start:w.End]
	if len(w.Text) <= 2*shortest || len(written) > longest || w.Is(words.Everyday|words.Digits) || t.partMeaning(w.Text) != unknownPart {
		return first, head, false
	}
	mayBeName := t.is(i-1, words.Definite|words.Toward) // "zum Parkhotel"
	for cut := range written {
		first, head = w, w
		first.Text, first.End = t.language.Words.Fold(written[:cut]), w.Start+cut
		head.Text, head.Start, head.Class = t.language.Words.Fold(written[cut:]), first.End, w.Class&^words.Opening
		if min(len(first.Text), len(head.Text)) < shortest {
			continue
		}
		ofHead := t.partMeaning(head.Text)
		if ofHead == unknownPart {
			continue
		}
		ofFirst := t.unlink(&first)
		if isSafeCompound(ofFirst, ofHead, mayBeName) {
			first.Class, head.Class = classOfPart(first, ofFirst), classOfPart(head, ofHead)
			return first, head, true
		}
	}
	return first, head, false
}

// isSafeCompound leaves whole "Nordosten", which is neither of its parts, and "Nordbahnhof", which is a name.
func isSafeCompound(first, head compoundPart, mayBeName bool) bool {
	switch first {
	case unknownPart:
		return head == recordPart || head == servicePart && !mayBeName
	case idlePart, valuePart:
		return head != first
	default:
		return true
	}
}

func classOfPart(w words.Word, meaning compoundPart) words.Class {
	if meaning == idlePart {
		return w.Class&^words.Capital | words.Common
	}
	return w.Class
}

// unlink takes the "s" off the first part of "Weihnachtsessen", and returns what the rest means.
func (t *turn) unlink(first *words.Word) compoundPart {
	if meaning := t.partMeaning(first.Text); meaning != unknownPart {
		return meaning
	}
	for _, link := range t.language.Words.CompoundLinks {
		bare, ok := strings.CutSuffix(first.Text, link)
		if meaning := t.partMeaning(bare); ok && meaning != unknownPart {
			first.Text = bare
			return meaning
		}
	}
	return unknownPart
}

func (t *turn) partMeaning(text string) (meaning compoundPart) {
	word := []words.Word{{Text: text}}
	note := func(holds bool, part compoundPart) {
		if holds {
			meaning = max(meaning, part)
		}
	}
	for range t.idleParts.Matches(word, 0) {
		meaning = idlePart
	}
	for _, m := range t.phrases.Matches(word, 0) {
		note(meaning != idlePart && slices.ContainsFunc(m.cues, cue.namesItsSlot), cuePart)
		note(len(m.services) > 0, servicePart)
		note(len(m.values) > 0, valuePart)
	}
	for _, forms := range t.forms.Matches(word, 0) {
		note(slices.ContainsFunc(*forms, func(f form) bool { return f.fit == fitsAnywhere }), valuePart)
	}
	for _, p := range t.listPhrases.Matches(word, 0) {
		note(meaning != idlePart && len(p.names) > 0, cuePart)
		note(len(p.nouns) > 0, recordPart)
		note(len(p.values) > 0, valuePart)
	}
	return meaning
}

func (c cue) namesItsSlot() bool { return c.place == words.Naming && c.isStrong() }
