package bot_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func TestAResponseHasTheWholeTurn(t *testing.T) {
	d := new(desk)
	b := simpleBot(t, d)
	r := send(t, b, bookOldBell)
	assert.Equal(t, []string{readBack}, r.Replies)
	assert.Equal(t, []string{"Yes", "No"}, r.Suggestions)
	assert.Len(t, r.Changes, 2)
	assert.Equal(t, runtime.StepConfirmIntent, r.Steps[0].Kind)
	assert.True(t, r.State.Hotel.Day.IsSet())
	assert.Empty(t, d.keys)

	r = send(t, b, "yes")
	assert.Equal(t, []string{booked, "Anything else?"}, r.Replies)
	assert.Equal(t, []hotel.BookRoomArgs{{Name: "The Old Bell", Day: hotel.DayFriday, Guests: 1}}, d.rooms)
	assert.Equal(t, []bot.CallRecord{{Intent: "hotel-BookRoom", Key: d.keys[0], Status: bot.CallSucceeded}}, r.Calls)
}

func TestNewNamesEachFault(t *testing.T) {
	conversations := store.New[travel.State](new(memory.Backend), store.Options{})
	book := bot.Handle(travel.Intents.Hotel.BookRoom, new(desk).book)
	succeed := func(context.Context, *travelCall) (bot.Outcome, error) { return bot.Outcome{}, nil }
	_, err := bot.New(conversations, bot.Options{}, book, book, bot.HandleIntent(clinic.Schema().Intents()[0], succeed))
	assert.ErrorContains(t, err, "the transaction taxi-BookTaxi has no handler")
	assert.ErrorContains(t, err, "hotel-BookRoom has two handlers")
	assert.ErrorContains(t, err, "for another schema")

	_, err = bot.New(store.New[clinic.State](new(memory.Backend), store.Options{}), bot.Options{})
	assert.ErrorContains(t, err, "another intent needs pharmacy-CheckPrescription")
}

func TestBadMessagesStoreNothing(t *testing.T) {
	backend := new(memory.Backend)
	b := newTravelBot(t, backend, new(desk), bot.Options{})
	for name, m := range map[string]bot.Message{
		"no conversation": {Text: "hello"},
		"too long":        message("", strings.Repeat("a", nlu.MaxTextLength+1)),
		"a bad value":     {Conversation: "ann", Hypotheses: []runtime.Hypothesis{hotel.Guests.Inform(99, 1).Dynamic()}},
		"another schema":  {Conversation: "ann", Hypotheses: []runtime.Hypothesis{clinic.Yes(1).Dynamic()}},
	} {
		_, err := b.Receive(t.Context(), m)
		assert.ErrorIs(t, err, bot.ErrMessage, name)
	}
	assert.Empty(t, stored(t, backend))
}

func TestARepeatedMessageGetsTheSameReplies(t *testing.T) {
	d := new(desk)
	b := newTravelBot(t, new(memory.Backend), d, bot.Options{History: 3})
	messages := []bot.Message{message("1", "book the Old Bell"), message("2", "Friday"), message("3", "yes")}
	var replies [][]string
	for _, m := range messages {
		first, err := b.Receive(t.Context(), m)
		require.NoError(t, err)
		again, err := b.Receive(t.Context(), m)
		require.NoError(t, err)
		assert.Equal(t, first.Suggestions, again.Suggestions)
		replies = append(replies, first.Replies)
	}
	for i, m := range messages {
		again, err := b.Receive(t.Context(), m)
		require.NoError(t, err)
		assert.True(t, again.Repeated)
		assert.Equal(t, replies[i], again.Replies)
	}

	send(t, b, "thanks", "thanks", bookOldBell)
	tooOld, err := b.Receive(t.Context(), messages[2])
	require.NoError(t, err)
	assert.True(t, tooOld.Repeated)
	assert.Empty(t, tooOld.Replies)
	assert.Len(t, d.keys, 1)
}

type countingFrontEnd struct{ runs int }

func (c *countingFrontEnd) Understand(ctx context.Context, in nlu.Input) (nlu.Result, error) {
	c.runs++
	return travelFrontEnd().Understand(ctx, in)
}

func TestAConflictRunsTheFrontEndAgainOnlyForAnotherQuestion(t *testing.T) {
	for rivalText, wantRuns := range map[string]int{"for three guests": 1, "Monday": 2} {
		shared, frontEnd, conflicts := new(memory.Backend), new(countingFrontEnd), 0
		rival := newTravelBot(t, shared, new(desk), bot.Options{})
		send(t, rival, "book the Old Bell")
		trace := bot.Trace{Conflict: func(context.Context) { conflicts++ }}
		backend := &link{Backend: shared, beforePut: func() { send(t, rival, rivalText) }}
		r := send(t, newTravelBot(t, backend, new(desk), bot.Options{FrontEnd: frontEnd, Trace: trace}), "Friday")
		assert.Equal(t, wantRuns, frontEnd.runs, rivalText)
		assert.Equal(t, 1, conflicts)
		assert.Equal(t, 3, r.State.Dynamic().Turn())
	}
}

func TestAYesDoesNotConfirmWhatTheUserHasNotSeen(t *testing.T) {
	shared, d := new(memory.Backend), new(desk)
	rival := newTravelBot(t, shared, d, bot.Options{})
	send(t, rival, bookOldBell)
	backend := &link{Backend: shared, beforePut: func() { send(t, rival, "make it Monday") }}
	r := send(t, newTravelBot(t, backend, d, bot.Options{}), "yes")
	assert.Empty(t, d.keys)
	assert.Contains(t, r.Replies[0], "day: Monday")
}

