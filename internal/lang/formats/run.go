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
		return !(next.lead == ',' && hasDigit(s.word(p.end+1)) || next.lead == '0' && next.size() > 1)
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
	const wholeCode = 5
	isParted := s.at(last.end).isOneOf(",./") || s.at(last.end).is(Pause) && !s.at(last.end).is(Symbol)
	switch {
	case last.role != typed || next.role != typed:
		return false
	case s.kind == Phone:
		isWhole := digits >= usualPhone && len(last.text) > 1
		return isParted && isWhole && (len(next.text) != len(last.text) || len(last.text) >= usualPhone)
	case isParted:
		return len(last.text) > maxLetterGroup && len(next.text) > 1
	}
	isWhole := func(p piece) bool { return len(p.text) >= wholeCode && hasLetter(p.text) && hasDigit(p.text) }
	return last.end == next.first && isWhole(last) && isWhole(next)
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
	case lead.is(Letter) && isGroup(second):
		head.doubt(s.word(head.first)) // "Delta 1234"
	}
	isStray := s.isSingleLetter(last.first) && last.end == last.first+1 && s.at(last.first).isLower()
	if isStray && isGroup(before) && !hasLower(before.text) {
		last.doubt("")
	}
}

// unlessCutShort takes the readings from a candidate if its dictation goes on in a way that couldn't be read.
func (s *scan) unlessCutShort(c candidate) candidate {
	goesOn := func(edge, beside, beyond token) bool {
		switch {
		case beside.is(Repeat | Scale):
			return true
		case beside.is(AsIn) && !beside.is(Homophone):
			return true
		case beside.is(Homophone | Symbol):
			return edge.is(Number|Oh) && beyond.is(Number|Oh|Repeat)
		}
		return false
	}
	isCut := goesOn(s.at(c.first), s.at(c.first-1), s.at(c.first-2)) || goesOn(s.at(c.end-1), s.at(c.end), s.at(c.end+1))
	if isCut || s.at(c.first-2).is(AsIn) && s.isSingleLetter(c.first-3) {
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

func (s *scan) phone(run []piece, first, end int) candidate {
	if isDateOrAmount(s.span(first, end)) {
		return candidate{}
	}
	if s.at(first-1).lead == '(' && strings.Contains(s.span(first, end), ")") {
		first--
	}
	isInternational := run[0].role == symbol || strings.HasPrefix(run[0].text, "00")
	for i := range run {
		p := &run[i]
		isTrunk := p.text == "0" && s.at(p.first-1).lead == '(' && s.at(p.end).lead == ')'
		if isTrunk && i > 0 && (isInternational || run[0].role == typed) {
			p.text = ""
		}
	}
	// A short last group after a whole number may count something else.
	if n := len(run); n > 1 && s.at(end).isWord() && !s.at(end).is(Closing|Choice|Copula|Correction|Extension) {
		isShort := len(run[n-1].text) <= 2 && len(run[n-2].text) > 2
		if isShort && len(only(readings(run[:n-1])[0], isDigit)) >= usualPhone {
			run[n-1].doubt("")
		}
	}
	texts := readings(run)
	c := s.candidate(first, end, phoneText(texts[0]), phoneText(texts[1]))
	digits := len(only(texts[0], isDigit))
	c.evident = digits >= minPhone || isInternational && digits > maxLetterGroup
	next := end
	if s.at(next).isOneOf(",;(") {
		next++
	}
	if s.at(next).is(Extension) && (s.at(next+1).isDigits() || s.at(next+1).is(Number|Oh|Repeat) || s.at(next+2).isDigits()) {
		c.Reading = Reading{Fault: WithExtension}
	}
	return c
}

// phoneText returns the digits and the plus of a number, less a 0 that is only dialled within its country.
func phoneText(text string) string {
	digits := only(text, isDigit)
	if !strings.HasPrefix(text, "+") {
		return digits
	}
	if c := countryOf(digits); c.code != "" {
		digits = c.code + strings.TrimPrefix(digits[len(c.code):], "0")
	}
	return "+" + digits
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
	c := s.candidate(first, end, strings.ToUpper(texts[0]), strings.ToUpper(texts[1]))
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

// postcodes reads a run as one postcode, or else finds those among its typed pieces, as in "MA 02139".
func (s *scan) postcodes(run []piece, first, end int) (found []candidate) {
	whole := s.postcode(run, first, end)
	if whole.Texts != nil || slices.ContainsFunc(run, piece.isSpelled) {
		return []candidate{s.unlessCutShort(whole)}
	}
	for i := 0; i < len(run); i++ {
		pair := run[i:min(i+2, len(run))]
		c := s.postcode(pair, pair[0].first, pair[len(pair)-1].end)
		if c.Texts != nil && hasLetter(c.Texts[0]) {
			found = append(found, c)
			i++
		}
	}
	last := run[len(run)-1]
	if found == nil && len(run) > 1 && !hasDigit(readings(run[:len(run)-1])[0]) {
		return []candidate{s.postcode(run[len(run)-1:], last.first, last.end)}
	}
	if found == nil {
		return []candidate{whole}
	}
	return found
}

func (s *scan) postcode(run []piece, first, end int) candidate {
	texts := readings(run)
	if len(run) == 2 && run[0].role == typed && run[1].role == typed {
		texts = []string{run[0].text + " " + run[1].text}
	}
	for i, text := range texts {
		texts[i] = spacePostcode(strings.ToUpper(text))
	}
	c := s.candidate(first, end, texts...)
	if c.Texts != nil {
		const zip = 5
		text, next := c.Texts[0], s.at(end)
		isAlone := len(run) == 1 && len(text) == zip && (!next.isWord() || next.is(Closing))
		c.evident = hasLetter(text) && !hasLower(s.word(end-1)) || isCapital(rune(text[0])) || fits(text, "99999-9999") || isAlone
	}
	return c
}
