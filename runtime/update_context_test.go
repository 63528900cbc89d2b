package runtime_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type (
	says   = []travel.SystemAct
	follow struct{} // the bot takes the next steps
	script = []any  // of turn, says and follow
)

// run plays a script, and returns the steps that the bot took.
func run(t *testing.T, s *travel.State, moves script) (steps []string) {
	t.Helper()
	for _, move := range moves {
		switch move := move.(type) {
		case turn:
			require.NoError(t, s.Update(move...))
		case says:
			require.NoError(t, s.Say(move...))
		default:
			for step := range s.Steps() {
				steps = append(steps, step.String())
			}
		}
	}
	return steps
}

var (
	yes, no, thatOne = travel.Yes(1), travel.No(1), travel.Select(1)
	bell             = hotel.Name.Inform("Bell", 1)
	book             = hotel.BookRoom.Start(1)
	isFriday         = hotel.Day.Confirm(hotel.DayFriday)
	offerBell        = says{hotel.Name.Offer("Bell"), hotel.Phone.Offer("123")}
	booked           = script{turn{book, bell, friday(1)}, says{hotel.BookRoom.Succeeded()}}
)

func TestContext(t *testing.T) {
	for name, c := range map[string]struct {
		script script
		want   string
	}{
		"nothing pending": {
			script{turn{friday(0.5)}, turn{yes}, turn{no}, turn{thatOne}},
			"hotel-day=friday (0.5)",
		},
		"yes reinforces": {
			script{turn{friday(0.5)}, says{isFriday}, turn{travel.Yes(0.5)}},
			"hotel-day=friday (0.75)",
		},
		"a question expires": {script{says{isFriday}, turn{}, turn{yes}}, ""},
		"the stronger answer": {
			script{says{isFriday}, turn{travel.Yes(0.9), travel.No(0.4)}},
			"hotel-day=friday (0.9)",
		},
		"yes, but": {
			script{says{isFriday, hotel.Guests.Confirm(2)}, turn{monday(0.7), yes}},
			"hotel-day=monday (0.7), hotel-guests=2 (1)",
		},
		"yes to dontcare": {
			script{turn{hotel.Area.DontCare(0.5)}, says{hotel.Area.ConfirmHeld()}, turn{yes}},
			"hotel-area=<dontcare> (1)",
		},
		"no to one": {script{turn{friday(0.9)}, says{isFriday}, turn{no}}, ""},
		"no to several": {
			script{turn{friday(0.9), bell}, says{isFriday, hotel.Name.Confirm("Bell")}, turn{no}},
			`hotel-name="Bell" (1), hotel-day=friday (0.9)`,
		},
		"no corrects one": {
			script{turn{friday(1), bell}, says{isFriday, hotel.Name.Confirm("Bell")}, turn{no, monday(0.2)}},
			`hotel-name="Bell" (1), hotel-day=monday (0.2)`,
		},
		"no about another slot": {
			script{turn{friday(1)}, says{isFriday}, turn{no, hotel.Guests.Inform(2, 1)}},
			"hotel-day=friday (1), hotel-guests=2 (1)",
		},
		"uncorrected values stand": {
			script{says{isFriday, hotel.Guests.Confirm(2)}, turn{no, monday(1)}, says{hotel.Day.ConfirmHeld()}, turn{yes}},
			"hotel-day=monday (1), hotel-guests=2 (1)",
		},
		"but only for a read-back": {
			script{says{isFriday, hotel.Guests.Confirm(2)}, turn{no, monday(1)}, turn{yes}},
			"hotel-day=monday (1)",
		},

		"yes takes an offer": {script{offerBell, turn{yes}}, `hotel-name="Bell" (1)`},
		"an offer outlives talk": {
			script{offerBell, turn{hotel.Area.Request()}, says{hotel.Area.Tell(hotel.AreaNorth)}, turn{thatOne}},
			`hotel-name="Bell" (1)`,
		},
		"but yes then is no take": {script{offerBell, turn{}, turn{yes}}, ""},
		"an offer is replaced": {
			script{says{hotel.Day.Offer(hotel.DayFriday)}, turn{}, offerBell, turn{thatOne}},
			`hotel-name="Bell" (1)`,
		},
		"an offer is refused": {script{offerBell, turn{no}, turn{thatOne, taxi.To.SameAs(hotel.Name, 1)}}, ""},
		"an offer is denied":  {script{offerBell, turn{hotel.Name.Deny("Bell", 1)}, turn{thatOne}}, ""},
		"or denied when read back": {
			script{offerBell, turn{}, says{hotel.Name.Confirm("Bell")}, turn{no}, turn{thatOne}},
			"",
		},
		"which of several?": {script{says{hotel.Name.Offer("A"), hotel.Name.Offer("B")}, turn{thatOne}}, ""},
		"shall I book it?": {
			script{offerBell, turn{}, says{hotel.BookRoom.Offer()}, turn{yes}},
			`hotel-BookRoom, hotel-name="Bell" (1)`,
		},

		"a weak intent is ignored": {script{turn{book}, turn{hotel.FindHotel.Start(0.2)}}, "hotel-BookRoom"},
		"an intent is cancelled": {
			script{turn{book, bell}, turn{hotel.BookRoom.Cancel(1)}},
			`hotel-name="Bell" (1)`,
		},
		"nothing more": {
			script{turn{hotel.FindHotel.Start(1)}, says{hotel.FindHotel.Succeeded(), travel.AskMore()}, turn{no}},
			"",
		},

		"success archives": {booked, ""},
		"and ends its read-back": {
			script{turn{book, bell}, says{hotel.BookRoom.Confirm(), hotel.BookRoom.Succeeded()}, turn{yes}},
			"",
		},
		"a reference reads it": {
			append(booked, turn{hotel.Day.SameAs(hotel.Day, 0.8)}),
			"hotel-day=friday (0.8)",
		},
		"a link reads it, weakly": {
			append(booked, turn{taxi.BookTaxi.Start(1)}),
			`taxi-BookTaxi, taxi-to="Bell" (0.5)`,
		},
		"a link reads the latest": {
			append(booked, says{hotel.Name.Tell("Lodge")}, turn{taxi.BookTaxi.Start(1)}),
			`taxi-BookTaxi, taxi-to="Lodge" (0.5)`,
		},
		"a link fills only unset": {
			append(booked, turn{taxi.BookTaxi.Start(1), taxi.To.Unknown(0.1)}),
			"taxi-BookTaxi, taxi-to=<unknown> (0.1)",
		},
		"a link needs a start": {
			append(booked, turn{taxi.BookTaxi.Start(1)}, turn{taxi.To.Deny("Bell", 1)}, turn{taxi.BookTaxi.Start(1)}),
			"taxi-BookTaxi",
		},
		"a denied fact is no source": {
			script{says{hotel.Name.Tell("Bell")}, turn{hotel.Name.Deny("Bell", 1)}, turn{taxi.BookTaxi.Start(1)}},
			"taxi-BookTaxi",
		},
		"a link prefers what is newer": {
			script{turn{bell}, says{hotel.Name.Tell("Lodge")}, turn{taxi.BookTaxi.Start(1)}},
			`hotel-name="Bell" (1), taxi-BookTaxi, taxi-to="Lodge" (0.5)`,
		},
		"a question is no source": {
			script{says{hotel.Name.Confirm("Bell")}, turn{taxi.To.SameAs(hotel.Name, 1)}},
			"",
		},
	} {
		var s travel.State
		run(t, &s, c.script)
		_, got, _ := strings.Cut(s.String(), ", ")
		assert.Equal(t, c.want, got, name)
	}
}

