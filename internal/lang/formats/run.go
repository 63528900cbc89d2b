package formats

import (
	"slices"
	"strings"
)

// runs returns a candidate for each run of pieces that make up a phone number, a postcode, a code or digits.
func (s *scan) runs() (found []candidate) {
	pieces := s.pieces()
	for i := 0; i < len(pieces); {
		if !s.startsRun(pieces[i]) {
			i++
			continue
		}
		end := s.runEnd(pieces, i)
		found = append(found, s.readRun(pieces[i:end])...)
		i = end
	}
	return found
}

func (s *scan) startsRun(p piece) bool {
	next := s.at(p.end)
	if s.at(p.first).is(Oh) && s.at(p.first).size() > 1 {
		// It is an exclamation in "oh, 4821" and "oh 0770".
		isExclamation := next.lead == ',' && hasDigit(s.word(p.end+1)) || next.lead == '0' && next.size() > 1
		return !isExclamation
	}
	return p.role == typed || p.isSpelled() || p.text == "+" && p.role == symbol
}

func (s *scan) runEnd(pieces []piece, first int) (end int) {
	end = first + 1
	digits := len(only(pieces[first].text, isDigit))
	for i := end; i < len(pieces) && pieces[i].role != prose; i++ {
		p := pieces[i]
		if p.role == symbol && s.kind == Phone {
			break
		}
		if p.role == symbol || p.role == pause {
			continue
		}
		if s.areTwoValues(pieces[end-1], p, digits) {
			break
		}
		end = i + 1
		digits += len(only(p.text, isDigit))
	}
	return end
}

// areTwoValues reports whether next starts another value, when the run up to last has so many digits.
func (s *scan) areTwoValues(last, next piece, digits int) bool {
	const longestGroup, wholeCode = 3, 5
	isParted := s.at(last.end).isOneOf(",./") || s.at(last.end).is(Pause) && !s.at(last.end).is(Symbol)
	switch {
	case s.kind == Postcode && s.language.NumberAfterStreet && partsPostcode(last, next):
		return true
	case last.role != typed || next.role != typed:
		return false
	case s.kind == Phone && s.language.NumberAfterStreet && s.followsHouse(last, next):
		return true
	case s.kind == Phone:
		isWhole := digits >= s.usualPhone() && len(last.text) > 1
		return isParted && isWhole && (len(next.text) != len(last.text) || len(last.text) >= s.usualPhone())
	case isParted:
		return len(last.text) > longestGroup && len(next.text) > 1
	}
	isWhole := func(p piece) bool { return len(p.text) >= wholeCode && hasLetter(p.text) && hasDigit(p.text) }
	return last.end == next.first && isWhole(last) && isWhole(next)
}

// followsHouse reports whether a phone number starts right after a house number: "Lindenweg 4, 0221 987654".
func (s *scan) followsHouse(last, next piece) bool {
	before := s.at(last.first - 1)
	isHouse := len(last.text) < minPostcode && (before.isUncommon() || before.lead == '.' && s.at(last.first-2).is(StreetName))
	return isHouse && (len(next.text) >= s.usualPhone() || len(next.text) > 2 && next.text[0] == '0' && s.at(last.end).lead == ',')
}

func (s *scan) readRun(run []piece) []candidate {
	first, end := run[0].first, run[len(run)-1].end
	run = slices.DeleteFunc(slices.Clone(run), func(p piece) bool { return p.role == pause })
	if len(run) == 1 && run[0].role == number {
		if s.at(first).is(Oh) {
			return nil
		}
		run[0].inDoubt = false // Alone, "four hundred twenty" is one number.
	}
	if s.takesLetters() {
		s.settleOhs(run)
	}
	s.settleHundreds(run)
	s.doubtEnds(run)
	var c candidate
	switch s.kind {
	case Phone:
		c = s.phone(run, first, end)
	case Digits:
		c = s.digits(run, first, end)
	case Code:
		c = s.code(run, first, end)
	default:
		return s.postcodes(run, first, end)
	}
	if c.end == 0 {
		return nil
	}
	return []candidate{s.unlessCutShort(c)}
}

// doubtEnds marks the pieces at either end of a run that may be words around it.
func (s *scan) doubtEnds(run []piece) {
	if len(run) < 2 {
		return
	}
	head, second, last, before := &run[0], run[1], &run[len(run)-1], run[len(run)-2]
	lead := s.at(head.first)
	isGroup := func(p piece) bool { return p.role == typed && len(p.text) > 1 }
	switch {
	case lead.is(Oh) && lead.size() > 1 && (isGroup(second) || s.at(head.end).lead == ','):
		head.doubt("")
	case lead.is(everyday) && lead.isLower() && head.role == letter && isGroup(second):
		head.doubt("")
	case s.mayOpenAsWord(*head) && allDigits(second.text):
		head.doubt("")
	case lead.is(Letter) && isGroup(second) && (head.end == head.first+1 || !lead.is(LetterName)):
		head.doubt(s.word(head.first)) // "Delta 1234"
	case s.mayBeWord(*head) && isGroup(second) && !allDigits(second.text):
		head.doubt("")
	}
	if s.kind == Code && s.mayBeWord(*last) {
		last.doubt("")
	}
	isStray := s.isSingleLetter(last.first) && last.end == last.first+1 && s.at(last.first).isLower()
	if isStray && isGroup(before) && !hasLower(before.text) {
		last.doubt("")
	}
}

// mayBeWord reports whether a piece is letters in lower case that can be said as a word: "bro".
func (s *scan) mayBeWord(p piece) bool {
	return p.role == typed && len(p.text) > 2 && !hasDigit(p.text) && strings.ContainsAny(p.text, s.language.Vowels)
}

// unlessCutShort takes the readings from a candidate if its dictation goes on in a way that couldn't be read.
func (s *scan) unlessCutShort(c candidate) candidate {
	goesOn := func(edge, beside, beyond token) bool {
		switch {
		case beside.is(Repeat | Scale):
			return true
		case beside.is(AsIn) && !beside.is(Homophone):
			return true
		case beside.is(Wordlike) && beside.is(AsIn) && s.isLetter(edge) && beyond.isUncommon() && beyond.start > edge.start:
			return true // The example has another first letter.
		case beside.is(TensJoiner) || beside.is(Wordlike) && beside.is(Choice):
			return s.isSpelled(edge) && s.isSpelled(beyond)
		case beside.is(Homophone | Symbol):
			return edge.is(Number|Oh) && beyond.is(Number|Oh|Repeat)
		}
		return false
	}
	startsLate := goesOn(s.at(c.first), s.at(c.first-1), s.at(c.first-2))
	endsEarly := goesOn(s.at(c.end-1), s.at(c.end), s.at(c.end+1))
	followsLetter := s.at(c.first-2).is(AsIn) && s.letterAt(c.first-3) != 0 && !s.isWordlike(c.first-3)
	if startsLate || endsEarly || followsLetter {
		c.Texts = nil
	}
	return c
}

func (s *scan) digits(run []piece, first, end int) candidate {
	const evidentDigits = 4
	texts := readings(run)
	c := s.candidate(first, end, only(texts[0], isDigit), only(texts[1], isDigit))
	c.evident = len(texts[0]) >= evidentDigits && !s.at(first-1).is(Calendar) && !s.at(first-2).is(Calendar)
	return c
}
