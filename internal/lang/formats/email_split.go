package formats

import "strings"

// followsOwner reports whether a mailbox repeats one of the two words before it, as in "Jo Marsh jmarsh@example.org".
// Any other uncommon word there may be the start of the mailbox.
func (e *emailScan) followsOwner(first, at int) bool {
	const shortestWithin = 4 // "Jo" is in "jones" by chance.
	mailbox := strings.ToLower(e.span(e.piece(first).first, e.piece(at-1).end))
	for i := first - 1; i >= first-2 && e.lead(i).isUncommon(); i-- {
		name := strings.ToLower(e.piece(i).text)
		if len(name) >= shortestWithin && strings.Contains(mailbox, name) {
			return true
		}
		for part := range strings.FieldsFuncSeq(mailbox, isMailboxSeparator) {
			if part == name {
				return true
			}
		}
	}
	return false
}

func isMailboxSeparator(r rune) bool { return isDigit(r) || strings.ContainsRune(emailSymbols, r) }

// isDomainSplit reports whether the word after an address may be the rest of its domain: "example.co m".
func (e *emailScan) isDomainSplit(end int) bool {
	next := e.lead(end)
	if !next.isWord() || e.isSymbol(end+1, "@") || e.isSymbol(end+1, emailSymbols) && e.touches(end+2) {
		return false
	}
	joined, _ := e.phraseAt(e.piece(end-1).text+e.word(e.piece(end).first), 0)
	return joined.class&Domain != 0 || next.is(Domain) && next.isUncommon()
}