func TestSteps(t *testing.T) {
	const confirm, call = "confirm_intent hotel-BookRoom", "call hotel-BookRoom"
	ready := turn{book, bell, friday(1)}
	search := turn{hotel.FindHotel.Start(1), hotel.Area.Inform(hotel.AreaNorth, 1)}
	for name, c := range map[string]struct {
		turns []turn
		want  []string
	}{
		"in order": {
			[]turn{
				{book, hotel.Phone.Request(), hotel.Guests.Unclear(), friday(0.3)},
				{hotel.Guests.Inform(2, 1)}, {yes}, {bell}, {yes}, {},
			},
			[]string{"answer hotel-phone", "ask_again hotel-guests", "confirm hotel-day=friday", "ask hotel-name", confirm, call},
		},
		"a change is confirmed again": {[]turn{ready, {yes, monday(1)}, {yes}}, []string{confirm, confirm, call}},
		"so is one too weak to apply": {[]turn{ready, {yes, monday(0.1)}}, []string{confirm, confirm}},
		"a repeat is no change":       {[]turn{ready, {yes, friday(1)}}, []string{confirm, call}},
		"a weak yes books nothing":    {[]turn{ready, {travel.Yes(0.3)}}, []string{confirm, confirm}},
		"nor does yes and no":         {[]turn{ready, {yes, travel.No(0.9)}}, []string{confirm, confirm}},
		"nor a denied default":        {[]turn{ready, {yes, hotel.Guests.Deny(1, 1)}}, []string{confirm, confirm}},
		"nor a reference to nothing":  {[]turn{ready, {yes, hotel.Name.SameAs(taxi.To, 1)}}, []string{confirm, "ask_again hotel-name"}},
		"no asks what to change":      {[]turn{ready, {no}, {monday(1)}}, []string{confirm, "ask_change hotel-BookRoom", confirm}},
		"and may be taken back":       {[]turn{ready, {no}, {no}, {yes}}, []string{confirm, "ask_change hotel-BookRoom", confirm, call}},
		"a search runs once a change": {
			[]turn{search, {}, search[1:], {hotel.Price.DontCare(1)}},
			[]string{"call hotel-FindHotel", "call hotel-FindHotel"},
		},
		"the latest service is first": {
			[]turn{{book}, {taxi.BookTaxi.Start(1)}, {bell}},
			[]string{"ask hotel-name", "ask taxi-from", "ask hotel-day"},
		},
		"but a booking isn't put off": {
			[]turn{ready, {yes, taxi.BookTaxi.Start(1), taxi.To.Inform("Bell", 1)}},
			[]string{confirm, call, "ask taxi-from"},
		},
		"a faint user is heard at last": {
			[]turn{{friday(1)}, {monday(0.3)}, {monday(0.3)}, {monday(0.3)}, {monday(0.3)}},
			[]string{"confirm hotel-day=friday", "confirm hotel-day=friday", "confirm hotel-day=monday"},
		},
	} {
		var s travel.State
		var got []string
		for _, hyps := range c.turns {
			got = append(got, run(t, &s, script{hyps, follow{}})...)
		}
		assert.Equal(t, c.want, got, name)
	}
}

