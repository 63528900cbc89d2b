package llm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

func TestABoolIsTrustedOnlyAsItIsWished(t *testing.T) {
	schema := runtime.MustSchema(&runtime.Service{Name: "s", Slots: []*runtime.Slot{{Name: "parking", Type: runtime.TypeBool}}})
	for text, trusted := range map[string]string{
		"with parking":                      "true",
		"Can you find one with parking?":    "true",
		"Could I have parking?":             "true",
		"without parking":                   "false",
		"I don't need parking":              "false",
		"Parking isn't needed":              "false",
		"Do they have parking?":             "",
		"Good. Is parking free?":            "",
		"Please check if there is parking.": "",
	} {
		for _, value := range []string{"true", "false"} {
			in := nlu.Input{Text: text, State: runtime.NewState(schema), Services: schema.Services()}
			result, _ := understand(t, in, changes("inform s-parking "+value))
			assert.Equal(t, value == trusted, result.Hypotheses[0].Confidence() > 0.5, "%s: %s", text, value)
		}
	}
}

func TestAModelsYesToANoConfirmsNothing(t *testing.T) {
	state := travelling(t, hotel.Area.Confirm(hotel.AreaNorth), hotel.Area.Inform(hotel.AreaNorth, 0.5))
	for text, want := range map[string]string{
		"no": "", "No thanks, I'll think about it": "", "No, that's fine": "affirm (0.9)", "smashing": "affirm (0.9)",
	} {
		result, _ := understand(t, nlu.Input{Text: text, State: state}, changes("affirm"))
		assert.Equal(t, want, show(result), text)
	}
}

func TestAValueThatTheNextWordsChangeIsConfirmed(t *testing.T) {
	state := travelling(t, hotel.Day.Ask(), hotel.BookRoom.Start(1), hotel.Guests.Inform(4, 0.9))
	for _, c := range []struct{ text, change, want string }{
		{"three no five guests", "inform hotel-guests three", "inform hotel-guests=3 (0.5)"},
		{"Friday, erm, actually Saturday", "inform hotel-day friday", "inform hotel-day=friday (0.5)"},
		{"Friday, erm, actually Saturday", "inform hotel-day saturday", "inform hotel-day=saturday (0.9)"},
		{"Friday, not Saturday", "inform hotel-day friday", "inform hotel-day=friday (0.9)"},
		{"3 guests, no more than 2 dogs", "inform hotel-guests 3", "inform hotel-guests=3 (0.9)"},
		{"that one sounds good", "inform hotel-guests 1", "inform hotel-guests=1 (0.5)"},
		{"add 2 more guests", "inform hotel-guests 2", "inform hotel-guests=2 (0.5)"},
		{"from 10 to 14 April", "inform taxi-date 10", "inform taxi-date=2027-03-10 (0.9) as a guess"},
		{"next next Friday", "inform taxi-date next Friday", "inform taxi-date=2027-03-12 (0.5)"},
	} {
		result, _ := understand(t, nlu.Input{Text: c.text, State: state, Services: travel.Schema().Services()}, changes(c.change))
		assert.Equal(t, c.want, show(result), c.text)
	}
}

func TestTwoValuesForOneSlotAreConfirmed(t *testing.T) {
	in := nlu.Input{Text: "to London, England", State: runtime.NewState(travel.Schema()), Services: travel.Schema().Services()}
	result, _ := understand(t, in, changes("inform taxi-to London", "inform taxi-to England"))
	assert.Equal(t, "inform taxi-to=London (0.5) inform taxi-to=England (0.5)", show(result))
}
