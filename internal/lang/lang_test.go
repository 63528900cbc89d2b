package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/internal/lang/words"
)

type list = []string

// german has a few words of a language that counts and tells the time otherwise than English.
var german = &lang.Language{
	Values: &values.Language{
		Tables: [][]values.Entry{{
			{Class: values.Cardinal, Value: 1, Words: list{"eins", "ein"}},
			{Class: values.Cardinal, Value: 5, Words: list{"fünf"}},
			{Class: values.Cardinal, Value: 7, Words: list{"sieben"}},
			{Class: values.Tens, Value: 20, Words: list{"zwanzig"}},
			{Class: values.Ordinal, Value: 20, Words: list{"zwanzigste"}},
			{Class: values.Scale, Value: 100, Words: list{"hundert"}},
			{Class: values.Part, Value: 2, Words: list{"halb"}},
			{Class: values.Month, Value: 3, Words: list{"märz", "mrz"}},
			{Class: values.Filler, Words: list{"bitte"}},
			{Keyword: values.TensJoiner, Words: list{"und"}},
		}},
		HalfBeforeHour: values.HalfTo,
		UnitsFirst:     true,
	},
	Words: &words.Language{
		Phrases: []words.PhraseEntry{
			{Class: words.Yes, Phrases: list{"natürlich"}},
			{Class: words.Not, Phrases: list{"nicht"}},
			{Class: words.And, Phrases: list{"und"}},
		},
		Keywords:     []words.KeywordEntry{{Keyword: words.Abbreviation, Words: list{"nr"}}},
		Contractions: []words.Contraction{{Written: "'s", Text: "s"}},
		Endings:      list{"es", "e"},
		Ampersand:    "und",
	},
}

// spanish joins its tens to the units that follow them, and has no "half seven".
var spanish = &lang.Language{Values: &values.Language{Tables: [][]values.Entry{{
	{Class: values.Cardinal, Value: 7, Words: list{"siete"}},
	{Class: values.Tens, Value: 30, Words: list{"treinta"}},
	{Class: values.Part, Value: 2, Words: list{"media"}},
	{Keyword: values.TensJoiner, Words: list{"y"}},
}}}}

func TestValuesFollowTheLanguage(t *testing.T) {
	const refused = -1
	read := func(l *lang.Language, kind values.Kind, text string) int64 {
		r := l.Grammar().Parse(kind, text, &values.Settings{Clock24: true})
		if r.Count != 1 {
			return refused
		}
		return r.Values[0]
	}
	for text, want := range map[string]int64{
		"einundzwanzig":         21,
		"ein und zwanzig":       21,
		"Fünfundzwanzig, bitte": 25,
		"funfundzwanzig":        25,
		"hundert einundzwanzig": 121,
		"zwanzig eins":          refused,
		"twenty-one":            refused,
		"sieben, please":        refused,
	} {
		assert.Equal(t, want, read(german, values.Int, text), text)
	}
	assert.EqualValues(t, 37, read(spanish, values.Int, "treinta y siete"))
	assert.EqualValues(t, refused, read(spanish, values.Int, "treinta y"))

	assert.EqualValues(t, 6*60+30, read(german, values.Time, "halb sieben"))
	assert.EqualValues(t, 7*60+30, read(en.Language, values.Time, "half seven"))
	assert.EqualValues(t, refused, read(spanish, values.Time, "media siete"))

	day := read(en.Language, values.Date, "2027-03-21")
	assert.Positive(t, day)
	assert.Equal(t, day, read(german, values.Date, "einundzwanzigste März 2027"))
	assert.Equal(t, "märz", german.Grammar().FullName("Mrz"))
}

func TestWordsFollowTheLanguage(t *testing.T) {
	ws := german.Lexicon().Split(nil, "Naturlich geht's & yes, Nr. 5 nicht dänisches")
	assert.Equal(t, "naturlich gehts und yes nr 5 nicht danisches", words.Join(ws))
	last := len(ws) - 1
	assert.True(t, ws[0].Is(words.Yes))
	assert.True(t, ws[2].Is(words.And))
	assert.False(t, ws[3].Is(words.Everyday), "an English word")
	assert.Zero(t, ws[last].Sentence, "an abbreviation ends no sentence")
	assert.True(t, words.IsNegated(ws, last))

	cuisines := words.NewTrie[string](german.Lexicon())
	*cuisines.At("dänisch") = "Danish"
	var found []string
	for _, v := range cuisines.Matches(ws, last) {
		found = append(found, *v)
	}
	assert.Equal(t, list{"Danish"}, found)
}
