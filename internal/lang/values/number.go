package values

import (
	"math"
	"strconv"
)

// Dozen is the value of the one [Scale] that no smaller number follows.
const Dozen = 12

// largestExact is the largest whole number up to which a float64 holds them all.
const largestExact = 1 << 53

const startsQuantity = digits | dot | Cardinal | Tens | Hundreds | Article | Pair | Scale | Point | Part | Fraction

const endsNumber = digits | Cardinal | Tens | Hundreds | Scale

func (p *parser) integer() (Reading, bool) {
	direction := p.sign()
	n, ok := p.wholeOrPosition()
	if p.skipKeyword(BelowZero) {
		direction = -1
	}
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
	n, ok := p.wholeOrPosition()
	if !ok {
		return Reading{}, false
	}
	f := float64(n.num) / float64(n.den)
	if !n.isValid() || max(n.num, n.den) > largestExact {
		// The division would round twice, or the digits didn't fit.
		if exact, err := strconv.ParseFloat(p.source(start), 64); err == nil && exact != 0 {
			f = exact
		} else if !n.isValid() {
			return Reading{}, true
		}
	}
	if p.skipKeyword(BelowZero) {
		direction = -1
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
	if !p.is(Sign) {
		return 1
	}
	isPunctuation := !p.peek(1).touches || p.peek(0).touches && p.peek(-1).is(digits)
	if p.inSentence && !p.is(letters) && isPunctuation {
		return 1
	}
	direction, _ := p.take(Sign)
	return direction
}

// scaledQuantity is a quantity that may end in a letter, as "1.2k" does.
func (p *parser) scaledQuantity() (ratio, bool) {
	start := p.at
	n, ok := p.quantity()
	if ok && p.atShortScale() {
		if p.passed(start, Scale) { // the letter of "1 billion 500m" scales only a part
			n = ratio{}
		}
		by, _ := p.take(ShortScale)
		n = n.times(by)
	}
	if p.factor.isValid() {
		n = n.times(p.factor.num).dividedBy(p.factor.den)
	}
	return n, ok
}

// atShortScale reports whether a letter such as "k" follows a number. In a sentence it must touch it.
func (p *parser) atShortScale() bool {
	return p.is(ShortScale) && p.peek(-1).is(endsNumber) && (!p.inSentence || p.peek(0).touches)
}

// quantity reads a number with no sign.
func (p *parser) quantity() (ratio, bool) {
	if !p.is(startsQuantity) && (!p.DecimalComma || !p.atLeadingPoint()) {
		return ratio{}, false
	}
	return longest(p, (*parser).mixedNumber, (*parser).scaledFraction)
}

// mixedNumber reads "two", "two point five" and "two and a half", and any of
// them before "million".
func (p *parser) mixedNumber() (ratio, bool) {
	n, ok := p.cardinal(math.MaxInt64)
	if !ok {
		if p.inSentence && p.has(Homonym) { // The German "Punkt 8" is on the dot.
			return ratio{}, false
		}
		return try(p, (*parser).spokenDecimals)
	}
	last := p.peek(-1)
	if !n.isWhole() {
		return n, true
	}
	rest, ok := try(p, (*parser).spokenDecimals)
	if !ok && p.has(BeforeCents) {
		rest, ok = try(p, (*parser).centsAsDecimals)
	}
	if !ok {
		rest, ok = try(p, (*parser).addedFraction)
		if !ok {
			return n, true
		}
		if last.is(Scale) && last.word.valueAs(Scale) != 100 { // "a dozen and a half"
			return n.plus(rest.times(last.word.valueAs(Scale))), true
		}
	}
	n = n.plus(rest)
	if n.isBelow(1000) {
		if by, ok := p.take(Scale); ok {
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
		p.skipBefore(dash, Scale)
		by, found := p.take(Scale)
		if !found || by >= limit || by <= largest {
			p.at = end
			break
		}
		n, largest, end = n.times(by), by, p.at
		p.skip(comma | dash)
		p.skip(And)
		if by != Dozen && (p.is(Cardinal|Tens|Hundreds|digits) || p.atBareScale() && p.peek(0).word.valueAs(Scale) < by) {
			rest, _ := p.cardinal(by)
			isSmaller := rest.isWhole() && rest.num > 0 && rest.num < by
			if isSmaller && !p.is(Part|Parts|slash) {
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
	if n, ok := p.take(Hundreds); ok {
		return wholeNumber(n + p.belowHundred()), true
	}
	if first || p.atBareScale() {
		hasArticle := p.skipBefore(Article, Scale|Pair)
		if n, ok := p.take(Pair); ok {
			p.skipBefore(Of, Scale|Unit|LongUnit|currency|Weekday)
			return wholeNumber(n), true
		}
		if p.is(Scale) {
			return wholeNumber(1), !p.has(Plural) && (hasArticle || !p.has(Homonym))
		}
	}
	return p.numeral()
}

// atBareScale reports whether a scale word may count one within a number, as in "dos millones mil" and "tausendhundert".
func (p *parser) atBareScale() bool {
	return p.is(Scale) && !p.has(Plural) && (p.language.OmitsArticles || p.peek(0).touches && p.language.Compounds)
}

// belowHundred reads the words that may follow the hundreds, or returns 0.
func (p *parser) belowHundred() int64 {
	start := p.at
	if !p.inSentence {
		p.skip(And)
	}
	n, ok := p.smallWords()
	if !ok || n == 0 || p.tokens[start].is(And) && p.is(Part|Parts) {
		p.at = start
		return 0
	}
	return n
}

// smallWords reads 0 to 99 in words.
func (p *parser) smallWords() (int64, bool) {
	n, ok := p.take(Tens)
	if ok {
		return n + p.unitsAfterTens(Cardinal), true
	}
	n, ok = p.take(Cardinal)
	if n == 10 && p.kind != Time && p.has(TensJoiner) { // "diez y seis"
		n += p.unitsAfterTens(Cardinal)
	}
	return n, ok
}

// unitsAfterTens reads the "-one" or "-first" after "twenty", or returns 0.
func (p *parser) unitsAfterTens(c Class) int64 {
	if p.language.UnitsFirst { // The tables have such numbers whole.
		return 0
	}
	start := p.at
	p.skipKeyword(TensJoiner)
	n := p.units(c)
	if n == 0 {
		p.at = start
	}
	return n
}

// units reads a word for 1 to 9, and a hyphen before it, or returns 0.
func (p *parser) units(c Class) int64 {
	start := p.at
	p.skip(dash)
	if n, ok := p.take(c); ok && isUnits(n) {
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
	if p.skipKeyword(Oh) {
		n := p.units(Cardinal)
		return n, n > 0
	}
	n, ok := p.smallWords()
	return n, ok && n >= 10
}

// spokenDecimals reads "point zero five" and "point twenty-five".
func (p *parser) spokenDecimals() (ratio, bool) {
	if !p.skip(Point) {
		return ratio{}, false
	}
	return p.decimalPlaces()
}

// centsAsDecimals reads the "con 50" of "12 con 50". In a sentence a currency must follow, or else it is "with 50".
func (p *parser) centsAsDecimals() (ratio, bool) {
	p.skipKeyword(BeforeCents)
	if n, ok := try(p, (*parser).fraction); ok {
		return n, n.isBelow(1) && !p.inSentence
	}
	start, first := p.at, p.peek(0)
	n, ok := p.decimalPlaces()
	isDigit := first.is(digits) && first.size == 1 || first.is(Cardinal) && first.word.valueAs(Cardinal) < 10
	if p.kind == Money && p.at == start+1 && isDigit { // "12 con 5" may be 12.05.
		return ratio{}, ok && (!p.inSentence || p.is(currency))
	}
	return n, ok && (!p.inSentence || p.is(currency))
}

// longDecimals reads decimals that are said as a number of three or four digits: "coma ciento veinticinco".
// Those of "coma cinco mil" aren't, since there the scale is the whole number's.
func (p *parser) longDecimals() (int64, bool) {
	start := p.at
	if p.is(Hundreds) || p.atBareScale() && p.peek(-1).is(Point) {
		limit := int64(1e3)
		if p.is(Scale) {
			limit = 1e4
		}
		if n, ok := p.cardinal(limit); ok && n.isWhole() && p.at > start {
			return n.num, true
		}
	}
	p.at = start
	return 0, false
}

func (p *parser) decimalPlaces() (ratio, bool) {
	n, places := wholeNumber(0), int64(0)
	for {
		value, size := int64(0), int64(1)
		if t := p.peek(0); p.skip(digits) {
			value, size = t.value, int64(t.size)
		} else if long, ok := p.longDecimals(); ok {
			value, size = long, 3
			if long >= 1000 {
				size = 4
			}
		} else if words, ok := p.smallWords(); ok {
			value = words
			if words >= 10 {
				size = 2
			}
		} else if !p.skipKeyword(Oh) {
			return n, places > 0
		}
		places += size
		n = n.plus(over(value, powerOfTen(places)))
	}
}
