package formats

import (
	"slices"
	"strings"
)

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

// postcodes reads a run as one postcode, or else finds those among its typed pieces, as in "MA 02139".
func (s *scan) postcodes(run []piece, first, end int) (found []candidate) {
	whole := s.postcode(run, first, end)
	if whole.Texts != nil || slices.ContainsFunc(run, piece.isSpelled) {
		return []candidate{s.unlessCutShort(whole)}
	}
	for i := 0; i < len(run); i++ {
		pair := run[i:min(i+2, len(run))]
		c := s.postcode(pair, pair[0].first, pair[len(pair)-1].end)
		if c.Texts != nil && hasLetter(c.Texts[0]) {
			found = append(found, c)
			i++
		}
	}
	last := run[len(run)-1]
	if found == nil && len(run) > 1 && !hasDigit(readings(run[:len(run)-1])[0]) {
		return []candidate{s.postcode(run[len(run)-1:], last.first, last.end)}
	}
	if found == nil {
		return []candidate{whole}
	}
	return found
}

func (s *scan) postcode(run []piece, first, end int) candidate {
	texts := readings(run)
	if len(run) == 2 && run[0].role == typed && run[1].role == typed {
		texts = []string{run[0].text + " " + run[1].text}
	}
	c := s.candidate(first, end, convert(convert(texts, strings.ToUpper), spacePostcode)...)
	if c.Texts != nil {
		const zip = 5
		text, next := c.Texts[0], s.at(end)
		isAlone := len(run) == 1 && len(text) == zip && (!next.isWord() || next.is(Closing))
		hasCapitals := hasLetter(text) && !hasLower(s.word(end-1))
		c.evident = isAlone || hasCapitals || isCapital(rune(text[0])) || fits(text, "99999-9999") || s.precedesTown(first, end)
	}
	return c
}

// precedesTown reports whether some tokens stand where the postcode does in "Hauptstraße 5, 10115 Berlin".
func (s *scan) precedesTown(first, end int) bool {
	before, next := s.at(first-1), s.at(end)
	switch {
	case !s.language.NumberAfterStreet || !s.isTownWord(end) || end > first+1:
		return false
	case before.isDigits() || before.lead == ',' && (s.at(first-2).isDigits() || s.at(first-3).isDigits()):
		return true
	}
	isRound := strings.HasSuffix(s.word(first), "000") // It more likely counts something.
	return s.at(first).size() > minPostcode && !isRound && !next.isLower() && (before.endsClause() || before.is(Within))
}

// partsPostcode reports whether one of two pieces is a whole postcode, and the other a house number, a door or a town.
func partsPostcode(last, next piece) bool {
	isWhole := func(p piece, digits int) bool { return p.role == typed && len(p.text) >= digits && allDigits(p.text) }
	followsHouse := last.role == typed && hasDigit(last.text) && len(last.text) <= minPostcode
	return isWhole(next, minPostcode+1) ||
		isWhole(next, minPostcode) && followsHouse ||
		isWhole(last, minPostcode+1) && !isWhole(next, minPostcode)
}
