package codegen

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"
)

const commentWidth = 80

// comment writes paragraphs as a comment.
func comment(g *jen.Group, paragraphs ...string) {
	for _, line := range commentLines(paragraphs...) {
		g.Comment(line)
	}
}

// commentLines wraps paragraphs into "//" lines. A paragraph may hold a user's
// text, which can neither end the comment nor become a directive.
func commentLines(paragraphs ...string) []string {
	var lines []string
	for _, paragraph := range paragraphs {
		if paragraph == "" {
			continue
		}
		if len(lines) > 0 {
			lines = append(lines, "//")
		}
		lines = append(lines, wrap(paragraph)...)
	}
	return lines
}

func wrap(paragraph string) []string {
	// Vet and gofmt take "+build" for a build constraint, wherever it stands.
	paragraph = strings.ReplaceAll(strings.Map(printable, paragraph), "+build", "+ build")
	var lines []string
	var line strings.Builder
	width := 0
	for word := range strings.FieldsSeq(paragraph) {
		size := 1 + utf8.RuneCountInString(word)
		isFull := width > 0 && width+size > commentWidth
		if isFull && canStartLine(word) {
			lines, width = append(lines, line.String()), 0
			line.Reset()
		}
		if width == 0 {
			line.WriteString("//")
			width = len("//")
		}
		line.WriteString(" " + word)
		width += size
	}
	return append(lines, line.String())
}

// canStartLine reports whether tools would read a line that starts with word as prose.
func canStartLine(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	startsLikeProse := unicode.IsLetter(first) || unicode.IsDigit(first) || first == '"'
	mayBeDirective := strings.Contains(word, ":") || strings.HasPrefix(word, "nolint")
	mayBeHeader := word == "Code" // It would start "Code generated ... DO NOT EDIT."
	return startsLikeProse && !mayBeDirective && !mayBeHeader
}

// printable drops what a compiler refuses or an editor hides, such as a byte
// order mark or a change of writing direction.
func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsGraphic(r):
		return r
	default:
		return -1
	}
}

// described ends an introduction with a description from the schema, if there is one.
func described(introduction, description string) string {
	description = strings.TrimSpace(strings.Map(printable, description))
	if description == "" {
		return introduction + "."
	}
	first, size := utf8.DecodeRuneInString(description)
	description = string(unicode.ToUpper(first)) + description[size:]
	if last, _ := utf8.DecodeLastRuneInString(description); !unicode.Is(unicode.Sentence_Terminal, last) {
		description += "."
	}
	return introduction + ". " + description
}
