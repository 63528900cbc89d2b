// Package lexical is a front end that reads English, and each language that the program links, with rules and
// a small built-in model. All that it knows of a bot comes from the schema: names, descriptions, values, synonyms
// and cues. docs/lexical.md says how to help it along.
package lexical

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Options configure a [FrontEnd]. The zero Options use the schema alone.
type Options struct {
	// Values are more known values of text slots, such as the names in a
	// database, or more synonyms of an enum's values.
	Values map[*runtime.Slot][]normalizers.Term

	// Talk says that the bot handles the steps for talk about the conversation, such as
	// [runtime.StepHelp]. Without it, "help" and the like give no hypothesis.
	Talk bool
}

// A FrontEnd is an [nlu.FrontEnd] for the states of one schema.
type FrontEnd struct {
	schema    *runtime.Schema
	indexes   map[*lang.Language]func() (*index, error)
	turns     sync.Pool
	givesTalk bool
}

// New indexes a schema, which takes time in proportion to its values and cues.
// It does so for a language other than English when the first utterance in that comes.
func New(schema *runtime.Schema, options Options) (*FrontEnd, error) {
	f := &FrontEnd{
		schema:    schema,
		indexes:   map[*lang.Language]func() (*index, error){},
		turns:     sync.Pool{New: func() any { return new(turn) }},
		givesTalk: options.Talk,
	}
	for _, language := range registry.All() {
		f.indexes[language] = sync.OnceValues(func() (*index, error) { return newIndex(schema, language, options.Values) })
	}
	if _, err := f.indexFor(normalizers.Options{}); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *FrontEnd) indexFor(options normalizers.Options) (*index, error) {
	language, err := registry.For(options.Language)
	if err != nil {
		return nil, fmt.Errorf("lexical: %w", err)
	}
	build := f.indexes[language]
	if build == nil {
		return nil, fmt.Errorf("lexical: New was called before the package of the language %s was initialised", language.Code)
	}
	x, err := build()
	if err != nil {
		return nil, fmt.Errorf("lexical: %w", err)
	}
	return x, nil
}

// Understand implements [nlu.FrontEnd]. It fails only for an overlong utterance,
// a language that the program lacks, or the state of another schema.
func (f *FrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	if len(in.Text) > nlu.MaxTextLength {
		return nlu.Result{}, nlu.ErrTooLong
	}
	if in.State.Schema() != f.schema {
		return nlu.Result{}, errors.New("lexical: the input's State isn't of the schema that New was given")
	}
	x, err := f.indexFor(in.Options)
	if err != nil {
		return nlu.Result{}, err
	}
	t := f.turns.Get().(*turn)
	defer f.turns.Put(t)
	defer t.reset()
	t.index, t.Input, t.lesson = x, in, lesson.From(ctx)
	result := t.read()
	if t.isCut {
		result.Unread = append(result.Unread, nlu.Span{Start: len(t.said), End: len(in.Text)})
	}
	if !t.isPlainChoice {
		result = x.guard.Apply(in, result)
	}
	if !f.givesTalk {
		result.Hypotheses = withoutTalk(result.Hypotheses)
	}
	return result, nil
}

// withoutTalk also drops a yes that came with talk, which the state would have kept from allowing a call.
func withoutTalk(hyps []runtime.Hypothesis) []runtime.Hypothesis {
	if !slices.ContainsFunc(hyps, isTalk) {
		return hyps
	}
	return slices.DeleteFunc(hyps, func(h runtime.Hypothesis) bool { return isTalk(h) || h.Kind() == runtime.UserYes })
}

func isTalk(h runtime.Hypothesis) bool {
	switch h.Kind() {
	case runtime.UserRepeat, runtime.UserHelp, runtime.UserSkip, runtime.UserRestart, runtime.UserBack, runtime.UserHandover:
		return true
	default:
		return false
	}
}
