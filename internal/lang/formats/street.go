package formats

import "strings"

// This file reads the street and the house number in a language that has them in that order.

// maxNameTokens is the most tokens in the name of a street or a town.
const maxNameTokens = 10

// A street is the name of one in a text. Its end is 0 if there is none.
type street struct {
	end      int
	isMarked bool // It has a street word.
}

// isPlaceWord reports whether a token may be a word in the name of a place.
func (s *scan) isPlaceWord(i int) bool {
	t := s.at(i)
	switch {
	case t.is(HouseNumber | NoNumber):
		return false
	case t.is(Namelike):
		return !t.isLower() || !t.is(Linking|Intro) && (s.at(i-1).is(StreetFirst) || s.at(i+1).is(Street))
	}
	return t.isUncommon() && !t.is(Number) || t.is(PlacePrefix|StreetName)
}

func (s *scan) isTownWord(i int) bool {
	return s.isPlaceWord(i) && !s.isSingleLetter(i) && !s.at(i).is(Calendar|Premises)
}

// placeWordEnd returns the end of a word with its hyphens and its full stop: "Karl-Marx-Str.".
func (s *scan) placeWordEnd(i int) int {
	end := i + 1
	for {
		if s.at(end).lead == '.' && s.isAbbreviated(end-1) {
			end++
		}
		isHyphenated := isHyphen(s.at(end).lead) && s.at(end).glued && s.isAttached(end+1) && s.at(end+1).isWord()
		if !isHyphenated || end-i >= maxNameTokens {
			return end
		}
		end += 2
	}
}

// streetAt reads the name of a street.
func (s *scan) streetAt(first int) street {
	name := s.placeWordEnd(first)
	switch t := s.at(first); {
	case t.is(StreetName):
		return street{name, true}
	case t.is(StreetFirst) && s.isSingleLetter(first): // It is one only as in "C/ Mayor".
		if s.at(first+1).lead == '/' && !s.isSingleLetter(first+2) {
			return s.streetAfterWord(first + 2)
		}
		return street{}
	case t.is(StreetFirst):
		if named := s.streetAfterWord(name); named.end > 0 || !t.is(Street) {
			return named
		}
		return street{}
	case t.is(StreetLead):
		return street{end: s.streetAfterWord(name).end}
	}
	end := first
	for end-first < maxNameTokens && (s.isPlaceWord(end) || s.at(end).is(Street)) {
		next := s.placeWordEnd(end)
		last := next - 1
		if s.at(last).lead == '.' {
			last--
		}
		if s.at(last).is(StreetName) || s.at(last).is(Street) && last > first {
			return street{next, true}
		}
		if s.at(end).is(Street | StreetFirst | Calendar | Premises) {
			return street{}
		}
		end = next
	}
	if end == first {
		return street{}
	}
	return street{end: end}
}

// streetAfterWord reads the name that follows a street word: "de la Paz", "5 de Mayo", or the first number of "7 # 45-12".
func (s *scan) streetAfterWord(first int) (found street) {
	for i := first; i-first < maxNameTokens; {
		t, next := s.at(i), s.at(i+1)
		isNumber := t.isDigits() || t.is(Number)
		switch {
		case s.isPlaceWord(i) && (found.end == 0 || !t.is(Premises|StreetFirst)):
			i = s.placeWordEnd(i)
			found = street{i, true}
		case t.is(Linking) && (!t.is(Intro|Within) || i == first) && (!t.is(Choice) || !next.is(StreetFirst)):
			i++
		case isNumber && found.end == 0 && next.lead == '.' && s.at(i+2).is(Calendar):
			i += 2
		case isNumber && found.end == 0 && next.is(Linking) && s.at(i+2).is(Calendar):
			i++
		case t.isDigits() && i == first && s.houseEnd(s.numberEnd(i)) > 0:
			return street{s.numberEnd(i), true}
		default:
			return found
		}
	}
	return found
}

// houseEnd returns the end of the house number that follows a street, or 0 if there is none.
func (s *scan) houseEnd(i int) int {
	if s.at(i).lead == ',' {
		i++
	}
	if end := s.noNumberEnd(i); end > 0 {
		return end
	}
	if s.at(i).is(HouseNumber) || s.at(i).lead == '#' {
		for i++; s.at(i).glued && s.at(i-2).lead != '°' && (s.at(i).isOneOf(".°") || s.isOrdinalSign(i)); {
			i++
		}
	}
	end := s.numberEnd(i)
	switch t := s.at(i); {
	case t.is(Number):
		end = s.numberAt(i).end
	case !t.isDigits() || t.size() > minPostcode || s.at(end-1).is(Unit):
		return 0
	}
	isTime := s.at(end).isOneOf(":.") && s.isAttached(end+1) && s.at(end+1).isDigits()
	if isTime || s.at(end).is(Unit) {
		return 0
	}
	if s.isDoor(end) {
		end++
	}
	return end
}

// noNumberEnd returns the end of what says that a house has no number, in words or as two letters and a slash.
func (s *scan) noNumberEnd(i int) int {
	switch {
	case !s.at(i).is(NoNumber):
		return 0
	case !s.isSingleLetter(i):
		return i + 1
	case s.at(i+1).lead == '/' && s.isSingleLetter(i+2):
		return i + 3
	}
	return 0
}

// isDoor reports whether a token is the letter of a house or a door, and no word of the sentence.
func (s *scan) isDoor(i int) bool {
	next := s.at(i + 1)
	isWord := s.isWordlike(i) && (s.at(i).is(Choice) || next.isWord() && !next.is(Closing|Choice|Within))
	return s.isSingleLetter(i) && !s.isOrdinalSign(i) && !isWord && next.lead != '/'
}

func (s *scan) isOrdinalSign(i int) bool { return strings.ContainsRune(ordinalSigns, s.at(i).lead) }

// opensStreet reports whether a preposition is part of a street's name, as in "Am Markt", and no lead-in, as in
// "in der Hauptstraße".
func (s *scan) opensStreet(i int) bool {
	t := s.at(i)
	if !t.is(StreetLead) || s.streetAt(i).end == 0 {
		return false
	}
	isCapitalByChoice := !t.isLower() && (!t.is(Intro) || s.at(i-1).isWord())
	return isCapitalByChoice || !s.streetAt(i+1).isMarked
}
