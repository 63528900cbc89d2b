package values

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A token is a run of digits, a word or phrase, or a single mark.
type token struct {
	classes    Class
	keywords   Keyword
	word       *word
	value      int64 // of digits, or tooLarge
	start, end int
	size       int  // in characters, for digits and single words
	touches    bool // no space stands before it

	hasApostrophe bool
}

// tooLarge stands for a number that no int64 holds.
const tooLarge = -1

func (t *token) is(c Class) bool        { return t.classes&c != 0 }
func (t *token) has(k Keyword) bool     { return t.keywords&k != 0 }
func (t *token) touchesAs(c Class) bool { return t.touches && t.is(c) }

// isPlural tells "Fridays" from "Friday's".
func (t *token) isPlural() bool { return t.has(Plural) && !t.hasApostrophe }

// hasAccent reports whether a single word has lost bytes by folding.
func (t *token) hasAccent() bool { return t.size < t.end-t.start && !t.hasApostrophe }

// longestWord is more bytes than any phrase of a language has.
const longestWord = 32

// lex appends the tokens of text.
func (g *Grammar) lex(tokens []token, text string) []token {
	for i, touches := 0, false; i < len(text); {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = wideRuneAt(text, i)
		}
		if isBlank(r) {
			i, touches = i+size, false
			continue
		}
		tokens = append(tokens, token{})
		t := &tokens[len(tokens)-1]
		t.start, t.touches = i, touches
		switch {
		case isDigit(r):
			t.readDigits(text)
		case isLetter(r):
			g.readWord(t, text, g.language.UnitsFirst && len(tokens) > 1 && tokens[len(tokens)-2].has(Between))
			if touches {
				tokens = dropHyphen(tokens)
			}
			if g.language.Compounds {
				tokens = g.splitCompound(tokens, text)
			}
		default:
			var buf [utf8.UTFMax]byte
			t.end = i + size
			t.mean(g.words[string(utf8.AppendRune(buf[:0], r))], 0)
		}
		i, touches = tokens[len(tokens)-1].end, true
	}
	return tokens
}

// dropHyphen makes a space of a hyphen before the last token, if it only ties a
// small word into a phrase, as in "two-and-a-half" and "half-past".
func dropHyphen(tokens []token) []token {
	const small = And | Article | Of | PastOrTo | Relation
	n := len(tokens)
	if n < 3 {
		return tokens
	}
	left, mark, right := &tokens[n-3], &tokens[n-2], &tokens[n-1]
	tiesWords := mark.touchesAs(dash) && left.is(letters)
	if !tiesWords || !left.is(small) && !right.is(small) {
		return tokens
	}
	tokens[n-2] = tokens[n-1]
	tokens[n-2].touches = false
	return tokens[:n-1]
}

// runeAt returns the character at i, with a full-width form made plain.
func runeAt(text string, i int) (r rune, size int) {
	if i < len(text) && text[i] < utf8.RuneSelf {
		return rune(text[i]), 1
	}
	return wideRuneAt(text, i)
}

func wideRuneAt(text string, i int) (r rune, size int) {
	if i == len(text) {
		return 0, 0
	}
	r, size = utf8.DecodeRuneInString(text[i:])
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		r = folded
	}
	return r, size
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return r|lowerCase >= 'a' && r|lowerCase <= 'z'
	}
	return unicode.In(r, wordParts...)
}

// lowerCase is the bit that makes an ASCII letter lower case.
const lowerCase = 'a' - 'A'

// isASCIILetter needs only one comparison, since a byte below 'a' wraps round to a large one.
func isASCIILetter(b byte) bool { return (b|lowerCase)-'a' <= 'z'-'a' }

var (
	wordParts = []*unicode.RangeTable{unicode.Letter, unicode.Mn, unicode.Mc}
	blanks    = []*unicode.RangeTable{unicode.White_Space, unicode.Cf, unicode.Variation_Selector}
)

// isBlank counts the invisible characters that pasted text brings along.
func isBlank(r rune) bool {
	return r == ' ' || r >= '\t' && r <= '\r' || r >= utf8.RuneSelf && unicode.In(r, blanks...)
}

func (t *token) readDigits(text string) {
	t.classes, t.end = digits, t.start
	for r, size := runeAt(text, t.end); isDigit(r); r, size = runeAt(text, t.end) {
		if digit := int64(r - '0'); t.value == tooLarge || t.value > (math.MaxInt64-digit)/10 {
			t.value = tooLarge
		} else {
			t.value = t.value*10 + digit
		}
		t.end, t.size = t.end+size, t.size+1
	}
}

// readWord reads a word, or the longest phrase that it starts. The first end
// of a range starts none if it is a number, since "between five and twenty" has no 25.
func (g *Grammar) readWord(t *token, text string, isFirstEnd bool) {
	var buf [2 * longestWord]byte
	key, end := appendLetters(buf[:0], text, t.start)
	w := g.words[string(key)]
	t.end, t.size = end, len(key)
	t.mean(w, letters)
	t.hasApostrophe = t.size != end-t.start && strings.ContainsAny(text[t.start:end], "'’")
	isAccented := t.hasAccent() && g.isAccented(text[t.start:end])
	if isAccented {
		t.word, t.classes, t.keywords = nil, letters, Function
	}
	if isFirstEnd && t.is(Cardinal) {
		return
	}
	for w != nil && w.continues {
		const longestInitials = 2 // A dot after more letters ends a sentence, unlike that of "a. m."
		if len(key) > longestInitials && strings.HasPrefix(text[end:], ". ") {
			return
		}
		rest := strings.TrimLeftFunc(text[end:], isPhraseGap)
		if r, _ := runeAt(rest, 0); !isLetter(r) {
			return
		}
		key, end = appendLetters(append(key, ' '), text, len(text)-len(rest))
		w = g.words[string(key)]
		if w != nil && len(w.senses) > 0 && (!isAccented || w.keywords&Function != 0) {
			t.end, t.size = end, len(key)
			t.mean(w, letters)
		}
	}
}

func (g *Grammar) isAccented(typed string) bool {
	return slices.ContainsFunc(g.language.Accented, func(word string) bool { return strings.EqualFold(word, typed) })
}

func isPhraseGap(r rune) bool {
	return r == ' ' || r == '.' || r == '-' || r == '"' || r == '\'' || r == '’'
}

// mean gives the token the classes of its shape, and what the tables say of its word if they have it.
func (t *token) mean(w *word, shape Class) {
	t.word, t.classes = w, shape
	if w != nil {
		t.classes |= w.classes
		t.keywords = w.keywords
	}
}

// appendLetters appends the word at i in lower case, without its accents and
// apostrophes. It cuts short a word too long to be in the tables.
func appendLetters(key []byte, text string, i int) (_ []byte, end int) {
	for {
		// Most words need only this loop.
		for ; i < len(text) && isASCIILetter(text[i]) && len(key) <= longestWord; i++ {
			key = append(key, text[i]|lowerCase)
		}
		if i == len(text) || text[i] == ' ' {
			return key, i
		}
		r, size := runeAt(text, i)
		switch {
		case r == '\'' || r == '’':
			if next, _ := runeAt(text, i+size); !isLetter(next) {
				return key, i
			}
		case !isLetter(r):
			return key, i
		case len(key) > longestWord:
		case r < utf8.RuneSelf: // a full-width letter
			key = append(key, byte(r|lowerCase))
		default:
			key = spelling.AppendFold(key, string(r))
		}
		i += size
	}
}
