// Package words splits an utterance into words, and marks those that shape a turn: yes, no,
// questions and the like. A [Language] says which they are, and the comments give English examples.
// The lexical front end reads with it, and dst learn finds cues with it.
package words

import (
	"slices"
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
	Keyword    Keyword

	// Sentences and clauses are numbered from 0. A clause ends at a comma too.
	Sentence, Clause int
}

// Is reports whether the word has any of the classes.
func (w *Word) Is(c Class) bool { return w.Class&c != 0 }

// AnyIs reports whether one of the words has any of the classes.
func AnyIs(ws []Word, c Class) bool {
	return slices.ContainsFunc(ws, func(w Word) bool { return w.Is(c) })
}

// Has reports whether the word has any of the keywords.
func (w *Word) Has(k Keyword) bool { return w.Keyword&k != 0 }

// HasAccent reports whether the word is written with an accent, or with an umlaut in either spelling.
func (w *Word) HasAccent(text string) bool {
	written := text[w.Start:w.End]
	return spelling.Unaccent(written) != written || len(written) > len(w.Text) && spelling.IsASCII(written)
}

// Split appends the words of text, with their classes.
func (x *Lexicon) Split(ws []Word, text string) []Word {
	first := len(ws)
	ws = x.split(ws, text)
	x.classify(ws[first:])
	x.settle(ws[first:], text)
	if !strings.ContainsFunc(text, unicode.IsLower) { // Capitals then mark no name.
		for i := first; i < len(ws); i++ {
			ws[i].Class &^= Capital
		}
	}
	return ws
}

// split appends the words of text, with only the classes that come from how they are written.
func (x *Lexicon) split(ws []Word, text string) []Word {
	sentence, clause := 0, 0
	opening := len(ws)  // the index of the current sentence's first word
	isQuestion := false // "¿" has opened the sentence.
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if startsWord(r) {
			w := x.readWord(text, i)
			w.Keyword, w.Sentence, w.Clause = x.keywords[w.Text], sentence, clause
			if len(ws) == opening {
				w.Class |= Opening
			}
			if isQuestion {
				w.Class |= Questioned
			}
			ws, i = append(ws, w), w.End
			continue
		}
		mark := i
		i += size
		if len(ws) == opening {
			isQuestion = isQuestion || r == '¿'
			continue
		}
		last := &ws[len(ws)-1]
		isInNumber := last.Is(Digits) && last.End == mark && i < len(text) && isASCIIDigit(rune(text[i])) // "4.5"
		switch {
		case isInNumber, r == '.' && x.endsInOrdinal(ws[opening:]):
		case endsSentence(r, last):
			if r == '?' {
				addClass(ws[opening:], Questioned)
			}
			sentence, clause, opening = sentence+1, clause+1, len(ws)
			isQuestion = r == '¿'
		case strings.ContainsRune(",;|—(", r):
			clause++
		}
	}
	return ws
}

// endsInOrdinal reports whether a dot after a sentence's words so far would be that of "am 3. Mai".
func (x *Lexicon) endsInOrdinal(ws []Word) bool {
	const longest = 2 // digits
	isShortNumber := func(w *Word) bool { return w.Is(Digits) && len(w.Text) <= longest }
	last := len(ws) - 1
	if x.anyKeyword&BeforeOrdinal == 0 || !isShortNumber(&ws[last]) {
		return false
	}
	return last == 0 || ws[last-1].Has(BeforeOrdinal) || ws[last-1].Clause != ws[last].Clause
}

func addClass(ws []Word, c Class) {
	for i := range ws {
		ws[i].Class |= c
	}
}

func endsSentence(mark rune, last *Word) bool {
	if mark != '.' {
		return mark == '?' || mark == '!' || mark == '¿' || mark == '¡' || mark == '\n'
	}
	isInitial := len(last.Text) == 1 && !last.Is(Digits) && !last.Has(FinalLetter)
	return !isInitial && !last.Has(Abbreviation)
}

func startsWord(r rune) bool   { return isWordPart(r) || r == '&' }
func isASCIIDigit(r rune) bool { return r >= '0' && r <= '9' }

func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || isASCIIDigit(r)
	}
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

func (x *Lexicon) readWord(text string, start int) Word {
	first, _ := utf8.DecodeRuneInString(text[start:])
	if first == '&' {
		return Word{Text: x.language.Ampersand, Start: start, End: start + 1}
	}
	w := Word{Start: start, End: len(text)}
	if unicode.IsDigit(first) {
		w.Class = Digits
	} else if unicode.IsUpper(first) {
		w.Class = Capital
	}
	for i, r := range text[start:] {
		if !isWordPart(r) || unicode.IsDigit(r) != w.Is(Digits) {
			w.End = start + i
			break
		}
	}
	w.Text = x.language.Fold(text[start:w.End])
	x.joinContraction(&w, text)
	return w
}

// joinContraction extends a word by the "'s" or "n't" that follows it, if one does.
func (x *Lexicon) joinContraction(w *Word, text string) {
	head, rest, ok := x.cutApostrophe(strings.TrimPrefix(text[w.End:], " "))
	if !ok {
		return
	}
	after := strings.TrimLeftFunc(rest, unicode.IsLetter)
	tail := strings.ToLower(rest[:len(rest)-len(after)])
	for _, c := range x.language.Contractions {
		wantedHead, wantedTail, _ := strings.Cut(c.Written, "'")
		if tail == wantedTail && strings.EqualFold(head, wantedHead) {
			w.Text += c.Text
			w.End = len(text) - len(after)
			return
		}
	}
}

// cutApostrophe cuts text at an apostrophe that is early enough to be a contraction's.
func (x *Lexicon) cutApostrophe(text string) (before, after string, ok bool) {
	for i, r := range text {
		if i > x.latestApostrophe {
			break
		}
		if r == '\'' || r == '’' {
			return text[:i], text[i+utf8.RuneLen(r):], true
		}
	}
	return "", "", false
}

// classify gives each word the classes of the longest phrase that it is in, so
// that "no problem" is no refusal.
func (x *Lexicon) classify(ws []Word) {
	for start := 0; start < len(ws); {
		end, class := start+1, Class(0)
		for matchEnd, p := range x.phrases.Matches(ws, start) {
			// With an ending, a single word is often another word: "goods", "books".
			isMeant := matchEnd > start+1 || p.text == ws[start].Text || p.class&Common != 0
			if isMeant && ws[matchEnd-1].Clause == ws[start].Clause {
				end, class = matchEnd, p.class
			}
		}
		addClass(ws[start:end], class)
		start = end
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
	const reachOfNot, reachOfNo = 5, 2 // in words
	if i < len(ws) && i >= 0 && ws[i].Has(negatedLater) {
		return true
	}
	for j := i - 1; j >= max(0, i-reachOfNot); j-- {
		switch w := &ws[j]; {
		case w.Clause != ws[i].Clause, w.Is(But):
			return false
		case w.Is(Not), w.Has(BareNo) && w.Is(No) && i-j <= reachOfNo:
			return true
		}
	}
	return false
}
