package codegen

import (
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

var initialisms = strings.Fields("API CPU CSS DNS HTML HTTP HTTPS ID IP JSON OK SMS SQL SSH TLS TV UI URI URL UUID XML")

// symbols spells the signs that are often all that tells two values apart.
var symbols = strings.NewReplacer(
	"+", " Plus ", "#", " Sharp ", "&", " And ", "%", " Percent ", "<", " Under ", ">", " Over ", "$", " Dollar ",
	"'", "", "’", "",
)

// camel turns a name into words that can be part of an identifier.
func camel(name string) string {
	spelt := strings.TrimSpace(symbols.Replace(norm.NFC.String(name)))
	if rest, ok := strings.CutSuffix(spelt, "-"); ok {
		spelt = rest + " Minus"
	}
	if rest, ok := strings.CutPrefix(spelt, "-"); ok {
		spelt = "Minus " + rest
	}
	words := spelling.Words(spelt)

	// In a name such as "US WEST COAST", short words are likely abbreviations, and the others are only shouted.
	const maxAbbreviation = 2
	shouting := len(words) > 1 && name == strings.ToUpper(name)

	var id strings.Builder
	var last rune
	for _, word := range words {
		word = strings.Map(identifierRune, word)
		if word == "" {
			continue
		}
		if upper := strings.ToUpper(word); slices.Contains(initialisms, upper) {
			word = upper
		} else if shouting && len(word) > maxAbbreviation {
			word = strings.ToLower(word)
		}
		first, size := utf8.DecodeRuneInString(word)
		if unicode.IsDigit(last) && unicode.IsDigit(first) {
			id.WriteByte('_') // This keeps 1.5 apart from 15.
		}
		id.WriteString(string(unicode.ToUpper(first)) + word[size:])
		last, _ = utf8.DecodeLastRuneInString(word)
	}
	if id.Len() == 0 { // The name is all symbols, such as an emoji.
		for _, r := range name {
			fmt.Fprintf(&id, "U%04X", r)
		}
	}
	return id.String()
}

// identifierRune drops combining marks, which Go doesn't allow in a name.
func identifierRune(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return -1
}

// exported returns an exported identifier for a name. One that starts with a
// digit, or in a script with no capitals, gets its kind in front.
func exported(name, kind string) string {
	id := camel(name)
	if !token.IsExported(id) {
		return kind + id
	}
	return id
}

// Folders and packages that the go command, Windows or generated code already
// gives a meaning.
var specialPackages = regexp.MustCompile(`^(main|init|internal|vendor|testdata|documentation|` +
	`con|prn|aux|nul|com\d|lpt\d|` +
	`runtime|normalizers|schema|iter|slog|layout|testing|proptest)$`)

// PackageName returns a usable package name for a folder or a service. It is
// ASCII, as an import path must be. A name that Go reserves gets the suffix.
func PackageName(name, suffix string) string {
	var pkg strings.Builder
	for _, r := range strings.ToLower(spelling.Unaccent(name)) {
		switch {
		case identifierRune(r) < 0:
		case r < utf8.RuneSelf:
			pkg.WriteRune(r)
		default:
			fmt.Fprintf(&pkg, "u%04x", r)
		}
	}
	switch id := pkg.String(); {
	case id == "" || unicode.IsDigit(rune(id[0])):
		return suffix + id
	case token.IsKeyword(id), types.Universe.Lookup(id) != nil, specialPackages.MatchString(id):
		return id + suffix
	default:
		return id
	}
}
