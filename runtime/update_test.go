package runtime_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	chotel "github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type turn = []travel.Hypothesis

func play(t *testing.T, turns ...turn) *travel.State {
	t.Helper()
	s := new(travel.State)
	for _, hyps := range turns {
		require.NoError(t, s.Update(hyps...))
	}
	return s
}

func friday(confidence float32) travel.Hypothesis {
	return hotel.Day.Inform(hotel.DayFriday, confidence)
}
func monday(confidence float32) travel.Hypothesis {
	return hotel.Day.Inform(hotel.DayMonday, confidence)
}
func notFriday(confidence float32) travel.Hypothesis {
	return hotel.Day.Deny(hotel.DayFriday, confidence)
}

func TestRule(t *testing.T) {
	for name, c := range map[string]struct {
		turns      []turn
		value      string
		confidence float32
		turn       int
	}{
		"an unset slot takes any value":        {[]turn{{friday(0)}}, "friday", 0, 1},
		"the same value reinforces":            {[]turn{{friday(0.5)}, {friday(0.5)}}, "friday", 0.75, 2},
		"half as strong overwrites":            {[]turn{{friday(1)}, {monday(0.5)}}, "monday", 0.5, 2},
		"weaker is ignored":                    {[]turn{{friday(1)}, {monday(0.49)}}, "friday", 1, 1},
		"a denial subtracts":                   {[]turn{{friday(1)}, {notFriday(0.25)}}, "friday", 0.75, 1},
		"a denial to zero unsets":              {[]turn{{friday(0.5)}, {notFriday(0.5)}}, "<unset>", 0, 0},
		"denials add up":                       {[]turn{{friday(1)}, {notFriday(0.25), notFriday(0.5)}}, "friday", 0.25, 1},
		"denying another value does nothing":   {[]turn{{monday(0.5)}, {notFriday(1)}}, "monday", 0.5, 1},
		"denials come first":                   {[]turn{{friday(1)}, {monday(0.25), notFriday(1)}}, "monday", 0.25, 2},
		"the strongest value wins":             {[]turn{{friday(0.9), monday(0.5)}}, "friday", 0.9, 1},
		"the later wins a tie":                 {[]turn{{friday(0.5), monday(0.5)}}, "monday", 0.5, 1},
		"a repeat in a turn counts once":       {[]turn{{friday(0.5), friday(0.5)}}, "friday", 0.5, 1},
		"dontcare is a value like any other":   {[]turn{{hotel.Day.DontCare(1)}, {friday(0.25)}}, "<dontcare>", 1, 1},
		"unknown doesn't reinforce dontcare":   {[]turn{{hotel.Day.DontCare(0.5)}, {hotel.Day.Unknown(0.5)}}, "<unknown>", 0.5, 2},
		"a request leaves the belief as it is": {[]turn{{friday(1)}, {hotel.Day.Request()}}, "friday", 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			day := play(t, c.turns...).Hotel.Day
			assert.Equal(t, c.value, day.String())
			assert.Equal(t, c.confidence, day.Confidence())
			assert.Equal(t, c.turn, day.Turn())
		})
	}
}

func TestZeroValuesAreSet(t *testing.T) {
	s := play(t, turn{taxi.Time.Inform(normalizers.Time{}, 1), taxi.To.Inform("dontcare", 1), taxi.From.Inform("", 1)})
	assert.Equal(t, `turn 1, taxi-from="" (1), taxi-to="dontcare" (1), taxi-time=00:00 (1)`, s.String())
}

func TestReferences(t *testing.T) {
	s := play(t,
		turn{taxi.From.Inform("home", 0.75), taxi.To.Inform("work", 1)},
		turn{taxi.From.SameAs(taxi.To, 0.875), taxi.To.SameAs(taxi.From, 0.875), hotel.Name.SameAs(hotel.Phone, 1)})
	assert.Equal(t, `turn 2, taxi-from="work" (0.875), taxi-to="home" (0.75)`, s.String())

	var c cambridge.State
	require.NoError(t, c.Update(chotel.Day.Inform(chotel.DayFriday, 1), chotel.Area.DontCare(1), chotel.Stay.Inform(25, 1)))
	require.NoError(t, c.Update(restaurant.Day.SameAs(chotel.Day, 1), restaurant.Area.SameAs(chotel.Area, 1),
		restaurant.People.SameAs(chotel.Stay, 1)))
	assert.Equal(t, restaurant.DayFriday, c.Restaurant.Day.Or(0))
	assert.Equal(t, runtime.DontCare, c.Restaurant.Area.Status())
	assert.Equal(t, runtime.Unset, c.Restaurant.People.Status(), "25 is out of bounds")
}

