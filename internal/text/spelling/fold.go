package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns text without differences of letter case, accents and spacing.
func Fold(text string) string { return string(AppendFold(nil, text)) }

// AppendFold appends Fold(text) to buf. It allocates nothing for ASCII text
// that fits buf.
//
// A separator stays where it carries meaning: between digits ("1-2" is not
// "12"), and as a hyphen that joins nothing ("A-" is not "A").
func AppendFold(buf []byte, text string) []byte {
	if !IsASCII(text) {
		text = cases.Fold().String(Unaccent(text))
	}
	text = strings.TrimSpace(text)
	var previous, gap rune
	for _, r := range text {
		switch {
		case r == '\'' || r == '’':
		case unicode.Is(unicode.Pd, r):
			gap = '-'
		case r == '_' || unicode.IsSpace(r):
			gap = max(gap, ' ')
		default:
			if gap != 0 && unicode.IsDigit(previous) && unicode.IsDigit(r) || gap == '-' && previous == 0 {
				buf = append(buf, byte(gap))
			}
			buf = utf8.AppendRune(buf, unicode.ToLower(r))
			previous, gap = r, 0
		}
	}
	if gap == '-' {
		buf = append(buf, '-')
	}
	return buf
}

// Unaccent removes the accents of Latin, Greek and Cyrillic letters, and turns
// compatibility forms such as full-width digits into plain ones. The marks of
// other scripts are vowels and tones, and stay.
func Unaccent(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFKD.String(text)))
}

// IsASCII reports whether text holds only ASCII characters.
func IsASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Words splits a name or a sentence at punctuation and at the humps of
// camelCase. Letter case is kept.
func Words(text string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}) {
		rs, start := []rune(field), 0
		for i := 1; i < len(rs); i++ {
			endsAcronym := unicode.IsUpper(rs[i-1]) && i+2 < len(rs) && unicode.IsLower(rs[i+1])
			if unicode.IsUpper(rs[i]) && (unicode.IsLower(rs[i-1]) || endsAcronym) {
				words, start = append(words, string(rs[start:i])), i
			}
		}
		words = append(words, string(rs[start:]))
	}
	return words
}
