package values

import "math"

// wholeOrPosition reads a quantity, or a number that is said as a position or a year.
func (p *parser) wholeOrPosition() (ratio, bool) {
	if p.present&(Ordinal|OrdinalEnding|Tens|Cardinal) == 0 {
		return p.scaledQuantity()
	}
	return longest(p, (*parser).scaledQuantity, (*parser).position, (*parser).spokenYear)
}

// position reads "third", "the 101st" and "a hundred and twenty-first". In a
// sentence, those are seldom the number that is wanted.
func (p *parser) position() (ratio, bool) {
	if p.inSentence {
		return ratio{}, false
	}
	p.skip(The)
	if n, ok := try(p, (*parser).ordinal); ok {
		return wholeNumber(n), true
	}
	n, ok := p.cardinal(math.MaxInt64)
	switch last := p.peek(-1); {
	case !ok:
		return n, false
	case last.is(digits):
		return n, n.isWhole() && p.skip(OrdinalEnding)
	case last.is(Tens):
		rest := p.unitsAfterTens(Ordinal)
		return n.plus(wholeNumber(rest)), rest > 0
	case p.peek(0).touchesAs(Ordinal) && p.peek(0).word.valueAs(Ordinal) >= 100: // "zweihundertste"
		by, _ := p.take(Ordinal)
		return n.times(by), n.isBelow(by)
	case last.is(Scale | Hundreds):
		p.skip(And)
		rest, ok := p.ordinal()
		return n.plus(wholeNumber(rest)), ok && rest < 100
	default:
		return n, false
	}
}

// spokenYear reads "nineteen eighty-four" and "twenty oh five". Lower numbers
// said that way are more often times or prices, like "twelve fifty".
func (p *parser) spokenYear() (ratio, bool) {
	const earliest, earliestInSentence, latest = 16, 19, 20 // centuries
	century, ok := p.smallWords()
	if !ok || century < earliest || century > latest || p.inSentence && century < earliestInSentence {
		return ratio{}, false
	}
	hasDash := p.is(dash)
	rest, ok := p.twoSpokenDigits()
	mayBeRange := hasDash && rest > century && p.peek(-1).is(Tens) // "twenty-thirty"
	return wholeNumber(century*100 + rest), ok && !mayBeRange && !p.is(Scale)
}

// ordinal reads "8th" or "twenty-first".
func (p *parser) ordinal() (int64, bool) {
	if n, ok := p.takeDigits(1, 2); ok {
		return n, p.skip(OrdinalEnding)
	}
	if n, ok := p.take(Tens); ok {
		rest := p.unitsAfterTens(Ordinal)
		return n + rest, rest > 0
	}
	n, ok := p.take(Ordinal)
	for last := n; ok && p.language.OrdinalsAdd && p.is(Ordinal); {
		next := p.peek(0).word.valueAs(Ordinal)
		if last%10 != 0 || next >= 10 && last%100 != 0 || next >= last {
			break
		}
		p.at, n, last = p.at+1, n+next, next
	}
	return n, ok
}
