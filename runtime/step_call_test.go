package runtime_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/runtime"
)

const (
	readBackRoom = "confirm_intent hotel-BookRoom"
	callRoom     = "call hotel-BookRoom"
)

var (
	roomReadBack = script{turn{book, bell, friday(1)}, follow{}}
	roomCalled   = slices.Concat(roomReadBack, script{turn{yes}, follow{}})
	lodge        = hotel.Name.Inform("Lodge", 1)
	cancelRoom   = hotel.BookRoom.Cancel(1)
)

func roomCall(s *travel.State) runtime.Call { return s.Dynamic().Call(hotel.BookRoom.Intent()) }

func TestAConfirmedCallIsMadeAtOnceOrConfirmedAgain(t *testing.T) {
	ride := taxi.BookTaxi.Start(1)
	for name, c := range map[string]struct {
		script script
		want   []string
	}{
		"before a carried value":   {script{turn{yes, ride}, follow{}}, []string{callRoom, "confirm taxi-to=\"Bell\""}},
		"before an unclear value":  {script{turn{yes, taxi.Time.Unclear()}, follow{}}, []string{callRoom, "ask_again taxi-time"}},
		"before the bot's own ask": {script{turn{yes}, says{taxi.From.Ask()}, follow{}}, []string{callRoom}},
		"after an answer":          {script{turn{yes, hotel.Phone.Request()}, follow{}}, []string{"answer hotel-phone", callRoom}},

		"not a turn later":         {script{turn{yes}, turn{}, follow{}}, []string{readBackRoom}},
		"not on a later no":        {script{turn{yes, ride}, turn{no, taxi.BookTaxi.Cancel(1)}, follow{}}, []string{readBackRoom}},
		"not beside a weak cancel": {script{turn{yes, hotel.BookRoom.Cancel(0.1)}, follow{}}, []string{readBackRoom}},
		"not beside a weak rival":  {script{turn{yes, hotel.FindHotel.Start(0.1)}, follow{}}, []string{readBackRoom}},
	} {
		var s travel.State
		run(t, &s, roomReadBack)
		assert.Equal(t, c.want, run(t, &s, c.script), name)
	}
}

func TestACallWaitsOnlyForItsOwnArguments(t *testing.T) {
	p := player{t, runtime.NewState(schemaFrom(t, `[
		{service_name: pay, slots: [{name: sum, type: int, confirm_threshold: 0.99}],
		 intents: [{name: Send, is_transactional: true, required_slots: [sum]}]},
		{service_name: lamp, slots: [{name: room}],
		 intents: [{name: Light, is_transactional: true, confirm: false, required_slots: [room]}]}]`))}
	p.user(p.intent("lamp-Light").Start(1), p.inform("lamp-room", "hall", 1), p.inform("pay-sum", "5", 0.5))
	assert.Equal(t, []string{"call lamp-Light", "confirm pay-sum=5"}, p.follow())

	p.bot(p.intent("pay-Send").Confirm())
	p.user(p.state.Schema().Yes(0.7))
	assert.Equal(t, []string{"confirm pay-sum=5"}, p.follow(), "the sum is still weak")
	p.user(p.yes())
	assert.Equal(t, []string{"confirm_intent pay-Send"}, p.follow(), "the first yes has run out")
}

func TestACallKeepsItsKey(t *testing.T) {
	var s, reloaded travel.State
	run(t, &s, slices.Concat(roomReadBack, script{turn{yes}}))
	call := roomCall(&s)
	assert.Regexp(t, "^[0-9a-f]{32}$", call.Key("ann"))
	assert.NotEqual(t, call.Key("ann"), call.Key("bob"))

	for _, moves := range []script{
		{turn{}, follow{}, turn{yes}}, // The bot missed its turn, and the user confirmed again.
		{follow{}},
		{turn{}},
		{turn{yes, book, friday(1)}, follow{}},
		{says{hotel.BookRoom.Failed()}},
	} {
		run(t, &s, moves)
		data, err := s.MarshalBinary()
		require.NoError(t, err)
		require.NoError(t, reloaded.UnmarshalBinary(data))
		assert.Equal(t, call, roomCall(&reloaded), moves)
	}
}

func TestEachCallHasAKeyOfItsOwn(t *testing.T) {
	var s travel.State
	var calls []runtime.Call
	failed, succeeded := says{hotel.BookRoom.Failed()}, says{hotel.BookRoom.Succeeded()}
	for _, moves := range []script{
		roomReadBack,
		{failed, turn{lodge}, follow{}},
		{failed, turn{bell}, follow{}},
		{failed, turn{book}, follow{}},
		{turn{lodge}, follow{}},
		slices.Concat(script{succeeded}, roomReadBack),
	} {
		run(t, &s, moves)
		require.Equal(t, []string{callRoom}, run(t, &s, script{turn{yes}, follow{}}))
		assert.NotContains(t, calls, roomCall(&s))
		calls = append(calls, roomCall(&s))
	}
	s.ResetService(hotel.Service)
	run(t, &s, roomCalled)
	assert.NotContains(t, calls, roomCall(&s))
}

