package load

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// maxLanguages is for each service, slot and intent. Each language has a copy of a slot's values.
const maxLanguages = 32

// translations reads the key languages. An overlay may repeat a language, so add gets what that has so far.
func translations[From, To any](c *checker, entries file.Map[From], add func(*To, From)) (all map[string]To) {
	for _, entry := range entries {
		base, err := language.ParseBase(entry.Key.Value)
		if err != nil || base == (language.Base{}) {
			c.Add(entry.Key.Pos, "%s is no language's code: write one such as de or es, with no region", spelling.Quote(entry.Key.Value))
			continue
		}
		words, isRepeat := all[base.String()]
		if !isRepeat && len(all) == maxLanguages {
			c.Add(entry.Key.Pos, "there are more than %d languages here: remove some", maxLanguages)
			break
		}
		if all == nil {
			all = map[string]To{}
		}
		add(&words, entry.Value)
		all[base.String()] = words
	}
	return all
}

func (c *checker) serviceLanguages(from *file.Service, slots *directory) map[string]runtime.ServiceWords {
	return translations(c, from.Languages, func(to *runtime.ServiceWords, from file.ServiceWords) {
		to.Name, to.Description = cmp.Or(from.Name.Value, to.Name), cmp.Or(from.Description.Value, to.Description)
		to.Cues = append(to.Cues, c.cues(from.Cues, false)...)
		to.Weights = cmp.Or(c.weights(from.Weights), to.Weights)
		c.setPrompts(&to.Prompts, from.Prompts, slots, nil)
	})
}

func (c *checker) intentLanguages(from *file.Intent, slots *directory) map[string]runtime.IntentWords {
	return translations(c, from.Languages, func(to *runtime.IntentWords, from file.IntentWords) {
		to.Name, to.Description = cmp.Or(from.Name.Value, to.Name), cmp.Or(from.Description.Value, to.Description)
		to.Cues = append(to.Cues, c.cues(from.Cues, false)...)
		to.Examples = append(to.Examples, c.examples(from.Examples)...)
		c.setPrompts(&to.Prompts, from.Prompts, slots, nil)
	})
}

// slotLanguages takes the names that a prompt may have beside those of the slots.
func (c *checker) slotLanguages(slot *Slot, from *file.SlotOptions, slots *directory, otherNames []string) map[string]runtime.SlotWords {
	return translations(c, from.Languages, func(to *runtime.SlotWords, from file.SlotWords) {
		to.Name, to.Description = cmp.Or(from.Name.Value, to.Name), cmp.Or(from.Description.Value, to.Description)
		to.Cues = append(to.Cues, c.cues(from.Cues, true)...)
		to.Values = append(to.Values, c.translatedValues(slot, from.Synonyms)...)
		c.setPrompts(&to.Prompts, from.Prompts, slots, otherNames)
	})
}

func (c *checker) translatedValues(slot *Slot, synonyms file.Map[[]file.Text]) []normalizers.Term {
	if len(synonyms) == 0 {
		return nil
	}
	if len(slot.Values) == 0 {
		c.Add(synonyms[0].Key.Pos, "the slot %s has no possible_values or known_values to give synonyms: list them, or remove the key",
			spelling.Quote(slot.Name))
		return nil
	}
	translated := &Slot{Slot: runtime.Slot{Name: slot.Name}}
	values := newDirectory("value", "the slot "+spelling.Quote(slot.Name))
	for _, term := range slot.Values {
		c.addValue(translated, values, file.Text{Value: term.Name})
	}
	c.addSynonyms(translated, values, synonyms)
	return slices.DeleteFunc(translated.Values, func(term normalizers.Term) bool { return term.Synonyms == nil })
}
