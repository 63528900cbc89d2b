// Package learn writes an overlay from annotated dialogues: what a schema leaves
// unsaid, and the data shows.
package learn

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

// An Overlay has the keys of an overlay file that can be learned.
type Overlay struct {
	Services map[string]*serviceOverlay `json:"services" yaml:"services"`

	// Language is that of the dialogues. It isn't written.
	Language language.Tag `json:"-" yaml:"-"`
}

type serviceOverlay struct {
	Slots        map[string]*slotOverlay   `json:"slots,omitempty" yaml:"slots,omitempty"`
	Intents      map[string]*intentOverlay `json:"intents,omitempty" yaml:"intents,omitempty"`
	serviceWords `yaml:",inline"`
	Languages    map[string]*serviceWords `json:"languages,omitempty" yaml:"languages,omitempty"`
}

type serviceWords struct {
	Weights string `json:"weights,omitempty" yaml:"weights,omitempty"`
}

type slotOverlay struct {
	Type          string                     `json:"type,omitempty" yaml:"type,omitempty"`
	TakeFromOffer *bool                      `json:"take_from_offer,omitempty" yaml:"take_from_offer,omitempty"`
	CarryFrom     []string                   `json:"carry_from,omitempty" yaml:"carry_from,omitempty,flow"`
	Cues          []string                   `json:"cues,omitempty" yaml:"cues,omitempty,flow"`
	KnownValues   []string                   `json:"known_values,omitempty" yaml:"known_values,omitempty"`
	Synonyms      map[string][]string        `json:"synonyms,omitempty" yaml:"synonyms,omitempty"`
	Languages     map[string]translatedWords `json:"languages,omitempty" yaml:"languages,omitempty"`
}

type intentOverlay struct {
	OnSuccess string                     `json:"on_success,omitempty" yaml:"on_success,omitempty"`
	Cues      []string                   `json:"cues,omitempty" yaml:"cues,omitempty,flow"`
	Languages map[string]translatedWords `json:"languages,omitempty" yaml:"languages,omitempty"`
}

func (o *Overlay) service(name string) *serviceOverlay {
	if o.Services[name] == nil {
		o.Services[name] = &serviceOverlay{Slots: map[string]*slotOverlay{}, Intents: map[string]*intentOverlay{}}
	}
	return o.Services[name]
}

func (o *Overlay) slot(slot *runtime.Slot) *slotOverlay {
	slots := o.service(slot.Service().Name).Slots
	if slots[slot.Name] == nil {
		slots[slot.Name] = new(slotOverlay)
	}
	return slots[slot.Name]
}

func (o *Overlay) intent(in *runtime.Intent) *intentOverlay {
	intents := o.service(in.Service().Name).Intents
	if intents[in.Name] == nil {
		intents[in.Name] = new(intentOverlay)
	}
	return intents[in.Name]
}

// Learn reads the files twice: for the slots' types and values, and then, with
// those types, for how values move and the words around them. Progress gets the pass and the file's index.
func Learn(ctx context.Context, schema *load.Schema, files []string, progress func(pass, file int)) (*Overlay, error) {
	return In(ctx, language.Und, schema, files, progress)
}

// In is like [Learn], for dialogues in any language that the program links.
func In(ctx context.Context, tag language.Tag, schema *load.Schema, files []string, progress func(pass, file int)) (*Overlay, error) {
	spoken, err := registry.For(tag)
	if err != nil {
		return nil, err
	}
	overlay := &Overlay{Services: map[string]*serviceOverlay{}, Language: tag}
	first, err := schema.Runtime()
	if err != nil {
		return nil, err
	}
	values := valueCounts{}
	err = corpus.Each(ctx, first, files,
		func(d *corpus.Dialogue) ([]corpus.Mention, error) { return d.Mentions, nil },
		func(mentions []corpus.Mention, file int) error {
			values.add(mentions)
			progress(1, file)
			return nil
		})
	if err != nil {
		return nil, err
	}
	second, err := values.learn(overlay, schema, first)
	if err != nil {
		return nil, err
	}

	all, utterances := newEvidence(), samples{}
	err = corpus.Each(ctx, second, files,
		func(d *corpus.Dialogue) (*evidence, error) { return observe(second, d, spoken) },
		func(e *evidence, file int) error {
			all.merge(e)
			utterances.add(e.samples)
			progress(2, file)
			return nil
		})
	if err == nil && len(values) == 0 && all.labelled == 0 {
		err = errors.New("the dialogues have no annotated acts or states to learn from")
	}
	all.learn(overlay)
	utterances.learn(overlay, second)
	overlay.moveToLanguages(first)
	return overlay, err
}

// Write writes the overlay as YAML, or else as JSON.
func (o *Overlay) Write(w io.Writer, asYAML bool) error {
	if !asYAML {
		e := json.NewEncoder(w)
		e.SetIndent("", "  ")
		e.SetEscapeHTML(false)
		return e.Encode(o)
	}
	var text bytes.Buffer
	e := yaml.NewEncoder(&text)
	e.SetIndent(2)
	if err := errors.Join(e.Encode(o), e.Close()); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "# Written by dst learn.\n%s", &text)
	return err
}

// Summary counts what was learned.
func (o *Overlay) Summary() string {
	var types, values, links, offers, intents, cues, adapted int
	for _, service := range o.Services {
		code := registry.CodeOf(o.Language)
		if service.Weights != "" || service.Languages != nil {
			adapted++
		}
		for _, in := range service.Intents {
			cues += len(in.Cues) + len(in.Languages[code].Cues)
			if in.OnSuccess != "" {
				intents++
			}
		}
		for _, slot := range service.Slots {
			values += len(slot.KnownValues)
			links += len(slot.CarryFrom)
			cues += len(slot.Cues) + len(slot.Languages[code].Cues)
			if slot.Type != "" {
				types++
			}
			if slot.TakeFromOffer != nil {
				offers++
			}
		}
	}
	return fmt.Sprintf("%d types, %d known values, %d cues, %d links, "+
		"%d rules for offers and %d for finished intents, and weights for %d services",
		types, values, cues, links, offers, intents, adapted)
}
