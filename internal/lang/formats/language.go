package formats

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Language has the words that stand in and around values.
type Language struct {
	Tables [][]Entry

	// Vowels tell a word from a code that has only letters.
	Vowels string

	// StreetEndings end a street's name that is written as one word: "strasse".
	StreetEndings []string

	// Endings give a class to the longer words that end in them and have no entry: "nummer". The first that fits counts.
	Endings []Entry

	// Respellings are the ways to type letters that a keyboard lacks. Each has pairs of old and new text: "ü", "ue".
	Respellings [][]string

	// MostConsonants is the most different consonants that stand together in a word. Zero is 4.
	MostConsonants int

	// UsualPhone is the number of digits that a whole phone number usually has at least. Zero is 10.
	UsualPhone int

	JoinsNumbers      bool // A number may be written as one word: "zweihundertdrei".
	JoinsTens         bool // Tens and units make one number only with a TensJoiner: "treinta y dos".
	UnitsFirst        bool // The units come before that: "zwei und dreißig".
	PlainAtSign       bool // The words for "@" mean nothing else, unlike the "at" of English.
	AccentsByEar      bool // A speech recognizer writes accents that a dictated email address doesn't have.
	CapitalNouns      bool // Every noun has a capital, so that doesn't mark a name.
	DottedDates       bool // Even with a short year, a date may have dots: "12.03.27".
	NumberAfterStreet bool // An address has its house number after the street, and its postcode before the town.
}

// An Entry gives a class to some words or phrases, written without apostrophes, hyphens or a last full stop.
// A word may be in several entries, of which only one has a Value. One that is both Not and a Correction,
// as the Spanish "no" is, denies the words that follow it in its clause, and corrects if there are none.
type Entry struct {
	Class Class
	Value int    // of a Number, Scale or Repeat, or the character of a Symbol or Letter
	Kinds []Kind // that a Label may name
	Words []string
}

// A Class is a set of things that a word can do.
type Class uint64

// The words around a value.
const (
	Filler      Class = 1 << iota // changes nothing beside a value: "my", "reach"
	Courtesy                      // opens an answer: "sure", "hello"
	Closing                       // ends one: "thanks"
	Copula                        // "is", "its"
	Intro                         // comes just before a value: "to", "under"
	Subject                       // "i", "we"
	Label                         // names what a value is: "phone", "zip"
	Not                           // denies a value: "not", "old"
	Correction                    // takes back the value before it: "i mean"
	Choice                        // joins two values: "or", "and"
	Alternative                   // is a Choice of only one: "or"
	Contrast                      // ends a denial: "but"
	Unit                          // makes a quantity of the number before it: "people", "pm"
	Ordinary                      // any other word that shows a sentence: "why", "cancel"

	// The words of dictation.

	Number      // up to nineteen, and the tens
	Scale       // "hundred"
	ScaleJoiner // the "and" of "a hundred and five"
	Repeat      // "double"
	Oh          // a zero or the letter
	Homophone   // may be a digit that was misheard: "for"
	Letter      // stands for its Value, or else its first letter: "kilo"
	AsIn        // follows a letter: "as in"
	Symbol      // "dot", "at"
	Pause       // adds nothing to dictation: "um", "capital"
	OneWord     // "all one word"
	Extension   // of a phone number: "ext"
	Recipient   // comes before an email address, but may be a code or a name too: "cc"
	Domain      // often ends an email address, and is no word: "org"

	// The words of names and addresses.

	Namelike      // has one of the classes around a value, but is also a name: "no", "best"
	Given         // is Namelike, and is a name even alone or in lower case: "will"
	Particle      // is in lower case within a name: "van"
	Abbreviation  // keeps its full stop: "jr", "rd"
	NameSuffix    // may follow a comma: "jr"
	NameLead      // is followed by a name: "name is"
	LooseNameLead // is often followed by something else: "i am"
	AddressLead   // is followed by an address: "address is"
	Linking       // may stand within an address: "the", "near"
	Within        // joins a street to its town: "in"
	Street        // follows a street's name: "road"
	StreetFirst   // comes before one: "rue"
	Premises      // a building, or a part of one: "flat", "cottage"
	Calendar      // "friday", "may"
	OrdinalEnding // the "nd" of "2nd"

	// These are for what English has no need of.

	Article     // may end a phrase, unless it starts a value: "es el", but "es EL123"
	LabelJoiner // stands between labels that name one thing: the "de" of "número de pedido"
	Retraction  // is a Correction that puts the value before it in doubt, whatever follows: "digo"
	SpelledWith // follows a word to say how it is written: the "mit" of "Hoffmann mit doppel f"
	TensJoiner  // stands between tens and units: "y", "und"
	NumberStem  // is its Value only within a longer number: "ein"
	Unfinished  // is a Number that a smaller one always goes on with: "ciento"
	LetterName  // is a Letter that is seldom a word of an email address: "jota"
	Wordlike    // is a letter, but more often a word of the sentence: "de", "y"
	LetterCase  // is a Pause, but only before a single letter: "groß"
	Title       // shows that a name follows: "frau"
	StreetName  // is all of a street's name: "hauptstraße", "gran vía"
	StreetLead  // starts the name of a street that needs no street word: the "am" of "Am Markt"
	PlacePrefix // starts the name of a street or a town: "alte", "bad"
	HouseNumber // comes before one: "nº"
	NoNumber    // stands in its place: "sin número"

	// startsPhrase marks the first words of a longer entry.
	startsPhrase
)

