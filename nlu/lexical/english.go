package lexical

import (
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/linear"
)

// The models have learned from English. This file gives them the words of another language as English ones.

// inEnglish returns the English for a word, or else the word itself.
func (x *index) inEnglish(word string) string {
	if x.language == en.Language {
		return word
	}
	if english, ok := x.lexicon.Gloss(x.language.Words.Fold(word)); ok {
		return english
	}
	return word
}

// wordFeature returns that of a user's word. One with no English is kept apart from any English word that is spelled alike.
func (x *index) wordFeature(text string) feature {
	if x.language == en.Language {
		return linear.Named(text)
	}
	if english, ok := x.lexicon.Gloss(text); ok {
		return linear.Named(english)
	}
	return linear.Named(x.language.Code).And(linear.Named(x.language.Words.Stem(text)))
}

// featuresOf returns those of a name and a description. It takes their English, if the schema has both that and the user's language.
func (x *index) featuresOf(own, english label) (ofName, ofDescription []feature) {
	name, description := lowerWords(english.name), contentWords(en.Language, english.description)
	if own.name == english.name {
		name = x.allInEnglish(name)
	}
	if own.description == english.description {
		description = x.allInEnglish(x.contentWords(own.description))
	}
	ofName = nameFeatures(name)
	return ofName, descriptionFeatures(description, ofName)
}

func (x *index) allInEnglish(ws []string) []string {
	for i := range ws {
		ws[i] = x.inEnglish(ws[i])
	}
	return ws
}

var beforeDay = linear.Named("on")

// opensDate reports whether a word is the "el" of "el viernes", where English has no article.
func (t *turn) opensDate(i int) bool {
	if !t.has(i, words.DayArticle) || !t.inOneClause(i, i+1) {
		return false
	}
	return t.is(i+1, words.Digits) || t.language.Grammar().FullName(t.words[i+1].Text) != ""
}

// isForeignToModel reports whether some words only look like a name to a model that doesn't know their language.
func (t *turn) isForeignToModel(s span) bool {
	return t.language != en.Language && t.isUnderstood(s) && !t.isCapitalized(s.end-1)
}
