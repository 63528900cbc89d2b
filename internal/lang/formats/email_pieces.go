package formats

const emailSymbols = "@._-+"

// emailPieces cuts the text into words, spelled characters and symbols. Hesitations are left out.
func (s *scan) emailPieces() (pieces []piece) {
	for i := 0; i < len(s.tokens); {
		p := s.emailPieceAt(i)
		if p.role != pause {
			pieces = append(pieces, p)
		}
		i = p.end
	}
	return pieces
}

func (s *scan) emailPieceAt(i int) piece {
	t := s.at(i)
	p := piece{role: prose, first: i, end: i + 1, text: s.word(i)}
	switch {
	case t.isOneOf("([{") && s.at(i+1).is(Symbol) && s.at(i+2).isOneOf(")]}"):
		p.role, p.end, p.text = symbol, i+3, string(s.at(i+1).value)
		return p
	case t.lead == '.' && s.isAfterSpelledLetter(i):
		p.role = pause
		return p
	case t.isOneOf(emailSymbols):
		p.role = symbol
		if t.lead == '-' && s.isInSpelledWord(i) {
			p.role = pause
		}
		return p
	case t.lead == ',' && s.isBetweenSpelled(i):
		p.role = pause
		return p
	case t.isMark():
		return p
	}
	return s.emailWordAt(i)
}

func (s *scan) emailWordAt(i int) piece {
	t := s.at(i)
	p := piece{first: i, end: i + 1}
	followsSymbol := t.glued && s.at(i-1).isOneOf(emailSymbols)
	precedesSymbol := s.at(i+1).isOneOf(emailSymbols) && s.at(i+1).glued && s.at(i+2).glued
	isInTypedText := followsSymbol || precedesSymbol || s.isAttached(i+1)
	isHyphenated := s.isInSpelledWord(i+1) || s.isInSpelledWord(i-1)
	spelled, isSpelled := s.dictatedAt(i)
	switch {
	case s.isWordlike(i) && t.is(Choice) && !isInTypedText && !isHyphenated && s.isBeforeMailbox(i):
	case isSpelled && (isHyphenated || s.isSingleLetter(i) && !s.isAttached(i+1) && !t.is(Oh)):
		return spelled
	case isInTypedText:
	case t.is(Domain) && t.is(Symbol) && s.at(i-1).is(Symbol): // "punkt at"
	case t.is(Namelike) && t.is(Symbol) && s.at(i-1).is(Symbol) && s.at(i+1).is(Symbol): // "punto mas arroba"
	case t.is(Symbol):
		p.role, p.text = symbol, string(t.value)
		return p
	case t.is(Pause|OneWord) && !s.at(i-1).is(Symbol) || t.is(Pause) && !s.at(i+1).is(Symbol):
		p.role = pause
		return p
	case isSpelled && (!t.is(Letter) || s.isSpelledRun(i) || spelled.end > i+1):
		return spelled
	case isSpelled && t.is(LetterName) && (s.isLetter(s.at(i-1)) && !s.isWordlike(i-1) || s.isLetter(s.at(i+1)) && !s.isRatherWord(i+1)):
		return spelled
	case isSpelled && t.is(LetterName) && s.mayBeInitial(i):
		spelled.doubt(s.word(i))
		return spelled
	}
	for p.role = typed; s.isAttached(p.end); {
		p.end++
	}
	p.text = s.span(i, p.end)
	return p
}

// mayBeInitial reports whether a letter's name that stands alone may be the letter: "jota punto garcia".
func (s *scan) mayBeInitial(i int) bool {
	t, next := s.at(i), s.at(i+1)
	endsDomain := t.is(Domain) && s.at(i-1).is(Symbol) && !next.is(Symbol)
	return !endsDomain && (!t.is(Wordlike) || next.is(Symbol))
}

// isBeforeMailbox reports whether a token follows the end of a domain, or has no other letter or symbol beside it.
func (s *scan) isBeforeMailbox(i int) bool {
	before, next := s.at(i-1), s.at(i+1)
	followsDomain := before.is(Domain) && (s.at(i-2).is(Symbol) || s.at(i-2).lead == '.')
	return followsDomain || !s.isSpelled(before) && !before.is(Symbol) && !s.isSpelled(next) && !next.is(Symbol)
}

// isInSpelledWord reports whether a token is a hyphen in "n-o-r-a" or "eighty-four", apart from any typed address.
func (s *scan) isInSpelledWord(i int) bool {
	const longest = 2 * maxMailbox
	if s.pastHyphen(i) == i {
		return false
	}
	first := i
	for s.at(first).glued && !s.at(first-1).isOneOf(",:\"'(") && i-first < longest {
		first--
	}
	end := first
	for ; end-first < longest && (s.isSingleLetter(end) || s.at(end).is(Number|Oh|Repeat)); end += 2 {
		if s.pastHyphen(end+1) == end+1 {
			isAlone := !s.at(end+1).glued || s.at(end+1).lead == ','
			return isAlone && end > i && (end-first > 2 || s.at(first).is(Number|Repeat))
		}
	}
	return false
}

// isAfterSpelledLetter reports whether a dot is one of those that a speech recognizer puts in "a. b. c. at".
func (s *scan) isAfterSpelledLetter(dot int) bool {
	isSpelled := func(i int) bool {
		return s.isSingleLetter(i) && !s.at(i).glued && s.at(i+1).lead == '.' && !s.at(i+2).glued
	}
	return isSpelled(dot-1) && (isSpelled(dot-3) || isSpelled(dot+1))
}

// isBetweenSpelled reports whether a comma parts spelled characters or symbols, as in "n, o, r, a, at".
func (s *scan) isBetweenSpelled(i int) bool {
	before, after := s.at(i-1), s.at(i+1)
	if before.glued && s.at(i-2).lead != '-' || after.glued {
		return false
	}
	isSpelled := s.isSingleLetter(i-1) || before.is(dictated) || s.at(i-2).is(AsIn) && s.isSingleLetter(i-3)
	isLetter := s.isSingleLetter(i+1) && (!after.is(Subject) || s.at(i+2).lead == ',')
	switch {
	case before.is(OneWord|Pause) || after.is(OneWord|Pause):
		return true
	case after.is(Symbol) && !before.is(everyday):
		return true
	}
	return isSpelled && (isLetter || after.is(dictated))
}

// isSpelledRun reports whether a letter's name has two more letters beside it. Alone, "victor" is a word.
func (s *scan) isSpelledRun(i int) bool {
	count := 0
	for _, step := range []int{-1, 1} {
		for j := i + step; count < 2; j += step {
			if s.at(j).lead == ',' {
				j += step
			}
			if !s.at(j).is(Letter) && !s.isSingleLetter(j) {
				break
			}
			count++
		}
	}
	return count == 2
}