func TestChecks(t *testing.T) {
	full, failure := hotel.DayFriday, error(nil)
	checkDay := func(_ context.Context, _ *travelConversation, day hotel.DayEnum) (*bot.Rejection[hotel.DayEnum], error) {
		if day != full {
			return nil, failure
		}
		return &bot.Rejection[hotel.DayEnum]{Reason: "We are full.", Alternatives: []hotel.DayEnum{hotel.DayMonday, hotel.DaySunday}}, nil
	}
	d := new(desk)
	b := simpleBot(t, d, bot.Check(hotel.Day, checkDay))
	r := send(t, b, bookOldBell)
	assert.Equal(t, []string{"We are full.", "How about Monday or Sunday?"}, r.Replies)
	assert.Equal(t, []string{"Monday", "Sunday"}, r.Suggestions)
	assert.False(t, r.State.Hotel.Day.IsSet())

	failure = errors.New("the diary is down")
	_, err := b.Receive(t.Context(), message("", "the second"))
	require.ErrorIs(t, err, failure)
	assert.Equal(t, 1, load(t, b).Dynamic().Turn())

	failure = nil
	assert.Contains(t, send(t, b, "the second").Replies[0], "day: Sunday")
	full = hotel.DaySunday
	assert.Equal(t, "We are full.", send(t, b, "yes").Replies[0], "the last room went during the read-back")
	assert.Empty(t, d.keys)
}

func TestASearchOffersAndAnswers(t *testing.T) {
	find := func(_ context.Context, _ *travelCall, wanted hotel.FindHotelArgs) (bot.Outcome, error) {
		if wanted.Area == hotel.AreaSouth {
			return bot.Failed("There is none."), nil
		}
		return bot.Succeeded("", hotel.Name.Offer("Linden Lodge"), hotel.Phone.Tell("01632 960001")), nil
	}
	b := simpleBot(t, new(desk), bot.Handle(travel.Intents.Hotel.FindHotel, find))
	assert.Equal(t, "There is none.", send(t, b, "find a hotel in the south").Replies[0])
	assert.Equal(t, []string{"How about Linden Lodge?"}, send(t, b, "in the north then").Replies)
	want := []string{"For the phone, I have 01632 960001.", "How about Linden Lodge?"}
	assert.Equal(t, want, send(t, b, "what is their phone number?").Replies)
	assert.Contains(t, send(t, b, "yes, book it for Friday").Replies[0], "name: Linden Lodge; day: Friday")
}

func TestData(t *testing.T) {
	bookings, notes := bot.Data[[]string]{Name: "bookings", Keep: true}, bot.Data[int]{Name: "notes"}
	d := &desk{act: func(_ context.Context, c *travelCall) (bot.Outcome, error) {
		return bot.Outcome{}, errors.Join(bookings.Set(c, []string{c.Key}), notes.Set(c, 7))
	}}
	b := simpleBot(t, d)
	for name, reset := range map[string]func(){
		"Reset":       func() { require.NoError(t, b.Reset(t.Context(), "ann")) },
		"start again": func() { send(t, b, "start again") },
	} {
		send(t, b, bookOldBell, "yes")
		note, err := notes.Get(load(t, b))
		require.NoError(t, err)
		assert.Equal(t, 7, note)

		reset()
		kept, err := bookings.Get(load(t, b))
		require.NoError(t, err)
		assert.Equal(t, d.keys[len(d.keys)-1:], kept, name)
		note, _ = notes.Get(load(t, b))
		assert.Zero(t, note, name)
	}
	_, err := bot.Data[int]{Name: "bookings"}.Get(load(t, b))
	assert.ErrorContains(t, err, `reading the data "bookings"`)
}

func TestStoredSizeIsBounded(t *testing.T) {
	backend := new(memory.Backend)
	b := newTravelBot(t, backend, new(desk), bot.Options{})
	bookAll := func(rounds int) int {
		for round := range rounds {
			send(t, b, bookOldBell, fmt.Sprintf("for %d guests", round%7+2), "yes", "thanks")
		}
		return len(stored(t, backend))
	}
	withAllIDs := bookAll(store.DefaultMessageIDs / 4)
	assert.InEpsilon(t, withAllIDs, bookAll(200), 0.05)
	assert.Less(t, withAllIDs, 12<<10)

	require.NoError(t, b.Delete(t.Context(), "ann"))
	assert.Empty(t, stored(t, backend))
}

func TestOneConversationInThreeLanguages(t *testing.T) {
	var called language.Tag
	b := simpleBot(t, &desk{act: func(_ context.Context, c *travelCall) (bot.Outcome, error) {
		called = c.Language
		return bot.Outcome{}, nil
	}})
	sendIn := func(tag language.Tag, text string) ([]string, error) {
		m := message("", text)
		m.Options.Language = tag
		r, err := b.Receive(t.Context(), m)
		if err != nil {
			return nil, err
		}
		return r.Replies, nil
	}
	send(t, b, "book the Old Bell")
	replies, err := sendIn(language.German, "am Freitag")
	require.NoError(t, err)
	const inGerman = "Bitte prüfen Sie: Hotelname: The Old Bell; Tag: Freitag; Gäste: 1. Soll ich ein Hotelzimmer buchen?"
	assert.Equal(t, []string{inGerman}, replies)

	_, err = sendIn(language.French, "oui")
	assert.ErrorIs(t, err, bot.ErrMessage)
	assert.ErrorIs(t, err, normalizers.ErrLanguage)

	replies, err = sendIn(language.LatinAmericanSpanish, "sí")
	require.NoError(t, err)
	assert.Equal(t, []string{"Hecho. Su solicitud de reservar una habitación se ha tramitado.", "¿Algo más?"}, replies)
	assert.Equal(t, "es-419", called.String())

	dir, _ := exported(t, b)
	proptest.ReplayText(t, travel.State{}, travelFrontEnd(), dir)
}
