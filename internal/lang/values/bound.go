package values

import (
	"math"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// A Side says which values a bound allows. Those of a lower bound are positive.
type Side int64

// The sides.
const (
	Below   Side = -2 // "under", "before"
	AtMost  Side = -1 // "up to", "by"
	AtLeast Side = 1  // "at least", "from"
	Above   Side = 2  // "over", "after"
)

// boundWords are the keywords that make a bound, by where they stand.
type boundWords struct{ before, after, afterOr Keyword }

func (p *parser) boundWords() boundWords {
	if p.kind == Date || p.kind == Time {
		return boundWords{TimeBound, TimeLimit, TimeBeyond}
	}
	return boundWords{AmountBound, AmountLimit, AmountBeyond}
}

// bounded reads a value or a period, and the words on either side that make a bound of it.
func (p *parser) bounded() (Range, bool) {
	if !p.has(p.boundWords().before | No | Not) {
		return p.boundedAfter()
	}
	if p.has(Now) {
		return p.boundedBefore()
	}
	return longest(p, (*parser).boundedAfter, (*parser).boundedBefore) // The "past" of "past 2 weeks" is no bound.
}

func (p *parser) boundedAfter() (Range, bool) {
	needsBound := p.skipKeyword(From) // "del viernes en adelante"
	r, ok := p.boundedFrom(p.peek(-1), 0)
	return r, ok && (!needsBound || r.Shape == Bound)
}

func (p *parser) boundedBefore() (Range, bool) {
	before := p.peek(-1)
	side, ok := p.boundBefore()
	if !ok {
		return Range{}, false
	}
	return p.boundedFrom(before, side)
}

// boundedFrom reads the rest of a bound that follows the token before. Its side is 0 if no word has given it yet.
func (p *parser) boundedFrom(before *token, side Side) (Range, bool) {
	said, wasPast, hasWordBefore := p.peek(-1), p.Past, side != 0
	if hasWordBefore {
		p.skipBeforeEnd()
		p.Past = p.Past || said.has(LooksBack)
	}
	r, ok := p.valueOrPeriod(hasWordBefore)
	p.Past = wasPast
	if !ok {
		return r, false
	}
	end := p.at
	after, hasWordAfter := try(p, (*parser).boundAfter)
	if hasWordAfter && !hasWordBefore {
		side = after
	} else if after*side < 0 {
		p.at = end
	}
	if hasWordBefore {
		r.needs.before, r.needs.timeCue = 0, false
	}
	if hasWordAfter {
		r.needs.pause = false
	}
	if p.inSentence && (p.splitsWord() || !p.meets(r.needs, before)) {
		return r, false
	}
	if side == 0 {
		return r, true
	}
	r = p.opened(r, side)
	if hasWordBefore && !hasWordAfter && said.has(Starting) {
		r.Shape = Start
	}
	return r, true
}

// skipBeforeEnd skips the "at about" of "starting at about 5". An article stays, since a date may need it.
func (p *parser) skipBeforeEnd() {
	if !p.inSentence && !p.peek(1).touches { // "max. 20"
		p.skip(dot)
	}
	p.skipAll(Hedge | On | At | colon)
}

// skipBetweenBounds skips the "but" of "over 2 but under 4".
func (p *parser) skipBetweenBounds() {
	p.skip(comma)
	if !p.skip(And) {
		p.skipKeyword(But)
	}
}

// valueOrPeriod reads what may be an end of a range.
func (p *parser) valueOrPeriod(isEnd bool) (Range, bool) {
	switch {
	case p.kind == Date && isEnd:
		return p.dateEnd()
	case p.kind == Date:
		return longest(p, (*parser).value, (*parser).period)
	case p.kind == Time && !isEnd:
		return longest(p, (*parser).value, (*parser).hours)
	default:
		return p.value()
	}
}

func (p *parser) value() (Range, bool) {
	r, ok := readers[p.kind].rule(p)
	if !ok {
		return Range{}, false
	}
	return r.atBothEnds(), true
}

// boundBefore reads "under", "at least", "no later than" and "don't want to pay more than".
func (p *parser) boundBefore() (Side, bool) {
	isNo := p.peek(1).has(Comparative) && p.skipKeyword(No) // "No after 5" lacks a comma.
	isNegated := isNo || p.skipKeyword(Not)
	for isNegated && p.has(Wish) && !p.has(p.boundWords().before) {
		p.at++
	}
	said := p.peek(0)
	if said.has(Homonym) && p.peek(-1).is(endsNumber|The) { // "30 min 2 people", "the latest Friday train"
		return 0, false
	}
	value, ok := p.takeKeyword(p.boundWords().before)
	side := Side(value)
	if ok && said.has(Now) { // "From now" is its own value.
		p.at--
	}
	if (side == Above || side == Below) && p.skipKeyword(equals) {
		side /= Above
	}
	switch {
	case !ok:
		return 0, false
	case !isNegated:
		return side, true
	case side == Above:
		return AtMost, true
	case side == Below, said.has(Through): // "not until"
		return AtLeast, true
	default:
		return 0, false
	}
}

// boundAfter reads "or less", "at the latest" and the sign of "3+".
func (p *parser) boundAfter() (Side, bool) {
	words := p.boundWords()
	if p.inSentence {
		p.skipNoun()
	}
	isApart := p.skip(comma)
	keyword, hasAnd := words.after, p.is(And)
	if p.peek(1).has(words.afterOr) && (p.skipKeyword(Or) || p.skip(And)) {
		keyword = words.afterOr
	}
	said := p.peek(0)
	side, ok := p.takeKeyword(keyword)
	const startsValue = digits | Cardinal | Tens | The | Shift | Month | Weekday | NamedDay | NamedTime
	isValueNext := p.is(startsValue) || p.is(currency) && p.peek(1).is(digits)
	startsNext := isValueNext && (said.has(words.before) || said.is(Sign)) // "at 5 or after 7"
	startsPhrase := hasAnd && p.inSentence && !p.atPause()                 // "5 people and more luggage"
	return Side(side), ok && !startsNext && !startsPhrase && !p.isEverydayLimit(said, isApart)
}

// isEverydayLimit reports whether the word just read has a meaning other than a limit.
func (p *parser) isEverydayLimit(said *token, isApart bool) bool {
	if said.is(Unit) && (p.kind == Int || p.kind == Number) { // "30 min"
		return true
	}
	isWhen := p.kind == Date || p.kind == Time
	mayBeOfAmount := isWhen && said.is(letters) && said.has(AmountLimit) // "Friday, max price $20"
	switch {
	case !p.inSentence || p.peek(0).is(punctuation|Filler):
		return false
	case mayBeOfAmount:
		return true
	case isApart || said.is(And|On): // "$20 plus the tip", "Friday, earliest you can"
		return said.has(Homonym)
	default: // "the Friday latest train"
		return said.has(Homonym) && !p.atPause()
	}
}

// skipNoun skips the "stars" of "4 stars or more", and the "a night" of "$90 a night or less".
func (p *parser) skipNoun() {
	skipWord := func() {
		if p.is(letters) && !p.has(Function|AmountLimit) {
			p.at++
		}
	}
	switch p.kind {
	case Int, Number:
		skipWord()
	case Money:
		if !p.skip(Article) {
			skipWord()
		}
		skipWord()
	}
}

// opened returns the values on one side of r.
func (p *parser) opened(r Range, side Side) Range {
	said := r
	r.Count, r.Shape = 0, Bound
	if p.kind == Time && side < 0 && said.Count > 0 {
		said.endAtMidnight()
	}
	for _, in := range said.Intervals[:said.Count] {
		edge := in.From
		if side == Above || side == AtMost {
			edge = in.To
		}
		edge, ok := p.inclusive(edge, side)
		if !ok {
			return r.refused("a bound that some value is within")
		}
		if side > 0 {
			r.add(Interval{From: edge, HasFrom: true})
		} else {
			r.add(Interval{To: edge, HasTo: true})
		}
	}
	return r
}

// inclusive returns the last value that a bound allows. "Under 5" leaves out a
// whole number or a day, but those who say "under $20" would pay $20.
func (p *parser) inclusive(edge int64, side Side) (int64, bool) {
	step := int64(side / Above)
	switch p.kind {
	case Int:
		return edge + step, step <= 0 || edge < math.MaxInt
	case Date:
		day := calendar.Day(edge).Add(step)
		return int64(day), day != 0
	default:
		return edge, true
	}
}
