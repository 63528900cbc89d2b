package lexical

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// addConcepts gives a slot the roles and cues that the language has for slots like it.
func (x *index) addConcepts(s *slot) {
	for _, c := range x.conceptsOf(s) {
		s.role |= c.Role
		x.addConceptCues(s, c.Cues, fromLanguage)
		x.addConceptCues(s, c.WeakCues, weak)
		x.addConceptCues(s, c.Bounds, 0)
	}
	if s.textKind == lang.PlaceText && !s.plays(journeyEnds) && !s.hasFormat() && s.isInput && !s.isFilter {
		x.addConceptCues(s, x.answerWords.PlaceCues, fromLanguage)
	}
	if !s.plays(lang.Party) {
		return
	}
	for _, party := range x.language.Schemas.Parties {
		v, err := s.Decode(strconv.Itoa(party.Size))
		if err != nil { // The size is outside the slot's bounds.
			continue
		}
		for _, phrase := range party.Phrases {
			x.addValue(phrase, value{s, v})
		}
	}
}

func (x *index) addConceptCues(s *slot, texts []string, weight float32) {
	for _, text := range texts {
		parsed, _ := words.ParseCue(text) // Each language's tests parse them all.
		x.addCue(s, parsed, weight)
	}
}

// conceptsOf returns the concepts that a slot's name has a key of, or else those that its description has.
func (x *index) conceptsOf(s *slot) []*lang.Concept {
	var found []*lang.Concept
	for _, l := range s.labels {
		found = x.appendOwn(found, l, conceptsIn(l, s, lowerWords(l.name), func(*lang.Concept) bool { return true }))
	}
	// A journey's end is no place that one is in, whatever its other name suggests.
	if end := slices.IndexFunc(found, func(c *lang.Concept) bool { return c.Role&journeyEnds != 0 }); end >= 0 && len(s.labels) > 1 {
		return found[end : end+1]
	}
	for _, l := range s.labels {
		if found == nil { // A key such as "to" or "in" says nothing in a sentence.
			ws := slices.DeleteFunc(lowerWords(l.description), func(word string) bool { return isEmptyWord(l.Language, word) })
			found = x.appendOwn(found, l, conceptsIn(l, s, ws, showsInDescription))
		}
	}
	return found
}

// appendOwn adds the concepts of the user's language that are, or are like, some of a label's language.
func (x *index) appendOwn(found []*lang.Concept, l label, ofLabel []*lang.Concept) []*lang.Concept {
	concepts := x.language.Schemas.Concepts
	for _, from := range ofLabel {
		for i := range concepts {
			c := &concepts[i]
			isLike := l.Language != x.language && c.Types == from.Types && c.Like == from.Keys[0]
			if (c == from || isLike) && !slices.Contains(found, c) {
				found = append(found, c)
			}
		}
	}
	return found
}

func conceptsIn(l label, s *slot, ws []string, counts func(*lang.Concept) bool) (found []*lang.Concept) {
	for i := range ws {
		ws[i] = l.Words.Fold(ws[i])
	}
	spaced, unspaced := strings.Join(ws, " "), strings.Join(ws, "")
	isPresent := func(key string) bool {
		key = l.Words.Fold(key)
		isInCompound := func(word string) bool { return strings.HasPrefix(word, key) || strings.HasSuffix(word, key) }
		return slices.Contains(ws, key) || key == spaced || key == unspaced ||
			mayBeInCompound(l.Language, key) && slices.ContainsFunc(ws, isInCompound)
	}
	concepts := l.Schemas.Concepts
	for i := range concepts {
		c := &concepts[i]
		if c.Types&typeOf(s) == 0 || !counts(c) || !slices.ContainsFunc(c.Keys, isPresent) {
			continue
		}
		found = append(found, c)
		if found[0].Role&journeyEnds != 0 { // "origin_city" is no place that one is in.
			break
		}
	}
	return found
}

// showsInDescription reports whether a concept is narrow enough for one word of a sentence to be a sign of it.
func showsInDescription(c *lang.Concept) bool {
	return c.Types == lang.Dates || c.Types == lang.Times || c.Role == lang.Party
}

func typeOf(s *slot) lang.Types {
	switch s.Type {
	case runtime.TypeText:
		return lang.Texts
	case runtime.TypeEnum:
		return lang.Enums
	case runtime.TypeDate:
		return lang.Dates
	case runtime.TypeTime:
		return lang.Times
	case runtime.TypeInt, runtime.TypeNumber:
		return lang.Counts
	default:
		return lang.OtherTypes
	}
}

// lowerWords returns the words of a name or a description, in lower case.
func lowerWords(text string) []string {
	ws := spelling.Words(text)
	for i := range ws {
		ws[i] = strings.ToLower(ws[i])
	}
	return ws
}

// contentWords returns those that carry its meaning, in the singular.
func contentWords(l *lang.Language, text string) (content []string) {
	for _, word := range lowerWords(text) {
		if len(word) > 1 && !strings.ContainsAny(word[:1], "0123456789") && !isEmptyWord(l, word) {
			content = append(content, l.Schemas.Singular(word))
		}
	}
	return content
}

func (x *index) contentWords(text string) []string { return contentWords(x.language, text) }

func isEmptyWord(l *lang.Language, word string) bool {
	word = l.Words.Fold(word)
	return slices.ContainsFunc(l.Schemas.EmptyWords, func(empty string) bool { return l.Words.Fold(empty) == word })
}

// related returns the words that can stand for a word. A short one, such as "room", has too many
// meanings to lead to a group that it doesn't head.
func (x *index) related(word string) []string {
	const shortestMember = 5
	for _, group := range x.language.Schemas.Thesaurus {
		if group[0] == word || len(word) >= shortestMember && slices.Contains(group, word) {
			return group
		}
	}
	return nil
}
