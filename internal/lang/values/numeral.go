package values

// numeral reads a number in digits: 1,250.5 or 1.250,5 or 1 250 or .5 or 1e3.
// One that is grouped in no known way is read whole, as no number.
func (p *parser) numeral() (ratio, bool) {
	if p.atLeadingPoint() {
		p.at++
		return p.exponent(p.decimalDigits()), true
	}
	if !p.is(digits) {
		return ratio{}, false
	}
	first := p.peek(0)
	p.at++
	n := wholeNumber(first.value)
	if first.size <= 3 && first.value != 0 {
		n = p.groups(n)
	}
	if p.joins(0, dot|comma) || p.language.DecimalApostrophe && p.joins(0, apostrophe) {
		p.at++
		n = n.plus(p.decimalDigits())
	}
	for p.joins(0, dot|comma) {
		p.at, n = p.at+2, ratio{}
	}
	return p.exponent(n), true
}

// atLeadingPoint tells the dot of ".5" from that of "1.5", "...5" and "no.5".
func (p *parser) atLeadingPoint() bool {
	return (p.is(dot) || p.is(comma) && p.DecimalComma && p.at == 0) &&
		p.peek(1).touchesAs(digits) &&
		(!p.peek(0).touches || !p.peek(-1).is(digits|dot|letters))
}

func (p *parser) decimalDigits() ratio {
	t := p.peek(0)
	p.at++
	if t.value == 0 {
		return wholeNumber(0)
	}
	return over(t.value, powerOfTen(int64(t.size)))
}

// groups reads the thousands that follow n, if their mark isn't the decimal mark.
func (p *parser) groups(n ratio) ratio {
	if t := p.peek(0); t.is(digits) {
		const widestSpace = len("\u202f") // The narrow no-break space takes the most bytes.
		for ; t.is(digits) && t.size == 3 && t.start-p.peek(-1).end <= widestSpace; t = p.peek(0) {
			p.at, n = p.at+1, n.times(1000).plus(wholeNumber(t.value))
		}
		return n
	}
	mark, decimalMark := p.peek(0).classes&(dot|comma|apostrophe), dot
	if p.DecimalComma {
		decimalMark = comma
	}
	// A decimal mark stands once, and last.
	if mark == decimalMark && !p.joins(2, dot|comma) {
		return n
	}
	start, grouped := p.at, n
	for mark == comma && p.joins(0, mark) && p.peek(1).size == 2 { // as in India: 1,00,000
		grouped = grouped.times(100).plus(wholeNumber(p.peek(1).value))
		p.at += 2
	}
	end := start
	for p.joins(0, mark) && p.peek(1).size == 3 {
		grouped = grouped.times(1000).plus(wholeNumber(p.peek(1).value))
		p.at += 2
		n, end = grouped, p.at
	}
	p.at = end
	if end > start && p.joins(0, mark) {
		return ratio{}
	}
	return n
}

func (p *parser) exponent(n ratio) ratio {
	start := p.at
	if p.has(exponent) && p.peek(0).touches {
		p.at++
		direction, _ := p.take(Sign)
		if power, ok := p.takeDigits(1, 4); ok && p.peek(-1).touches {
			if direction < 0 {
				return n.dividedBy(powerOfTen(power))
			}
			return n.times(powerOfTen(power))
		}
	}
	p.at = start
	return n
}
