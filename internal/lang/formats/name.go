package formats

import "unicode/utf8"

const (
	maxNameWords = 12
	maxInitials  = 3 // More single letters together spell a name out.
)

// isName reports whether all the tokens could be a person's name.
func (s *scan) isName() bool {
	words, uncommon, initials, commas := 0, 0, 0, 0
	for i := 0; i < len(s.tokens); i++ {
		t := s.at(i)
		switch {
		case s.isOrdinal(i) && i > 0 && i+2 == len(s.tokens) && !s.at(i-1).is(Calendar):
			i++
		case t.lead == ',' && !s.at(i+1).is(NameSuffix):
			commas++
		case t.isOneOf(",'’‘\"“”()·・") || isHyphen(t.lead) && t.glued:
		case t.lead == '.':
			if !s.isAbbreviated(i - 1) {
				return false
			}
		case !t.isWord() || !s.fitsName(i):
			return false
		case s.isSingleLetter(i):
			words++
			initials++
		default:
			words++
			if !t.is(everyday | Number | Scale | Symbol | Title) {
				uncommon++
			}
		}
	}
	last := len(s.tokens) - 1
	if initials > maxInitials || initials == maxInitials && s.isSingleLetter(last) {
		return false
	}
	if last == 0 && s.at(0).is(Given) {
		return true
	}
	isCapitalised := words > 1 && !s.at(0).isLower() && !s.at(last).isLower() && !s.at(0).is(Number)
	return (uncommon > 0 || isCapitalised) && words <= maxNameWords && commas <= 1
}

// fitsName reports whether a word can stand where it does in a name. One that is also an everyday word can
// if it is last, or if capitals mark it and the next as names.
func (s *scan) fitsName(i int) bool {
	t, next := s.at(i), s.at(i+1)
	switch {
	case t.is(Number) && i == 0 && next.isLower():
		return false // It counts something.
	case !t.is(everyday) || t.is(Given) && (i == 0 || s.at(i-1).is(NameLead)):
		return true
	case s.isSingleLetter(i) && s.isWordlike(i):
		return t.is(Particle) && s.joinsSurnames(i)
	case s.isSingleLetter(i):
		return !next.isLower() || s.isSingleLetter(i+1) || i > 0 && !t.is(Subject)
	case t.is(LabelJoiner) && i == 0 && next.isLower(): // "de jamón"
		return false
	case t.is(Particle) && (i > 0 || !t.is(Namelike)):
		return next.isWord() || !t.isLower()
	case !t.is(Namelike) || s.at(i-1).lead == ',' && t.is(Correction):
		return false
	}
	if next.isWord() {
		return !t.isLower() && !next.isLower()
	}
	return !t.isLower() || !s.at(i-1).isWord() || s.at(i-1).isLower()
}

// joinsSurnames reports whether a word stands as in "José Ortega y Gasset", and not between two people's names.
func (s *scan) joinsSurnames(i int) bool {
	isName := func(t token) bool { return t.isUncommon() && !t.isLower() }
	return isName(s.at(i-2)) && isName(s.at(i-1)) && isName(s.at(i+1)) && !isName(s.at(i+2))
}

// names returns the names that follow a lead-in.
func (s *scan) names() (found []candidate) {
	for i := 0; i < len(s.tokens); i++ {
		t, first := s.at(i), i+1
		isClear := t.is(NameLead) || t.kinds.has(PersonName) && s.at(first).lead == ':'
		// In "the hotel name is", it is the name of something else.
		if !isClear && !t.is(LooseNameLead) || isClear && !s.isOwnLead(i) {
			continue
		}
		for s.at(first).isOneOf(":\"“'‘") || s.at(first).is(Pause) {
			first++
		}
		end := s.nameEnd(first)
		mayBeNoun := end == first+1 && (s.at(first).is(Calendar) || s.language.CapitalNouns)
		if end == first || !isClear && (s.at(first).isLower() && !s.at(first).is(Title) || mayBeNoun) {
			continue
		}
		c := s.verbatim(first, end)
		mayEndInOrigin := !isClear && s.at(end-2).is(LabelJoiner) // "soy Ana de Sevilla"
		if mayEndInOrigin || s.isNameInDoubt(first, end) {
			c.Texts = nil
		}
		if c.Texts != nil || isClear {
			found = append(found, c)
			i = end - 1
		}
	}
	return found
}

// isOwnLead reports whether nothing before a lead-in says that it is about something else.
func (s *scan) isOwnLead(i int) bool {
	before := s.at(i - 1)
	if s.at(i).is(Subject) { // It says whose name it is: "me llamo".
		return true
	}
	if before.is(Label) {
		return before.kinds.has(s.kind)
	}
	return !before.isWord() || before.is(harmless|Choice|Not|Correction)
}

// nameEnd returns the end of the name that starts at a token.
func (s *scan) nameEnd(first int) (end int) {
	end = first
	for i := first; i-first < 4*maxNameWords; i++ {
		t, next := s.at(i), s.at(i+1)
		switch {
		case t.is(LooseNameLead|NameLead) || t.is(Subject) && next.isLower():
			return end
		case t.isWord() && s.fitsName(i) && (i > first || !s.isSingleLetter(i) || !t.isLower()):
			end = i + 1
		case t.lead == '.' && s.isAbbreviated(i-1):
			end = i + 1
		case isHyphen(t.lead) && t.glued && s.isAttached(i+1), t.isOneOf("·・"):
		case t.lead == ',' && next.is(NameSuffix):
		default:
			return end
		}
	}
	return end
}

// isNameInDoubt reports whether a name in a sentence may start or end elsewhere.
func (s *scan) isNameInDoubt(first, end int) bool {
	const mostInLowerCase = 3
	inLowerCase := 0
	for i := first; i < end; i++ {
		if t := s.at(i); t.isLower() && !t.is(Particle|Title) && !t.glued {
			inLowerCase++
		}
	}
	next, after := s.at(end), s.at(end+1)
	switch {
	case inLowerCase > mostInLowerCase || inLowerCase > 0 && !s.at(first).isLower():
		return true
	case next.isWord() && isPossessive(s.word(end-1)):
		return true
	case next.glued && !next.isPunctuation():
		return true
	case next.isOneOf(",\"“(") && after.isUncommon() && !after.isLower():
		return true
	case next.is(Correction) || next.lead == ',' && after.is(Correction):
		return true
	}
	return (next.is(Choice) || next.lead == '&') && after.isUncommon() && !after.isLower()
}

// isPossessive reports whether a word ends with an apostrophe and one letter.
func isPossessive(word string) bool {
	before, _ := utf8.DecodeLastRuneInString(word[:len(word)-1])
	return isApostrophe(before)
}
