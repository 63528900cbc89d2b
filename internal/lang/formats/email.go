package formats

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// emails returns a candidate for each at sign, typed or said, that has a domain after it.
func (s *scan) emails() (found []candidate) {
	e := emailScan{scan: s, pieces: s.emailPieces()}
	e.isOneWord = slices.ContainsFunc(s.tokens, func(t token) bool { return t.is(OneWord) })
	for i := 0; i < len(e.pieces); i++ {
		if !e.isSymbol(i, "@") {
			continue
		}
		if c, end := e.emailAround(i); end > 0 {
			found = append(found, c)
			e.floor, i = end, end-1
		}
	}
	return found
}

type emailScan struct {
	*scan
	pieces    []piece
	floor     int  // the first piece after the last address
	isOneWord bool // The user said that the words have nothing between them.
}

func (e *emailScan) piece(i int) piece {
	if i < e.floor || i >= len(e.pieces) {
		return piece{first: -1}
	}
	return e.pieces[i]
}

// lead returns the first token of a piece.
func (e *emailScan) lead(i int) token { return e.at(e.piece(i).first) }

func (e *emailScan) isSymbol(i int, marks string) bool {
	return e.piece(i).role == symbol && strings.Contains(marks, e.piece(i).text)
}

// isSaid reports whether a symbol is written as a word.
func (e *emailScan) isSaid(i int) bool {
	return e.piece(i).role == symbol && e.lead(i).lead != rune(e.piece(i).text[0])
}

func (e *emailScan) isText(i int) bool { return e.piece(i).role == typed || e.piece(i).isSpelled() }

// isEveryday reports whether a piece is just an everyday word.
func (e *emailScan) isEveryday(i int) bool {
	p := e.piece(i)
	return p.role == typed && p.end == p.first+1 && e.lead(i).is(everyday)
}

// touches reports whether no space parts a piece from the one before.
func (e *emailScan) touches(i int) bool { return e.lead(i).glued && e.piece(i-1).first >= 0 }

// emailAround reads the address around an at sign, and returns the piece after it. That is 0 if there is none.
func (e *emailScan) emailAround(at int) (c candidate, end int) {
	isSaid := e.isSaid(at)
	if !e.isText(at+1) || !e.isText(at-1) && !e.touches(at) {
		return c, 0
	}
	first, end := e.mailboxStart(at), e.domainEnd(at)
	if isSaid && (e.isSymbol(end, "@_+") && !e.lead(end+1).isDigits() || e.isPreposition(first, at)) {
		return c, 0
	}
	address := slices.Clone(e.pieces[first:end])
	e.settleOhs(address)
	e.settleLoneNumbers(address, at-first)
	if isSaid && e.mayOpenEmailAsWord(address) {
		address[0].doubt("")
	}
	texts := convert(readings(address), strings.ToLower)
	if isSaid && e.language.AccentsByEar {
		texts = e.withoutAccents(texts)
	}
	c = e.candidate(address[0].first, address[len(address)-1].end, texts...)
	isTyped := !isSaid && e.touches(at) && e.touches(at+1)
	if c.Texts == nil && !isTyped {
		return c, 0
	}
	c.evident = !isSaid || e.language.PlainAtSign || at-first > 1 && e.piece(first+1).role != typed
	isCutShort := e.isSaid(end) && e.isSymbol(end, ".-_") || e.touches(end) && !e.lead(end).isPunctuation()
	if isCutShort || e.isMailboxInDoubt(first, at) || e.isDomainSplit(end) {
		c.Texts = nil
	}
	return e.withStraySpace(c, first), end
}

// mayOpenEmailAsWord reports whether the first letter of an address may be a word before it: "a nora arroba".
func (e *emailScan) mayOpenEmailAsWord(address []piece) bool {
	head, second := address[0], address[1]
	if head.role != letter || head.end > head.first+1 || !e.at(head.first).is(Wordlike) || second.role == symbol {
		return false
	}
	return second.role == typed || e.mayOpenAsWord(head)
}

// withoutAccents returns the ways to write some addresses in ASCII. One that has none stays.
func (e *emailScan) withoutAccents(texts []string) (plain []string) {
	for _, text := range texts {
		found := slices.DeleteFunc(e.spellings(text), func(text string) bool { return !spelling.IsASCII(text) })
		if len(found) == 0 {
			found = []string{text}
		}
		plain = append(plain, found...)
	}
	return plain
}

// settleLoneNumbers reads a number that is all of a part of an address as a word too: "ann dot one".
// A domain is rather the word.
func (e *emailScan) settleLoneNumbers(address []piece, at int) {
	for i, p := range address {
		startsPart := i == 0 || address[i-1].role == symbol
		endsPart := i == len(address)-1 || address[i+1].role == symbol
		switch {
		case p.role != number || p.end > p.first+1 || !startsPart || !endsPart:
		case i > at:
			address[i] = piece{role: typed, first: p.first, end: p.end, text: e.word(p.first)}
		default:
			address[i].doubt(e.word(p.first))
		}
	}
}

