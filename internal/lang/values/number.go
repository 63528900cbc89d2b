package values

import (
	"math"
	"strconv"
)

const dozen = 12

const startsQuantity = digits | dot | cardinal | tens | article | pair | scale | point | part | fractionSign

const endsNumber = digits | cardinal | tens | scale

func (p *parser) integer() (Reading, bool) {
	direction := p.sign()
	n, ok := p.scaledQuantity()
	switch {
	case !n.isValid() || n.num > math.MaxInt:
		return expected("a whole number of up to 18 digits, such as 1,250"), ok
	case !n.isWhole():
		return Reading{}, ok
	}
	return one(direction * n.num), ok
}

func (p *parser) float() (Reading, bool) {
	direction := p.sign()
	start := p.at
	n, ok := p.scaledQuantity()
	if !ok {
		return Reading{}, false
	}
	f := float64(n.num) / float64(n.den)
	if !n.isValid() || max(n.num, n.den) > 1<<53 {
		// The division would round twice, or the digits didn't fit.
		if exact, err := strconv.ParseFloat(p.source(start), 64); err == nil && exact != 0 {
			f = exact
		} else if !n.isValid() {
			return Reading{}, true
		}
	}
	return one(FloatKey(float64(direction) * f)), true
}

// FloatKey returns the bits of f's magnitude, with its sign. That keeps the
// order, makes -0 equal 0, and puts NaN beyond every number.
func FloatKey(f float64) int64 {
	key := int64(math.Float64bits(math.Abs(f)))
	if f < 0 {
		return -key
	}
	return key
}

// FloatOf undoes [FloatKey].
func FloatOf(key int64) float64 {
	if key < 0 {
		return -math.Float64frombits(uint64(-key))
	}
	return math.Float64frombits(uint64(key))
}

// sign returns 1 or -1. In a sentence, a dash before a space or right after a
// number is punctuation.
func (p *parser) sign() int64 {
	if !p.is(sign) {
		return 1
	}
	isPunctuation := !p.peek(1).touches || p.peek(0).touches && p.peek(-1).is(digits)
	if p.inSentence && !p.is(letters) && isPunctuation {
		return 1
	}
	direction, _ := p.take(sign)
	return direction
}

// scaledQuantity is a quantity that may end in a letter, as "1.2k" does.
func (p *parser) scaledQuantity() (ratio, bool) {
	start := p.at
	n, ok := p.quantity()
	if !ok || !p.is(shortScale) || !p.peek(-1).is(endsNumber) || p.inSentence && !p.peek(0).touches {
		return n, ok
	}
	if p.passed(start, scale) { // the letter of "1 billion 500m" scales only a part
		n = ratio{}
	}
	by, _ := p.take(shortScale)
	return n.times(by), true
}

// quantity reads a number with no sign.
func (p *parser) quantity() (ratio, bool) {
	if !p.is(startsQuantity) {
		return ratio{}, false
	}
	return longest(p, (*parser).mixedNumber, (*parser).scaledFraction)
}

// mixedNumber reads "two", "two point five" and "two and a half", and any of
// them before "million".
func (p *parser) mixedNumber() (ratio, bool) {
	n, ok := p.cardinal(math.MaxInt64)
	if !ok {
		return try(p, (*parser).spokenDecimals)
	}
	last := p.peek(-1)
	if !n.isWhole() {
		return n, true
	}
	rest, ok := try(p, (*parser).spokenDecimals)
	if !ok {
		if rest, ok = try(p, (*parser).addedFraction); !ok {
			return n, true
		}
		if last.is(scale) && last.word.valueAs(scale) != 100 { // "a dozen and a half"
			return n.plus(rest.times(last.word.valueAs(scale))), true
		}
	}
	if n = n.plus(rest); n.isBelow(1000) {
		if by, ok := p.take(scale); ok {
			n = n.times(by)
		}
	}
	return n, true
}

// cardinal reads a number whose scale words are all less than limit.
func (p *parser) cardinal(limit int64) (ratio, bool) {
	n, ok := p.multiplier(limit == math.MaxInt64)
	for largest := int64(1); ok; {
		end := p.at
		p.skipBefore(dash, scale)
		by, found := p.take(scale)
		if !found || by >= limit || by <= largest {
			p.at = end
			break
		}
		n, largest, end = n.times(by), by, p.at
		p.skip(comma | dash)
		p.skip(and)
		if by != dozen && p.is(cardinal|tens|digits) {
			rest, _ := p.cardinal(by)
			if rest.isWhole() && rest.num > 0 && rest.num < by && !p.is(part|parts|slash) {
				n, end = n.plus(rest), p.at
			}
		}
		p.at = end
	}
	return n, ok
}

// multiplier reads what can stand before a scale word. Only the first of a
// number may be left out, as in "a hundred".
func (p *parser) multiplier(first bool) (ratio, bool) {
	if n, ok := p.smallWords(); ok {
		return wholeNumber(n), true
	}
	if first {
		hasArticle := p.skipBefore(article, scale|pair)
		if n, ok := p.take(pair); ok {
			p.skipBefore(of, scale|unit|longUnit|currency|weekday)
			return wholeNumber(n), true
		}
		if p.is(scale) {
			return wholeNumber(1), !p.is(plural) && (hasArticle || !p.is(homonym))
		}
	}
	return p.numeral()
}

// smallWords reads 0 to 99 in words.
func (p *parser) smallWords() (int64, bool) {
	n, ok := p.take(tens)
	if !ok {
		return p.take(cardinal)
	}
	return n + p.units(cardinal), true
}

// units reads the "-one" or "-first" after "twenty", or returns 0.
func (p *parser) units(c class) int64 {
	start := p.at
	p.skip(dash)
	if n, ok := p.take(c); ok && n > 0 && n < 10 {
		return n
	}
	p.at = start
	return 0
}

// small reads 0 to 99, in words or digits.
func (p *parser) small() (int64, bool) {
	if n, ok := p.takeDigits(1, 2); ok {
		return n, true
	}
	return p.smallWords()
}

// twoSpokenDigits reads the end of a time or a year: "oh five" or "forty".
func (p *parser) twoSpokenDigits() (int64, bool) {
	p.skip(dash)
	if p.skip(oh) {
		n := p.units(cardinal)
		return n, n > 0
	}
	n, ok := p.smallWords()
	return n, ok && n >= 10
}

// ordinal reads "8th" or "twenty-first".
func (p *parser) ordinal() (int64, bool) {
	if n, ok := p.takeDigits(1, 2); ok {
		return n, p.skip(ordinalEnding)
	}
	if n, ok := p.take(tens); ok {
		rest := p.units(ordinal)
		return n + rest, rest > 0
	}
	return p.take(ordinal)
}

// spokenDecimals reads "point zero five" and "point twenty-five".
func (p *parser) spokenDecimals() (ratio, bool) {
	if !p.skip(point) {
		return ratio{}, false
	}
	n, places := wholeNumber(0), int64(0)
	for {
		value, size := int64(0), int64(1)
		if t := p.peek(0); p.skip(digits) {
			value, size = t.value, int64(t.size)
		} else if words, ok := p.smallWords(); ok {
			value, size = words, min(words/10, 1)+1
		} else if !p.skip(oh) {
			return n, places > 0
		}
		places += size
		n = n.plus(over(value, powerOfTen(places)))
	}
}
