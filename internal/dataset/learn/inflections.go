package learn

import (
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
)

// spellings has the ways in which the phrase with some stems was written.
//
// A front end finds a synonym in all its inflections, so those compete as one phrase. "Preisen" is
// then no sign of a moderate price, since "Preis" isn't, and a word that is rare in each form may still win.
type spellings map[string]counts

// keysOf returns a sample's phrases without their inflections, and notes how those of a labelled one are written.
func (all spellings) keysOf(s *sample, isLabelled bool) []string {
	if s.language.Words.Bases == nil {
		return s.phrases(asItIs)
	}
	return s.phrases(func(start int, phrase string) string {
		ws := s.words[start : start+strings.Count(phrase, " ")+1]
		key := s.stems(ws)
		if isLabelled {
			if all[key] == nil {
				all[key] = counts{}
			}
			all[key][strings.ToLower(s.text[ws[0].Start:ws[len(ws)-1].End])]++
		}
		return key
	})
}

func (s *sample) stems(ws []words.Word) string {
	stems := make([]string, len(ws))
	for i, w := range ws {
		for word := w.Text; word != stems[i]; word = s.language.AnswerWords().Stem(word) {
			stems[i] = word
		}
	}
	return strings.Join(stems, " ")
}

// of returns the spellings of some keys, without any that is only an inflection of an earlier one or of the term.
func (all spellings) of(keys []string, term normalizers.Term, lexicon *words.Lexicon) (texts []string) {
	if lexicon.Language().Bases == nil {
		return keys
	}
	for _, key := range keys {
		for _, text := range slices.Sorted(maps.Keys(all[key])) {
			if !isFormOfAny(lexicon, text, slices.Concat([]string{term.Name}, term.Synonyms, texts)) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// hasInflected reports whether a front end would read some word as an enum's value: an inflection or a built-in equivalent.
func (s *sample) hasInflected(m corpus.Mention) bool {
	if s.language.Words.Bases == nil {
		return false
	}
	var synonyms []string
	for _, term := range m.Slot.In(s.language.Tag()).Values {
		if term.Name == m.Canonical {
			synonyms = term.Synonyms
		}
	}
	known := slices.Concat([]string{m.Canonical}, synonyms)
	for _, e := range s.language.EquivalentsOf(m.Canonical, synonyms) {
		known = slices.Concat(known, e.Names, e.Signs)
	}
	return slices.ContainsFunc(s.words, func(w words.Word) bool { return isFormOfAny(s.language.Lexicon(), w.Text, known) })
}

func isFormOfAny(lexicon *words.Lexicon, text string, known []string) bool {
	return slices.ContainsFunc(known, func(phrase string) bool {
		ok, _ := lexicon.IsForm(text, phrase)
		return ok
	})
}
