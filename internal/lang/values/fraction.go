package values

// fraction reads "half", "a third", "three quarters", "3/4", "3 over 4" and "¾".
func (p *parser) fraction() (ratio, bool) {
	if code, ok := p.take(Fraction); ok {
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
	isAdded := p.peek(-1).is(And)
	count, counted := p.small()
	if counted && !p.inSentence && p.skipKeyword(DividedBy) {
		denominator, ok := p.small()
		return over(count, denominator), ok
	}
	if !counted {
		// "Third" alone is an ordinal, but "half" and "quarter" are not.
		count = 1
		needsNoArticle := p.language.OmitsArticles && (isAdded || p.peek(1).is(Of) && p.peek(2).is(Unit|Scale) || p.peek(1).is(PastOrTo))
		if !p.skip(Article) && p.is(Ordinal) && !needsNoArticle {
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
	return over(count, denominator), ok && (isAdded || !p.isEverydayPart())
}

// isEverydayPart reports whether the fraction just read is more likely a noun, as the Spanish "dos cuartos" are two rooms.
func (p *parser) isEverydayPart() bool {
	if !p.inSentence || !p.peek(-1).has(Homonym) || p.kind != Int && p.kind != Number {
		return false
	}
	next := p.peek(0)
	if next.is(Of) {
		next = p.peek(1)
	}
	return !next.is(Scale | Unit)
}

// addedFraction reads "and a half", or the fraction of "1 1/2" and "1-1/2".
func (p *parser) addedFraction() (ratio, bool) {
	if p.joins(0, dash) && p.joins(2, slash) && !p.inSentence {
		p.at++
	} else if !p.skip(And) && !p.is(digits|Fraction) {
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
	isFraction := p.peek(-1).is(Part|Parts|Fraction) || p.peek(-1).is(digits) && p.peek(-2).is(slash)
	if isFraction || p.peek(-1).is(digits) && p.is(Of) { // "0.5 of an hour"
		p.skip(Of)
		if p.skipBefore(Article, next) && p.is(letters) {
			return
		}
	}
	p.at = start
	if p.language.OmitsArticles && (isFraction || p.peek(-1).is(Scale)) { // "un millón de euros"
		p.skipBefore(Of, next)
	}
}
