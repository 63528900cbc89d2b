package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isVerbatim reports whether text is a name or an address with nothing around it.
func (r *Reader) isVerbatim(kind Kind, text string) bool {
	var buffer [maxAddress]token
	s := r.newScan(kind, text, buffer[:0])
	first, end := s.trim()
	if first > 0 || end < len(s.tokens) {
		return false
	}
	if kind == PersonName {
		return s.isName()
	}
	if r.language.NumberAfterStreet {
		return s.isStreetFirstAddress()
	}
	return s.isAddress()
}

// isPlainLine reports whether text is one line, with no markup, invisible character or space around it.
func isPlainLine(text string) bool {
	previous := ' '
	for i, r := range text {
		switch {
		case isJoiner(r) && takesJoiner(previous):
		case !unicode.IsPrint(r) || r == utf8.RuneError || unicode.Is(unicode.Variation_Selector, r):
			return false
		case strings.ContainsRune("<>[]{}*_`~|\\@?!=$%", r):
			return false
		case r == ';' && strings.LastIndexByte(text[:i], '&') > strings.LastIndexByte(text[:i], ' '):
			return false
		}
		previous = r
	}
	return previous != ' ' && text[0] != ' '
}

// verbatim returns the name or address in some tokens. Its lines are joined with commas.
func (s *scan) verbatim(first, end int) candidate {
	if first >= end {
		return candidate{}
	}
	text := s.span(first, end)
	if s.kind == Address && strings.Contains(text, "\n") {
		var lines []string
		for line := range strings.Lines(text) {
			if trimmed := strings.Trim(line, " ,\n"); trimmed != "" {
				lines = append(lines, trimmed)
			}
		}
		text = strings.Join(lines, ", ")
	}
	return s.candidate(first, end, text)
}

// trim returns the tokens that are left without an answer's lead-in, courtesy and outer punctuation.
func (s *scan) trim() (first, end int) {
	first = s.leadEnd()
	if s.leadNamesOtherKind(first, 0) {
		return 0, 0
	}
	for first < len(s.tokens) && s.at(first).isPunctuation() && s.at(first).lead != '#' {
		first++
	}
	for end = len(s.tokens); end > first; end-- {
		t := s.at(end - 1)
		isClosing := t.is(Closing) && !t.is(Given) && (!t.is(Namelike) || s.at(end-2).endsClause())
		if s.kind == Address && s.isStateOrPostcodeEnding(end-1) {
			break
		}
		if !isClosing && (!t.isPunctuation() || s.endsValue(first, end-1)) {
			break
		}
	}
	return first, end
}

// endsValue reports whether a mark belongs to the value before it, as in "Jr." and "(rear door)".
func (s *scan) endsValue(first, i int) bool {
	switch s.at(i).lead {
	case '.':
		return s.at(i).glued && s.isAbbreviated(i-1)
	case '°':
		return s.language.NumberAfterStreet && s.at(i-1).isDigits()
	case ')':
		before := s.text[s.at(first).start:s.at(i).start]
		return strings.Count(before, "(") > strings.Count(before, ")")
	}
	return false
}

// isAbbreviated reports whether a word may have a full stop that ends no sentence.
func (s *scan) isAbbreviated(i int) bool {
	t := s.at(i)
	endsNumber := t.glued && s.at(i-1).isDigits()
	return (t.is(Abbreviation) || s.isSingleLetter(i)) && !endsNumber
}

// leadEnd returns the end of the longest lead-in, such as "sure, you can put it under".
func (s *scan) leadEnd() (end int) {
	for i, t := range s.tokens {
		next := s.at(i + 1)
		if !t.is(harmless|Correction) && !t.isPunctuation() {
			break
		}
		if s.kind == Address && s.language.NumberAfterStreet && t.is(Linking|StreetLead) {
			if s.opensStreet(i) {
				break
			}
			if s.streetAt(i + 1).isMarked {
				return i + 1
			}
		}
		// "To Lam" and "Ok Taec-yeon" are names.
		isPreposition := t.is(Intro) && (t.isLower() || s.kind == Address)
		mayBeName := t.is(Namelike) && !isPreposition && !next.isMark() && !next.isDigits()
		switch {
		case t.lead == ':':
			end = i + 1
		case mayBeName || s.isAttached(i+1):
		case s.kind == Address && t.is(StreetFirst):
		case t.is(Abbreviation) && (next.lead == '.' || next.isDigits()):
		case t.is(Copula | Intro | Courtesy | Correction | NameLead | LooseNameLead | AddressLead):
			end = i + 1
		case t.is(Pause|Closing) || t.kinds.has(s.kind) && !t.is(Namelike):
			end = i + 1
		}
	}
	return end
}

// isOrdinal reports whether a token starts "2nd".
func (s *scan) isOrdinal(i int) bool {
	return s.at(i).isDigits() && s.at(i+1).glued && s.at(i+1).is(OrdinalEnding)
}
