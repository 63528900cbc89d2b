package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/runtime"
)

// A label is what a slot is called in one language.
type label struct {
	*lang.Language
	name, description string
}

func (x *index) newSlot(from *runtime.Slot, of *service) *slot {
	s := &slot{Slot: from, service: of, own: from.In(x.language.Tag())}
	english := from.In(en.Language.Tag())

	// An identifier is often English, whatever the user speaks, and says as much of a slot as its own name does.
	for _, l := range []label{
		{x.language, s.own.Name, s.own.Description},
		{en.Language, english.Name, english.Description},
		{en.Language, from.Name, english.Description},
	} {
		l.name = strings.TrimPrefix(l.name, of.Name+"-")
		if !slices.Contains(s.labels, l) {
			s.labels = append(s.labels, l)
		}
	}
	return s
}

// ownName returns the slot's name in the user's language.
func (s *slot) ownName() string { return s.labels[0].name }

func (s *slot) englishLabel() label {
	return s.labels[slices.IndexFunc(s.labels, func(l label) bool { return l.Language == en.Language })]
}

// anyLabel reports whether f is true of the slot's label in some language.
func (s *slot) anyLabel(f func(label) bool) bool { return slices.ContainsFunc(s.labels, f) }

// ownWordsOf returns an intent's words in the user's language.
func (x *index) ownWordsOf(in *runtime.Intent) runtime.IntentWords { return in.In(x.language.Tag()) }

// hasKey reports whether a word of a name or a description is one of some keys. The head of a compound counts as the word.
func hasKey(l *lang.Language, keys []string, word string) bool {
	word = l.Words.Fold(word)
	return slices.ContainsFunc(keys, func(key string) bool {
		key = l.Words.Fold(key)
		return key == word || mayBeInCompound(l, key) && strings.HasSuffix(word, key)
	})
}

// mayBeInCompound reports whether some letters within a longer word are likely to be a word of their own.
func mayBeInCompound(l *lang.Language, part string) bool {
	const shortest = 4 // bytes
	return len(l.Words.CompoundLinks) > 0 && len(part) >= shortest
}
