package formats

import (
	"strconv"
	"strings"
	"unicode"
)

// A piece is some tokens that add a few characters to a value, or part it from the words around it.
type piece struct {
	role       role
	first, end int
	text       string
	other      string // what it adds on a second reading, if it is in doubt
	inDoubt    bool
}

type role uint8

const (
	prose  role = iota // no part of a value
	typed              // characters that stand for themselves
	number             // digits in words
	letter             // a letter, alone or by its name
	symbol
	pause
)

func (p *piece) doubt(other string) { p.other, p.inDoubt = other, true }

func (p piece) isSpelled() bool { return p.role == number || p.role == letter }

// readings returns the text of some pieces, and their text if each doubt goes the other way.
func readings(pieces []piece) []string {
	var text, other strings.Builder
	for _, p := range pieces {
		text.WriteString(p.text)
		if p.inDoubt {
			other.WriteString(p.other)
		} else {
			other.WriteString(p.text)
		}
	}
	return []string{text.String(), other.String()}
}

func convert(texts []string, to func(string) string) []string {
	converted := make([]string, len(texts))
	for i, text := range texts {
		converted[i] = to(text)
	}
	return converted
}

// dictatedAt reads a number, a letter or a repeat of one.
func (s *scan) dictatedAt(i int) (p piece, ok bool) {
	t := s.at(i)
	if !t.is(Repeat) {
		return s.characterAt(i)
	}
	next := s.pastHyphen(i + 1)
	p, ok = s.characterAt(next)
	switch {
	case s.at(next).is(Number):
		p = piece{role: number, end: next + 1, text: strconv.Itoa(int(s.at(next).value))}
	case s.at(next).isDigits():
		p, ok = piece{role: number, end: next + 1, text: s.word(next)}, true
	}
	if !ok || len(p.text) != 1 || t.value == 0 {
		return piece{}, false
	}
	p.first, p.text, p.other = i, strings.Repeat(p.text, int(t.value)), strings.Repeat(p.other, int(t.value))
	return p, true
}

func (s *scan) characterAt(i int) (p piece, ok bool) {
	t := s.at(i)
	initial := string(unicode.ToLower(t.lead))
	if t.is(LetterName) {
		initial = string(t.value)
	}
	switch {
	case t.is(Number) || t.isDigits() && t.size() <= 2 && s.isOnlyScale(i+1) || s.startsWithStem(i):
		return s.numberAt(i), true
	case s.exampleEnd(i) > 0:
		return piece{role: letter, first: i, end: s.exampleEnd(i), text: initial}, true
	case t.is(Oh):
		return piece{role: number, first: i, end: i + 1, text: "0", other: initial, inDoubt: true}, true
	case t.is(Letter) && t.size() == 2 && !hasLower(s.word(i)):
		return piece{}, false // These are two letters, and not the name of one.
	case t.is(Letter) && t.value != 0:
		return piece{role: letter, first: i, end: i + 1, text: string(t.value)}, true
	case s.isSingleLetter(i) || t.is(Letter):
		return piece{role: letter, first: i, end: i + 1, text: initial}, true
	}
	return piece{}, false
}

// pastHyphen returns the token after a hyphen that joins two words, or else the same token.
func (s *scan) pastHyphen(i int) int {
	if s.at(i).lead == '-' && s.at(i).glued && s.isAttached(i+1) {
		return i + 1
	}
	return i
}

// settleOhs decides by its neighbours whether each "oh" is a zero or a letter, where letters are possible.
func (s *scan) settleOhs(pieces []piece) {
	isOh := func(p piece) bool { return p.role == number && s.at(p.end-1).is(Oh) }
	hasDigits := func(i int) bool {
		return i >= 0 && i < len(pieces) && allDigits(pieces[i].text) && !isOh(pieces[i])
	}
	for i := range pieces {
		p := &pieces[i]
		if !isOh(*p) {
			continue
		}
		besideDigits := hasDigits(i-1) || hasDigits(i+1)
		isWrittenAsLetter := s.isSingleLetter(p.end - 1)
		switch {
		case s.kind == Postcode: // Its shape decides.
		case isWrittenAsLetter && !besideDigits:
			*p = piece{role: letter, first: p.first, end: p.end, text: p.other}
		case !isWrittenAsLetter && besideDigits:
			p.inDoubt = false
		}
	}
}
