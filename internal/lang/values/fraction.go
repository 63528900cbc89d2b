package values

// fraction reads "half", "a third", "three quarters", "3/4", "3 over 4" and "¾".
func (p *parser) fraction() (ratio, bool) {
	if code, ok := p.take(fractionSign); ok {
		return over(code/10, code%10), true
	}
	if p.is(digits) && p.peek(1).is(slash) && p.peek(2).is(digits) {
		n := over(p.peek(0).value, p.peek(2).value)
		p.at += 3
		if p.peek(0).touchesAs(OrdinalEnding) { // "1/4th"
			p.at++
		}
		return n, true
	}
	count, counted := p.small()
	if counted && !p.inSentence && p.skipKeyword(DividedBy) {
		denominator, ok := p.small()
		return over(count, denominator), ok
	}
	if !counted {
		// "Third" alone is an ordinal, but "half" and "quarter" are not.
		count = 1
		if !p.skip(Article) && p.is(Ordinal) {
			return ratio{}, false
		}
	} else if !p.peek(-1).is(digits) {
		p.skip(dash)
	}
	noun := Parts
	if count == 1 {
		noun = Part
	}
	if counted && p.is(Tens) { // "three twenty-fifths"
		denominator, _ := p.take(Tens)
		rest := p.unitsAfterTens(noun)
		return over(count, denominator+rest), rest > 0 && p.peek(-2).is(dash)
	}
	denominator, ok := p.take(noun)
	return over(count, denominator), ok
}

// addedFraction reads "and a half", or the fraction of "1 1/2" and "1-1/2".
func (p *parser) addedFraction() (ratio, bool) {
	if p.joins(0, dash) && p.joins(2, slash) && !p.inSentence {
		p.at++
	} else if !p.skip(And) && !p.is(digits|fractionSign) {
		return ratio{}, false
	}
	n, ok := p.fraction()
	return n, ok && n.isBelow(1)
}

// scaledFraction reads a fraction, or one such as "a quarter of a million".
func (p *parser) scaledFraction() (ratio, bool) {
	n, ok := p.fraction()
	end := p.at
	p.skip(Of | dash)
	p.skip(Article)
	if by, found := p.take(Scale); found {
		return n.times(by), ok
	}
	p.at = end
	return n, ok
}

// skipOfA skips the "of a" between a fraction and a noun of class next.
func (p *parser) skipOfA(next Class) {
	start := p.at
	isFraction := p.peek(-1).is(Part|Parts|fractionSign) || p.peek(-1).is(digits) && p.peek(-2).is(slash)
	if isFraction || p.peek(-1).is(digits) && p.is(Of) { // "0.5 of an hour"
		p.skip(Of)
		if p.skipBefore(Article, next) && p.is(letters) {
			return
		}
	}
	p.at = start
}
