package learn

import (
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/dataset/teach"
	"github.com/dstgen/dstgen/internal/lang/en/weights"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

const (
	leastTurnsToAdapt = 50   // With fewer, a service's weights would be mostly chance.
	mostTurnsToAdapt  = 3000 // So memory and time don't grow with the data.
	weightsPerService = 3000 // For each subject.
)

// Adapt adds weights that fit the lexical front end's models to the dialogues. The overlay
// was learned from them, for the schema in some files with their overlays.
func (o *Overlay) Adapt(ctx context.Context, schemaFiles, overlayFiles, dialogues []string) error {
	source, err := o.loadOver(schemaFiles, overlayFiles)
	if err != nil {
		return err
	}
	models, err := weights.Models()
	if err != nil {
		return err
	}
	learned := make([]map[linear.Feature]float32, len(source.Services))
	for _, subject := range []lesson.Subject{lesson.Values, lesson.Acts} {
		a := adapter{subject: subject, base: models[subject], turns: map[*runtime.Service]int{}}
		a.Language = o.Language
		groups, err := a.train(ctx, source, dialogues)
		if err != nil {
			return err
		}
		for i, service := range source.Services {
			loaded := a.Schema.Services()[i]
			hasOwn := loaded.In(o.Language).Weights != "" && learned[i] == nil
			if hasOwn || a.turns[loaded] < leastTurnsToAdapt {
				continue
			}
			learned[i] = merged(learned[i], groups[i])
			o.setWeights(service, isTranslated(loaded, registry.CodeOf(o.Language)), linear.EncodeText(learned[i]))
		}
	}
	return nil
}

// setWeights gives the weights to the source too, since the next subject builds on them.
func (o *Overlay) setWeights(source *load.Service, isTranslated bool, weights string) {
	if !isTranslated {
		source.Weights, o.service(source.Name).Weights = weights, weights
		return
	}
	code := registry.CodeOf(o.Language)
	o.service(source.Name).Languages = map[string]*serviceWords{code: {weights}}
	if source.Languages == nil {
		source.Languages = map[string]runtime.ServiceWords{}
	}
	own := source.Languages[code]
	own.Weights = weights
	source.Languages[code] = own
}

func merged(a, b map[linear.Feature]float32) map[linear.Feature]float32 {
	all := map[linear.Feature]float32{}
	maps.Copy(all, a)
	maps.Copy(all, b)
	return all
}

// loadOver loads a schema with the overlay on top of its others.
func (o *Overlay) loadOver(schemaFiles, overlayFiles []string) (*load.Schema, error) {
	dir, err := os.MkdirTemp("", "dst-learn")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "learned.json")
	if err := textfile.Write(path, func(w io.Writer) error { return o.Write(w, false) }); err != nil {
		return nil, err
	}
	return load.Files(schemaFiles, append(slices.Clone(overlayFiles), path))
}

// An adapter trains the services' own weights for one subject.
type adapter struct {
	teach.Course
	subject lesson.Subject
	base    *linear.Model
	turns   map[*runtime.Service]int

	dialogues []*corpus.Dialogue
	uses      map[string]int // This many of them have each text.
}

func (a *adapter) train(ctx context.Context, source *load.Schema, files []string) (groups map[int]map[linear.Feature]float32, err error) {
	a.Schema, err = source.Runtime()
	if err != nil {
		return nil, err
	}
	a.FrontEnd, err = lexical.New(a.Schema, lexical.Options{})
	if err != nil {
		return nil, err
	}
	a.uses = map[string]int{}
	err = corpus.Each(ctx, a.Schema, files, func(d *corpus.Dialogue) (*corpus.Dialogue, error) { return d, nil }, a.keep)
	if err != nil {
		return nil, err
	}
	// A value that only one dialogue has is listed because of it. To the next user's dialogue, it would be new.
	a.Lesson = lesson.Lesson{Subject: a.subject, HidesValue: func(v runtime.Value) bool { return a.uses[spelling.Fold(v.Text())] == 1 }}
	trainer := linear.NewTrainer(linear.Settings{
		Passes: 5, Rate: 0.2, Decay: 0.01, LeastUses: 2, WithoutValue: 0.3,
		MostWeights: weightsPerService * len(a.turns), Base: a.base,
	})
	for _, d := range a.dialogues {
		a.Lesson.LacksIntents = d.Format == corpus.MultiWOZ
		examples, err := a.Examples(ctx, d)
		if err != nil {
			return nil, err
		}
		for _, example := range examples {
			trainer.Add(example)
		}
	}
	return trainer.Train(), ctx.Err()
}

// keep keeps a dialogue that has labelled acts, unless all its services have enough.
func (a *adapter) keep(d *corpus.Dialogue, _ int) error {
	turns := map[*runtime.Service]int{}
	isWanted := false
	for i := range d.Turns {
		if service := serviceOf(&d.Turns[i]); service != nil && len(d.Turns[i].User) > 0 {
			turns[service]++
			isWanted = isWanted || a.turns[service] < mostTurnsToAdapt
		}
	}
	if !isWanted {
		return nil
	}
	a.dialogues = append(a.dialogues, d)
	for service, count := range turns {
		a.turns[service] += count
	}
	texts := map[string]bool{}
	for _, m := range d.Mentions {
		texts[spelling.Fold(m.Canonical)] = true
	}
	for text := range texts {
		a.uses[text]++
	}
	return nil
}
