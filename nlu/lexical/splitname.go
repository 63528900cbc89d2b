package lexical

import (
	"strings"
	"unicode/utf8"
)

// A splitName is a name without its titles and middle initials.
type splitName struct {
	given, family string
	isUnsure      bool
}

func (n splitName) isOnePart() bool { return n.given == "" || n.family == "" }

func (x *index) splitName(text string) splitName {
	fields := strings.Fields(strings.ReplaceAll(text, ",", ", "))
	hasTitle := false
	for len(fields) > 1 && x.isListedAs(fields[0], asTitle) {
		fields, hasTitle = fields[1:], true
	}
	if len(fields) == 0 || len(fields) == 1 && !hasTitle {
		return splitName{given: text, isUnsure: true}
	}
	cut := len(fields) - 1
	for cut > 0 && x.isListedAs(fields[cut], asSuffix) {
		cut--
	}
	if before, after, ok := strings.Cut(strings.Join(fields[:cut+1], " "), ", "); ok { // "Lee, Ann"
		return splitName{given: strings.TrimSuffix(after, ","), family: before, isUnsure: true}
	}
	first := 1 // A capital makes the Al of "Al Green" a given name.
	if hasTitle || fields[0] == strings.ToLower(fields[0]) {
		first = 0
	}
	for cut > first && x.isListedAs(fields[cut-1], asParticle) {
		cut--
	}
	given := fields[:cut]
	for len(given) > 1 && isInitial(given[len(given)-1]) {
		given = given[:len(given)-1]
	}
	isUnsure := len(given) > 1 || len(given) == 1 && len(fields) > 2 && x.isListedAs(given[0], asParticle)
	isUnsure = isUnsure || !hasTitle && x.isListedAs(fields[cut], asSecondGivenName)
	return splitName{strings.Join(given, " "), strings.Join(fields[cut:], " "), isUnsure}
}

// isListedAs reports whether some text is a phrase with a use, and not just its plural.
func (x *index) isListedAs(text string, use personUse) bool {
	ws := x.lexicon.Split(nil, text)
	p, end := x.personPhraseAt(ws, 0, use)
	return p != nil && end == len(ws) && p.lastWord == ws[end-1].Text
}

func isInitial(field string) bool { return utf8.RuneCountInString(strings.TrimSuffix(field, ".")) == 1 }
