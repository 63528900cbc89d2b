package patterns

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// exactly marks a word that must be written with just the accents that it has in the rule.
const exactly = "="

// Fold returns a word of a language's tables as a message has it. A mark, a role or a phrase stays as it is.
func (c *Compiler) Fold(word string) string {
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return word
	}
	return c.language.Fold(word)
}

// FoldAll is [Compiler.Fold] for each of some words.
func (c *Compiler) FoldAll(words []string) []string {
	folded := make([]string, len(words))
	for i, word := range words {
		folded[i] = c.Fold(word)
	}
	return folded
}

// Spellings returns the word that each word of some groups stands for, which is the first of its group.
func (c *Compiler) Spellings(groups [][]string) map[string]string {
	meant := map[string]string{}
	for _, group := range groups {
		group = c.FoldAll(group)
		for _, word := range group {
			meant[word] = group[0]
		}
	}
	return meant
}

// Exact returns the token for a word as it was written, if the rules mind the accents of its folded text.
func (c *Compiler) Exact(folded, written string) (token string, ok bool) {
	if !c.accented[folded] {
		return "", false
	}
	return exactly + norm.NFC.String(strings.ToLower(written)), true
}

// tokenOf returns the token that a word of a rule matches.
func (c *Compiler) tokenOf(item string) string {
	word, isExact := strings.CutPrefix(item, exactly)
	word = c.Fold(word)
	c.Literals[word] = true
	if isExact {
		c.accented[word] = true
		return item
	}
	return word
}
