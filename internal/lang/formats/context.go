package formats

import (
	"slices"
	"unicode"
)

// reach is the most tokens around a value that bear on it.
const reach = 12

// choose returns the value that an answer gives, if all its other words are harmless.
func (s *scan) choose(candidates []candidate) (answer Reading) {
	withdrawn := s.withdrawn(candidates)
	from := 0
	for i, c := range candidates {
		allowed := harmless | Correction
		if i > 0 {
			allowed |= Choice
		}
		if withdrawn[i] {
			allowed |= Not | Choice
		}
		switch {
		case c.Fault == WithExtension:
			return c.Reading
		case !s.isLeadIn(from, c, allowed) || s.leadNamesOtherKind(c.first, from):
			return Reading{}
		case !withdrawn[i] && c.Texts == nil:
			return Reading{}
		case !withdrawn[i]:
			answer.add(c.Texts...)
		}
		from = c.end
	}
	if len(candidates) > 0 && answer.Texts == nil {
		return Reading{Fault: Withdrawn}
	}
	if s.kind == Postcode && len(candidates) > 0 && s.precedesTown(candidates[len(candidates)-1].first, from) {
		from = s.placeWordEnd(from)
	}
	if !s.areAll(from, len(s.tokens), harmless) || s.isDeniedAfter(from, len(s.tokens)) {
		return Reading{}
	}
	return answer
}

// isLeadIn reports whether the words from a token up to a candidate only present it as the answer.
func (s *scan) isLeadIn(from int, c candidate, allowed Class) bool {
	before := s.at(c.first - 1)
	if !c.evident && s.kind != Email && before.is(Filler|Intro) && !before.is(Copula|Label|Courtesy) {
		// It may count something, as in "I have 2".
		return s.leadNamesKind(c.first, from) && s.areAll(from, c.first, allowed)
	}
	// Any verb may lead up to contact details, which nothing else looks like: "shoot it over to".
	isContact := c.evident && (s.kind == Email || s.kind == Phone && s.at(c.end-1).isDigits())
	takesAnyWord := isContact && (before.is(Intro) || before.lead == '<')
	for i := from; i < c.first; i++ {
		isUnknown := s.at(i).isUncommon() && !s.at(i).is(dictated)
		if takesAnyWord && isUnknown {
			continue
		}
		if !s.areAll(i, i+1, allowed) {
			return false
		}
	}
	return true
}

// areAll reports whether some tokens are all punctuation or words of a class.
func (s *scan) areAll(first, end int, class Class) bool {
	for i := first; i < end; i++ {
		t := s.at(i)
		isSign := t.lead == '-' && !t.glued && s.at(i+1).glued && s.at(i+1).isDigits()
		isSeparator := t.isOneOf("|/&") && class&Choice != 0
		if isSign || t.lead == unicode.ReplacementChar || !t.is(class) && !t.isPunctuation() && !isSeparator {
			return false
		}
	}
	return true
}

// mentions returns the candidates that a sentence marks as values, by their shape or by the words before them.
func (s *scan) mentions() (found []candidate) {
	candidates := s.candidates()
	withdrawn := s.withdrawn(candidates)
	from := 0
	for i, c := range candidates {
		isAnswer := len(candidates) == 1 && s.choose(candidates).Texts != nil
		isMarked := s.kind.isVerbatim() || c.evident && !s.leadNamesOtherKind(c.first, from) || s.isLabelled(c, from)
		// What corrects or joins a value is one too.
		follows := len(found) > 0 && found[len(found)-1].end == from && s.isJoinedTo(from, c.first)
		if isMarked || follows || isAnswer && s.kind == Email {
			isMended := i+1 < len(candidates) && s.isCorrectedBetween(c.end, candidates[i+1].first)
			mends := i > 0 && !withdrawn[i-1] && s.isCorrectedBetween(from, c.first)
			switch {
			case withdrawn[i]:
				c.Reading = Reading{Fault: Withdrawn}
			case isMended || mends || s.isRetracted(c.end):
				c.Reading = Reading{}
			}
			found = s.addMention(found, c)
		}
		from = c.end
	}
	return found
}

// isRetracted reports whether a correction follows a value, which may mend only a part of it: "nein, mit h".
func (s *scan) isRetracted(end int) bool {
	for i := end; i < end+reach; i++ {
		switch t := s.at(i); {
		case t.is(Retraction) && t.is(Correction):
			return true
		case t.lead != ',' && !t.is(Courtesy|Pause|Correction):
			return false
		}
	}
	return false
}

// addMention appends a mention, or makes one of two addresses that are offered as a choice.
func (s *scan) addMention(found []candidate, c candidate) []candidate {
	const mostChoices = 8 // It keeps the time linear.
	if s.kind != Address || len(found) == 0 || c.Fault == Withdrawn {
		return append(found, c)
	}
	last := &found[len(found)-1]
	if last.Fault == Withdrawn || !s.isChoiceBetween(last.end, c.first) {
		return append(found, c)
	}
	last.Reading, last.end = either(last.Reading, c.Reading), c.end
	if len(last.Texts) > mostChoices {
		last.Texts = nil
	}
	return found
}

