// Package values is the grammar of values as people say them.
//
// A lexer turns text into tokens, and gives each the classes and keywords that a [Language] lists
// for it. The rules see only those, never a word's spelling. Their comments give English examples.
package values

import (
	"sync"
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// MaxLength is the most bytes that the text of one value may have. Any float64
// fits, written out in full.
const MaxLength = 512

// maxTokens bounds how far a rule looks, which keeps [Find] linear.
const maxTokens = 96

// A Kind is a type of value. Each is read as a number that sorts as the values do.
type Kind uint8

// The kinds, with what their numbers count.
const (
	Date     Kind = iota // a calendar.Day
	Time                 // minutes since midnight
	Duration             // seconds
	Int                  // itself
	Number               // see [FloatKey]
	Money                // ten-thousandths
	Bool                 // 1 for yes
)

// Settings settle what the text leaves open. Where two name opposite readings,
// setting both asks for both.
type Settings struct {
	Now                  time.Time
	MonthFirst, DayFirst bool
	NextWeek, NextComing bool
	Past                 bool
	Clock12, Clock24     bool
	Writes24             bool // The region writes digits on the 24-hour clock. Neither of the two above is then set.
	DecimalComma         bool
	Currency             string
	Region               string       // the user's, by its code of ISO 3166, or ""
	Unit                 int64        // the seconds in a duration that names no unit
	AfterDate            calendar.Day // a date that is left open is the first after this, unless it is 0

	otherDate calendar.Day // "a week later" counts from it: AfterDate, or the first end of a range
}

// A Reading is what a text can mean.
type Reading struct {
	Values [2]int64
	Count  int  // of Values
	Ranked bool // the second value is meant only if the first is impossible

	Currency   string
	Currencies []string // instead, if the text could mean any of these

	// Expected says what a text of the right shape lacked, if Count is 0.
	Expected string

	Guess   bool // a word was misspelled
	IsBound bool // the sentence gives the value as an end of a range

	needs context
}

func one(v int64) Reading { return Reading{Values: [2]int64{v}, Count: 1} }

func either(a, b int64) Reading {
	if a == b {
		return one(a)
	}
	return Reading{Values: [2]int64{min(a, b), max(a, b)}, Count: 2}
}

func ranked(first, second int64) Reading {
	return Reading{Values: [2]int64{first, second}, Count: 2, Ranked: true}
}

func expected(what string) Reading { return Reading{Expected: what} }

// A reader reads one kind of value.
type reader struct {
	rule    rule[Reading]
	fillers Class // these may stand before the value, and hedges and brackets after it too
}

var readers = [...]reader{
	Date:     {(*parser).date, Hedge | bracket | On | For},
	Time:     {(*parser).timeOfDay, Hedge | bracket | At | For},
	Duration: {(*parser).duration, Hedge | For},
	Int:      {(*parser).integer, Hedge | For},
	Number:   {(*parser).float, Hedge | For},
	Money:    {(*parser).money, Hedge | For},
	Bool:     {(*parser).yesOrNo, 0},
}

// Rules are called through tables, which would move a parser to the heap.
var parsers = sync.Pool{New: func() any { return new(parser) }}

func (g *Grammar) newParser(kind Kind, text string, settings *Settings) *parser {
	p := parsers.Get().(*parser)
	p.Settings, p.grammar, p.language, p.kind, p.text = *settings, g, g.language, kind, text
	p.otherDate = p.AfterDate
	p.tokens = g.lex(p.tokens[:0], text)
	if g.refines {
		p.refine()
	}
	p.at, p.end = 0, min(len(p.tokens), maxTokens)
	p.present, p.keywords, p.inSentence, p.today, p.sentenceZone = 0, 0, false, 0, zone{}
	for i := range p.tokens {
		p.present |= p.tokens[i].classes
		p.keywords |= p.tokens[i].keywords
	}
	return p
}

// release returns the parser to the pool, without the user's text, unless a long sentence made it large.
func (p *parser) release() {
	p.text = ""
	if cap(p.tokens) <= MaxLength {
		parsers.Put(p)
	}
}

// Parse reads the whole of text, filler words aside, as one value.
func (g *Grammar) Parse(kind Kind, text string, settings *Settings) Reading {
	if len(text) > MaxLength {
		return Reading{}
	}
	p := g.newParser(kind, text, settings)
	defer p.release()
	reader := &readers[kind]
	for {
		start := p.at
		if r, ok := reader.rule(p); ok {
			for p.skipTrailing(reader.fillers) {
			}
			if p.at == len(p.tokens) {
				r.Guess = p.keywords&Misspelling != 0
				return r
			}
		}
		p.at = start
		if !p.skipLeading(reader.fillers) {
			return Reading{}
		}
	}
}

// skipLeading skips a word that adds nothing to the value after it. A mark that
// touches a digit is part of a number: ".5" is not 5.
func (p *parser) skipLeading(fillers Class) bool {
	if p.is(dot|comma) && p.peek(1).touchesAs(digits) && !p.peek(0).touches {
		return false
	}
	return p.skip(Filler | punctuation | fillers)
}

// skipTrailing skips a word that adds nothing to the value before it. The "oh"
// of "five oh" is a digit.
func (p *parser) skipTrailing(fillers Class) bool {
	if p.has(Oh) && p.peek(-1).is(endsNumber) {
		return false
	}
	return p.skip(Filler | punctuation | fillers&(Hedge|bracket))
}

// Trim returns text without the filler words at its ends, and without a leading
// article if articles is set.
func (g *Grammar) Trim(text string, articles bool) string {
	leading := Filler | punctuation | Hedge | In | On | At | For
	if articles {
		leading |= Article | The
	}
	p := g.newParser(Date, text, &Settings{})
	defer p.release()
	tokens := p.tokens
	for len(tokens) > 0 && tokens[0].is(leading) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && tokens[len(tokens)-1].is(Filler|punctuation|Hedge) {
		tokens = tokens[:len(tokens)-1]
	}
	if len(tokens) == 0 {
		return ""
	}
	return text[tokens[0].start:tokens[len(tokens)-1].end]
}

// FullName returns the name of the weekday or month that text abbreviates or misspells, or "".
func (g *Grammar) FullName(text string) string {
	p := g.newParser(Date, text, &Settings{})
	defer p.release()
	if len(p.tokens) != 1 {
		return ""
	}
	for _, class := range [...]Class{Weekday, Month} {
		if n, ok := p.take(class); ok {
			return p.language.firstWord(class, n)
		}
	}
	return ""
}

// MonthName returns the full name of a month, from 1 to 12.
func (g *Grammar) MonthName(month int) string { return g.language.firstWord(Month, int64(month)) }

// HasMisspelling reports whether text has one of the misspellings that the language lists.
func (g *Grammar) HasMisspelling(text string) bool {
	p := g.newParser(Date, text, &Settings{})
	defer p.release()
	return p.keywords&Misspelling != 0
}
