package nlu_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

// A costlyFrontEnd hears Sunday in everything, unless it has an error.
type costlyFrontEnd struct {
	calls int
	err   error
}

func (c *costlyFrontEnd) Understand(context.Context, nlu.Input) (nlu.Result, error) {
	c.calls++
	if c.err != nil {
		return nlu.Result{}, c.err
	}
	return nlu.Result{Hypotheses: []runtime.Hypothesis{hotel.Day.Inform(hotel.DaySunday, 0.9).Dynamic()}}, nil
}

func cascadeTo(t *testing.T, costly nlu.FrontEnd) nlu.FrontEnd {
	quick, err := lexical.New(travel.Schema(), lexical.Options{})
	require.NoError(t, err)
	return nlu.Cascade(quick, costly)
}

const withUnknownWords = "book the Old Bell for Friday, weather permitting"

func TestACascadeAsksOnlyWhenItMust(t *testing.T) {
	for _, c := range []struct {
		text     string
		language language.Tag
		calls    int
	}{
		{text: "book the Old Bell for Friday"},
		{text: "thanks"},
		{text: withUnknownWords, calls: 1},
		{text: "the day of rest", calls: 1},
		{text: "dimanche", language: language.French, calls: 1},
	} {
		var state travel.State
		costly, in := new(costlyFrontEnd), nlu.Input{Text: c.text, State: state.Dynamic()}
		in.Options.Language = c.language
		_, err := nlu.Update(t.Context(), cascadeTo(t, costly), in)
		require.NoError(t, err)
		assert.Equal(t, c.calls, costly.calls, c.text)
		assert.Equal(t, c.calls == 1, state.Hotel.Day.Or(0) == hotel.DaySunday, c.text)
	}
}

func TestACascadeFallsBackOnAReadingToConfirm(t *testing.T) {
	var state travel.State
	down := errors.New("the model is down")
	frontEnd, in := cascadeTo(t, &costlyFrontEnd{err: down}), nlu.Input{Text: withUnknownWords, State: state.Dynamic()}
	result, err := nlu.Update(t.Context(), frontEnd, in)
	require.NoError(t, err)
	assert.ErrorIs(t, result.Rejected[0].Err, nlu.ErrFellBack)
	assert.ErrorIs(t, result.Rejected[0].Err, down)
	assert.Equal(t, []*runtime.Slot{hotel.Name.Slot(), hotel.Day.Slot()}, slices.Collect(state.NeedsConfirm()))

	ended, end := context.WithCancel(t.Context())
	end()
	_, err = frontEnd.Understand(ended, in)
	assert.ErrorIs(t, err, down)
	in.Options.Language = language.French
	_, err = frontEnd.Understand(t.Context(), in)
	assert.ErrorIs(t, err, down)
}
