package formats

import (
	"strings"
	"unicode"
)

// ordinalSigns follow the digits of an ordinal: "3º".
const ordinalSigns = "ºª°"

func isDigit(r rune) bool      { return '0' <= r && r <= '9' }
func isCapital(r rune) bool    { return 'A' <= r && r <= 'Z' }
func isApostrophe(r rune) bool { return r == '\'' || r == '’' }
func isHyphen(r rune) bool     { return unicode.Is(unicode.Pd, r) || r == '−' }

// isJoiner reports whether r is one of the invisible characters that Persian and Indic spelling needs.
func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' }

func hasDigit(text string) bool  { return strings.ContainsFunc(text, isDigit) }
func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
func hasLower(text string) bool  { return strings.ContainsFunc(text, unicode.IsLower) }
func allDigits(text string) bool { return text != "" && all(text, isDigit) }

func all(text string, is func(rune) bool) bool {
	for _, r := range text {
		if !is(r) {
			return false
		}
	}
	return true
}

// only returns the characters of text that pass a test.
func only(text string, is func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if is(r) {
			return r
		}
		return -1
	}, text)
}

// toASCII returns the ASCII form of a digit, hyphen, apostrophe or full-width character, and any other as it is.
func toASCII(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case isHyphen(r):
		return '-'
	case isApostrophe(r):
		return '\''
	case unicode.IsDigit(r):
		// Unicode keeps each script's digits together, from zero to nine.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
