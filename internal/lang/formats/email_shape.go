package formats

import (
	"strings"
	"unicode"
)

func isEmail(text string) bool {
	mailbox, domain, _ := strings.Cut(text, "@")
	if len(text) > maxEmail || len(mailbox) > maxMailbox {
		return false
	}
	if strings.HasPrefix(mailbox, "'") || strings.HasPrefix(mailbox, "-") {
		return false
	}
	for part := range strings.SplitSeq(mailbox, ".") {
		if part == "" || !all(part, inMailbox) {
			return false
		}
	}
	return isDomain(domain)
}

func isDomain(domain string) bool {
	for label := range strings.SplitSeq(domain, ".") {
		if label == "" || len(label) > maxLabel || !all(label, inDomain) {
			return false
		}
		if label[0] == '-' || label[len(label)-1] == '-' {
			return false
		}
	}
	dot := strings.LastIndexByte(domain, '.')
	top := domain[dot+1:]
	isEncoded := strings.Index(top, "--") == 2 // as international names are
	return dot > 0 && len(top) > 1 && (isEncoded || !strings.ContainsAny(top, "-0123456789"))
}

func inDomain(r rune) bool {
	if unicode.IsLetter(r) {
		return unicode.ToLower(r) == r && toASCII(r) == r
	}
	return r == '-' || isDigit(r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

func inMailbox(r rune) bool { return inDomain(r) || strings.ContainsRune("_+'", r) }
