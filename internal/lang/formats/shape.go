package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on canonical text, in bytes.
const (
	maxEmail   = 254
	maxMailbox = 64
	maxLabel   = 63
	maxCode    = 64
	maxName    = 200
	maxAddress = 300
)

// HasShape reports whether text is written as the kind's canonical text is.
func HasShape(kind Kind, text string) bool {
	switch kind {
	case Email:
		return isEmail(text)
	case Phone:
		return isPhone(text)
	case Postcode:
		return isPostcode(text)
	case Code:
		return isCode(text)
	case Digits:
		return len(text) <= maxCode && allDigits(text)
	case PersonName:
		return len(text) <= maxName && isLine(text)
	case Address:
		return len(text) <= maxAddress && isLine(text)
	}
	return false
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isCapital(r rune) bool { return 'A' <= r && r <= 'Z' }

func allDigits(text string) bool { return text != "" && all(text, isDigit) }

func all(text string, is func(rune) bool) bool {
	for _, r := range text {
		if !is(r) {
			return false
		}
	}
	return true
}

func isEmail(text string) bool {
	mailbox, domain, _ := strings.Cut(text, "@")
	if len(text) > maxEmail || len(mailbox) > maxMailbox {
		return false
	}
	for part := range strings.SplitSeq(mailbox, ".") {
		if part == "" || !all(part, inMailbox) {
			return false
		}
	}
	for label := range strings.SplitSeq(domain, ".") {
		if label == "" || len(label) > maxLabel || !all(label, inDomain) {
			return false
		}
	}
	return strings.Contains(domain, ".")
}

func inDomain(r rune) bool {
	return r == '-' || isDigit(r) || unicode.IsMark(r) || unicode.IsLetter(r) && unicode.ToLower(r) == r
}

func inMailbox(r rune) bool { return inDomain(r) || strings.ContainsRune("_+'%=&", r) }

func isPhone(text string) bool {
	digits := strings.TrimPrefix(text, "+")
	return allDigits(digits) && len(digits) >= 7 && len(digits) <= 15
}

func isPostcode(text string) bool {
	return len(text) >= 4 && len(text) <= 10 && strings.ContainsFunc(text, isDigit) && isLine(text) &&
		all(text, func(r rune) bool { return isDigit(r) || isCapital(r) || r == ' ' || r == '-' })
}

func isCode(text string) bool {
	return text != "" && len(text) <= maxCode &&
		all(text, func(r rune) bool { return isDigit(r) || isCapital(r) || r == '-' })
}

func isLine(text string) bool {
	return text != "" && text == strings.TrimSpace(text) && utf8.ValidString(text) &&
		!strings.ContainsFunc(text, unicode.IsControl)
}
