package values

import "github.com/dstgen/dstgen/internal/lang/calendar"

// A parser is a position in a list of tokens.
type parser struct {
	Settings
	grammar  *Grammar
	language *Language
	kind     Kind
	text     string
	tokens   []token
	at, end  int
	present  Class   // the classes of all the tokens, to rule a rule out at once
	keywords Keyword // likewise

	inSentence   bool         // other words may follow the value
	inRange      bool         // a range is being read
	today        calendar.Day // 0 without a clock
	depth        int          // of dates within dates
	factor       ratio        // if it is valid, it multiplies a quantity, as the other end of a range asks
	sentenceZone zone         // it serves the times that have none
}

// A rule reads from the parser's position. If it fails, the position is
// undefined, so callers that go on use [try] or [longest].
type rule[T any] func(*parser) (T, bool)

// try runs a rule, and goes back if it fails.
func try[T any](p *parser, r rule[T]) (T, bool) {
	start := p.at
	v, ok := r(p)
	if !ok {
		p.at = start
	}
	return v, ok
}

// longest runs each rule, and keeps the one that reads furthest. Of two that
// tie, the first wins.
func longest[T any](p *parser, rules ...rule[T]) (best T, found bool) {
	start, end := p.at, p.at
	for _, r := range rules {
		p.at = start
		if v, ok := r(p); ok && p.at > end {
			best, found, end = v, true, p.at
			if end == p.end {
				break
			}
		}
	}
	p.at = end
	return best, found
}

// edge stands for what is before the first token and after the last.
var edge = token{classes: stop}

// peek returns the token n places on.
func (p *parser) peek(n int) *token {
	if i := p.at + n; i >= 0 && i < p.end {
		return &p.tokens[i]
	}
	return &edge
}

func (p *parser) is(c Class) bool { return p.at < p.end && p.tokens[p.at].is(c) }

// skip passes the next token if it has one of the classes.
func (p *parser) skip(c Class) bool {
	ok := p.is(c)
	if ok {
		p.at++
	}
	return ok
}

// skipAll passes a run of tokens that have one of the classes.
func (p *parser) skipAll(c Class) {
	for p.is(c) {
		p.at++
	}
}

// take is like skip, and returns the word's value in that class.
func (p *parser) take(c Class) (value int64, ok bool) {
	if !p.skip(c) {
		return 0, false
	}
	return p.tokens[p.at-1].word.valueAs(c), true
}

// takeValue skips a word that has the given value in a class.
func (p *parser) takeValue(c Class, value int64) bool {
	return p.is(c) && p.tokens[p.at].word.valueAs(c) == value && p.skip(c)
}

// has is like is, for a keyword.
func (p *parser) has(k Keyword) bool { return p.at < p.end && p.tokens[p.at].has(k) }

// skipKeyword is like skip, for a keyword.
func (p *parser) skipKeyword(k Keyword) bool {
	ok := p.has(k)
	if ok {
		p.at++
	}
	return ok
}

// takeKeyword is like take, for a keyword.
func (p *parser) takeKeyword(k Keyword) (value int64, ok bool) {
	if !p.skipKeyword(k) {
		return 0, false
	}
	return p.tokens[p.at-1].word.keywordValue(k), true
}

// takeKeywordValue is like takeValue, for a keyword.
func (p *parser) takeKeywordValue(k Keyword, value int64) bool {
	return p.has(k) && p.tokens[p.at].word.keywordValue(k) == value && p.skipKeyword(k)
}

// skipNow skips "now". A phrase such as "from now" is a bound too, so it counts only in a range.
func (p *parser) skipNow() bool { return (p.inRange || !p.has(TimeBound)) && p.skipKeyword(Now) }

// takeDigits reads a run of least to most digits.
func (p *parser) takeDigits(least, most int) (value int64, ok bool) {
	t := p.peek(0)
	if !t.is(digits) || t.size < least || t.size > most {
		return 0, false
	}
	p.at++
	return t.value, true
}

// skipBefore skips a token of class c only if one of class next follows it.
func (p *parser) skipBefore(c, next Class) bool {
	return p.is(c) && p.peek(1).is(next) && p.skip(c)
}

// joins reports whether the token n places on is a mark of class c that touches
// what precedes it and the digits that follow it.
func (p *parser) joins(n int, c Class) bool {
	return p.peek(n).touchesAs(c) && p.peek(n+1).touchesAs(digits)
}

// passed reports whether a token from start to the position has one of the classes.
func (p *parser) passed(start int, c Class) bool {
	for i := start; i < p.at; i++ {
		if p.tokens[i].is(c) {
			return true
		}
	}
	return false
}

// source returns the text of the tokens from start to the position.
func (p *parser) source(start int) string {
	return p.text[p.tokens[start].start:p.tokens[p.at-1].end]
}
