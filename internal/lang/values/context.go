package values

// A context is what a reading needs around it to count in a sentence, where a
// number or an everyday word is usually something else.
type context struct {
	before  Class // one of these comes first, if any is given
	timeCue bool  // a word such as "at" comes first
	pause   bool  // no noun follows
	never   bool  // it counts only if it is the whole text
}

var (
	onlyAlone   = context{never: true}
	beforePause = context{pause: true}
)

// splitsWord reports whether the position is inside a run such as "A320",
// "1.2.3" or "TR-12", no part of which is a value.
func (p *parser) splitsWord() bool {
	const solid, joiner = digits | letters, dot | comma | colon | slash
	before, next := p.peek(-1), p.peek(0)
	switch {
	case !next.touches:
		return false
	case p.language.DecimalApostrophe && before.touchesAs(apostrophe) && p.peek(-2).is(digits):
		return true
	case before.is(solid):
		return next.is(solid) || p.joins(0, dash) || before.is(digits) && p.joins(0, joiner)
	case !before.touches || !next.is(digits):
		return false
	default:
		return before.is(dash) && p.peek(-2).is(solid) || before.is(joiner) && p.peek(-2).is(digits)
	}
}

// splitsCount reports whether the position is inside "3 days" or "twenty one".
func (p *parser) splitsCount() bool {
	before := p.peek(-1)
	return before.is(endsNumber) && p.is(Unit) || before.is(Tens) && p.is(Cardinal)
}

// meets reports whether the value that was just read, after the token before, has the context that it needs.
func (p *parser) meets(needs context, before *token) bool {
	return !needs.never &&
		(needs.before == 0 || before.is(needs.before)) &&
		(!needs.timeCue || before.has(TimeCue)) &&
		(!needs.pause || p.atPause())
}

// atPause reports whether the next token can't be a noun.
func (p *parser) atPause() bool {
	next := p.peek(0)
	return next.is(punctuation|Filler|Hedge|Weekday|NamedDay|Shift) || next.has(Function)
}

// atClauseEnd reports whether only punctuation or a word such as "thanks" comes next.
func (p *parser) atClauseEnd() bool {
	next := p.peek(0)
	return next.is(punctuation) || next.is(Filler) && !next.has(Function)
}

// isCounted reports whether a number before the token is known to count it.
func (t *token) isCounted() bool {
	return t.has(Counted) || t.is(Unit|LongUnit|currency|subunit|Month|Scale)
}

// atStrayLetter reports whether the next token is a letter that stands apart in
// a sentence, where it is seldom a unit.
func (p *parser) atStrayLetter() bool {
	return p.inSentence && p.peek(0).size == 1 && !p.peek(0).touches
}
