// Package words splits an utterance into words, and marks the English ones that
// shape a turn: yes, no, questions and the like. The lexical front end reads
// with it, and dst learn finds cues with it.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Word is a run of letters, or of digits.
type Word struct {
	Text       string // in lower case, without accents
	Start, End int    // in bytes
	Class      Class

	// Sentences and clauses are numbered from 0. A clause ends at a comma too.
	Sentence, Clause int
}

// Is reports whether the word has any of the classes.
func (w *Word) Is(c Class) bool { return w.Class&c != 0 }

// Split appends the words of text, with their classes.
func Split(ws []Word, text string) []Word {
	first := len(ws)
	ws = split(ws, text)
	classify(ws[first:])
	if !strings.ContainsFunc(text, unicode.IsLower) { // capitals then mark no name
		for i := first; i < len(ws); i++ {
			ws[i].Class &^= Capital
		}
	}
	return ws
}

func split(ws []Word, text string) []Word {
	first, sentence, clause := len(ws), 0, 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if isWordPart(r) || r == '&' {
			w := readWord(text, i)
			if w.Sentence, w.Clause = sentence, clause; len(ws) == first || ws[len(ws)-1].Sentence != sentence {
				w.Class |= Opening
			}
			ws, i = append(ws, w), w.End
			continue
		}
		if i += size; len(ws) == first || ws[len(ws)-1].Sentence != sentence {
			continue
		}
		switch last := &ws[len(ws)-1]; {
		case last.Is(Digits) && last.End+size == i && i < len(text) && text[i] >= '0' && text[i] <= '9': // "4.5"
		case r == '?':
			for j := len(ws) - 1; j >= first && ws[j].Sentence == sentence; j-- {
				ws[j].Class |= Questioned
			}
			fallthrough
		case r == '!' || r == '\n' || r == '.' && !isAbbreviation(last):
			sentence, clause = sentence+1, clause+1
		case strings.ContainsRune(",;|—(", r):
			clause++
		}
	}
	return ws
}

func isAbbreviation(w *Word) bool {
	return len(w.Text) == 1 && !w.Is(Digits) && w.Text != "m" || abbreviations[w.Text]
}

func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9'
	}
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

func readWord(text string, start int) Word {
	first, _ := utf8.DecodeRuneInString(text[start:])
	if first == '&' {
		return Word{Text: "and", Start: start, End: start + 1}
	}
	w := Word{Start: start, End: len(text)}
	if unicode.IsDigit(first) {
		w.Class = Digits
	} else if unicode.IsUpper(first) {
		w.Class = Capital
	}
	isPlain := true
	for i, r := range text[start:] {
		if !isWordPart(r) || unicode.IsDigit(r) != w.Is(Digits) {
			w.End = start + i
			break
		}
		isPlain = isPlain && r < utf8.RuneSelf
	}
	if w.Text = text[start:w.End]; isPlain {
		w.Text = strings.ToLower(w.Text)
	} else {
		w.Text = spelling.Fold(w.Text)
	}
	w.readClitic(text)
	return w
}

// readClitic joins "'s" and "n't" to their word, even if a space parts them.
// They lose their apostrophe, since people often leave it out.
func (w *Word) readClitic(text string) {
	rest, ending := strings.TrimPrefix(text[w.End:], " "), ""
	if len(rest) > 1 && rest[0]|0x20 == 'n' {
		rest, ending = rest[1:], "n"
	}
	r, size := utf8.DecodeRuneInString(rest)
	if r != '\'' && r != '’' {
		return
	}
	rest = rest[size:]
	after := strings.TrimLeftFunc(rest, unicode.IsLetter)
	switch clitic := ending + strings.ToLower(rest[:len(rest)-len(after)]); clitic {
	case "s", "t", "nt":
		w.Text += clitic
	case "d", "m", "ll", "re", "ve":
		w.Text += "'" + clitic
	default:
		return
	}
	w.End = len(text) - len(after)
}

// classify gives each word the classes of the longest phrase that it is in, so
// that "no problem" is no refusal.
func classify(ws []Word) {
	for i := 0; i < len(ws); {
		end, class := i+1, Class(0)
		for last, c := range english().Matches(ws, i) {
			if ws[last-1].Clause == ws[i].Clause && (last > i+1 || c.phrase == ws[i].Text || c.class&Common != 0) {
				end, class = last, c.class
			}
		}
		for ; i < end; i++ {
			ws[i].Class |= class
		}
	}
}

// Join returns the words' texts with spaces between them.
func Join(ws []Word) string {
	texts := make([]string, len(ws))
	for i := range ws {
		texts[i] = ws[i].Text
	}
	return strings.Join(texts, " ")
}

// IsNegated reports whether a word such as "not" governs the word at i.
func IsNegated(ws []Word, i int) bool {
	const reach = 5
	for j := i - 1; j >= max(0, i-reach) && ws[j].Clause == ws[i].Clause && !ws[j].Is(But); j-- {
		if ws[j].Is(Not) || ws[j].Text == "no" && ws[j].Is(No) && i-j <= 2 {
			return true
		}
	}
	return false
}
