package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// A form is another way to say some of an enum's values.
type form struct {
	slot   *slot
	values valueSet
	fit    fit
}

// A valueSet has a bit for each of an enum's values, by its position.
type valueSet uint64

// mostWithForms is how many values fit in a valueSet. A longer enum gets no forms.
const mostWithForms = 64

// A fit says how well a form stands for a value. The lower, the better.
type fit uint8

const (
	fitsAnywhere fit = iota // "kitten" for "cat"
	fitsAnswer              // "smallest" for "small", when the bot has asked
	fitsLoosely             // "regular" for "medium", when the bot has asked
	fitsPart                // "mixed" for "mixed bouquet", when the bot has asked
)

// addForms indexes the other spellings, the equivalents and the stems of an enum's values.
func (x *index) addForms(s *slot) {
	if !s.isEnum() || s.MaxItems > 0 || len(s.own.Values) > mostWithForms {
		return
	}
	for i, term := range s.own.Values {
		for _, name := range slices.Concat([]string{term.Name}, term.Synonyms) {
			x.addFormsOf(x.wordsOfName(name), form{slot: s, values: 1 << i})
		}
	}
}

func (x *index) addFormsOf(name []words.Word, f form) {
	answers := x.answerWords
	if len(name) == 0 || slices.ContainsFunc(name, func(w words.Word) bool { return w.Is(words.Not | words.No) }) {
		return // A part of "no sugar" says the opposite.
	}
	whole := words.Join(name)
	singular := x.language.Schemas.Singular(whole)
	x.addForm(singular, f, fitsAnswer)
	x.addEquivalents(singular, f, fitsAnywhere)
	for i, w := range name {
		for _, variant := range answers.Variants(w.Text) {
			x.addForm(words.Join(name[:i])+variant+words.Join(name[i+1:]), f, fitsAnywhere)
		}
		if len(name) == 1 {
			x.addStem(w.Text, f, fitsAnswer)
		} else if !w.Is(words.Digits) && !isEmptyWord(x.language, w.Text) && len(w.Text) > 1 {
			x.addStem(w.Text, f, fitsPart)
			x.addEquivalents(w.Text, f, fitsPart)
		}
	}
}

func (x *index) addEquivalents(name string, f form, best fit) {
	isName := func(other string) bool { return x.language.Schemas.Singular(x.foldCue(other)) == name }
	for _, e := range x.answerWords.Equivalents {
		if slices.ContainsFunc(e.Names, isName) {
			x.addEquivalent(e, f, best)
		}
	}
}

func (x *index) addEquivalent(e lang.Equivalent, f form, best fit) {
	add := func(texts []string, how fit) {
		for _, text := range texts {
			for _, form := range x.withForms(text) {
				x.addForm(form, f, how)
			}
			if !strings.Contains(text, " ") {
				x.addStem(text, f, max(how, fitsAnswer))
			}
		}
	}
	add(e.Names, best)
	add(e.Signs, best)
	if best != fitsPart { // A hint of a part is too little.
		add(e.Hints, fitsLoosely)
	}
}

func (x *index) addForm(text string, f form, how fit) {
	f.fit = how
	if forms := x.forms.At(text); forms != nil {
		*forms = withForm(*forms, f)
	}
}

func (x *index) addStem(word string, f form, how fit) {
	f.fit = how
	stem := x.answerWords.Stem(x.language.Words.Fold(word))
	x.stems[stem] = withForm(x.stems[stem], f)
}

// withForm joins the values of the forms that have one slot and one fit.
func withForm(forms []form, f form) []form {
	for i := range forms {
		if forms[i].slot == f.slot && forms[i].fit == f.fit {
			forms[i].values |= f.values
			return forms
		}
	}
	return append(forms, f)
}