const (
	// harmless words may stand beside a value in an answer.
	harmless = Filler | Courtesy | Closing | Copula | Intro | Subject | Label | Pause | OneWord

	// everyday words make up sentences.
	everyday = harmless | Not | Correction | Choice | Unit | Ordinary

	dictated = Number | Scale | Repeat | Oh | Letter | Symbol
)

// A meaning is all that a word's entries say.
type meaning struct {
	class Class
	value int32
	kinds kindSet
}

type kindSet uint8

func (set kindSet) has(kind Kind) bool { return set&(1<<kind) != 0 }

// A Reader reads the formats in one language. It is safe for concurrent use.
type Reader struct {
	language *Language
	meanings map[string]meaning
	endings  []ending

	respellers        []*strings.Replacer
	hasUnsettledWords bool // The class of some depends on their neighbours.
}

type ending struct {
	text string
	meaning
}

// NewReader returns the reader of a language.
func NewReader(language *Language) *Reader {
	r := &Reader{language: language, meanings: map[string]meaning{}}
	for _, pairs := range language.Respellings {
		r.respellers = append(r.respellers, strings.NewReplacer(pairs...))
	}
	for _, entry := range slices.Concat(language.Tables...) {
		for _, phrase := range entry.Words {
			for _, text := range r.spellings(phrase) {
				r.define(text, entry.meaning())
			}
		}
	}
	for _, m := range r.meanings {
		deniesOrCorrects := m.class&Not != 0 && m.class&Correction != 0
		r.hasUnsettledWords = r.hasUnsettledWords || deniesOrCorrects || m.class&LetterCase != 0
	}
	for _, entry := range language.Endings {
		for _, word := range entry.Words {
			for _, text := range r.spellings(word) {
				r.endings = append(r.endings, ending{text, entry.meaning()})
			}
		}
	}
	return r
}

func (e Entry) meaning() meaning {
	m := meaning{class: e.Class, value: int32(e.Value)}
	for _, kind := range e.Kinds {
		m.kinds |= 1 << kind
	}
	return m
}

// spellings returns the ways in which text may be typed, starting with itself.
func (r *Reader) spellings(text string) []string {
	all := Reading{Texts: []string{text}}
	if spelling.IsASCII(text) || strings.ContainsAny(text, ordinalSigns) { // "Nº" must not become "no".
		return all.Texts
	}
	for _, respeller := range r.respellers {
		all.add(convert(all.Texts, respeller.Replace)...)
	}
	all.add(convert(all.Texts, spelling.Unaccent)...)
	all.add(convert(all.Texts, norm.NFD.String)...)
	return all.Texts
}

func (r *Reader) usualPhone() int { return cmp.Or(r.language.UsualPhone, usualPhone) }

func (r *Reader) define(phrase string, m meaning) {
	old := r.meanings[phrase]
	r.meanings[phrase] = meaning{old.class | m.class, max(old.value, m.value), old.kinds | m.kinds}
	if gap := strings.LastIndexAny(phrase, " ."); gap > 0 {
		r.define(phrase[:gap], meaning{class: startsPhrase})
	}
}

// maxKey is more bytes than any entry has.
const maxKey = 48

// appendKey appends a word as the entries spell it, and stops once the key is too long to be one.
func appendKey(key []byte, word string) []byte {
	for _, r := range word {
		if len(key) < maxKey && !isApostrophe(r) {
			key = utf8.AppendRune(key, unicode.ToLower(r))
		}
	}
	return key
}
