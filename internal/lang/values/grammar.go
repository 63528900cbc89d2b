package values

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Grammar reads the values of one language. It is safe for concurrent use.
type Grammar struct {
	language *Language
	words    map[string]*word  // in lower case and without accents; a phrase has single spaces
	respell  *strings.Replacer // nil if the language has no respellings
	refines  bool              // some words take their part from those around them

	// Each location is loaded when it is first named, and is nil if that fails.
	locations map[string]func() *time.Location
}

// A word is what the tables say about one spelling.
type word struct {
	classes   Class
	keywords  Keyword
	senses    []sense
	continues bool // it starts a longer phrase
}

// A sense is what one entry says about a word.
type sense struct {
	class   Class
	keyword Keyword
	value   int64
}

// marks are the same in every language.
var marks = []Entry{
	{Class: comma, Words: []string{","}},
	{Class: dot, Words: []string{"."}},
	{Class: colon, Words: []string{":"}},
	{Class: slash, Words: []string{"/", "⁄"}},
	{Class: dash, Words: []string{"-", "‐", "–", "—"}},
	{Class: apostrophe, Words: []string{"'", "’"}},
	{Class: bracket, Words: []string{"(", ")", "[", "]"}},
	{Class: stop, Words: []string{"!", "?", ";", `"`, "“", "”", "‘", "。", "¿", "¡", "„", "«", "»"}},
	{Class: Sign, Value: -1, Words: []string{"-", "−", "–"}},
	{Class: Sign, Value: 1, Words: []string{"+"}},
	{Class: Hedge, Words: []string{"~"}},
	{Keyword: AmountLimit | TimeLimit, Value: int64(AtLeast), Words: []string{"+"}},
	{Keyword: AmountBound | TimeBound, Value: int64(Below), Words: []string{"<"}},
	{Keyword: AmountBound | TimeBound, Value: int64(AtMost), Words: []string{"≤"}},
	{Keyword: AmountBound | TimeBound, Value: int64(AtLeast), Words: []string{"≥"}},
	{Keyword: AmountBound | TimeBound, Value: int64(Above), Words: []string{">"}},
	{Keyword: equals, Words: []string{"="}},
	{Keyword: Through, Words: []string{"→"}},
	{Keyword: exponent, Words: []string{"e"}},
	{Class: Fraction, Value: 12, Words: []string{"½"}},
	{Class: Fraction, Value: 13, Words: []string{"⅓"}},
	{Class: Fraction, Value: 23, Words: []string{"⅔"}},
	{Class: Fraction, Value: 14, Words: []string{"¼"}},
	{Class: Fraction, Value: 34, Words: []string{"¾"}},
	{Class: Fraction, Value: 18, Words: []string{"⅛"}},
}

// NewGrammar indexes the words of a language.
func NewGrammar(l *Language) *Grammar {
	g := &Grammar{language: l, words: map[string]*word{}, locations: map[string]func() *time.Location{}}
	if l.Respellings != nil {
		g.respell = strings.NewReplacer(l.Respellings...)
	}
	g.refines = l.needsRefining()
	g.define(marks...)
	for _, table := range l.Tables {
		g.define(table...)
	}
	if l.UnitsFirst {
		g.define(unitsFirstNumbers(slices.Concat(l.Tables...))...)
	}
	for i, name := range l.Currencies {
		class := currency
		if name.Subunit {
			class = subunit
		}
		g.define(Entry{Class: class, Value: int64(i), Words: name.Words})
	}
	for i, name := range l.Regions {
		g.define(Entry{Keyword: region, Value: int64(i), Words: name.Words})
	}
	for i, name := range l.Holidays {
		g.define(Entry{Class: Holiday, Value: int64(i), Words: name.Words})
	}
	for i, name := range l.Zones {
		g.define(Entry{Keyword: zoneName, Value: int64(i), Words: name.Words})
		for _, location := range slices.Concat(name.Locations, name.Local) {
			g.locations[location] = sync.OnceValue(func() *time.Location {
				loaded, _ := time.LoadLocation(location)
				return loaded
			})
		}
	}
	return g
}

func (g *Grammar) define(entries ...Entry) {
	for _, e := range entries {
		for _, text := range e.Words {
			s := sense{e.Class, e.Keyword, e.Value}
			g.addSense(keyOf(text), s)
			if g.respell != nil && !spelling.IsASCII(text) {
				g.addSense(keyOf(g.respell.Replace(text)), s)
			}
		}
	}
}

func (g *Grammar) addSense(key string, s sense) {
	w := g.wordFor(key)
	w.classes |= s.class
	w.keywords |= s.keyword
	w.senses = append(w.senses, s)
	for i, r := range key {
		if r == ' ' {
			g.wordFor(key[:i]).continues = true
		}
	}
}

// keyOf spells a phrase as the lexer will: its words lose their accents, and a sign stays as it is.
func keyOf(phrase string) string {
	if spelling.IsASCII(phrase) || !strings.ContainsFunc(phrase, isLetter) {
		return phrase
	}
	parts := strings.Fields(phrase)
	for i := range parts {
		parts[i] = spelling.Fold(parts[i])
	}
	return strings.Join(parts, " ")
}

// wordFor returns the word with a spelling, which it adds if need be.
func (g *Grammar) wordFor(key string) *word {
	if g.words[key] == nil {
		g.words[key] = new(word)
	}
	return g.words[key]
}

// unitsFirstNumbers returns 21 to 99 and their ordinals, for a language that says "one and twenty".
func unitsFirstNumbers(entries []Entry) (numbers []Entry) {
	var joiners []string
	for _, e := range entries {
		if e.Keyword&TensJoiner != 0 {
			joiners = append(joiners, e.Words...)
		}
	}
	for _, tens := range entries {
		class := tens.Class & Ordinal
		if tens.Class&Tens != 0 {
			class = Cardinal
		}
		if class == 0 || !isTens(tens.Value) {
			continue
		}
		for _, units := range entries {
			if units.Class&Cardinal != 0 && isUnits(units.Value) {
				spellings := compounds(units.Words, joiners, tens.Words)
				numbers = append(numbers, Entry{Class: class, Value: tens.Value + units.Value, Words: spellings})
			}
		}
	}
	return numbers
}

func isTens(n int64) bool  { return n >= 20 && n <= 90 && n%10 == 0 }
func isUnits(n int64) bool { return n >= 1 && n <= 9 }

// compounds returns each way to write three words in a row, with spaces and without.
func compounds(firsts, joiners, lasts []string) (all []string) {
	for _, first := range firsts {
		for _, joiner := range joiners {
			for _, last := range lasts {
				all = append(all, first+joiner+last, first+" "+joiner+" "+last)
			}
		}
	}
	return all
}

// valueAs returns the word's value in the first of its senses that has one of the classes.
func (w *word) valueAs(c Class) int64 {
	for _, s := range w.senses {
		if s.class&c != 0 {
			return s.value
		}
	}
	return 0
}

// keywordValue is like valueAs, for a keyword.
func (w *word) keywordValue(k Keyword) int64 {
	for _, s := range w.senses {
		if s.keyword&k != 0 {
			return s.value
		}
	}
	return 0
}

// firstWord returns the first word that the tables have for a value of a class.
func (l *Language) firstWord(c Class, value int64) string {
	for _, table := range l.Tables {
		for i := range table {
			if e := &table[i]; e.Class&c != 0 && e.Value == value {
				return e.Words[0]
			}
		}
	}
	return ""
}
