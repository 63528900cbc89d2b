package llm

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// languageOf returns the input's language. English stands in for a foreign one, which is one that the program lacks.
func languageOf(in nlu.Input) (_ *lang.Language, isForeign bool) {
	language, err := registry.For(in.Options.Language)
	if err != nil {
		return en.Language, true
	}
	return language, false
}

// isThatOfPrompts reports whether a language is the one that the model is instructed in.
func isThatOfPrompts(language *lang.Language) bool { return language == en.Language }

// said has the stems of an utterance's words.
type said struct {
	language *lang.Language
	stems    []string
}

func newSaid(language *lang.Language, text string) said {
	s := said{language: language}
	for _, word := range spelling.Words(text) {
		s.stems = append(s.stems, s.stem(word))
		if language.Words.Bases == nil {
			continue
		}
		// Where words inflect more, any ending may be the one: "nombres" is a form of "nombre".
		for _, ending := range language.Words.Endings {
			if stem, ok := strings.CutSuffix(language.Words.Fold(word), ending); ok {
				s.stems = append(s.stems, stem)
			}
		}
	}
	return s
}

// stem returns a word folded and without an ending such as a plural's.
func (s said) stem(word string) string { return s.language.Words.Stem(s.language.Words.Fold(word)) }

func (s said) hasAny(cues []string) bool {
	return slices.ContainsFunc(cues, func(cue string) bool { return slices.Contains(s.stems, s.stem(cue)) })
}

// names reports whether the utterance has a word of a name, other than a short one such as "has" or "1".
func (s said) names(name string) bool {
	const shortest = 3
	return slices.ContainsFunc(spelling.Words(name), func(word string) bool {
		stem := s.stem(word)
		return len(stem) >= shortest && slices.Contains(s.stems, stem)
	})
}

// ownName returns the user's word for a slot, without the name of its service.
func (r *reader) ownName(slot *runtime.Slot) string {
	if name := slot.In(r.in.Options.Language).Name; name != slot.Name || whole(slot) != slot {
		return name
	}
	return strings.TrimPrefix(slot.Key(), slot.Service().Name+"-")
}

// fullName is like ownName, with the words for the slot's service and any list that it is a field of.
func (r *reader) fullName(slot *runtime.Slot) string {
	return slot.Service().In(r.in.Options.Language).Name + " " + r.ownName(whole(slot)) + " " + r.ownName(slot)
}
