package main

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// A reply is sentences with placeholders such as [name], which MultiWOZ's
// scorer reads, and their values, which a person does.
type reply struct {
	sentences []sentence
	services  []*runtime.Service
}

type sentence struct {
	template string
	values   []string // in the order of the placeholders
}

func (r *reply) say(about *runtime.Service, template string, values ...string) {
	r.sentences = append(r.sentences, sentence{template, values})
	if about != nil && !slices.Contains(r.services, about) {
		r.services = append(r.services, about)
	}
}

func (r *reply) asks() bool {
	return slices.ContainsFunc(r.sentences, func(s sentence) bool { return strings.HasSuffix(s.template, "?") })
}

func (r *reply) template() string {
	var all []string
	for _, s := range r.sentences {
		all = append(all, s.template)
	}
	return strings.ReplaceAll(strings.Join(all, " "), "[", "[value_")
}

func (r *reply) text() string {
	var all []string
	for _, s := range r.sentences {
		text, rest := "", s.template
		for _, value := range s.values {
			before, after, _ := strings.Cut(rest, "[")
			_, rest, _ = strings.Cut(after, "]")
			text += before + value
		}
		all = append(all, capitalize(text+rest))
	}
	return strings.Join(all, " ")
}

func (r *reply) domains() []string {
	names := []string{}
	for _, service := range r.services {
		names = append(names, service.Name)
	}
	return names
}

func capitalize(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// title spells a name from the database, which is in lower case.
func title(name string) string {
	words := strings.Fields(name)
	for i, word := range words {
		if !slices.Contains(smallWords, word) {
			words[i] = capitalize(word)
		}
	}
	return strings.Join(words, " ")
}

// listed joins phrases with commas and "and".
func listed(phrases []string) string {
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
	}
	return strings.Join(phrases, "")
}