func TestRandomCallKeysDifferAfterAReset(t *testing.T) {
	var s, reloaded travel.State
	require.NoError(t, s.Configure(runtime.RandomCallKeys()))
	run(t, &s, roomCalled)
	first := roomCall(&s)

	s.Reset()
	run(t, &s, slices.Concat(roomReadBack, script{turn{yes}}))
	data, err := s.MarshalBinary()
	require.NoError(t, err)
	require.NoError(t, reloaded.UnmarshalBinary(data))
	run(t, &s, script{follow{}})
	assert.NotEqual(t, first, roomCall(&s))
	assert.Equal(t, roomCall(&s), roomCall(&reloaded))
}

// shown is all that a bot can see of a state.
func shown(s *travel.State) []any {
	return []any{s.String(), s.Next(), slices.Collect(s.Dynamic().Pending()), slices.Collect(s.Unfinished())}
}

func TestALateOrRepeatedOutcomeTouchesNothingElse(t *testing.T) {
	succeeded := says{hotel.BookRoom.Succeeded()}
	for name, moves := range map[string]script{
		"a second order is begun":     {turn{book, lodge}},
		"and read back":               {turn{book, lodge}, follow{}},
		"and declined":                {turn{book, lodge}, follow{}, turn{no}, follow{}},
		"it follows a cancel":         {turn{cancelRoom}, turn{book, lodge}, follow{}},
		"a repeat":                    {succeeded},
		"a repeat, after a new value": {succeeded, turn{lodge}},
		"a repeat, in the same order": {succeeded, turn{book, bell, friday(1)}, follow{}},
	} {
		var s travel.State
		run(t, &s, roomCalled)
		call := roomCall(&s)
		run(t, &s, moves)
		for _, outcome := range []runtime.SystemAct{call.Succeeded(), call.Failed(), call.Intent().Succeeded()} {
			late := s
			require.NoError(t, late.Dynamic().Say(outcome))
			assert.Equal(t, shown(&s), shown(&late), "%s: %s", name, outcome)
		}
	}
}

func TestAnOutcomeEndsOnlyItsOwnCall(t *testing.T) {
	var s travel.State
	run(t, &s, roomCalled)
	first := roomCall(&s)
	run(t, &s, script{turn{lodge}, follow{}, turn{yes}})
	second := roomCall(&s)
	require.NoError(t, s.Dynamic().Say(first.Succeeded()))
	assert.Equal(t, []string{callRoom}, run(t, &s, script{follow{}}))

	require.NoError(t, s.Dynamic().Say(first.Failed(), first.Succeeded()))
	assert.Len(t, slices.Collect(s.Unfinished()), 1)
	require.NoError(t, s.Dynamic().Say(second.Succeeded()))
	assert.Equal(t, "turn 4", s.String())
	assert.Error(t, s.Dynamic().Say(runtime.Call{}.Succeeded()))
}

func TestASuccessArchivesWhatWasCalled(t *testing.T) {
	north := hotel.Area.Inform(hotel.AreaNorth, 1)
	for name, c := range map[string]struct {
		script script
		want   string
	}{
		"after thanks":        {script{turn{}}, "turn 3"},
		"after a repeat":      {script{turn{book, bell}}, "turn 3"},
		"after a failure":     {script{says{hotel.BookRoom.Failed()}}, "turn 2"},
		"after a cancel":      {script{turn{cancelRoom}}, "turn 3"},
		"but not a new value": {script{turn{north}}, "turn 3, hotel-area=north (1)"},
		"nor a changed one":   {script{turn{cancelRoom, lodge}}, `turn 3, hotel-name="Lodge" (1)`},
	} {
		var s travel.State
		run(t, &s, roomCalled)
		call := roomCall(&s)
		run(t, &s, c.script)
		require.NoError(t, s.Dynamic().Say(call.Succeeded()))
		assert.Equal(t, c.want, s.String(), name)
	}
}

func TestACallNeedNotBeTakenAsAStep(t *testing.T) {
	var s travel.State
	run(t, &s, slices.Concat(roomReadBack, script{turn{yes}}))
	call := roomCall(&s)

	changed := s
	run(t, &changed, script{turn{lodge}})
	require.NoError(t, changed.Dynamic().Say(call.Succeeded()))
	assert.Equal(t, runtime.StepConfirmIntent, changed.Next().Kind)

	run(t, &s, script{turn{}, follow{}})
	require.NoError(t, s.Dynamic().Say(call.Succeeded()))
	assert.Equal(t, "turn 3", s.String())
	assert.Empty(t, run(t, &s, script{turn{yes}, follow{}}))
}
