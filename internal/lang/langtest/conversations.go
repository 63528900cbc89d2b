package langtest

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

type response = bot.Response[travel.State]

// talker returns a function that plays a new conversation, and returns the response to its last message.
func talker(t *testing.T, options normalizers.Options) func(texts ...string) *response {
	frontEnd, err := lexical.New(travel.Schema(), lexical.Options{Talk: true})
	require.NoError(t, err)
	succeed := func(context.Context, *bot.Call[travel.State]) (bot.Outcome, error) { return bot.Outcome{}, nil }
	b, err := bot.New(store.New[travel.State](new(memory.Backend), store.Options{}), bot.Options{FrontEnd: frontEnd},
		bot.HandleIntent(travel.Intents.Hotel.BookRoom.Intent, succeed), bot.HandleIntent(travel.Intents.Taxi.BookTaxi.Intent, succeed))
	require.NoError(t, err)
	return func(texts ...string) (last *response) {
		require.NoError(t, b.Delete(t.Context(), "sample"))
		for _, text := range texts {
			r, err := b.Receive(t.Context(), bot.Message{Conversation: "sample", Text: text, Options: options})
			require.NoError(t, err)
			assert.NotContains(t, strings.Join(r.Replies, " "), "%!", "a sentence doesn't fit its arguments")
			last = r
		}
		return last
	}
}

func checkConversations(t *testing.T, m Messages, options normalizers.Options) {
	for field, text := range reflect.ValueOf(m).Fields() {
		assert.NotEmpty(t, text.String(), "give the sample Messages.%s", field.Name)
	}
	talk := talker(t, options)
	dayIs := func(want hotel.DayEnum) func(*response) bool {
		return func(r *response) bool { return r.State.Hotel.Day.Or(0) == want }
	}
	guestsAre := func(want int) func(*response) bool {
		return func(r *response) bool { return r.State.Hotel.Guests.Or(0) == want }
	}
	takes := func(kind runtime.StepKind) func(*response) bool {
		return func(r *response) bool {
			return slices.ContainsFunc(r.Steps, func(s bot.Step) bool { return s.Kind == kind })
		}
	}
	isUnderstood := func(r *response) bool { return r.Updated.Misunderstandings() == 0 && len(r.Changes) == 0 }
	isEnded := func(r *response) bool { return r.Updated.Intent(hotel.Service) == nil && len(r.Calls) == 0 }
	for _, c := range []struct {
		name  string
		texts []string
		holds func(*response) bool
	}{
		{"Hello", []string{m.Hello}, isUnderstood},
		{"Book", []string{m.Book}, func(r *response) bool { return r.State.Hotel.Name.Or("") == "The Old Bell" }},
		{"Friday", []string{m.Book, m.Friday}, takes(runtime.StepConfirmIntent)},
		{"NotFriday", []string{m.Book, m.NotFriday}, dayIs(0)},
		{"Correction", []string{m.Book, m.Friday, m.Correction}, dayIs(hotel.DaySaturday)},
		{"TwoGuests", []string{m.Book, m.TwoGuests}, guestsAre(2)},
		{"OneMore", []string{m.Book, m.TwoGuests, m.OneMore}, guestsAre(3)},
		{"PlainYes", []string{m.Book, m.Friday, m.PlainYes}, takes(runtime.StepCall)},
		{"QualifiedYes", []string{m.Book, m.Friday, m.QualifiedYes}, func(r *response) bool { return len(r.Calls) == 0 }},
		{"Cancel", []string{m.Book, m.Friday, m.Cancel}, isEnded},
		{"Repeat", []string{m.Book, m.Repeat}, takes(runtime.StepRepeat)},
		{"Help", []string{m.Book, m.Help}, takes(runtime.StepHelp)},
		{"Back", []string{m.Book, m.Friday, m.Back}, dayIs(0)},
		{"Restart", []string{m.Book, m.Restart}, takes(runtime.StepRestart)},
		{"Person", []string{m.Book, m.Person}, takes(runtime.StepHandover)},
	} {
		r := talk(c.texts...)
		assert.True(t, c.holds(r), "%s: %q gave %v, and the replies %q", c.name, c.texts, r.Understood.Hypotheses, r.Replies)
	}
}

func checkButtons(t *testing.T, m Messages, options normalizers.Options) {
	talk := talker(t, options)
	for _, texts := range [][]string{{m.Hello}, {m.Book}, {m.Book, m.Friday}, {m.Book, m.Friday, m.PlainYes}} {
		buttons := talk(texts...).Suggestions
		assert.NotEmpty(t, buttons, texts)
		for _, button := range buttons {
			assert.Zero(t, talk(append(texts, button)...).Updated.Misunderstandings(), "%q after %q", button, texts)
		}
	}
}
