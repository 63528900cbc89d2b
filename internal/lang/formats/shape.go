package formats

import (
	"strings"
	"unicode"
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

// The numbers of digits in a phone number.
const (
	minPhone         = 7
	minAfterTrunk    = 9 // with the 0 that starts a national number
	usualPhone       = 10
	maxNational      = 13
	minInternational = 8
	maxInternational = 15 // by E.164
)

// A country has a code, and a number of digits after it that is known. None of its numbers starts with 0.
type country struct {
	code        string
	least, most int
}

var countries = []country{
	{"1", 10, 10}, {"7", 10, 10}, {"27", 9, 9}, {"31", 9, 11}, {"32", 8, 9}, {"33", 9, 9}, {"34", 9, 9},
	{"41", 9, 9}, {"43", 6, 13}, {"44", 9, 10}, {"45", 8, 8}, {"46", 7, 10}, {"47", 8, 8}, {"48", 9, 9},
	{"49", 6, 13}, {"52", 10, 11}, {"55", 10, 11}, {"61", 9, 10}, {"64", 8, 10}, {"65", 8, 8}, {"81", 9, 10},
	{"86", 9, 11}, {"91", 10, 10}, {"351", 9, 9}, {"353", 7, 9},
}

// countryOf returns the country whose code starts some digits, or the zero country.
func countryOf(digits string) country {
	for _, c := range countries {
		if strings.HasPrefix(digits, c.code) {
			return c
		}
	}
	return country{}
}

func isPhone(text string) bool {
	digits, isInternational := strings.CutPrefix(text, "+")
	if !allDigits(digits) {
		return false
	}
	switch {
	case isInternational:
		return isInternationalNumber(digits)
	case strings.HasPrefix(digits, "00"):
		return isInternationalNumber(digits[2:])
	case strings.HasPrefix(digits, "011") && isInternationalNumber(digits[3:]):
		return true
	case digits[0] == '0':
		return len(digits) >= minAfterTrunk && len(digits) <= maxNational
	}
	return len(digits) >= minPhone && len(digits) <= maxNational
}

func isInternationalNumber(digits string) bool {
	if len(digits) < minInternational || len(digits) > maxInternational || digits[0] == '0' {
		return false
	}
	c := countryOf(digits)
	national := digits[len(c.code):]
	return c.code == "" || national[0] != '0' && len(national) >= c.least && len(national) <= c.most
}

// minPostcode is the fewest digits in a postcode without letters.
const minPostcode = 4

// postcodeShapes have 9 for a digit, 1 for one that isn't 0, @ for a letter and * for either.
// A shape is sure if no other has the same characters with other spacing.
var postcodeShapes = []struct {
	shape string
	sure  bool
}{
	{"9999", true}, {"99999", true}, {"999999", true},
	{"99999-9999", true},                                                       // the United States
	{"@9 9@@", true}, {"@9* 9@@", true}, {"@@9 9@@", true}, {"@@9* 9@@", true}, // the United Kingdom
	{"@9@ 9@9", true},    // Canada
	{"1999 @@", true},    // the Netherlands
	{"@99 @***", true},   // Ireland
	{"@9999@@@", true},   // Argentina
	{"199 99", false},    // Sweden, Czechia and Greece
	{"99-999", false},    // Poland
	{"999-9999", false},  // Japan
	{"1999-999", false},  // Portugal
	{"99999-999", false}, // Brazil
}

func isPostcode(text string) bool {
	for _, p := range postcodeShapes {
		if fits(text, p.shape) {
			return true
		}
	}
	return false
}

func fits(text, shape string) bool {
	if len(text) != len(shape) {
		return false
	}
	for i, want := range shape {
		if !fitsCharacter(rune(text[i]), want) {
			return false
		}
	}
	return true
}

func fitsCharacter(r, want rune) bool {
	switch want {
	case '9':
		return isDigit(r)
	case '1':
		return isDigit(r) && r != '0'
	case '@':
		return isCapital(r)
	case '*':
		return isCodeCharacter(r)
	}
	return r == want
}

// spacePostcode returns a postcode with the spacing of its shape, or else as it is.
func spacePostcode(text string) string {
	isDigitsWithHyphen := strings.Contains(text, "-") && !hasLetter(text)
	if isPostcode(text) || isDigitsWithHyphen {
		return text
	}
	compact := only(text, func(r rune) bool { return r != ' ' && r != '-' })
	for _, p := range postcodeShapes {
		spaced := compact
		if gap := strings.IndexAny(p.shape, " -"); gap > 0 && gap < len(compact) {
			spaced = compact[:gap] + p.shape[gap:gap+1] + compact[gap:]
		}
		if p.sure && fits(spaced, p.shape) {
			return spaced
		}
	}
	return text
}

func isCodeCharacter(r rune) bool { return isDigit(r) || isCapital(r) }
func isCodeSeparator(r rune) bool { return strings.ContainsRune("-/._", r) }

// minLetterCode is the fewest letters in a code that has no digit.
const minLetterCode = 3

func (r *Reader) isCode(text string) bool {
	previous, letters := '-', 0
	for _, c := range text {
		if !isCodeCharacter(c) && !(isCodeSeparator(c) && isCodeCharacter(previous)) {
			return false
		}
		if isCapital(c) {
			letters++
		}
		previous = c
	}
	if len(text) > maxCode || !isCodeCharacter(previous) {
		return false
	}
	if hasDigit(text) {
		return letters > 0 || !isDateOrAmount(text)
	}
	var buffer [maxCode]token
	for _, t := range r.newScan(Code, text, buffer[:0]).tokens {
		if t.isWord() && !t.is(everyday|dictated|Calendar) {
			return letters >= minLetterCode
		}
	}
	return false
}

// isDateOrAmount reports whether some groups of digits are written as a date or as a number with a fraction.
func isDateOrAmount(text string) bool {
	var groups [3]string
	n := 0
	for rest := text; rest != ""; n++ {
		if n == len(groups) {
			return false
		}
		after := strings.TrimLeftFunc(rest, isDigit)
		groups[n], rest = rest[:len(rest)-len(after)], after[min(len(after), 1):]
	}
	a, b, c := groups[0], groups[1], groups[2]
	switch {
	case n == 2:
		return strings.Contains(text, ".") && len(b) <= 2
	case isYear(a):
		return isDayAndMonth(b, c)
	}
	return isDayAndMonth(a, b) && (isYear(c) || len(c) == 2 && strings.Contains(text, "/"))
}

func isYear(digits string) bool { return len(digits) == 4 && digits >= "1900" && digits < "2100" }

func isDayAndMonth(a, b string) bool {
	upTo := func(digits, most string) bool { return len(digits) == 1 || len(digits) == 2 && digits <= most }
	return upTo(a, "31") && upTo(b, "12") || upTo(a, "12") && upTo(b, "31")
}
