package consent

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// nameOf returns what a slot is called in the user's language.
func (g *grammar) nameOf(slot *runtime.Slot) string {
	if name := slot.In(g.Tag()).Name; name != slot.Name {
		return name
	}
	return ownName(slot)
}

func ownName(slot *runtime.Slot) string {
	return strings.TrimPrefix(slot.Key(), slot.Service().Name+"-")
}

// plays reports whether a word of a slot's name gives it a role. Its own name counts beside a
// translated one, since a slot that is called "from" is an origin in any language.
func (g *grammar) plays(slot *runtime.Slot, role lang.Role) bool {
	return g.hasKey(g.Language, g.nameOf(slot), role) || g.Language != en.Language && g.hasKey(en.Language, ownName(slot), role)
}

func (g *grammar) hasKey(language *lang.Language, name string, role lang.Role) bool {
	ws := g.lowerWords(name)
	isInName := func(key string) bool {
		const shortestPart = 4
		key = g.Words.Fold(key)
		mayBePart := language.Words.CompoundLinks != nil && len(key) >= shortestPart // "Abholort"
		return slices.ContainsFunc(ws, func(w string) bool { return w == key || mayBePart && strings.Contains(w, key) })
	}
	return slices.ContainsFunc(language.Schemas.Concepts, func(c lang.Concept) bool {
		return c.Role&role != 0 && slices.ContainsFunc(c.Keys, isInName)
	})
}

// isCount reports whether a field says how many of a record are wanted, by its name in the user's language or by its own.
func (g *grammar) isCount(field, list *runtime.Slot) bool {
	said := field.In(g.Tag())
	return g.IsCount(said.Name, said.Description, list.In(g.Tag()).Name) ||
		g.Language != en.Language && en.Language.IsCount(field.Name, field.Description, list.Name)
}

// contentWords returns the words that carry the meaning of a name or a description, in the singular.
func (g *grammar) contentWords(text string) []string {
	ws := slices.DeleteFunc(g.lowerWords(text), g.isEmptyWord)
	for i := range ws {
		ws[i] = g.Schemas.Singular(ws[i])
	}
	return ws
}

func (g *grammar) isEmptyWord(word string) bool {
	isNumber := strings.ContainsAny(word, "0123456789")
	return len(word) <= 1 || isNumber || slices.Contains(g.emptyWords, word)
}

func (g *grammar) lowerWords(text string) []string {
	ws := spelling.Words(text)
	for i := range ws {
		ws[i] = g.Words.Fold(ws[i])
	}
	return ws
}