// isPreposition reports whether the word for an at sign is rather that of "find us at example.org".
func (e *emailScan) isPreposition(first, at int) bool {
	before := e.lead(first - 1)
	if first+1 < at || e.language.PlainAtSign {
		return false
	}
	// In "I want to shop at example.org", nothing but the at sign would be dictated.
	isUnlabelled := before.is(Intro) && !e.leadNamesKind(e.piece(first).first, 0)
	isVerb := before.is(Subject) && !before.is(Copula) || isUnlabelled && e.touches(at+2)
	return isVerb || e.isEveryday(first) && before.isWord() && !before.is(Copula|Intro)
}

func (e *emailScan) mailboxStart(at int) int {
	first := at - 1
	for e.joinsMailbox(first, e.isSaid(at)) {
		first--
	}
	// A hyphen before an address is punctuation.
	if e.lead(first).lead == '-' && first+1 < at {
		first++
	}
	return first
}

// joinsMailbox reports whether the piece before i is part of the same mailbox.
func (e *emailScan) joinsMailbox(i int, isDictated bool) bool {
	left, right := e.piece(i-1), e.piece(i)
	switch {
	case left.role == prose || e.isSymbol(i-1, "@"):
		return false
	case e.touches(i):
		return true
	case e.isSaid(i - 1), e.isSaid(i):
		return true
	case left.role == symbol:
		return e.isSymbol(i-1, "_") || e.isSymbol(i-1, ".") && !e.touches(i-1)
	case right.role == symbol:
		return !e.isSymbol(i, "-")
	case left.isSpelled() && right.isSpelled():
		return true
	}
	return (isDictated || right.isSpelled()) && !e.isEveryday(i-1) && !e.lead(i-1).is(Subject)
}

// isMailboxInDoubt reports whether it is unsure where a mailbox starts, or what stands between its words.
func (e *emailScan) isMailboxInDoubt(first, at int) bool {
	isWord := func(i int) bool { return e.piece(i).role == typed && hasLetter(e.piece(i).text) }
	for i := first + 1; i < at; i++ {
		if isWord(i-1) && isWord(i) && !e.isOneWord {
			return true
		}
	}
	before := e.lead(first - 1)
	switch {
	case e.touches(first) && !before.isPunctuation():
		return true
	case before.lead == ',' && e.piece(first-2).role == typed && e.touches(first) && !e.isEveryday(first-2):
		return true // The comma may be a slip for a dot.
	case before.lead == ',' && e.isSaid(at):
		return e.piece(first-2).role != prose && !e.isEveryday(first-2) && e.piece(first).isSpelled()
	case e.isSaid(at) && before.is(SpelledWith) && e.lead(first-2).isUncommon():
		return true
	case e.isSaid(at):
		return before.isWord() && !before.is(Copula|Intro|Courtesy|Label|Pause|Not|Correction|Choice)
	}
	return before.isUncommon() && !before.is(Recipient) && !e.followsOwner(first, at)
}

// withStraySpace reads "nora. quill@example.org" whole. The word before the dot may instead end a sentence,
// unless nothing or a label comes before it.
func (e *emailScan) withStraySpace(c candidate, first int) candidate {
	word, before := e.piece(first-2), e.lead(first-3)
	if c.Texts == nil || word.role != typed || e.isEveryday(first-2) || e.lead(first-1).lead != '.' {
		return c
	}
	isFirst := word.first == 0 || before.is(Copula) && e.leadNamesKind(word.first, 0)
	if !isFirst && !before.is(Copula|Intro) {
		return c
	}
	start := strings.ToLower(word.text)
	whole := e.candidate(word.first, c.end, start+"."+c.Texts[0])
	whole.evident = c.evident
	if !isFirst || start != word.text || strings.Contains(c.Texts[0], start) || len(c.Texts) > 1 {
		whole.add(c.Texts...)
	}
	return whole
}

func (e *emailScan) domainEnd(at int) int {
	end, hasDot := at+2, false
	for ; e.joinsDomain(end, hasDot, e.isSaid(at)); end++ {
		hasDot = hasDot || e.isSymbol(end, ".")
	}
	return end
}

// joinsDomain reports whether a piece goes on with the domain before it.
func (e *emailScan) joinsDomain(i int, hasDot, isDictated bool) bool {
	left, p := e.piece(i-1), e.piece(i)
	switch {
	case p.role == symbol:
		isDoubled := e.isSymbol(i+1, ".-") && e.touches(i+1) && e.isText(i+2)
		if !e.isSymbol(i, ".-") || !e.isText(i+1) && !isDoubled {
			return false
		}
		return e.isSaid(i) || e.touches(i+1) || e.isSymbol(i, ".") && e.lead(i+1).is(Domain)
	case p.role == prose:
		return false
	case left.role == symbol || e.touches(i):
		return true
	case hasDot:
		isSpelled := left.isSpelled() && p.isSpelled() && (left.role == letter || p.role == letter)
		return isSpelled && !e.isWordOfSentence(p) || e.isSaid(i+1) && e.isSymbol(i+1, ".")
	}
	return isDictated && (!e.isEveryday(i) || e.isSymbol(i+1, "."))
}
