package values

import "strings"

// A language holds every word that the grammar knows.
type language struct {
	words      map[string]*word // in lower case; a phrase has single spaces
	weekdays   []string
	months     []string
	currencies []currencyName
	regions    []string // ISO 3166 codes, which begin the codes of their currencies

	// commonCodes are the currency codes that are no words of the language.
	commonCodes []string
}

// A word is what the tables say about one spelling.
type word struct {
	classes   class
	senses    []sense
	continues bool // it starts a longer phrase
}

type sense struct {
	class class
	value int64
}

// A currencyName is a word or sign for one or more currencies.
type currencyName struct {
	codes []string
	usual bool // the first code is meant, unless something says otherwise
}

func (w *word) valueAs(c class) int64 {
	for _, s := range w.senses {
		if s.class&c != 0 {
			return s.value
		}
	}
	return 0
}

func (l *language) entry(spelling string) *word {
	w := l.words[spelling]
	if w == nil {
		w = new(word)
		l.words[spelling] = w
	}
	return w
}

// define gives a sense to each of some spellings. Spaces part the spellings,
// and underscores the words of a phrase.
func (l *language) define(c class, value int64, spellings string) {
	for spelling := range strings.FieldsSeq(spellings) {
		spelling = strings.ReplaceAll(spelling, "_", " ")
		w := l.entry(spelling)
		w.classes, w.senses = w.classes|c, append(w.senses, sense{c, value})
		for i, r := range spelling {
			if r == ' ' {
				l.entry(spelling[:i]).continues = true
			}
		}
	}
}

// series defines words whose values go up in steps. It returns the first
// spelling of each.
func (l *language) series(c class, first, step int64, list ...string) (names []string) {
	for i, spellings := range list {
		l.define(c, first+int64(i)*step, spellings)
		names = append(names, strings.Fields(spellings)[0])
	}
	return names
}

func (l *language) defineCurrency(c class, spellings string, usual bool, codes string) {
	l.define(c, int64(len(l.currencies)), spellings)
	l.currencies = append(l.currencies, currencyName{strings.Fields(codes), usual})
}

func (l *language) defineRegion(code, spellings string) {
	l.define(region, int64(len(l.regions)), spellings)
	l.regions = append(l.regions, code)
}

// newLanguage returns a language with the marks that all share, and then the
// words that the tables add.
func newLanguage(tables ...func(*language)) *language {
	l := &language{words: map[string]*word{}}
	l.define(comma, 0, ",")
	l.define(dot, 0, ".")
	l.define(colon, 0, ":")
	l.define(slash, 0, "/ ⁄")
	l.define(dash, 0, "- ‐ – —")
	l.define(apostrophe, 0, "' ’")
	l.define(bracket, 0, "( ) [ ]")
	l.define(stop, 0, `! ? ; " “ ” ‘ 。`)
	l.define(sign, -1, "- − –")
	l.define(sign, 1, "+")
	l.define(exponent, 0, "e")
	l.define(hedge, 0, "~")
	for spelling, value := range map[string]int64{"½": 12, "⅓": 13, "⅔": 23, "¼": 14, "¾": 34, "⅛": 18} {
		l.define(fractionSign, value, spelling)
	}
	for _, table := range tables {
		table(l)
	}
	return l
}
