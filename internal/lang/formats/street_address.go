package formats

import "unicode"

// This file reads whole addresses in a language that has the house number after the street.

// isStreetFirstAddress reports whether all the tokens could be an address: they show no sentence, and name a place.
func (s *scan) isStreetFirstAddress() bool {
	houses, hasPlace := 0, false
	for i := 0; i < len(s.tokens); i++ {
		t := s.at(i)
		if t.isWord() && !s.at(i-1).is(Premises) {
			found := s.streetAt(i)
			if house := s.houseAfter(found); house > 0 && (found.isMarked || houses == 0 && s.isLikelyStreet(i, house)) {
				houses, hasPlace, i = houses+1, true, house-1
				continue
			}
			if found.isMarked && !t.isLower() || found.isMarked && i == 0 && found.end == len(s.tokens) {
				hasPlace, i = true, found.end-1
				continue
			}
		}
		if !s.fitsStreetFirstAddress(i, houses > 0) {
			return false
		}
		isBox := t.is(Premises) && t.is(StreetFirst) && s.at(i+1).isDigits()
		isBuilding := t.is(Premises) && i == 0 && s.isTownWord(1) && !s.at(1).isLower()
		hasPlace = hasPlace || isBox || isBuilding
	}
	return hasPlace && houses <= 1
}

func (s *scan) houseAfter(found street) int {
	if found.end == 0 {
		return 0
	}
	return s.houseEnd(found.end)
}

// isLikelyStreet reports whether a name without a street word is a street's, given that it is an answer and has a number.
func (s *scan) isLikelyStreet(first, house int) bool {
	t := s.at(first)
	switch {
	case t.is(StreetLead):
		return !s.at(first + 1).is(Calendar | Premises)
	case first > 0:
		return false
	case s.isBeforeTown(house):
		return true
	}
	return !t.isLower() && (!s.language.CapitalNouns || s.at(house).lead == ',' && s.isTownWord(house+1))
}

// isBeforeTown reports whether a postcode and a town follow.
func (s *scan) isBeforeTown(i int) bool {
	if s.at(i).isOneOf(",\n") {
		i++
	}
	return s.isPostcodeAt(i) && s.isTownWord(i+1)
}

func (s *scan) isPostcodeAt(i int) bool {
	t := s.at(i)
	return t.isDigits() && t.size() >= minPostcode && t.size() < minPhone && !s.at(i+1).is(Unit) && !s.at(i+1).isDigits()
}

// fitsStreetFirstAddress reports whether a token can stand where it does, before or after the street.
func (s *scan) fitsStreetFirstAddress(i int, followsHouse bool) bool {
	t, before, next := s.at(i), s.at(i-1), s.at(i+1)
	switch {
	case t.lead == ':' || unicode.Is(unicode.Sc, t.lead):
		return false
	case t.isDigits():
		startsPhone := t.size() >= minPhone || t.size() > 2 && next.isDigits() && next.size() > 2 && next.size() < minPostcode
		return !startsPhone && !next.is(Unit)
	case !t.isWord() || t.is(Premises|Street|StreetFirst):
		return true
	case !t.is(everyday):
		// Before the street it is rather a verb, unless it has a capital or follows a postcode.
		return followsHouse || !t.isLower() || before.isDigits()
	case t.glued && (before.isDigits() || before.lead == '/') || s.isDoor(i):
		return true
	case t.is(HouseNumber):
		return s.houseEnd(i) > 0
	case t.is(Linking | StreetLead):
		return i > 0 && !t.is(Choice) && (next.isWord() && !next.is(Calendar|Number) || s.isPostcodeAt(i+1) || s.floorEnd(i+1) > 0)
	}
	return s.isPlaceWord(i)
}

// streetFirstAddresses returns the addresses that have a street and a house number, or a street after a lead-in.
func (s *scan) streetFirstAddresses() (found []candidate) {
	floor := 0
	for i := 0; i < len(s.tokens); i++ {
		if !s.at(i).isWord() || s.at(i).is(StreetLead) && !s.opensStreet(i) {
			continue
		}
		name := s.streetAt(i)
		if name.end == 0 || s.isWordBeforeStreet(i, name) {
			continue
		}
		house, isLed := s.houseEnd(name.end), s.followsAddressLead(i)
		switch {
		case house > 0 && (name.isMarked || isLed || s.isBeforeTown(house)):
		case name.isMarked && isLed:
			house = name.end
		default:
			continue
		}
		end, hasTown := s.streetFirstEnd(house, s.at(name.end-1).isLower())
		first := s.townBefore(i, floor)
		c := s.verbatim(first, end)
		if s.mayStartEarlier(first) || s.streetFirstGoesOn(end, hasTown) {
			c.Texts = nil
		}
		found = append(found, c)
		floor, i = end, end-1
	}
	return found
}

// isWordBeforeStreet reports whether the first word of what could be a street's name is rather one of the sentence.
func (s *scan) isWordBeforeStreet(first int, name street) bool {
	t, next := s.at(first), s.placeWordEnd(first)
	if t.is(StreetFirst|StreetLead|PlacePrefix) || next >= name.end {
		return false
	}
	isLowerVerb := t.isLower() && !s.at(next).isLower()
	isIntroduced := s.at(first - 1).is(Intro | Copula | Linking)
	return isLowerVerb || s.at(next).is(StreetName) || s.streetAt(next).isMarked && !isIntroduced
}

