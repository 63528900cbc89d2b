package runtime_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
)

func TestAnIntentsQuestionsEndWithIt(t *testing.T) {
	const confirmFriday = "confirm hotel-day=friday"
	ride, cancelRide := taxi.BookTaxi.Start(1), taxi.BookTaxi.Cancel(1)
	find, weakFriday := hotel.FindHotel.Start(1), turn{book, friday(0.4)}
	for name, c := range map[string]struct {
		turns []turn
		want  []string // These are the steps after the last turn.
	}{
		"a carried value":   {[]turn{{bell}, {ride}, {cancelRide}}, nil},
		"a turn later too":  {[]turn{{bell}, {ride}, {cancelRide}, {}}, nil},
		"a weak value":      {[]turn{weakFriday, {cancelRoom}}, nil},
		"an unclear value":  {[]turn{{book}, {cancelRoom, hotel.Day.Unclear()}}, nil},
		"a contested value": {[]turn{{book, friday(1)}, {monday(0.1)}, {monday(0.1)}, {cancelRoom}}, nil},
		"when replaced":     {[]turn{weakFriday, {find}}, []string{"ask hotel-area"}},

		"they return with it":       {[]turn{weakFriday, {cancelRoom}, {book}}, []string{confirmFriday}},
		"a link is followed anew":   {[]turn{{bell}, {ride}, {cancelRide}, {lodge}, {ride}}, []string{`confirm taxi-to="Lodge"`}},
		"a new value is confirmed":  {[]turn{weakFriday, {cancelRoom}, {monday(0.4)}}, []string{"confirm hotel-day=monday"}},
		"so is one said on the way": {[]turn{{book}, {find, friday(0.4)}}, []string{confirmFriday}},
		"others' questions stay":    {[]turn{{ride, friday(0.4)}, {cancelRide}}, []string{confirmFriday}},
		"a weak cancel ends none":   {[]turn{weakFriday, {hotel.BookRoom.Cancel(0.1)}}, []string{confirmFriday}},
	} {
		var s travel.State
		var steps []string
		for _, hyps := range c.turns {
			steps = run(t, &s, script{hyps, follow{}})
		}
		assert.Equal(t, c.want, steps, name)
	}
}

func TestACancelUnsetsOnlyWhatWasCarried(t *testing.T) {
	var s travel.State
	run(t, &s, script{turn{bell}, turn{taxi.BookTaxi.Start(1), taxi.From.Inform("Ely", 0.4)}})
	changes, err := s.UpdateWithChanges(taxi.BookTaxi.Cancel(1))
	require.NoError(t, err)
	require.Len(t, changes, 1)
	assert.Equal(t, `taxi-to: denied "Bell" (0.5), cancel`, changes[0].String())
	assert.Equal(t, `turn 3, hotel-name="Bell" (1), taxi-from="Ely" (0.4)`, s.String())
	assert.NotContains(t, slices.Collect(s.NeedsConfirm()), taxi.To.Slot())
}