func TestYesSetsAnAskedBool(t *testing.T) {
	parking := &runtime.Slot{Name: "parking", Type: runtime.TypeBool}
	s := runtime.NewState(runtime.MustSchema(&runtime.Service{Name: "a", Slots: []*runtime.Slot{parking}}))
	require.NoError(t, s.Say(parking.Ask()))
	require.NoError(t, s.Update(s.Schema().No(0.9)))
	assert.Equal(t, "turn 1, a-parking=false (0.9)", s.String())
}

func TestReset(t *testing.T) {
	var s travel.State
	run(t, &s, append(booked, turn{taxi.BookTaxi.Start(1), hotel.Phone.Request()}, offerBell, says{hotel.BookRoom.Offer()}))
	assert.Equal(t, hotel.Service, s.Dynamic().Focus())
	s.ResetService(hotel.Service)
	run(t, &s, script{turn{yes, thatOne, hotel.Day.SameAs(hotel.Day, 1)}})
	assert.Equal(t, `turn 3, taxi-BookTaxi, taxi-to="Bell" (0.5)`, s.String())
	s.Reset()
	assert.True(t, s == travel.State{})
}

func TestARefusedActChangesNothing(t *testing.T) {
	var s travel.State
	require.ErrorIs(t, s.Say(isFriday, hotel.Guests.Offer(99)), runtime.ErrValue)
	require.Error(t, s.Say(travel.SystemAct{}))
	require.Error(t, s.Take(runtime.Step{Kind: runtime.StepCall}))
	require.ErrorIs(t, s.Update(friday(1), travel.Yes(2)), runtime.ErrConfidence)
	assert.True(t, s == travel.State{})
}

func TestAConversationAllocatesNothing(t *testing.T) {
	if testrace.Enabled {
		t.Skip("the race detector empties pools")
	}
	calls := 0
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		var s travel.State
		at, _ := taxi.Time.InformText("7pm", normalizers.Options{}, 1)
		_ = s.Say(hotel.Name.Offer("Bell"), hotel.Phone.Tell("123"))
		for _, hyps := range [...][2]travel.Hypothesis{
			{thatOne, taxi.BookTaxi.Start(1)}, {yes, at}, {taxi.From.SameAs(hotel.Phone, 1), no}, {yes, hotel.Phone.Request()},
		} {
			_ = s.Update(hyps[:]...)
			for step := range s.Steps() {
				if step.Kind == runtime.StepCall {
					calls++
					_ = s.Say(taxi.BookTaxi.Succeeded())
				}
			}
		}
	}))
	assert.Equal(t, 21, calls)
}

func TestACallIsUnfinishedUntilItsOutcome(t *testing.T) {
	var s, restarted travel.State
	run(t, &s, script{turn{book, bell, friday(1)}, follow{}, turn{yes}, follow{}, turn{book}})
	data, err := s.MarshalBinary()
	require.NoError(t, err)
	require.NoError(t, restarted.UnmarshalBinary(data))
	assert.Equal(t, []*runtime.Intent{hotel.BookRoom.Intent()}, slices.Collect(restarted.Unfinished()))
	assert.Empty(t, run(t, &restarted, script{follow{}, says{hotel.BookRoom.Failed()}}))
	assert.Empty(t, slices.Collect(restarted.Unfinished()))
}
