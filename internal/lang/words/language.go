package words

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Language has the words that shape a turn in one language, and says how it writes words.
type Language struct {
	Phrases      []PhraseEntry
	Keywords     []KeywordEntry
	Contractions []Contraction
	Lists        ListWords

	// Endings inflect a word and leave it the same word, as a plural's "s" does. A cue or a value
	// is found with any of them. List the longer ones first.
	Endings []string

	// Bases returns the other forms of a listed word to which Endings are added: "pequeno" for "pequena",
	// and "teur" for "teuer". Both are folded. It is nil if Endings are enough.
	Bases func(word string) []string

	// CompoundLinks may stand between the parts of a compound that is written as one word. Without any, none is split.
	// CompoundParts leave the meaning of the other part as it is: the "stadt" of "Stadtzentrum".
	CompoundLinks, CompoundParts []string

	// Glosses give an English word the common words that mean the same. The lexical front end's models,
	// which have learned from English, read those as that word. No word may be listed twice.
	Glosses map[string][]string

	ShortWordsApart bool // The space beside a short word matters: "si no" isn't "sino".
	UmlautsAsE      bool // "Süden" may be typed as "Sueden".
	CapitalNouns    bool // Every noun has a capital, so that of an everyday word is no sign of a name.
	VerbsComeLast   bool // A verb, or a part of one, may follow its object: "das Taxi stornieren".
	AdjectivesAfter bool // What describes a noun follows it: "la pizza grande", "la estación de tren".

	// Ampersand is the word that "&" stands for. It is required.
	Ampersand string
}

// A PhraseEntry gives some phrases a class. A phrase may be in several entries.
type PhraseEntry struct {
	Class   Class
	Phrases []string
}

// A KeywordEntry gives some single words a keyword. A word may be in several entries.
type KeywordEntry struct {
	Keyword Keyword
	Words   []string
}

// A Contraction is a shortened word that belongs to the word before it, even if a space parts them.
type Contraction struct {
	Written string // with its apostrophe: "n't"
	Text    string // what it adds to the text of that word: "nt"
}

// Stem returns a word without its ending.
func (l *Language) Stem(word string) string {
	for _, ending := range l.Endings {
		if stem, ok := strings.CutSuffix(word, ending); ok && (l.Bases == nil || len(stem) >= shortestStem) {
			return stem
		}
	}
	return word
}

// A Lexicon splits the utterances of one language. It is safe for concurrent use.
type Lexicon struct {
	language *Language
	phrases  *Trie[phrase]
	keywords map[string]Keyword
	glosses  map[string]string

	anyKeyword Keyword // It has each that some word has.

	// latestApostrophe is the most bytes that any contraction has before its apostrophe.
	latestApostrophe int
}

type phrase struct {
	text  string // without accents, like the text of a Word
	class Class
}

// NewLexicon indexes the words of a language.
func NewLexicon(l *Language) *Lexicon {
	x := &Lexicon{language: l, keywords: map[string]Keyword{}, glosses: map[string]string{}}
	for _, c := range l.Contractions {
		x.latestApostrophe = max(x.latestApostrophe, strings.IndexByte(c.Written, '\''))
	}
	for _, e := range l.Keywords {
		for _, word := range e.Words {
			x.keywords[l.Fold(word)] |= e.Keyword
		}
		x.anyKeyword |= e.Keyword
	}
	for english, listed := range l.Glosses {
		for _, word := range listed {
			x.glosses[l.Fold(word)] = english
		}
	}
	x.phrases = NewTrie[phrase](x)
	for _, e := range l.Phrases {
		for _, text := range e.Phrases {
			p := x.phrases.At(text)
			p.text = l.Fold(text)
			p.class |= e.Class
		}
	}
	return x
}

// Language returns the description that the lexicon was made from.
func (x *Lexicon) Language() *Language { return x.language }

// Gloss returns the English for the text of a word, which may be inflected.
func (x *Lexicon) Gloss(word string) (english string, ok bool) {
	if english, ok := x.glosses[word]; ok {
		return english, true
	}
	for _, ending := range slices.Backward(x.language.Endings) {
		stem, isInflected := strings.CutSuffix(word, ending)
		if english, ok := x.glosses[stem]; ok && isInflected && len(stem) >= shortestStem {
			return english, true
		}
	}
	return "", false
}

// Fold returns a word as the Text of a [Word] has it: in lower case and without accents.
func (l *Language) Fold(word string) string {
	if spelling.IsASCII(word) {
		word = strings.ToLower(word)
	} else {
		word = spelling.Fold(word)
	}
	if l.UmlautsAsE && mayHaveUmlautE(word) {
		return string(spelling.WithoutUmlautE([]byte(word)))
	}
	return word
}

func mayHaveUmlautE(word string) bool {
	for i := 1; i < len(word); i++ {
		if word[i] == 'e' && (word[i-1] == 'a' || word[i-1] == 'o' || word[i-1] == 'u') {
			return true
		}
	}
	return false
}
