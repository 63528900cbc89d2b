package words

import (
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
		if stem, ok := strings.CutSuffix(word, ending); ok {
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

	// latestApostrophe is the most bytes that any contraction has before its apostrophe.
	latestApostrophe int
}

type phrase struct {
	text  string // without accents, like the text of a Word
	class Class
}

// NewLexicon indexes the words of a language.
func NewLexicon(l *Language) *Lexicon {
	x := &Lexicon{language: l, keywords: map[string]Keyword{}}
	for _, c := range l.Contractions {
		x.latestApostrophe = max(x.latestApostrophe, strings.IndexByte(c.Written, '\''))
	}
	for _, e := range l.Keywords {
		for _, word := range e.Words {
			x.keywords[fold(word)] |= e.Keyword
		}
	}
	x.phrases = NewTrie[phrase](x)
	for _, e := range l.Phrases {
		for _, text := range e.Phrases {
			p := x.phrases.At(text)
			p.text = fold(text)
			p.class |= e.Class
		}
	}
	return x
}

// fold returns a word in lower case and without accents.
func fold(word string) string {
	if spelling.IsASCII(word) {
		return strings.ToLower(word)
	}
	return spelling.Fold(word)
}