// isChoiceBetween reports whether the few words between two values offer either of them.
func (s *scan) isChoiceBetween(end, first int) bool {
	isAlternative := func(t token) bool { return t.is(Alternative) || t.lead == '/' }
	isShort := end <= first && first-end <= reach
	return isShort && slices.ContainsFunc(s.tokens[end:first], isAlternative) && s.areAll(end, first, everyday&^Not)
}

// isLabelled reports whether a label of the kind leads up to a candidate, as in "my zip is 02139".
func (s *scan) isLabelled(c candidate, floor int) bool {
	before := s.at(c.first - 1)
	isIntroduced := before.is(Label|Copula|Not) || before.isOneOf(":#=.\"'") || s.kind == Email
	isAttempt := c.Texts != nil || c.end > c.first+1 || s.at(c.first).size() > 2
	return isIntroduced && isAttempt && s.leadNamesKind(c.first, floor)
}

func (s *scan) isJoinedTo(end, first int) bool {
	return s.isCorrectedBetween(end, first) || first == end+1 && s.at(end).lead == '|'
}

// withdrawn reports for each candidate whether the user denied it, or replaced it with the next.
func (s *scan) withdrawn(candidates []candidate) []bool {
	withdrawn := make([]bool, len(candidates))
	from := 0
	for i, c := range candidates {
		isListed := i > 0 && withdrawn[i-1] && c.first == from+1 && s.at(from).is(Choice) && !s.at(from).is(Contrast)
		withdrawn[i] = isListed || s.isDeniedBefore(c.first, from)
		if i+1 == len(candidates) {
			withdrawn[i] = withdrawn[i] || s.isDeniedAfter(c.end, len(s.tokens))
			break
		}
		next := candidates[i+1]
		isReplaced := s.isCorrectedBetween(c.end, next.first) && s.canReplace(c, next)
		isWrong := s.at(c.end).is(Copula) && (s.at(c.end).is(Not) || s.at(c.end+1).is(Not))
		endsInDenial := s.at(c.end).is(Not) && s.at(c.end+1).endsClause()
		withdrawn[i] = withdrawn[i] || isReplaced || isWrong || endsInDenial
		from = c.end
	}
	return withdrawn
}

// isDeniedBefore reports whether the clause that leads up to a token has a denial.
func (s *scan) isDeniedBefore(first, floor int) bool {
	for i := first - 1; i >= max(floor, first-reach); i-- {
		t := s.at(i)
		startsAgain := t.is(Correction) && s.at(i+1).is(Copula) && !s.at(i+1).is(Not) // "wrong one sorry it's"
		if t.endsClause() || t.is(Choice|Contrast) || startsAgain {
			break
		}
		if t.is(Not) {
			return true
		}
	}
	return false
}

// isDeniedAfter reports whether the words after a value take it back, as in "is wrong" and "no, wait".
func (s *scan) isDeniedAfter(end, limit int) bool {
	isSameClause := true
	for i := end; i < min(limit, end+reach); i++ {
		t := s.at(i)
		switch {
		case t.is(Not):
			deniesNothingElse := !s.at(i+1).isWord() && !s.at(i+1).isDigits()
			return isSameClause || deniesNothingElse || s.at(i+1).is(Copula|Courtesy)
		case t.is(Correction) && !t.is(Closing) && s.areAll(i, min(limit, i+reach), Correction|Pause|Courtesy|Not):
			return true
		case t.is(Choice) || t.isUncommon():
			return false
		}
		isSameClause = isSameClause && !t.endsClause()
	}
	return false
}

// isCorrectedBetween reports whether the few words between two values have a correction, and no denial.
func (s *scan) isCorrectedBetween(end, first int) bool {
	const most = 8
	if first-end > most || !s.areAll(end, first, harmless|Correction) {
		return false
	}
	for i := end; i < first; i++ {
		if s.at(i).is(Correction) {
			return true
		}
	}
	return false
}

// canReplace reports whether next is all of a new value. A shorter one may only mend the end of the old.
func (s *scan) canReplace(old, next candidate) bool {
	switch {
	case next.Texts == nil:
		return false
	case s.kind == Email || s.kind == Postcode || s.kind.isVerbatim():
		return true
	case old.Texts == nil:
		return s.kind == Phone && len(next.Texts[0]) >= s.usualPhone()
	}
	return len(next.Texts[0]) == len(old.Texts[0])
}

// labelsBefore looks at the harmless words that lead up to a token. Labels that stand together name only the
// kinds that they share, as in "order number".
func (s *scan) labelsBefore(first, floor int) (found, namesKind bool) {
	inLabel, fits := false, false
	for i := first - 1; i >= max(floor, first-reach); i-- {
		t := s.at(i)
		if t.is(Label) {
			fits = (fits || !inLabel) && t.kinds.has(s.kind)
			found, inLabel = true, true
			continue
		}
		if inLabel && t.is(LabelJoiner) {
			continue
		}
		if inLabel && fits {
			break
		}
		inLabel = false
		if !t.is(harmless|Not) && !t.isPunctuation() || t.isOneOf(",!?;") {
			break
		}
	}
	return found, fits
}

func (s *scan) leadNamesKind(first, floor int) bool {
	_, namesKind := s.labelsBefore(first, floor)
	return namesKind
}

func (s *scan) leadNamesOtherKind(first, floor int) bool {
	found, namesKind := s.labelsBefore(first, floor)
	return found && !namesKind && s.kind != Email
}
