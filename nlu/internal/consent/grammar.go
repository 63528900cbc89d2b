package consent

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A grammar is a language's [lang.ConsentWords], ready for use.
type grammar struct {
	*lang.Language
	yes, bareYes, noYes patterns.Pattern
	literals            map[string]bool   // the words of the rules
	spellings           map[string]string // the word that each stands for
	listRoles           map[string]words.Role
}

func newGrammar(language *lang.Language) *grammar {
	c := patterns.NewCompiler(language.Consent.Rules)
	g := &grammar{
		Language:  language,
		yes:       c.Rule("yes"),
		bareYes:   c.Rule("bare yes"),
		noYes:     c.Rule("no yes"),
		literals:  c.Literals,
		spellings: map[string]string{},
		listRoles: map[string]words.Role{},
	}
	for _, entry := range language.Words.Lists.Phrases {
		for _, text := range entry.Phrases {
			g.listRoles[text] |= entry.Role
		}
	}
	for _, group := range language.Consent.Spellings {
		for _, text := range group {
			g.spellings[text] = group[0]
		}
	}
	return g
}

// respell returns the word of the rules that a word stands for, or else its own text.
func (g *grammar) respell(w *words.Word) string {
	if meant, ok := g.spellings[w.Text]; ok {
		return meant
	}
	if g.literals[w.Text] || w.Is(words.Everyday|words.Digits) {
		return w.Text
	}
	for text := w.Text; endsInDouble(text); {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
		meant := text
		if listed, ok := g.spellings[text]; ok && len(text) > 1 {
			meant = listed
		}
		if slices.Contains(g.Consent.Stretched, meant) {
			return meant
		}
	}
	for _, meant := range g.Consent.Forgiven {
		if strings.HasPrefix(w.Text, meant[:1]) && spelling.Distance(w.Text, meant, 1) <= 1 {
			return meant
		}
	}
	return w.Text
}

func endsInDouble(text string) bool {
	last, size := utf8.DecodeLastRuneInString(text)
	return size > 0 && strings.HasSuffix(text[:len(text)-size], string(last))
}