func TestBadHypothesisRefusesTheTurn(t *testing.T) {
	for message, c := range map[string]struct {
		bad  travel.Hypothesis
		want error
	}{
		"hotel-day: invalid confidence NaN":     {friday(float32(math.NaN())), runtime.ErrConfidence},
		"invalid confidence -0.1":               {notFriday(-0.1), runtime.ErrConfidence},
		"invalid confidence 1.5":                {hotel.Day.DontCare(1.5), runtime.ErrConfidence},
		"not a value of this enum slot":         {hotel.Day.Inform(0, 1), runtime.ErrValue},
		"hotel-day: invalid value":              {hotel.Day.Deny(8, 1), runtime.ErrValue},
		`"9": the maximum is 8`:                 {hotel.Guests.Inform(9, 1), runtime.ErrValue},
		`"0": the minimum is 1`:                 {hotel.Guests.Inform(0, 1), runtime.ErrValue},
		"not a value of this date slot":         {taxi.Date.Inform(normalizers.NewDate(2027, time.February, 30), 1), runtime.ErrValue},
		"not a value of this time slot":         {taxi.Time.Inform(normalizers.NewTime(25, 0), 1), runtime.ErrValue},
		"not a value of this money slot":        {taxi.Fare.Inform(normalizers.NewMoney(1, 9, ""), 1), runtime.ErrValue},
		`"5 USD": the currency must be GBP`:     {taxi.Fare.Inform(normalizers.NewMoney(5, 0, "USD"), 1), runtime.ErrValue},
		"unknown slot: the hypothesis is empty": {travel.Hypothesis{}, runtime.ErrUnknownSlot},
	} {
		s := play(t, turn{friday(0.5), hotel.Phone.Request()})
		before := *s
		err := s.Update(monday(1), c.bad)
		require.ErrorIs(t, err, c.want)
		assert.ErrorContains(t, err, message)
		assert.Equal(t, before, *s)
	}
}

func TestRequestedIsThisTurnsSet(t *testing.T) {
	s := play(t, turn{hotel.Area.Request()}, turn{taxi.Fare.Request(), hotel.Phone.Request(), taxi.Fare.Request(), taxi.To.Request()})
	assert.Equal(t, []*runtime.Slot{hotel.Phone.Slot(), taxi.To.Slot(), taxi.Fare.Slot()}, slices.Collect(s.Requested()))
	assert.True(t, s.IsRequested(hotel.Phone))
	assert.False(t, s.IsRequested(hotel.Area))

	s.Hotel = hotel.Slots{}
	require.NoError(t, s.Update())
	assert.Equal(t, play(t, turn{travel.Courtesy(1)}, turn{travel.Courtesy(1)}, nil), s)
}

func TestSettings(t *testing.T) {
	s := play(t, turn{friday(0.6), hotel.Price.DontCare(0.59)})
	assert.Equal(t, []*runtime.Slot{hotel.Price.Slot()}, slices.Collect(s.NeedsConfirm()))

	require.Error(t, s.Configure(runtime.ConfirmThreshold(0), runtime.OverwriteRatio(2)))
	assert.Len(t, slices.Collect(s.NeedsConfirm()), 1)

	require.NoError(t, s.Configure(runtime.ConfirmThreshold(0), runtime.OverwriteRatio(0)))
	require.NoError(t, s.Update(monday(0)))
	assert.Equal(t, hotel.DayMonday, s.Hotel.Day.Or(0))
	assert.Empty(t, slices.Collect(s.NeedsConfirm()))
}

func TestOrderWithinATurnDoesNotMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		first := turn{friday(0.5 + random.Float32()/2), taxi.From.Inform("home", 1)}
		second := turn{
			notFriday(random.Float32() / 4), notFriday(random.Float32() / 4), notFriday(random.Float32() / 4),
			friday(random.Float32()), monday(random.Float32()), taxi.Fare.Request(), hotel.Phone.Request(),
			taxi.To.SameAs(taxi.From, random.Float32()), taxi.From.Inform("work", 1),
		}
		want := play(t, first, second)
		random.Shuffle(len(second), func(i, j int) { second[i], second[j] = second[j], second[i] })
		require.Equal(t, want, play(t, first, second))
	}
}

func TestCopyIsASnapshot(t *testing.T) {
	s := play(t, turn{friday(1), hotel.Phone.Request()})
	snapshot := *s
	require.NoError(t, s.Update(monday(1)))
	assert.Equal(t, "turn 1, hotel-day=friday (1), hotel-phone?", snapshot.String())
}

func TestUpdateAllocatesNothing(t *testing.T) {
	if testrace.Enabled {
		t.Skip("the race detector empties pools")
	}
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		var s travel.State
		_ = s.Update(friday(0.9), hotel.Name.Inform("The Old Bell", 1), hotel.Phone.Request())
		_ = s.Update(notFriday(0.9), monday(0.9), friday(0.1), taxi.To.SameAs(hotel.Name, 1))
		snapshot := s
		if _, ready := snapshot.Hotel.BookRoom(); !ready || snapshot.IsRequested(hotel.Phone) {
			t.Error("wrong state")
		}
		for range s.NeedsConfirm() {
			t.Error("nothing is weak")
		}
	}))
}
