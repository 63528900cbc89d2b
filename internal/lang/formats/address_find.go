package formats

import (
	"slices"
	"unicode"
)

// numberEnd returns the end of a number such as "41", "221B" or "12-14".
func (s *scan) numberEnd(i int) int {
	end := i + 1
	for ; end-i < maxStreetTokens; end++ {
		joins := s.at(end).glued && s.at(end).isOneOf("-/") && s.isAttached(end+1)
		if !joins && !s.isAttached(end) {
			break
		}
	}
	return end
}

// streetEnd returns the end of a house number and its street, or 0 if none starts at a token.
func (s *scan) streetEnd(first int) int {
	name := s.numberEnd(first)
	isNumber := s.at(first).isDigits() && !s.isOrdinal(first) && !s.at(name-1).is(Unit)
	if !isNumber || s.at(first).glued && !s.at(first-1).isOneOf("#\"“'(,\n") {
		return 0
	}
	if s.at(name).lead == ',' && !s.at(name+1).isDigits() {
		name++
	}
	if s.at(name).is(StreetFirst) && s.at(name+1).isWord() {
		return name + 1
	}
	for i := name; i <= name+maxStreetTokens; i++ {
		t := s.at(i)
		switch {
		case t.is(Street) && i > name && !s.isOrdinal(i-1):
			return i + 1
		case s.isOrdinal(i) || t.isUncommon() || t.glued && !t.endsClause():
		case t.lead == '.' && s.isAbbreviated(i-1):
		case i == name && (s.isSingleLetter(i) || t.is(Linking) && !t.isLower()) && s.at(i+1).isWord():
		case !t.isWord() || t.is(Intro|Linking|Choice|Copula|Subject) || t.is(Unit) && i == name:
			return 0
		case !t.isLower() || t.is(Namelike) && s.at(i+1).is(Street):
		default:
			return 0
		}
	}
	return 0
}

// addresses returns the addresses that follow a lead-in, or have a house number and a street.
func (s *scan) addresses() (found []candidate) {
	if s.language.NumberAfterStreet {
		return s.streetFirstAddresses()
	}
	floor := 0
	for i := 0; i < len(s.tokens); i++ {
		var c candidate
		if s.at(i).is(AddressLead) && s.isOwnLead(i) {
			first := i + 1
			for s.at(first).isOneOf(":\"“\n") {
				first++
			}
			c = s.verbatim(first, s.addressEnd(first, first))
		} else if street := s.streetEnd(i); street > 0 {
			first := s.addressStart(i, floor)
			c = s.verbatim(first, s.addressEnd(first, street))
		}
		if c.Texts == nil {
			continue
		}
		if s.goesOn(c.end) {
			c.Texts = nil
		}
		found = append(found, c)
		floor, i = c.end, c.end-1
	}
	return found
}

// goesOn reports whether the words after an address may be more of it.
func (s *scan) goesOn(end int) bool {
	if s.at(end).lead == ',' || s.at(end).is(Within) {
		end++
	}
	return s.at(end).isUncommon() && !s.at(end).is(Calendar|Number)
}

// addressStart moves back from a house number over the flat and the building before it.
func (s *scan) addressStart(number, floor int) int {
	first := number
	for i := number - 1; i >= max(floor, number-reach); i-- {
		t := s.at(i)
		switch {
		case t.is(Premises) || t.lead == '#' || s.isOrdinal(i) && first == i+2:
			first = i
		case t.isUncommon() && !t.isLower() && first == i+1 && !s.at(first).isDigits() && s.at(i-1).lead != 0:
			first = i
		case t.isOneOf(",\n") || t.isDigits() || t.glued && t.isWord() || s.isSingleLetter(i) && !t.isLower():
		case t.lead == '.' && s.isAbbreviated(i-1):
		default:
			return first
		}
	}
	return first
}

// addressEnd moves on from a token over the rest of an address: its flat, town and postcode.
func (s *scan) addressEnd(first, from int) (end int) {
	end = from
	isLowerCase := !slices.ContainsFunc(s.tokens[first:min(from+2, len(s.tokens))], func(t token) bool {
		return unicode.IsUpper(t.lead)
	})
	for i := from; i < len(s.tokens) && i-first < maxAddress; i++ {
		t, before := s.at(i), s.at(i-1)
		if street := s.streetEnd(i); street > 0 && (from == first || before.lead == ',' && s.at(i-2).is(Premises)) {
			end, i = street, street-1
			continue
		}
		switch {
		case t.lead == '.' && s.isAbbreviated(i-1):
			end = i + 1
		case t.isOneOf(",\n#") || isHyphen(t.lead) && t.glued:
		case t.is(Within) && s.at(i+1).isUncommon() && !s.at(i+1).isLower() && !s.at(i+1).is(Calendar):
		case t.isDigits() || t.isWord() && s.at(i+1).glued && s.at(i+1).isDigits():
			if i > first && !s.isAddressNumber(i) {
				return end
			}
			end = s.numberEnd(i)
			i = end - 1
		case t.is(Street|StreetFirst|Premises) || t.is(Particle) && s.at(i+1).isUncommon():
			end = i + 1
		case t.is(Calendar) && !s.at(i+1).is(Street):
			return end
		case t.isUncommon() && (!t.isLower() || t.glued || isLowerCase):
			end = i + 1
		case t.isWord() && !t.isLower() && !t.is(Subject) && (i == first || s.fitsAddress(i) && !before.endsClause()):
			end = i + 1
		case s.isStateOrPostcodeEnding(i) || s.startsTown(i):
			end = i + 1
		default:
			return end
		}
	}
	return end
}

// isAddressNumber reports whether a number after a street is a flat's, a floor's or part of a postcode.
func (s *scan) isAddressNumber(i int) bool {
	end, before := s.numberEnd(i), s.at(i-1)
	switch {
	case before.is(Premises) || before.lead == '#' || before.lead == '.' || s.at(end).is(Premises):
		return true
	case s.at(end).is(Unit) || s.at(end).lead == ':' || s.streetEnd(i) > 0:
		return false
	case s.at(i).isWord() || before.glued && !before.isMark() || s.hasStreetEnding(i-1):
		return true
	}
	hasPostcodeSize := s.at(i).size() >= minPostcode && s.at(i).size() < minPhone
	return hasPostcodeSize || end == i+1 && before.isUncommon() && s.at(end).endsClause()
}

// outsideAddresses returns the candidates that are no part of an address, as the "14 Low Rd" that looks like a code is.
func (s *scan) outsideAddresses(candidates []candidate) []candidate {
	if len(candidates) == 0 {
		return nil
	}
	asAddress := *s
	asAddress.kind = Address
	addresses := asAddress.addresses()
	return slices.DeleteFunc(candidates, func(c candidate) bool {
		for len(addresses) > 0 && addresses[0].end <= c.first {
			addresses = addresses[1:]
		}
		return len(addresses) > 0 && addresses[0].first < c.end
	})
}
