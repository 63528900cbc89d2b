package formats

import (
	"slices"
	"strings"
)

func isCodeCharacter(r rune) bool { return isDigit(r) || isCapital(r) }
func isCodeSeparator(r rune) bool { return strings.ContainsRune("-/._", r) }

// minLetterCode is the fewest letters in a code that has no digit.
const minLetterCode = 3

func (r *Reader) isCode(text string) bool {
	if !hasShapeOfCode(text) {
		return false
	}
	letters := 0
	for _, c := range text {
		if isCapital(c) {
			letters++
		}
	}
	if hasDigit(text) {
		return letters > 0 || !isDateOrAmount(text)
	}
	var buffer [maxCode]token
	for _, t := range r.newScan(Code, text, buffer[:0]).tokens {
		if t.isWord() && !t.is(everyday|dictated|Calendar) {
			return letters >= minLetterCode
		}
	}
	return false
}

func hasShapeOfCode(text string) bool {
	previous := '-'
	for _, c := range text {
		separates := isCodeSeparator(c) && isCodeCharacter(previous)
		if !isCodeCharacter(c) && !separates {
			return false
		}
		previous = c
	}
	return len(text) <= maxCode && isCodeCharacter(previous)
}

func (s *scan) code(run []piece, first, end int) candidate {
	const evidentCode = 4
	texts := readings(run)
	isSpelled := len(run) >= minLetterCode && !slices.ContainsFunc(run, func(p piece) bool { return p.role == typed })
	if !hasDigit(texts[0]) && !isSpelled {
		isLetterCode := len(run) == 1 && (!hasLower(texts[0]) || s.isUnpronounceable(texts[0]))
		if !isLetterCode {
			return candidate{}
		}
	}
	c := s.candidate(first, end, convert(texts, strings.ToUpper)...)
	// A word after a number is more often what it counts: "2 CATS".
	if last := run[len(run)-1]; len(run) == 2 && allDigits(run[0].text) && len(run[0].text) <= 2 {
		if len(last.text) > 2 && !hasDigit(last.text) && !s.isUnpronounceable(last.text) {
			return candidate{}
		}
	}
	isMixed := hasDigit(texts[0]) && hasLetter(texts[0])
	c.evident = len(texts[0]) >= evidentCode && (isMixed || isSpelled || s.at(first-1).lead == '#')
	return c
}

// maxLetterGroup is the most letters in lower case that are taken for part of a code although they could be a word.
const maxLetterGroup = 3

// isLetterGroup reports whether a field without digits could be part of a code.
func (s *scan) isLetterGroup(field piece, isShouted bool) bool {
	t := s.at(field.first)
	isCapitals := !hasLower(field.text) && !isShouted
	switch {
	case !all(strings.ToUpper(field.text), func(r rune) bool { return isCapital(r) || r == '-' }):
		return false
	case t.is(everyday | dictated | Calendar):
		return isCapitals && len(field.text) == 2 && !t.is(Label|Correction|Choice|Courtesy)
	}
	return isCapitals || len(field.text) <= maxLetterGroup || s.isUnpronounceable(field.text)
}

// isUnpronounceable reports whether some letters have too many different consonants together to be a word.
func (s *scan) isUnpronounceable(letters string) bool {
	const mostTogether = 4
	isVowel := func(r rune) bool { return strings.ContainsRune(s.language.Vowels, r) }
	letters = strings.ToLower(letters)
	for consonants := range strings.FieldsFuncSeq(letters, isVowel) {
		different := 0
		for i, r := range consonants {
			if r != '-' && strings.IndexRune(consonants, r) == i {
				different++
			}
		}
		if different > max(mostTogether, s.language.MostConsonants) || different >= mostTogether && consonants == letters {
			return true
		}
	}
	return false
}
