// Package eval replays annotated dialogues through a tracker, and scores its
// states against their labels. It reads the files of SGD and of MultiWOZ 2.1,
// and any others in those formats.
//
// A bot's own test can hold it to a figure:
//
//	report, err := eval.Run(t.Context(), travel.Schema(), []string{"testdata/dialogues"}, eval.Options{})
//	...
//	if report.JointGoal.Percent() < 95 { ... }
//
// docs/evaluation.md defines the metrics.
package eval

import (
	"context"
	"fmt"
	"io"
	"time"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// Options say how to run an evaluation. The zero Options track the annotated
// user acts, with the default settings.
type Options struct {
	// FrontEnd, if set, reads each utterance in place of its annotated acts. It
	// gets the system's words and the services that the dialogue lists, and
	// nothing from the labels of the user's turns.
	FrontEnd nlu.FrontEnd

	// Settings are those of each conversation's state.
	Settings []runtime.Setting

	// Now is the moment of speaking, if not that of the data set.
	Now time.Time

	// Language is that of the user's utterances, by default English.
	Language language.Tag

	// Predictions, if set, gets the dialogues back as one file of their own
	// format, with the predicted states instead of any gold ones. The
	// user's spans aren't predicted, so they are left out.
	Predictions io.Writer

	// Progress, if set, is called after each dialogue, from the goroutine of Run.
	Progress func(Progress)
}

// Progress says how far a run has come.
type Progress struct{ Dialogues, File, Files int }

// Run evaluates the dialogues in some files and folders, on all cores. The
// tracker sees the system's acts, and never a gold state. Dialogues without
// gold states are tracked but not scored.
func Run(ctx context.Context, schema *runtime.Schema, paths []string, options Options) (*Report, error) {
	files, err := corpus.Files(paths)
	if err != nil {
		return nil, err
	}
	blank := runtime.NewState(schema)
	if err := blank.Configure(options.Settings...); err != nil {
		return nil, err
	}
	total := newTotals(paths)
	if options.FrontEnd != nil {
		total.report.Input = "text"
	}
	predictions := corpus.Writer{W: options.Predictions}
	work := func(d *corpus.Dialogue) (*replay, error) { return play(ctx, d, blank.Clone(), &options) }
	collect := func(r *replay, file int) error {
		total.add(r)
		if options.Progress != nil {
			options.Progress(Progress{Dialogues: total.report.Dialogues, File: file + 1, Files: len(files)})
		}
		if options.Predictions == nil {
			return nil
		}
		return predictions.Write(r.format, r.prediction)
	}
	err = corpus.Each(ctx, schema, files, work, collect)
	if err == nil && options.Predictions != nil {
		err = predictions.Close()
	}
	if err != nil {
		return nil, err
	}
	return total.finish(), nil
}

// A replay is what one dialogue adds to a report.
type replay struct {
	format          corpus.Format
	turns, rejected int
	score           *score
	bins            bins
	prediction      []byte
}

func play(ctx context.Context, d *corpus.Dialogue, state runtime.State, options *Options) (*replay, error) {
	s := newScore(d)
	prediction := d.NewPrediction()
	view := corpus.NewView(state)
	r := &replay{format: d.Format, turns: len(d.Turns), rejected: d.Rejected}
	for i := range d.Turns {
		turn := &d.Turns[i]
		err := view.PlaySystem(turn)
		if err == nil && options.FrontEnd != nil {
			err = r.understand(ctx, d, turn, state, options)
		}
		if err == nil {
			err = view.PlayUser(turn)
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
		s.add(i, view)
		if options.Predictions != nil {
			prediction.Add(view)
		}
	}
	r.score = s.done()
	if options.Predictions != nil {
		r.prediction = prediction.JSON()
	}
	return r, nil
}

// understand replaces a turn's annotated acts with what the front end finds.
func (r *replay) understand(ctx context.Context, d *corpus.Dialogue, turn *corpus.Turn, state runtime.State, options *Options) error {
	in := nlu.Input{
		Text:     turn.Text,
		State:    state,
		Prompt:   turn.Prompt,
		Services: d.Services,
		Options:  r.format.Options(),
	}
	in.Options.Language = options.Language
	if !options.Now.IsZero() {
		in.Options.Now = options.Now
	}
	result, err := options.FrontEnd.Understand(ctx, in)
	turn.Replace(result.Hypotheses, in.Options)
	r.bins.add(turn)
	return err
}
