package values

import (
	"slices"
	"strings"

	iso "golang.org/x/text/currency"
)

// A denomination is the currency of an amount, or those that it could be.
type denomination struct {
	code  string
	codes []string
}

// hasCents reports whether the currency divides into hundredths, as the yen and
// the Kuwaiti dinar don't.
func (d denomination) hasCents() bool {
	unit, err := iso.ParseISO(d.code)
	if err != nil {
		return false
	}
	decimals, _ := iso.Standard.Rounding(unit)
	return decimals == 2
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
			hasRegion := i > 0 && p.tokens[i-1].is(region) && (t.touches || !p.tokens[i-1].is(article))
			return !hasRegion && slices.Contains(p.codesOf(t), code)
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
