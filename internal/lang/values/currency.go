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
	if t := p.peek(0); t.has(region) {
		p.at++
		p.skipBefore(dot|dash, currency)
		if !p.is(currency) || t.size == 1 && !p.peek(0).touches { // "a $5 fee"
			return denomination{}, false
		}
		country := p.language.Regions[t.word.keywordValue(region)].Code
		for _, code := range p.codesOf(p.peek(0)) {
			if strings.HasPrefix(code, country) {
				return denomination{code: code}, p.skip(currency)
			}
		}
		return denomination{}, false
	}
	if index, ok := p.take(currency); ok {
		return p.choose(index), true
	}
	return denomination{}, false
}

func (p *parser) codesOf(t *token) []string {
	return p.language.Currencies[t.word.valueAs(currency)].Codes
}

// signCanMean reports whether a sign before the position end fits the code
// after it, as in "$5 CAD".
func (p *parser) signCanMean(end int, code string) bool {
	for i := end - 1; i >= 0; i-- {
		if t := &p.tokens[i]; t.is(currency) {
			hasRegion := i > 0 && p.tokens[i-1].has(region) && (t.touches || !p.tokens[i-1].is(Article))
			return !hasRegion && slices.Contains(p.codesOf(t), code)
		}
	}
	return false
}

// choose picks among the currencies that share a name.
func (p *parser) choose(index int64) denomination {
	name := &p.language.Currencies[index]
	if slices.Contains(name.Codes, p.Currency) {
		return denomination{code: p.Currency}
	}
	for _, code := range name.Codes {
		if p.Region != "" && strings.HasPrefix(code, p.Region) {
			return denomination{code: code}
		}
	}
	switch {
	case name.Ambiguous:
		return denomination{codes: name.Codes}
	default:
		return denomination{code: name.Codes[0]}
	}
}

// isoCode reads a code of ISO 4217. Many are words too, such as ALL and CUP, so
// only those in the tables may be in lower case.
func (p *parser) isoCode() (string, bool) {
	const codeLength = 3
	t := p.peek(0)
	if !t.is(letters) || t.end-t.start != codeLength || t.is(currency) {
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
	for _, code := range p.language.CommonCodes {
		if strings.EqualFold(text, code) {
			return code, p.skip(letters)
		}
	}
	return "", false
}
