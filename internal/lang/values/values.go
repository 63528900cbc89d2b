// Package values is the grammar of values as people say them.
//
// A lexer turns text into tokens, and gives each the classes that a language's
// tables list for it. The rules see only those classes, never a word's spelling.
package values

import (
	"sync"
	"time"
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
	DecimalComma         bool
	Currency             string
	Unit                 int64 // the seconds in a duration that names no unit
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

// A grammar reads one kind of value.
type grammar struct {
	rule    rule[Reading]
	fillers class // may stand before the value; hedges and brackets after it too
}

var grammars = [...]grammar{
	Date:     {(*parser).date, hedge | bracket | on | forWord},
	Time:     {(*parser).timeOfDay, hedge | bracket | at | forWord},
	Duration: {(*parser).duration, hedge | forWord},
	Int:      {(*parser).integer, hedge | forWord},
	Number:   {(*parser).float, hedge | forWord},
	Money:    {(*parser).money, hedge | forWord},
	Bool:     {(*parser).yesOrNo, 0},
}

// Rules are called through tables, which would move a parser to the heap.
var parsers = sync.Pool{New: func() any { return new(parser) }}

func newParser(text string, settings *Settings) *parser {
	p := parsers.Get().(*parser)
	p.Settings, p.language, p.text, p.tokens = *settings, english, text, english.lex(p.tokens[:0], text)
	p.at, p.end, p.present, p.inSentence, p.today = 0, min(len(p.tokens), maxTokens), 0, false, 0
	for i := range p.tokens {
		p.present |= p.tokens[i].classes
	}
	return p
}

func (p *parser) release() {
	if p.text = ""; cap(p.tokens) <= MaxLength {
		parsers.Put(p)
	}
}

// Parse reads the whole of text, filler words aside, as one value.
func Parse(kind Kind, text string, settings *Settings) Reading {
	if len(text) > MaxLength {
		return Reading{}
	}
	p := newParser(text, settings)
	defer p.release()
	g := &grammars[kind]
	for {
		start := p.at
		if r, ok := g.rule(p); ok {
			for p.skipTrailing(g.fillers) {
			}
			if p.at == len(p.tokens) {
				return r
			}
		}
		if p.at = start; !p.skipLeading(g.fillers) {
			return Reading{}
		}
	}
}

// skipLeading skips a word that adds nothing to the value after it. A mark that
// touches a digit is part of a number: ".5" is not 5.
func (p *parser) skipLeading(fillers class) bool {
	if p.is(dot|comma) && p.peek(1).touchesAs(digits) && !p.peek(0).touches {
		return false
	}
	return p.skip(filler | punctuation | fillers)
}

// skipTrailing skips a word that adds nothing to the value before it. The "oh"
// of "five oh" is a digit.
func (p *parser) skipTrailing(fillers class) bool {
	if p.is(oh) && p.peek(-1).is(endsNumber) {
		return false
	}
	return p.skip(filler | punctuation | fillers&(hedge|bracket))
}

// Trim returns text without the filler words at its ends, and without a leading
// article if articles is set.
func Trim(text string, articles bool) string {
	leading := filler | punctuation | hedge | in | on | at | forWord
	if articles {
		leading |= article | the
	}
	p := newParser(text, &Settings{})
	defer p.release()
	tokens := p.tokens
	for len(tokens) > 0 && tokens[0].is(leading) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && tokens[len(tokens)-1].is(filler|punctuation|hedge) {
		tokens = tokens[:len(tokens)-1]
	}
	if len(tokens) == 0 {
		return ""
	}
	return text[tokens[0].start:tokens[len(tokens)-1].end]
}

// FullName returns the name of the weekday or month that text abbreviates, or "".
func FullName(text string) string {
	p := newParser(text, &Settings{})
	defer p.release()
	if len(p.tokens) != 1 {
		return ""
	}
	if n, ok := p.take(weekday); ok {
		return p.language.weekdays[n]
	}
	if n, ok := p.take(month); ok {
		return p.language.months[n-1]
	}
	return ""
}
