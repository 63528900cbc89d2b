package runtime_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func schemaOf(slots ...*runtime.Slot) (*runtime.Schema, error) {
	return runtime.NewSchema(&runtime.Service{Name: "s", Slots: slots})
}

func TestEveryTypeKeepsItsValuesAndTheirOrder(t *testing.T) {
	for typ, ascending := range map[runtime.Type][]string{
		runtime.TypeText:     {"", " a ", "b"},
		runtime.TypeBool:     {"false", "true"},
		runtime.TypeInt:      {"-7", "0", "2147483647"},
		runtime.TypeNumber:   {"-10.5", "-0.1", "0", "0.1", "123456789101231"},
		runtime.TypeMoney:    {"-0.01", "0", "12.50 GBP", "13"},
		runtime.TypeDate:     {"0001-01-01", "2028-02-29", "9999-12-31"},
		runtime.TypeTime:     {"00:00", "19:30", "24:00"},
		runtime.TypeDuration: {"0", "5400"},
	} {
		slot := &runtime.Slot{Name: "x", Type: typ}
		schema, err := schemaOf(slot)
		require.NoError(t, err)
		s := runtime.NewState(schema)
		var values []runtime.Value
		for _, text := range ascending {
			v, err := slot.Decode(text)
			require.NoError(t, err)
			require.NoError(t, s.Update(slot.Inform(v, 1)))
			assert.Equal(t, text, s.Slot(slot).String())
			values = append(values, v)
		}
		assert.True(t, slices.IsSortedFunc(values, runtime.Value.Compare), typ)
	}
}

func TestNumberSlotRefusesNaN(t *testing.T) {
	table := runtime.NewTable[struct{}](&runtime.Service{Name: "s", Slots: []*runtime.Slot{{Name: "n", Type: runtime.TypeNumber}}})
	key, s := runtime.NewNumberKey(table, "s-n"), runtime.NewState(table.Schema())
	for _, f := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		require.ErrorIs(t, s.Update(key.Inform(f, 1).Dynamic()), runtime.ErrValue)
	}
	require.NoError(t, s.Update(key.Inform(0, 0.5).Dynamic()))
	require.NoError(t, s.Update(key.Inform(math.Copysign(0, -1), 0.5).Dynamic()))
	assert.Equal(t, "turn 2, s-n=0 (0.75)", s.String())
}

func TestNewSchemaRefuses(t *testing.T) {
	for message, slots := range map[string][]*runtime.Slot{
		"another has the key":      {{Name: "a"}, {Name: "s-a"}},
		"needs at least one value": {{Type: runtime.TypeEnum}},
		"can't have bounds":        {{Min: "a"}},
		"is above the maximum":     {{Type: runtime.TypeInt, Min: "2", Max: "1"}},
		`can't read "soon"`:        {{Type: runtime.TypeDate, Max: "soon"}},
		"unknown type":             {{Type: 99}},
		"already belongs":          {hotel.Day.Slot()},
	} {
		_, err := schemaOf(slots...)
		assert.ErrorContains(t, err, message)
	}
}

func TestDynamicStateRefusesWhatDoesNotCompile(t *testing.T) {
	foreign := &runtime.Slot{Name: "x"}
	_, err := schemaOf(foreign)
	require.NoError(t, err)
	north, err := hotel.Area.Slot().Decode("north")
	require.NoError(t, err)

	s := runtime.NewState(travel.Schema())
	require.ErrorIs(t, s.Update(foreign.Request()), runtime.ErrUnknownSlot)
	require.ErrorIs(t, s.Update(hotel.Day.Slot().Inform(north, 1)), runtime.ErrValue)
	require.ErrorIs(t, s.Update(hotel.Name.Slot().Inform(north, 1)), runtime.ErrValue)
	require.ErrorIs(t, s.Update(hotel.Name.Slot().Inform(runtime.Value{}, 1)), runtime.ErrValue)
	require.ErrorIs(t, s.Update(hotel.Name.Slot().SameAs(taxi.Date.Slot(), 1)), runtime.ErrValue)
	assert.True(t, s.Equal(runtime.NewState(travel.Schema())))
}

func TestParse(t *testing.T) {
	area, err := hotel.Area.Parse(" Down Town ", normalizers.Options{})
	require.NoError(t, err)
	assert.Equal(t, hotel.AreaCentre, area)

	for text, want := range map[string]string{"the old bell": "The Old Bell", " Somewhere Else ": "Somewhere Else"} {
		name, err := hotel.Name.Parse(text, normalizers.Options{})
		require.NoError(t, err)
		assert.Equal(t, want, name)
	}

	fare, err := taxi.Fare.Parse("12.5", normalizers.Options{})
	require.NoError(t, err)
	assert.Equal(t, normalizers.NewMoney(1250, 2, "GBP"), fare)

	_, err = hotel.Guests.Parse("9", normalizers.Options{})
	assert.ErrorContains(t, err, `hotel-guests: can't read "9": expected a whole number from 1 up to 8`)
	_, err = hotel.Area.Parse("up", normalizers.Options{})
	assert.EqualError(t, err, `hotel-area: can't read "up": expected "centre", "north" or "south"`)
}

func TestEnumsAreStoredByName(t *testing.T) {
	data, err := json.Marshal([]hotel.DayEnum{hotel.DayFriday, 0})
	require.NoError(t, err)
	assert.JSONEq(t, `["friday",""]`, string(data))
	var days []hotel.DayEnum
	require.NoError(t, json.Unmarshal(data, &days))
	assert.Equal(t, []hotel.DayEnum{hotel.DayFriday, 0}, days)

	require.Error(t, json.Unmarshal([]byte(`["someday"]`), &days))
	_, err = json.Marshal(hotel.DayEnum(99))
	require.Error(t, err)
	assert.Equal(t, []hotel.AreaEnum{hotel.AreaCentre, hotel.AreaNorth, hotel.AreaSouth}, hotel.AreaNorth.Values())
}

func TestLayoutRefusesScatteredBeliefs(t *testing.T) {
	type state struct {
		a runtime.Belief
		_ int
		b runtime.Belief

		dialogue runtime.Dialogue
		progress [1]runtime.Progress
		memory   [2]runtime.Memory
	}
	table := runtime.NewTable[struct{}](&runtime.Service{Slots: []*runtime.Slot{{Name: "a"}, {Name: "b"}}})
	var outside [2]runtime.Belief
	for _, beliefs := range []func(*state) []*runtime.Belief{
		func(s *state) []*runtime.Belief { return []*runtime.Belief{&s.a, &s.b} },
		func(s *state) []*runtime.Belief { return []*runtime.Belief{&s.b} },
		func(*state) []*runtime.Belief { return []*runtime.Belief{&outside[0], &outside[1]} },
	} {
		assert.Panics(t, func() {
			runtime.NewLayout(table, func(s *state) runtime.Parts {
				return runtime.Parts{Dialogue: &s.dialogue, Progress: s.progress[:], Memory: s.memory[:], Beliefs: beliefs(s)}
			})
		})
	}
}
