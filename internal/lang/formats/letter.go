package formats

import (
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// letterAt returns the letter that a token is or has the name of, in lower case, or else 0.
func (s *scan) letterAt(i int) rune {
	switch t := s.at(i); {
	case s.isSingleLetter(i):
		return unicode.ToLower(t.lead)
	case t.is(LetterName):
		return t.value
	}
	return 0
}

func (s *scan) isLetter(t token) bool {
	return t.is(Letter) || t.isWord() && t.size() == utf8.RuneLen(t.lead)
}

func (s *scan) isSpelled(t token) bool { return s.isLetter(t) || t.is(Number|Repeat) }

// exampleEnd returns the end of "K as in kilo", or 0 if no word with that first letter follows.
func (s *scan) exampleEnd(i int) int {
	next := i + 1
	if s.at(next).lead == ',' {
		next++
	}
	link, example := s.at(next), s.at(next+1)
	switch {
	case !link.is(AsIn) || s.letterAt(i) == 0:
		return 0
	case link.is(Letter) && (example.is(Number|Repeat|Symbol) || s.letterAt(next+1) != 0):
		return 0 // "Ce de cuatro" is CD4.
	case withoutAccent(unicode.ToLower(example.lead)) != withoutAccent(s.letterAt(i)):
		return 0
	}
	return next + 2
}

func withoutAccent(r rune) rune {
	if r >= utf8.RuneSelf {
		r, _ = utf8.DecodeRuneInString(spelling.Unaccent(string(r)))
	}
	return r
}

// isWordlike reports whether a token may be a word of the sentence as well as a letter. A capital makes it the letter.
func (s *scan) isWordlike(i int) bool { return s.at(i).is(Wordlike) && s.at(i).isLower() }

// isRatherWord reports whether a Wordlike token joins two values, as in "AB12 y CD34", or comes before a
// count, as in "un pedido de tres".
func (s *scan) isRatherWord(i int) bool {
	if !s.isWordlike(i) {
		return false
	}
	t, before, next := s.at(i), s.at(i-1), s.at(i+1)
	if before.lead == ',' {
		before = s.at(i - 2)
	}
	if next.lead == ',' {
		next = s.at(i + 2)
	}
	switch {
	case t.is(TensJoiner): // The letter has another name, so this is it only among other single letters.
		return !s.isSingleLetter(i-1) || !s.isSingleLetter(i+1)
	case t.is(Choice):
		isGroup := func(t token) bool { return t.lead != 0 && !t.isMark() && !s.isSpelled(t) && !t.is(harmless) }
		return !s.isLetter(before) && !s.isLetter(next) || isGroup(before) || isGroup(next)
	case !s.at(i+1).is(Number) && !s.at(i+1).isDigits():
		return false
	}
	after := s.at(s.numberBelow(i+1, thousand).end)
	goesOn := s.isSpelled(after) && !after.is(Wordlike) || after.isDigits() || after.glued && after.isWord()
	isLong := next.isDigits() && next.size() > 2 && !before.isDigits()
	return before.lead != 0 && !before.is(Copula|Pause) && !s.isSpelled(before) && !goesOn && !isLong
}

// mayOpenAsWord reports whether the first piece of a value may belong to the word before it: "un código de".
func (s *scan) mayOpenAsWord(head piece) bool {
	before := s.at(head.first - 1)
	isLead := before.is(Copula|Courtesy|Pause|Correction|Intro) && !s.at(head.first).is(LabelJoiner)
	return head.end == head.first+1 && s.isWordlike(head.first) && before.isWord() && !isLead
}
