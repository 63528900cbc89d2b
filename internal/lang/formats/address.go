package formats

import (
	"strings"
	"unicode"
)

// maxStreetTokens is the most tokens between a house number and its street word.
const maxStreetTokens = 6

// isAddress reports whether all the tokens could be an address: they show no sentence, and name a place.
func (s *scan) isAddress() bool {
	var hasPlaceWord, hasNumber, hasName, hasProperName, hasStreet, hasLines bool
	for i, t := range s.tokens {
		before, next := s.at(i-1), s.at(i+1)
		switch {
		case t.lead == ':' || unicode.Is(unicode.Sc, t.lead):
			return false
		case t.lead == ',':
			hasLines = hasLines || before.isUncommon() && !before.isLower() && next.isUncommon() && !next.isLower()
		case t.isDigits():
			hasNumber = true
			if hasStreet && before.is(Choice|Correction) && s.streetEnd(i) > 0 {
				return false // It is a second address.
			}
		case !t.isWord():
		case !s.fitsAddress(i):
			return false
		case t.is(Street|StreetFirst|Premises) && !s.isOrdinal(i-1):
			hasName = hasName || hasPlaceWord && t.is(Street) || t.is(Street) && s.isNameOfStreet(i-1)
			hasPlaceWord, hasStreet = true, hasStreet || t.is(Street)
		case s.hasStreetEnding(i):
			hasPlaceWord, hasName = true, true
		case t.isUncommon() && !t.is(Calendar|Number) && t.size() > 2:
			hasName = true
			hasProperName = hasProperName || !t.isLower() && (i > 0 || next.isDigits())
		case t.is(Number):
			hasNumber = true
		}
	}
	// With one digit and nothing else to go by, "2 Large Pizzas" is an order.
	isCount := s.at(0).isDigits() && s.at(0).size() == 1 && !strings.ContainsFunc(s.text[1:], isDigitOrComma)
	isBox := hasPlaceWord && hasNumber && s.at(0).is(StreetFirst)
	return hasName && hasPlaceWord || hasNumber && hasProperName && !isCount || hasLines || isBox
}

func isDigitOrComma(r rune) bool { return isDigit(r) || r == ',' }

// isNameOfStreet reports whether the word before a street word names it, although it is a letter, an ordinal
// or an everyday word: "64 A Street", "5th Avenue", "Friday Street".
func (s *scan) isNameOfStreet(i int) bool {
	t := s.at(i)
	return t.is(Calendar|Number) || s.isOrdinal(i-1) || t.isWord() && s.at(i-1).isDigits() && !t.is(Unit) ||
		t.isWord() && (t.is(Namelike) || i > 0) && !t.isLower() && !s.at(i+1).isLower()
}

// fitsAddress reports whether a word can stand where it does in an address.
func (s *scan) fitsAddress(i int) bool {
	t, before, next := s.at(i), s.at(i-1), s.at(i+1)
	switch {
	case !t.is(everyday) || t.is(Street|StreetFirst|Premises):
		return true
	case t.glued && before.isDigits():
		return !t.is(Unit) || !t.isLower()
	case s.isStateOrPostcodeEnding(i):
		return true
	case t.is(Linking):
		// "At 5" after a street is a time.
		return next.lead != 0 && (!next.isDigits() || !t.is(Intro) || s.streetEnd(i+1) > 0 || s.isOrdinal(i+1))
	case t.is(Abbreviation) && (next.isDigits() || next.lead == '.'):
		return i == 0 || !t.isLower() || before.is(Premises) || next.lead == '.'
	case i == 0 && t.is(Label) && next.isDigits():
		return t.kinds.has(Digits) && s.streetEnd(1) > 0 // "Number 10 Downing Street"
	case s.isSingleLetter(i):
		return !t.is(Subject) || !next.isLower() || next.is(Street)
	case t.is(Not|Choice) || t.is(Correction) && !t.is(Namelike) || t.is(Unit) && before.isDigits() && t.isLower():
		return false
	case t.is(Correction):
		return next.isWord() && !t.isLower()
	case next.is(Street) && (before.isDigits() || before.isUncommon()):
		return true
	case before.isDigits() && next.isUncommon() && s.at(i+2).is(Street) && !t.is(Intro):
		return true
	case t.is(Particle):
		return next.isWord()
	}
	return t.is(Namelike) && (!t.isLower() || next.is(Premises|Street) || s.startsTown(i))
}

// startsTown reports whether an everyday word is like the first of "New York".
func (s *scan) startsTown(i int) bool {
	t, before, next := s.at(i), s.at(i-1), s.at(i+1)
	if !t.is(Namelike) || t.is(Intro|Correction) {
		return false
	}
	return (before.lead == ',' || before.is(Street)) && next.isUncommon() && next.isLower() == t.isLower()
}

// isStateOrPostcodeEnding reports whether a word is two capitals as in "Portland, OR 97201" or "1012 AM".
func (s *scan) isStateOrPostcodeEnding(i int) bool {
	before, next := s.at(i-1), s.at(i+1)
	isLong := func(t token) bool { return t.isDigits() && t.size() >= minPostcode }
	switch {
	case !s.at(i).isWord() || s.at(i).size() != 2:
		return false
	case hasLower(s.word(i)):
		return before.lead == ',' && isLong(next) && !s.at(i).is(Correction)
	}
	return isLong(before) || isLong(next) || before.lead == ',' && next.endsClause()
}

func (s *scan) hasStreetEnding(i int) bool {
	word := s.word(i)
	for _, ending := range s.language.StreetEndings {
		if len(word) > len(ending) && strings.EqualFold(word[len(word)-len(ending):], ending) {
			return true
		}
	}
	return false
}
