package learn

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/runtime"
)

// translatedWords are what is learned of a slot or an intent under the key languages.
type translatedWords struct {
	Cues     []string            `json:"cues,omitempty" yaml:"cues,omitempty,flow"`
	Synonyms map[string][]string `json:"synonyms,omitempty" yaml:"synonyms,omitempty"`
}

// isTranslated reports whether a front end reads a service's words from under the key languages.
func isTranslated(s *runtime.Service, code string) bool {
	var slotHas func(*runtime.Slot) bool
	slotHas = func(slot *runtime.Slot) bool {
		_, ok := slot.Languages[code]
		return ok || slices.ContainsFunc(slot.Fields, slotHas)
	}
	intentHas := func(in *runtime.Intent) bool {
		_, ok := in.Languages[code]
		return ok
	}
	_, ok := s.Languages[code]
	return ok || slices.ContainsFunc(s.Slots, slotHas) || slices.ContainsFunc(s.Intents, intentHas)
}

// moveToLanguages puts the cues and the synonyms of each translated service under the dialogues' language.
func (o *Overlay) moveToLanguages(schema *runtime.Schema) {
	code := registry.CodeOf(o.Language)
	for _, service := range schema.Services() {
		learned := o.Services[service.Name]
		if learned == nil || !isTranslated(service, code) {
			continue
		}
		for _, slot := range learned.Slots {
			if len(slot.Cues)+len(slot.Synonyms) > 0 {
				slot.Languages = map[string]translatedWords{code: {slot.Cues, slot.Synonyms}}
				slot.Cues, slot.Synonyms = nil, nil
			}
		}
		for _, in := range learned.Intents {
			if len(in.Cues) > 0 {
				in.Languages, in.Cues = map[string]translatedWords{code: {Cues: in.Cues}}, nil
			}
		}
	}
}
