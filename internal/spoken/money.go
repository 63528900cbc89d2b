package spoken

import (
	"slices"
	"strings"

	iso "golang.org/x/text/currency"
)

const moneyScale = 10_000

// A denomination is the currency of an amount, or those that it could be.
type denomination struct {
	code  string
	codes []string
}

// money reads "$5", "5 euros", "3 dollars 50", "50p" and a bare number.
func (p *parser) money() (Reading, bool) {
	direction := p.sign()
	in, named := try(p, (*parser).currency)
	if named && p.peek(-1).is(letters) {
		p.skip(dot) // "Rs. 50"
	}
	if named && direction > 0 {
		direction = p.sign()
	}
	amount, ok := p.amount()
	if !ok {
		return Reading{}, false
	}

	end := p.at
	if index, ok := p.takeSubunit(); ok && !named {
		return moneyReading(direction, amount.dividedBy(100), p.choose(index)), true
	}
	p.at = end
	p.skipBefore(dash, currency)
	after, ok := try(p, (*parser).currency)
	switch {
	case !ok || named && p.inSentence && p.is(digits): // the sign is the next amount's
		p.at = end
	case named && after.code != in.code && !p.signCanMean(end, after.code):
		return expected("an amount in one currency"), true
	default:
		in, named = after, true
		if by, ok := p.take(scale); ok { // "75 USD million"
			amount = amount.times(by)
		}
	}
	if !named {
		r := moneyReading(direction, amount, denomination{code: p.Currency})
		r.needs = onlyAlone
		return r, true
	}
	if amount.isWhole() {
		amount = amount.plus(p.change(in.code))
	}
	return moneyReading(direction, amount, in), true
}

func moneyReading(direction int64, amount ratio, in denomination) Reading {
	if amount = amount.times(moneyScale); !amount.isWhole() {
		return expected("an amount of up to 14 digits and 4 decimals, such as 1,250.50")
	}
	r := one(direction * amount.num)
	r.Currency, r.Currencies = in.code, in.codes
	return r
}

func (p *parser) amount() (ratio, bool) {
	if n, ok := try(p, (*parser).scaledQuantity); ok {
		p.skipOfA(currency) // "half a dollar"
		return n, true
	}
	return wholeNumber(1), p.skipBefore(article, currency|subunit) && p.is(letters)
}

// skipOfA skips the "of a" between a fraction and a noun of class next.
func (p *parser) skipOfA(next class) {
	start := p.at
	if p.peek(-1).is(part | parts | fractionSign | digits) {
		p.skip(of)
		if p.skipBefore(article, next) && p.is(letters) && (p.at-start > 1 || !p.peek(-2).is(digits) || p.peek(-3).is(slash)) {
			return
		}
	}
	p.at = start
}

// takeSubunit reads "cents", or a letter such as the "p" of "50p".
func (p *parser) takeSubunit() (index int64, ok bool) {
	if t := p.peek(0); t.size == 1 && !t.touches && p.inSentence {
		return 0, false
	}
	return p.take(subunit)
}

// change reads the "and 50 cents" or the "50" after whole units, or returns 0.
func (p *parser) change(code string) ratio {
	start, afterUnit := p.at, !p.peek(-1).is(digits|cardinal|tens|scale|shortScale)
	p.skip(comma)
	p.skip(and)
	if cents, ok := p.small(); ok {
		if index, ok := p.takeSubunit(); ok && slices.Contains(p.language.currencies[index].codes, code) {
			return over(cents, 100)
		} else if !ok && afterUnit && (!p.inSentence || p.meets(beforePause, nil) && p.at-start <= 2 && !p.tokens[start].is(comma)) {
			return over(cents, 100)
		}
	}
	p.at = start
	return wholeNumber(0)
}

// currency reads "$", "Canadian dollars", "C$", "CAD" and "CAD$".
func (p *parser) currency() (denomination, bool) {
	if code, ok := p.isoCode(); ok {
		if p.is(currency) && slices.Contains(p.codesOf(p.peek(0)), code) {
			p.at++
		}
		return denomination{code: code}, true
	}
	if t := p.peek(0); t.is(region) {
		p.at++
		p.skipBefore(dot, currency)
		if !p.is(currency) || t.size == 1 && !p.peek(0).touches { // "a $5 fee"
			return denomination{}, false
		}
		country := p.language.regions[t.word.valueAs(region)]
		for _, code := range p.codesOf(p.peek(0)) {
			if strings.HasPrefix(code, country) {
				return denomination{code: code}, p.skip(currency)
			}
		}
		return denomination{}, false
	}
	index, ok := p.take(currency)
	return p.choose(index), ok
}

func (p *parser) codesOf(t *token) []string {
	return p.language.currencies[t.word.valueAs(currency)].codes
}

// signCanMean reports whether a sign before the position end fits the code
// after it, as in "$5 CAD".
func (p *parser) signCanMean(end int, code string) bool {
	for i := end - 1; i >= 0; i-- {
		if t := &p.tokens[i]; t.is(currency) {
			return slices.Contains(p.codesOf(t), code) && (i == 0 || !p.tokens[i-1].is(region) || p.tokens[i-1].is(article))
		}
	}
	return false
}

// choose picks among the currencies that share a name.
func (p *parser) choose(index int64) denomination {
	switch name := p.language.currencies[index]; {
	case slices.Contains(name.codes, p.Currency):
		return denomination{code: p.Currency}
	case name.usual:
		return denomination{code: name.codes[0]}
	default:
		return denomination{codes: name.codes}
	}
}

// isoCode reads a code of ISO 4217. Many are words too, such as ALL and CUP, so
// only those in the tables may be in lower case.
func (p *parser) isoCode() (string, bool) {
	t := p.peek(0)
	if !t.is(letters) || t.end-t.start != 3 || t.is(currency) {
		return "", false
	}
	text := p.text[t.start:t.end]
	if strings.EqualFold(text, p.Currency) {
		return p.Currency, p.skip(letters)
	}
	if strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
		_, err := iso.ParseISO(text)
		return text, err == nil && p.skip(letters)
	}
	for _, code := range p.language.commonCodes {
		if strings.EqualFold(text, code) {
			return code, p.skip(letters)
		}
	}
	return "", false
}
