package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a phrase of the language, a group of digits or one other character.
type token struct {
	meaning
	start, end int
	lead       rune // its first character
	glued      bool // No space parts it from the token before.
}

func (t token) is(class Class) bool { return t.class&class != 0 }
func (t token) isWord() bool        { return unicode.IsLetter(t.lead) }
func (t token) isDigits() bool      { return unicode.IsDigit(t.lead) }
func (t token) isMark() bool        { return t.lead != 0 && !t.isWord() && !t.isDigits() }
func (t token) isLower() bool       { return unicode.IsLower(t.lead) }
func (t token) size() int           { return t.end - t.start }

// isOneOf reports whether t is one of some marks.
func (t token) isOneOf(marks string) bool { return strings.ContainsRune(marks, t.lead) }

// isUncommon reports whether t is a word that doesn't make up sentences.
func (t token) isUncommon() bool { return t.isWord() && !t.is(everyday) }

// endsClause reports whether t is punctuation that does, or lies outside the text.
func (t token) endsClause() bool { return t.lead == 0 || t.isOneOf(",.;!?\n") }

// isPunctuation reports whether t is a mark that changes nothing beside a value, as "$" or "%" would.
func (t token) isPunctuation() bool {
	const marks = ",.;:!?\n-–—…#=()[]<>\"'“”‘’„«»。、「」¡¿"
	return t.isOneOf(marks) || unicode.In(t.lead, unicode.So, unicode.Sk, unicode.Mn)
}

// A scan is a text that is being read for one kind of value.
type scan struct {
	*Reader
	kind   Kind
	text   string
	tokens []token
}

// newScan cuts text into tokens, which it appends to buffer.
func (r *Reader) newScan(kind Kind, text string, buffer []token) scan {
	tokens := buffer
	for i := 0; i < len(text); {
		lead, size := utf8.DecodeRuneInString(text[i:])
		t := token{start: i, end: i + size, lead: lead, glued: i > 0 && text[i-1] != ' '}
		switch {
		case t.isWord():
			t.meaning, t.end = r.phraseAt(text, i)
		case t.isDigits():
			t.end = len(text) - len(strings.TrimLeftFunc(text[i:], unicode.IsDigit))
		}
		if lead != ' ' {
			tokens = append(tokens, t)
		}
		i = t.end
	}
	keptAfterHyphen := dictated
	if r.language.NumberAfterStreet {
		keptAfterHyphen |= Street | StreetName | Abbreviation // "Karl-Marx-Allee"
	}
	// A word in a compound, such as the "in" of "Jae-in", isn't the word of a sentence.
	for i := 2; i < len(tokens); i++ {
		left, hyphen, right := &tokens[i-2], tokens[i-1], &tokens[i]
		if left.isWord() && isHyphen(hyphen.lead) && hyphen.glued && right.glued && right.isWord() {
			left.class &= dictated
			right.class &= keptAfterHyphen
		}
	}
	s := scan{r, kind, text, tokens}
	if r.hasUnsettledWords {
		s.settleClasses()
	}
	return s
}

// settleClasses decides what the words do whose class depends on their neighbours.
func (s *scan) settleClasses() {
	for i := range s.tokens {
		switch t := &s.tokens[i]; {
		case t.is(Not) && t.is(Correction):
			t.class = t.class&^(Not|Correction) | s.roleOfNo(i)
		case t.is(LetterCase) && s.isSingleLetter(i+1):
			t.class |= Pause
		}
	}
}

// roleOfNo returns the class of a word that may deny or correct. Right between two values it could do either.
func (s *scan) roleOfNo(i int) Class {
	before, next := s.at(i-1), s.at(i+1)
	if before.lead == ',' {
		before = s.at(i - 2)
	}
	followsValue := before.isDigits() || before.isUncommon() || before.is(Domain)
	switch {
	case next.lead == '.' && s.at(i+2).isDigits() && s.kind == Address: // "Calle 45 No. 12"
		return HouseNumber | Abbreviation | Ordinary
	case next.lead == 0 || next.isPunctuation() || next.is(Correction|Pause):
		return Correction
	case followsValue && !next.is(everyday):
		return Choice | Alternative
	}
	return Not
}

// phraseAt returns the longest phrase of the language that starts at an offset, or else the word there.
func (r *Reader) phraseAt(text string, start int) (found meaning, end int) {
	var buffer [2 * maxKey]byte
	end = wordEnd(text, start)
	key := appendKey(buffer[:0], text[start:end])
	found = r.meanings[string(key)]
	if found.class == 0 && (r.language.JoinsNumbers || r.endings != nil) {
		return r.compoundAt(text, start, end, key)
	}
	for m, next := found, end; m.class&startsPhrase != 0 && next < len(text); {
		gap := text[next]
		if gap == '-' {
			gap = ' '
		}
		if gap != ' ' && gap != '.' {
			break
		}
		from := next + 1
		next = wordEnd(text, from)
		key = appendKey(append(key, gap), text[from:next])
		m = r.meanings[string(key)]
		if m.class&^startsPhrase != 0 && !strings.HasPrefix(text[next:], "@") && !r.startsValue(text, from, next) {
			found, end = m, next
		}
	}
	found.class &^= startsPhrase
	return found, end
}

// startsValue reports whether a word that could end a phrase is rather the start of a code or an email address.
func (r *Reader) startsValue(text string, start, end int) bool {
	var buffer [2 * maxKey]byte
	if r.meanings[string(appendKey(buffer[:0], text[start:end]))].class&Article == 0 {
		return false
	}
	rest := text[end:]
	if rest != "" && (isCodeSeparator(rune(rest[0])) || rest[0] == '+') {
		rest = rest[1:]
	}
	next, _ := utf8.DecodeRuneInString(rest)
	before, _ := utf8.DecodeLastRuneInString(text[:start-1])
	return isAlphanumeric(next) || unicode.IsLower(before) && !hasLower(text[start:end])
}

// wordEnd returns the end of the letters at an offset, with their accents and inner apostrophes.
func wordEnd(text string, start int) int {
	for i, r := range text[start:] {
		if unicode.IsLetter(r) || unicode.IsMark(r) {
			continue
		}
		if !isApostrophe(r) && !isJoiner(r) {
			return start + i
		}
		next, _ := utf8.DecodeRuneInString(text[start+i+utf8.RuneLen(r):])
		if !unicode.IsLetter(next) {
			return start + i
		}
	}
	return len(text)
}

// at returns a token, or the zero token outside the text.
func (s *scan) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{}
	}
	return s.tokens[i]
}

// span returns the text of some tokens.
func (s *scan) span(first, end int) string { return s.text[s.tokens[first].start:s.tokens[end-1].end] }

func (s *scan) word(i int) string { return s.text[s.at(i).start:s.at(i).end] }

// isSingleLetter reports whether a token is one letter of a script with capitals.
func (s *scan) isSingleLetter(i int) bool {
	t := s.at(i)
	return t.size() == utf8.RuneLen(t.lead) && (t.isLower() || unicode.IsUpper(t.lead))
}

// isAttached reports whether a token is a word or digits that touch the token before.
func (s *scan) isAttached(i int) bool { return s.at(i).glued && !s.at(i).isMark() }