// mayStartEarlier reports whether the word before a street may be part of its name.
func (s *scan) mayStartEarlier(first int) bool {
	t, before := s.at(first), s.at(first-1)
	isInCompound := t.glued && isHyphen(before.lead) && before.glued
	return isInCompound || !t.is(StreetFirst) && before.isUncommon() && before.isLower() == t.isLower()
}

func (s *scan) followsAddressLead(i int) bool {
	i--
	if s.at(i).isOneOf(":\"“„«\n") || s.at(i).is(Linking) && !s.at(i).is(AddressLead) {
		i--
	}
	return s.at(i).is(AddressLead) && s.isOwnLead(i)
}

// townBefore moves back from a street over a postcode and a town: "10115 Berlin, Hauptstraße 5".
func (s *scan) townBefore(first, floor int) int {
	const tokens = 3
	if first-tokens >= floor && s.at(first-1).lead == ',' && s.isBeforeTown(first-tokens) {
		return first - tokens
	}
	return first
}

// streetFirstEnd moves on from a house number over the floor, the door, the postcode and the town.
func (s *scan) streetFirstEnd(house int, isLowerCase bool) (end int, hasTown bool) {
	for end = house; end-house < maxAddress; {
		i := end
		if s.at(i).isOneOf(",\n/") || isHyphen(s.at(i).lead) {
			i++
		}
		isParted := i > end || s.at(i).is(Within)
		for i-end < 3 && s.at(i).is(Linking|StreetLead) && !s.at(i).is(Choice) {
			i++
		}
		isLinked := s.at(i-1).is(Linking|StreetLead) && !s.at(i-1).is(Within)
		fitsCase := !s.at(i).isLower() || isLowerCase && (isParted || s.isPostcodeAt(i-1))
		isTown := fitsCase && s.isTownWord(i) && !s.streetAt(i).isMarked
		switch floor := s.floorEnd(i); {
		case s.isPostcodeAt(i) && !isLinked:
			end = i + 1
		case floor > 0:
			end = floor
		case s.isDoor(i) && !isLinked && !hasTown:
			end = i + 1
		case isTown && s.goesOnWithTown(i, hasTown, isLinked):
			end, hasTown = s.placeWordEnd(i), true
		case s.at(i).lead == '(' && s.isTownWord(i+1) && s.at(i+2).lead == ')':
			end = i + 3
		default:
			return end, hasTown
		}
	}
	return end, hasTown
}

// goesOnWithTown reports whether a word that could be a town's belongs to the address.
func (s *scan) goesOnWithTown(i int, hasTown, isLinked bool) bool {
	before := s.at(i - 1)
	if isLinked { // "Frankfurt am Main", "Alcalá de Henares"
		return hasTown && before.is(Particle|StreetLead)
	}
	if !s.language.CapitalNouns || before.is(PlacePrefix) {
		return true
	}
	return !hasTown && (before.isMark() || before.is(Within) || s.isPostcodeAt(i-1))
}

// floorEnd returns the end of a floor or another part of a building, or 0 if none starts at a token.
func (s *scan) floorEnd(i int) int {
	t, end := s.at(i), s.numberEnd(i)
	switch {
	case t.is(Premises):
		end = s.placeWordEnd(i)
		if s.at(end).isDigits() && s.at(end).size() < minPostcode && s.floorEnd(end) == 0 && !s.at(end+1).is(Unit) {
			return s.numberEnd(end)
		}
		return end
	case !t.isDigits() || t.size() > 2:
		return 0
	case s.at(end).lead == '.' && s.isOrdinalSign(end+1):
		return s.numberEnd(end + 1)
	case s.at(end).lead == '°':
		return s.numberEnd(end)
	case s.at(end).lead == '.' && s.at(end+1).is(Premises):
		return end + 1
	case end > i+1 && !s.at(end-1).is(Unit), s.at(end).is(Premises), s.isDoor(end):
		return end
	}
	return 0
}

// streetFirstGoesOn reports whether the words after an address may be more of it, or another number for it.
func (s *scan) streetFirstGoesOn(end int, hasTown bool) bool {
	isNumber := func(i int) bool {
		t := s.at(i)
		isShort := t.isDigits() && t.size() < minPhone && t.lead != '0'
		return (isShort || t.is(Number)) && !s.at(i+1).is(Unit) && !s.at(i+1).isOneOf(":")
	}
	next := end
	for next-end < reach && (s.at(next).lead == ',' || s.at(next).is(Correction|Alternative|Pause|HouseNumber)) {
		next++
	}
	if s.at(next).is(Choice) && isNumber(next+1) && s.at(next+2).endsClause() {
		return true
	}
	if link := s.at(next); link.is(Linking) && !link.is(Filler|Choice) && s.isTownWord(next+1) && !s.at(next+1).isLower() {
		return true // "bei Wagner", "entre Sol y Mar"
	}
	isMended := next > end+1 || next > end && s.at(end).lead != ','
	return isNumber(next) && (isMended || !hasTown) || s.goesOn(end) && !s.streetAt(end+1).isMarked
}
