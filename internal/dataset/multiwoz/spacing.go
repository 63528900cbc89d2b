package multiwoz

import (
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// respace normalises the spacing that BLEU's tokeniser can't: that around single
// quotes, and symbols outside ASCII. It follows the Moses tokeniser and
// detokeniser, which the standard references have been through.
func respace(text string) string {
	if !strings.Contains(text, "'") && spelling.IsASCII(text) {
		return text
	}
	in := []rune(" " + text + " ")
	var (
		out    []rune
		quoted bool // A quotation is open.
		joined bool // The last character attaches to what follows, without a space.
	)
	for i := 1; i < len(in)-1; i++ {
		r := in[i]
		if joined && unicode.IsSpace(r) {
			continue
		}
		joined = false
		switch {
		case r == '\'' && !isApostrophe(in[i-1], in[i+1]):
			for len(out) > 0 && unicode.IsSpace(out[len(out)-1]) {
				out = out[:len(out)-1]
			}
			possessive := len(out) > 0 && out[len(out)-1] == 's'
			if quoted || possessive {
				out = append(out, r, ' ')
				quoted = false
			} else {
				out = append(out, ' ', r)
				quoted = true
				joined = true
			}
		case r <= unicode.MaxASCII || unicode.In(r, unicode.L, unicode.M, unicode.N):
			out = append(out, r)
		case unicode.Is(unicode.Sc, r): // A currency symbol attaches to its amount.
			out = append(out, ' ', r)
			joined = true
		default:
			out = append(out, ' ', r, ' ')
		}
	}
	return strings.Join(strings.Fields(string(out)), " ")
}

func isApostrophe(before, after rune) bool {
	insideWord := unicode.IsLetter(before) && unicode.IsLetter(after)
	afterNumber := unicode.IsDigit(before) && after == 's'
	return insideWord || afterNumber
}
