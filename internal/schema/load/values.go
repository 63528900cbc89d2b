package load

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
)

func (c *checker) setEnumValues(slot *Slot, from *file.Slot) {
	switch count := len(from.PossibleValues); {
	case count == 0:
		c.Add(slot.Pos, "the enum %s has no values: list them in possible_values, or give it another type",
			spelling.Quote(slot.Name))
		return
	case count > MaxValues:
		c.Add(slot.Pos, "the enum %s has more than %d values: make it text, with known_values",
			spelling.Quote(slot.Name), MaxValues)
		return
	}
	values := newDirectory("value", "the slot "+spelling.Quote(slot.Name))
	for _, value := range from.PossibleValues {
		added := c.addValue(slot, values, value)
		if added {
			slot.ValueSources = append(slot.ValueSources, Source{Pos: value.Pos})
		}
	}
	for _, entry := range from.ValueGoNames {
		if i, ok := c.find(values, entry.Key); ok {
			slot.ValueSources[i].GoName = entry.Value.Value
		}
	}
	c.addSynonyms(slot, values, from.Synonyms)
	c.setFormerValues(slot, values, from.FormerValues)
}

// setKnownValues takes SGD's examples as known values, and so too any value
// that is given synonyms.
func (c *checker) setKnownValues(slot *Slot, from *file.Slot) {
	values := newDirectory("value", "the slot "+spelling.Quote(slot.Name))
	for _, value := range slices.Concat(from.PossibleValues, from.KnownValues) {
		c.addValue(slot, values, value)
	}
	for _, entry := range from.Synonyms {
		c.addValue(slot, values, entry.Key)
	}
	c.addSynonyms(slot, values, from.Synonyms)
}

// addValue reports whether the value was new. A repeat is harmless.
func (c *checker) addValue(slot *Slot, values *directory, value file.Text) bool {
	if strings.TrimSpace(value.Value) == "" {
		c.Add(value.Pos, "a value of %s is empty: remove it, since any slot can be unset", spelling.Quote(slot.Name))
		return false
	}
	if _, repeated := values.lookup(value.Value); repeated {
		return false
	}
	values.add(value.Value)
	slot.Values = append(slot.Values, normalizers.Term{Name: value.Value})
	return true
}

func (c *checker) addSynonyms(slot *Slot, values *directory, synonyms file.Map[[]file.Text]) {
	if len(synonyms) == 0 {
		return
	}
	named := map[string]int{}
	for i, term := range slot.Values {
		named[spelling.Fold(term.Name)] = i
	}
	for _, entry := range synonyms {
		i, ok := c.find(values, entry.Key)
		if !ok {
			continue
		}
		for _, synonym := range entry.Value {
			if other, taken := named[spelling.Fold(synonym.Value)]; taken && other != i {
				c.Add(synonym.Pos, "the synonym %s is already the value %s: remove it",
					spelling.Quote(synonym.Value), spelling.Quote(slot.Values[other].Name))
				continue
			}
			slot.Values[i].Synonyms = append(slot.Values[i].Synonyms, synonym.Value)
		}
	}
}
