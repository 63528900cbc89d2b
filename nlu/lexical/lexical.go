// Package lexical is a front end that reads English with no model. All that it
// knows of a bot comes from the schema: names, descriptions, values, synonyms
// and cues. docs/front-ends.md says how to help it along.
package lexical

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Options configure a [FrontEnd]. The zero Options use the schema alone.
type Options struct {
	// Values are more known values of text slots, such as the names in a
	// database, or more synonyms of an enum's values.
	Values map[*runtime.Slot][]normalizers.Term
}

// A FrontEnd is an [nlu.FrontEnd] for the states of one schema.
type FrontEnd struct {
	index *index
	turns sync.Pool
}

// New indexes a schema, which takes time in proportion to its values and cues.
func New(schema *runtime.Schema, options Options) (*FrontEnd, error) {
	return newFrontEnd(schema, en.Language, options)
}

func newFrontEnd(schema *runtime.Schema, language *lang.Language, options Options) (*FrontEnd, error) {
	index, err := newIndex(schema, language, options.Values)
	if err != nil {
		return nil, fmt.Errorf("lexical: %w", err)
	}
	return &FrontEnd{index: index, turns: sync.Pool{New: func() any { return new(turn) }}}, nil
}

// Understand implements [nlu.FrontEnd]. It fails only for an overlong utterance
// or the state of another schema.
func (f *FrontEnd) Understand(_ context.Context, in nlu.Input) (nlu.Result, error) {
	if len(in.Text) > nlu.MaxTextLength {
		return nlu.Result{}, nlu.ErrTooLong
	}
	if in.State.Schema() != f.index.schema {
		return nlu.Result{}, errors.New("lexical: the input's State isn't of the schema that New was given")
	}
	t := f.turns.Get().(*turn)
	defer f.turns.Put(t)
	defer t.reset()
	t.index, t.Input = f.index, in
	result := t.read()
	if t.isPlainChoice {
		return result, nil
	}
	return f.index.guard.Apply(in, result), nil
}
