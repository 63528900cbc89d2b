package runtime

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/normalizers"
)

// ServiceWords are what front ends read of a service, and a bot says of it, in one language.
type ServiceWords struct {
	Name        string // It is a word for the service. Keys and stored state never use it.
	Description string
	Cues        []string
	Weights     string
	Prompts     ServicePrompts `json:",omitzero"`
}

// SlotWords are what front ends read of a slot, and a bot says of it, in one language.
type SlotWords struct {
	Name        string // It is a word for the slot. Keys and stored state never use it.
	Description string
	Cues        []string

	// Values give some of the slot's own values their synonyms. A bot calls an enum's value by the first.
	Values  []normalizers.Term
	Prompts SlotPrompts `json:",omitzero"`
}

// IntentWords are what front ends read of an intent, and a bot says of it, in one language.
type IntentWords struct {
	Name        string // It is a word for the intent. Keys and stored state never use it.
	Description string
	Cues        []string
	Examples    []string
	Prompts     IntentPrompts `json:",omitzero"`
}

// In returns the service's words in a language. If neither it nor any of its slots and intents has an entry
// for that in Languages, its own words are taken to be in the language. Otherwise only its name stands in.
func (s *Service) In(tag language.Tag) ServiceWords {
	code, isTranslated := s.translation(tag)
	if !isTranslated {
		return ServiceWords{s.Name, s.Description, s.Cues, s.Weights, s.Prompts}
	}
	words := s.Languages[code]
	words.Name = cmp.Or(words.Name, s.Name)
	return words
}

// In is like [Service.In]. The result has all of the slot's Values, in their order.
func (s *Slot) In(tag language.Tag) SlotWords {
	code, isTranslated := s.service.translation(tag)
	if !isTranslated {
		return SlotWords{s.Name, s.Description, s.Cues, s.Values, s.Prompts}
	}
	words := s.Languages[code]
	words.Name, words.Values = cmp.Or(words.Name, s.Name), s.Values
	if own, ok := s.translatedValues[code]; ok {
		words.Values = own.terms
	}
	return words
}

// In is like [Service.In].
func (in *Intent) In(tag language.Tag) IntentWords {
	code, isTranslated := in.service.translation(tag)
	if !isTranslated {
		return IntentWords{in.Name, in.Description, in.Cues, in.Examples, in.Prompts}
	}
	words := in.Languages[code]
	words.Name = cmp.Or(words.Name, in.Name)
	return words
}

func (s *Service) translation(tag language.Tag) (code string, isTranslated bool) {
	if s == nil || len(s.translated) == 0 {
		return "", false
	}
	code = registry.CodeOf(tag)
	return code, s.translated[code]
}

func (s *Service) findTranslations() error {
	codes := slices.Collect(maps.Keys(s.Languages))
	for _, slot := range s.Slots {
		codes = slices.AppendSeq(codes, maps.Keys(slot.Languages))
		for _, field := range slot.Fields {
			codes = slices.AppendSeq(codes, maps.Keys(field.Languages))
		}
	}
	for _, intent := range s.Intents {
		codes = slices.AppendSeq(codes, maps.Keys(intent.Languages))
	}
	s.translated = map[string]bool{}
	for _, code := range codes {
		if base, err := language.ParseBase(code); err != nil || base.String() != code {
			return fmt.Errorf("%q is no language's code, such as de", code)
		}
		s.translated[code] = true
	}
	return nil
}

// translatedValues are all of a slot's values, with their synonyms in one language.
type translatedValues struct {
	terms      []normalizers.Term
	vocabulary *normalizers.Vocabulary
}

func (s *Slot) translateValues() error {
	if s.translatedValues != nil || len(s.Languages) == 0 {
		return nil
	}
	s.translatedValues = map[string]translatedValues{}
	for code, words := range s.Languages {
		if len(words.Values) == 0 {
			continue
		}
		terms, err := s.termsWith(words.Values)
		if err != nil {
			return fmt.Errorf("in the language %s: %w", code, err)
		}
		s.translatedValues[code] = translatedValues{terms, normalizers.NewVocabulary(terms...)}
	}
	return nil
}

// termsWith replaces an enum's synonyms, and adds to those of a text, whose values are names in any language.
func (s *Slot) termsWith(translated []normalizers.Term) ([]normalizers.Term, error) {
	terms := slices.Clone(s.Values)
	if s.Type == TypeEnum {
		for i := range terms {
			terms[i].Synonyms = nil
		}
	}
	for _, term := range translated {
		i, isKnown := 0, false
		if s.vocabulary != nil {
			i, isKnown = s.vocabulary.Index(term.Name)
		}
		if !isKnown {
			return nil, fmt.Errorf("the slot has no value %q", term.Name)
		}
		terms[i].Synonyms = slices.Concat(terms[i].Synonyms, term.Synonyms)
	}
	return terms, nil
}

// vocabularyIn returns nil if the slot has no Values.
func (s *Slot) vocabularyIn(tag language.Tag) *normalizers.Vocabulary {
	if len(s.translatedValues) > 0 {
		if own, ok := s.translatedValues[registry.CodeOf(tag)]; ok {
			return own.vocabulary
		}
	}
	return s.vocabulary
}
