package formats

import "strings"

// The numbers of digits in a phone number.
const (
	minPhone         = 7
	minAfterTrunk    = 9 // with the 0 that starts a national number
	usualPhone       = 10
	maxNational      = 13
	minInternational = 8
	maxInternational = 15 // by E.164
)

const longestCountryCode = 3

// A country has a code, and a number of digits after it that is known. None of its numbers starts with 0.
type country struct {
	code        string
	least, most int
}

var countries = []country{
	{"1", 10, 10}, {"7", 10, 10}, {"27", 9, 9}, {"31", 9, 11}, {"32", 8, 9}, {"33", 9, 9}, {"34", 9, 9},
	{"41", 9, 9}, {"43", 6, 13}, {"44", 9, 10}, {"45", 8, 8}, {"46", 7, 10}, {"47", 8, 8}, {"48", 9, 9},
	{"49", 6, 13}, {"52", 10, 11}, {"55", 10, 11}, {"61", 9, 10}, {"64", 8, 10}, {"65", 8, 8}, {"81", 9, 10},
	{"86", 9, 11}, {"91", 10, 10}, {"351", 9, 9}, {"353", 7, 9},
}

// countryOf returns the country whose code starts some digits, or the zero country.
func countryOf(digits string) country {
	for _, c := range countries {
		if strings.HasPrefix(digits, c.code) {
			return c
		}
	}
	return country{}
}

func isPhone(text string) bool {
	digits, isInternational := strings.CutPrefix(text, "+")
	if !allDigits(digits) {
		return false
	}
	switch {
	case isInternational:
		return isInternationalNumber(digits)
	case strings.HasPrefix(digits, "00"):
		return isInternationalNumber(digits[2:])
	case strings.HasPrefix(digits, "011") && isInternationalNumber(digits[3:]):
		return true
	case digits[0] == '0':
		return len(digits) >= minAfterTrunk && len(digits) <= maxNational
	}
	return len(digits) >= minPhone && len(digits) <= maxNational
}

func isInternationalNumber(digits string) bool {
	if len(digits) < minInternational || len(digits) > maxInternational || digits[0] == '0' {
		return false
	}
	c := countryOf(digits)
	national := digits[len(c.code):]
	return c.code == "" || national[0] != '0' && len(national) >= c.least && len(national) <= c.most
}

func (s *scan) phone(run []piece, first, end int) candidate {
	if isDateOrAmount(s.span(first, end)) {
		return candidate{}
	}
	if s.at(first-1).lead == '(' && strings.Contains(s.span(first, end), ")") {
		first--
	}
	isInternational := run[0].role == symbol || strings.HasPrefix(run[0].text, "00")
	for i := range run {
		p := &run[i]
		isTrunk := p.text == "0" && s.at(p.first-1).lead == '(' && s.at(p.end).lead == ')'
		if isTrunk && i > 0 && (isInternational || run[0].role == typed) {
			p.text = ""
		}
	}
	// A short last group after a whole number may count something else.
	if n := len(run); n > 1 && s.at(end).isWord() && !s.at(end).is(Closing|Choice|Copula|Correction|Extension) {
		isShort := len(run[n-1].text) <= 2 && len(run[n-2].text) > 2
		if isShort && len(only(readings(run[:n-1])[0], isDigit)) >= s.usualPhone() {
			run[n-1].doubt("")
		}
	}
	texts := readings(run)
	c := s.candidate(first, end, convert(texts, phoneText)...)
	digits := len(only(texts[0], isDigit))
	c.evident = digits >= minPhone || isInternational && digits > longestCountryCode
	next := end
	if s.at(next).isOneOf(",;(") {
		next++
	}
	hasNumber := s.at(next+1).isDigits() || s.at(next+1).is(Number|Oh|Repeat) || s.at(next+2).isDigits()
	if s.at(next).is(Extension) && hasNumber {
		c.Reading = Reading{Fault: WithExtension}
	}
	return c
}

// phoneText returns the digits and the plus of a number, less a 0 that is only dialled within its country.
func phoneText(text string) string {
	digits := only(text, isDigit)
	if !strings.HasPrefix(text, "+") {
		return digits
	}
	if c := countryOf(digits); c.code != "" {
		digits = c.code + strings.TrimPrefix(digits[len(c.code):], "0")
	}
	return "+" + digits
}
