package formats

import (
	"strings"
	"unicode"
)

// pieces cuts the text into the parts of phone numbers, postcodes, codes or digits, and the prose between them.
func (s *scan) pieces() []piece {
	var pieces []piece
	isShouted := s.isShouted()
	for i := 0; i < len(s.tokens); {
		p := s.pieceAt(i, isShouted)
		if !s.takesLetters() {
			p = s.withoutLetters(p)
		}
		pieces = append(pieces, p)
		i = p.end
	}
	return pieces
}

func (s *scan) takesLetters() bool { return s.kind == Code || s.kind == Postcode }

func (s *scan) withoutLetters(p piece) piece {
	switch {
	case p.role == letter:
		p.role = prose
	case hasLetter(p.other):
		p.inDoubt = false
	}
	return p
}

// isShouted reports whether the text is a sentence in capitals, where they don't mark a code.
func (s *scan) isShouted() bool {
	words := 0
	for i, t := range s.tokens {
		if t.is(everyday) && t.size() > 1 && !t.glued && !s.isAttached(i+1) {
			words += len(strings.Fields(s.word(i)))
		}
	}
	return words > 1 && !hasLower(s.text)
}

func (s *scan) pieceAt(i int, isShouted bool) piece {
	t := s.at(i)
	if p, ok := s.separatorAt(i); ok {
		return p
	}
	end := s.fieldEnd(i)
	field := piece{role: prose, first: i, end: end, text: s.span(i, end)}
	if end == i+1 || s.isSpelledWithHyphens(i, end) {
		p, ok := s.dictatedAt(i)
		if ok && !s.isWordOfSentence(p) && !s.isQuantity(p) {
			return p
		}
		if ok {
			return piece{role: prose, first: i, end: p.end}
		}
	}
	switch {
	case t.isMark() || s.isQuantity(field) || s.isDottedDate(field.text):
	case !s.takesLetters():
		if s.isDigitGroups(field.text) {
			field.role = typed
		}
	case hasDigit(field.text):
		if all(strings.ToUpper(field.text), func(r rune) bool { return isCodeCharacter(r) || isCodeSeparator(r) }) {
			field.role = typed
		}
	case s.isLetterGroup(field, isShouted):
		field.role = typed
	}
	return field
}

// separatorAt reads what may stand between the parts of a value.
func (s *scan) separatorAt(i int) (p piece, ok bool) {
	t := s.at(i)
	p = piece{role: pause, first: i, end: i + 1}
	mark := t.lead
	if t.is(Symbol) && !s.isAttached(i+1) {
		mark = t.value
	}
	isSign := t.lead == '-' && !t.glued && s.isAttached(i+1)
	switch {
	case t.is(Pause) && s.fieldEnd(i) == i+1 && (t.size() > 2 || hasLower(s.word(i))):
	case t.lead == ',':
	case s.kind == Phone && mark == '+':
		p.role, p.text = symbol, "+"
	case s.kind == Phone:
		return p, strings.ContainsRune("-./()", mark)
	case t.lead == '.':
		// Speech recognizers put a full stop after a letter: "K. T. 4".
		return p, s.isSingleLetter(i-1) && !s.at(i-1).glued
	case isSign:
		return p, false
	case t.lead == '-' && t.glued && s.at(i+1).glued:
	case s.kind == Digits:
		return p, mark == '-'
	case isCodeSeparator(mark) && t.lead != '/':
		p.role, p.text = symbol, string(mark)
	default:
		return p, false
	}
	return p, true
}

// fieldEnd returns the end of the tokens that touch, without the punctuation around them.
func (s *scan) fieldEnd(i int) int {
	if s.at(i).isPunctuation() && s.at(i).lead != '-' {
		return i + 1
	}
	end := i + 1
	for ; s.at(end).glued; end++ {
		before, t, after := s.at(end-1), s.at(end), s.at(end+1)
		switch {
		case t.lead == '+' && before.isWord():
			return end
		case !t.isPunctuation():
		case !s.isAttached(end + 1):
			return end
		case t.lead == '.' && before.is(Label|Abbreviation) && end == i+1:
			return end
		case t.isOneOf(",:") && before.isDigits() && after.isDigits():
		case !t.isOneOf("-."):
			return end
		}
	}
	return end
}

// isSpelledWithHyphens reports whether a field is like "twenty-three" or "double-oh-seven".
func (s *scan) isSpelledWithHyphens(first, end int) bool {
	const longest = 2 * maxCode
	hasNumber := s.at(first-1).lead == '-' && s.at(first).glued && s.at(first-2).isWord()
	if end-first > longest {
		return false
	}
	for i := first; i < end; i++ {
		t := s.at(i)
		if t.lead != '-' && !t.is(dictated) && !s.isSingleLetter(i) {
			return false
		}
		hasNumber = hasNumber || t.is(Number|Repeat)
	}
	return hasNumber
}

// isWordOfSentence reports whether a letter is rather a word, as in "I lost it".
func (s *scan) isWordOfSentence(p piece) bool {
	next := s.at(p.end)
	if p.end == p.first+1 && s.isRatherWord(p.first) {
		return true
	}
	if p.end > p.first+1 || !s.at(p.first).is(everyday) || !next.isWord() {
		return false
	}
	isPartOfValue := next.is(dictated|Pause) || s.isSingleLetter(p.end) || hasDigit(s.span(p.end, s.fieldEnd(p.end)))
	return !isPartOfValue && !next.is(Closing|Choice|OneWord) && !s.startsWithStem(p.end)
}

// isQuantity reports whether a piece counts something or is an ordinal, as in "4 people", "7pm" and "2nd".
func (s *scan) isQuantity(p piece) bool {
	if unicode.Is(unicode.Sc, s.at(p.first-1).lead) || unicode.Is(unicode.Sc, s.at(p.end).lead) {
		return true
	}
	last := s.at(p.end - 1)
	if p.end == p.first+2 && s.at(p.first).isDigits() && last.is(Unit|OrdinalEnding) {
		// Such a field also ends some postcodes: "N1 2ND".
		isShort := s.at(p.first).size() <= 2 || last.size() > 2
		return isShort && !s.isAttached(p.first-1)
	}
	next := s.at(p.end)
	isPostcodeEnding := s.takesLetters() && next.size() == 2 && !next.isLower() && last.size() > 2
	return !hasLetter(p.text) && next.is(Unit) && !s.isAttached(p.end+1) && !isPostcodeEnding
}

// isDigitGroups reports whether a field is digits, with only the separators that the kind allows.
func (s *scan) isDigitGroups(field string) bool {
	groups := strings.FieldsFunc(field, func(r rune) bool { return !isDigit(r) })
	marks := only(field, func(r rune) bool { return !isDigit(r) })
	isOneByOne := len(groups) > 2 && len(field) == 2*len(groups)-1
	switch {
	case len(groups) == 0 || isDateOrAmount(field):
		return false
	case isOneByOne:
		return strings.Trim(marks, "-.,") == ""
	case s.kind == Digits:
		return strings.Trim(marks, "-") == ""
	}
	return strings.Trim(marks, "-./") == "" && !isOtherNumber(groups, marks)
}
