package llm

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// hasPhrase reports whether text has the phrase as whole words, apart from letter
// case, accents and the width of spaces.
func hasPhrase(text, phrase string) bool {
	text, phrase = plain(text), plain(phrase)
	for from := 0; phrase != ""; from++ {
		i := strings.Index(text[from:], phrase)
		if i < 0 {
			break
		}
		from += i
		if isBoundary(text, from) && isBoundary(text, from+len(phrase)) {
			return true
		}
	}
	return false
}

func plain(text string) string {
	if !spelling.IsASCII(text) {
		text = strings.ReplaceAll(spelling.Unaccent(text), "’", "'")
	}
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}

// isBoundary reports whether the offset i is inside no word and no number, such
// as "1.50". A script without letter case may have no spaces either.
func isBoundary(text string, i int) bool {
	before, size := utf8.DecodeLastRuneInString(text[:i])
	earlier, _ := utf8.DecodeLastRuneInString(text[:i-size])
	after, size := utf8.DecodeRuneInString(text[i:])
	later, _ := utf8.DecodeRuneInString(text[i+size:])
	cased := func(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }
	digit, mark := unicode.IsDigit, func(r rune) bool { return strings.ContainsRune(".,:", r) }
	inWord := cased(before) && cased(after)
	inNumber := digit(before) && digit(after) ||
		digit(before) && mark(after) && digit(later) ||
		digit(earlier) && mark(before) && digit(after)
	return !inWord && !inNumber
}

// spellings returns where text has the value, whatever its letter case, accents,
// spacing and punctuation. A short value counts only as whole words.
func spellings(text, value string) (spans [][2]int) {
	const short = 4
	keep := func(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsPunct(r) }
	want, _ := skeleton(value, keep)
	if want == "" {
		keep = func(rune) bool { return true }
		want, _ = skeleton(value, keep)
	}
	have, origins := skeleton(text, keep)
	for from := 0; want != ""; from++ {
		i := strings.Index(have[from:], want)
		if i < 0 {
			break
		}
		from += i
		start, end := origins[from][0], origins[from+len(want)-1][1]
		if len(want) >= short || isBoundary(text, start) && isBoundary(text, end) {
			spans = append(spans, [2]int{start, end})
			from += len(want) - 1
		}
	}
	return spans
}

// skeleton returns the kept characters of text, folded, and for each byte of that
// the span of its character in text.
func skeleton(text string, keep func(rune) bool) (string, [][2]int) {
	var folded []byte
	var origins [][2]int
	for start, r := range text {
		if !keep(r) {
			continue
		}
		_, size := utf8.DecodeRuneInString(text[start:])
		char, end := string(r), start+size
		if r > unicode.MaxASCII {
			char = spelling.Unaccent(char)
		}
		folded = append(folded, strings.ToLower(char)...)
		for len(origins) < len(folded) {
			origins = append(origins, [2]int{start, end})
		}
	}
	return string(folded), origins
}
