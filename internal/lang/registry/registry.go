// Package registry finds the language of a tag, among those that a program links.
package registry

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
)

// linked changes only while packages are initialised, so it needs no lock.
var linked = map[string]*lang.Language{en.Language.Code: en.Language}

// Register adds a language. Only an init function may call it.
func Register(l *lang.Language) { linked[l.Code] = l }

// All returns the linked languages, in the order of their codes.
func All() (all []*lang.Language) {
	for _, code := range slices.Sorted(maps.Keys(linked)) {
		all = append(all, linked[code])
	}
	return all
}

// ErrUnsupported is in the error for a language that isn't linked.
var ErrUnsupported = errors.New("unsupported language")

// CodeOf returns the language of a tag without its region: "de" for de-AT. The zero tag is English.
func CodeOf(tag language.Tag) string {
	if tag == language.Und {
		return en.Language.Code
	}
	base, _, _ := tag.Raw()
	return base.String()
}

// For returns the language of a tag.
func For(tag language.Tag) (*lang.Language, error) {
	if tag == language.Und {
		return en.Language, nil
	}
	if l := linked[CodeOf(tag)]; l != nil {
		return l, nil
	}
	return nil, fmt.Errorf("%w %q: this program has %s; a Go program adds one by importing its package under dstgen/languages",
		ErrUnsupported, tag, strings.Join(slices.Sorted(maps.Keys(linked)), ", "))
}

// Parse reads a tag such as "de" or "es-MX", of a language that is linked. No text gives the zero tag.
func Parse(text string) (language.Tag, error) {
	if text == "" {
		return language.Und, nil
	}
	const longest = 64
	text = text[:min(len(text), longest)]
	tag, err := language.Parse(text)
	if err != nil || tag == language.Und {
		return language.Und, fmt.Errorf("%q is no language tag: give one such as de or es-MX", text)
	}
	_, err = For(tag)
	return tag, err
}
