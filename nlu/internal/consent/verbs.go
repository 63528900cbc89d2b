package consent

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// orders returns the words of an intent's name and of its description, each with its verb first.
func (g *grammar) orders(intent *runtime.Intent) [2][]string {
	own := intent.In(g.Tag())
	return [...][]string{g.verbFirst(own.Name), g.verbFirst(own.Description)}
}

func (g *grammar) verbFirst(text string) []string {
	ws := g.lowerWords(text)
	if !g.Consent.VerbLast || len(ws) < 2 || len(g.verbGroups(ws[0])) > 0 || endsInNoun(text) {
		return ws
	}
	last := len(ws) - 1
	return slices.Concat(ws[last:], ws[:last])
}

// endsInNoun reports whether a sentence ends in a word with a capital. The capitals of a name in camel case say nothing.
func endsInNoun(text string) bool {
	ws := spelling.Words(text)
	initial, _ := utf8.DecodeRuneInString(ws[len(ws)-1])
	return unicode.IsUpper(initial) && strings.Contains(text, " ")
}

// verbs returns the verbs of an intent's name and its description, and those that stand for them.
func (g *grammar) verbs(intent *runtime.Intent) (verbs []string) {
	for _, ws := range g.orders(intent) {
		if len(ws) == 0 || g.isEmptyWord(ws[0]) && len(g.verbGroups(ws[0])) == 0 {
			continue
		}
		if g.Consent.VerbForms != nil {
			verbs = slices.Concat(verbs, g.formsOf(ws[0]), g.verbGroups(ws[0]))
			continue
		}
		verb := g.Schemas.Singular(ws[0])
		verbs = append(append(verbs, verb), g.verbGroups(verb)...)
	}
	return verbs
}

func (g *grammar) verbGroups(verb string) (verbs []string) {
	for _, group := range g.sameVerbs {
		if slices.Contains(group, verb) {
			verbs = append(verbs, group...)
		}
	}
	return verbs
}

// formsOf returns the forms of some verbs that give an order, folded.
func (g *grammar) formsOf(verbs ...string) (forms []string) {
	if g.Consent.VerbForms == nil {
		return verbs
	}
	for _, verb := range verbs {
		forms = append(forms, g.rules.FoldAll(g.Consent.VerbForms(verb))...)
	}
	return forms
}
