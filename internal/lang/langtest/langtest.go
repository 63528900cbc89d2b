// Package langtest is the suite that every language passes. Its failures tell a language's author what is still missing.
package langtest

import (
	"testing"
	"time"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/normalizers"
)

// A Sample has some everyday phrases in a language. Each comment gives the English.
type Sample struct {
	Values   ValuePhrases
	Messages Messages

	// Lacks names the parts that English has and the language doesn't need, such as "Words.Contractions".
	Lacks []string
}

// ValuePhrases are for the normalizers.
type ValuePhrases struct {
	Tomorrow      string // "tomorrow"
	NextMonday    string // "Monday next week"
	ThirdOfMay    string // "the third of May"
	InTwoWeeks    string // "in two weeks"
	Christmas     string // "Christmas Day"
	EveningTime   string // "half past six in the evening"
	QuarterTo     string // "quarter to three in the afternoon"
	NinetyMinutes string // "an hour and a half"
	TwentyOne     string // "twenty-one"
	LargeNumber   string // "three thousand two hundred and forty-five"
	Decimal       string // "1,250.75"
	Euros         string // "twelve euros fifty"
	TimeRange     string // "between two and four in the afternoon"
	MoneyBound    string // "at most 20 euros"
	Yes, No       string
	Email         string // "nora dot quill at example dot org"
	Code          string // "K as in kilo, double five, one"
}

// Messages are said to a bot on the travel schema, which needs the language's words too.
type Messages struct {
	Hello        string // "hello"
	Book         string // "I'd like to book a room at the Old Bell"
	Friday       string // "on Friday"
	NotFriday    string // "Friday doesn't work"
	Correction   string // "no, Saturday instead"
	TwoGuests    string // "for two people"
	OneMore      string // "one more person"
	PlainYes     string // "yes please"
	QualifiedYes string // "yes, if I get the day off"
	Cancel       string // "never mind"
	Repeat       string // "say that again"
	Help         string // "help"
	Back         string // "go back"
	Restart      string // "start again"
	Person       string // "let me talk to a person"
}

// Run checks a language, which must be registered.
func Run(t *testing.T, l *lang.Language, sample Sample) {
	options := normalizers.Options{Now: time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC), Language: l.Tag()}
	t.Run("tables", func(t *testing.T) { checkTables(t, l, sample.Lacks) })
	t.Run("sentences", func(t *testing.T) { checkSentences(t, l) })
	t.Run("values", func(t *testing.T) { checkValues(t, sample.Values, options) })
	t.Run("zones", func(t *testing.T) { checkZones(t, l) })
	t.Run("holidays", func(t *testing.T) { checkHolidays(t, l, options.Now) })
	t.Run("round trips", func(t *testing.T) { checkRoundTrips(t, l, options) })
	t.Run("conversations", func(t *testing.T) { checkConversations(t, sample.Messages, options) })
	t.Run("buttons", func(t *testing.T) { checkButtons(t, sample.Messages, options) })
}
