package lexical

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/runtime"
)

const (
	transferReadBack = "transfer 50 dollars to savings / > / "
	bothUnderWay     = transferReadBack + "also a courier from the harbour / > / "
	courierReadBack  = "book a courier from the harbour on Friday / > / "
)

func TestACancelHitsWhatItNames(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/errands.yaml")
	const transfer, courier = "cancel bank-Transfer", "cancel courier-BookCourier"
	for script, want := range map[string]string{
		bothUnderWay + "cancel everything":                        transfer + ", " + courier,
		bothUnderWay + "forget it all":                            transfer + ", " + courier,
		bothUnderWay + "please cancel both of them":               transfer + ", " + courier,
		bothUnderWay + "call the whole thing off":                 transfer + ", " + courier,
		bothUnderWay + "cancel the transfer and the courier":      transfer + ", " + courier,
		bothUnderWay + "cancel everything but the transfer":       courier,
		bothUnderWay + "cancel everything except the courier":     transfer,
		bothUnderWay + "cancel the transfer":                      transfer,
		bothUnderWay + "cancel the transfer, not the courier":     transfer,
		bothUnderWay + "forget the transfer":                      transfer,
		bothUnderWay + "the transfer, cancel it":                  transfer,
		bothUnderWay + "never mind the bank":                      transfer,
		bothUnderWay + "cancel the courier":                       courier,
		bothUnderWay + "cancel the booking":                       courier,
		bothUnderWay + "never mind, that's all":                   courier,
		bothUnderWay + "cancel the freeze":                        "",
		transferReadBack + "what if I cancel?":                    "",
		transferReadBack + "can I cancel it later?":               "",
		transferReadBack + "don't cancel the transfer":            "",
		transferReadBack + "cancel the courier":                   "",
		transferReadBack + "cancel the 50 dollar transfer":        transfer,
		courierReadBack + "cancel the booking for Friday":         courier,
		courierReadBack + "cancel the booking for Monday":         courier,
		courierReadBack + "cancel Friday":                         courier,
		courierReadBack + "never mind, make it uptown":            "inform courier-branch=uptown, negate",
		courierReadBack + "cancel the booking and book it uptown": "inform courier-branch=uptown, negate",

		transferReadBack + "cancel it and book a courier uptown": "inform courier-branch=uptown, " +
			transfer + ", intent courier-BookCourier",
	} {
		assert.Equal(t, want, brief(play(t, schema, frontEnd, script)), script)
	}
}

func TestAnotherServiceIsNoAnswerToAReadBack(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/errands.yaml")
	for _, text := range []string{"also a courier from the harbour", "actually, I need a courier from the harbour too"} {
		state := runtime.NewState(schema)
		playOn(t, state, frontEnd, transferReadBack+text+" / > / cancel the courier")
		assert.Equal(t, runtime.StepConfirmIntent, state.Next().Kind, text)
	}
}

func TestOnlyAnOrderCompletesATransactionThatNeedsNoYes(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/errands.yaml")
	for want, texts := range map[runtime.StepKind][]string{
		runtime.StepCall: {
			"the terrace", "not the lobby, the terrace", "can you buy it for the terrace?",
			"no thanks, I want it on the terrace", "could I get it on the terrace?",
			"drop off at the terrace",
			"how about the terrace?", "I'm not in the lobby I'm on the terrace", "why don't you bring it to the terrace",
		},
		runtime.StepWait: {
			"no, cancel the terrace order", "cancel that, the terrace is shut", "never mind, I am on the terrace",
			"terrace, no, forget it", "nevermind the terrace",
		},
		runtime.StepAsk: {
			"don't send it to the terrace", "please do not bring that up to the terrace", "the terrace isn't ok",
			"I won't be on the terrace", "I no longer want it on the terrace", "no terrace",
		},
		runtime.StepAskAgain: {
			"never mind, make it the terrace", "stop, I am on the terrace", "don't buy it, I'm on the terrace",
			"I'm on the terrace but I don't want it", "hang on, the terrace", "no thanks, I'm on the terrace",
			"I changed my mind, the terrace is shut", "leave it, the terrace is locked",
			"anywhere but the terrace",
		},
		runtime.StepConfirm: {
			"can you deliver to the terrace?", "is the terrace open", "where is the terrace?",
		},
	} {
		for _, text := range texts {
			state := runtime.NewState(schema)
			playOn(t, state, frontEnd, "buy tea / > / "+text)
			assert.Equal(t, want.String(), state.Next().Kind.String(), text)
		}
	}
	for _, text := range []string{
		"cancel my tea in the lobby", "don't buy tea for the lobby", "buy tea for the lobby, no, cancel",
	} {
		state := runtime.NewState(schema)
		playOn(t, state, frontEnd, text)
		assert.NotEqual(t, runtime.StepCall, state.Next().Kind, text)
	}
}

func TestARelativeChangeIsNoValue(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/errands.yaml")
	const courier = "book a courier for 3 parcels at 5pm / "
	for script, want := range map[string]string{
		courier + "2 more parcels":                     "adjust courier-parcels by 2",
		courier + "another 2 parcels":                  "adjust courier-parcels by 2",
		courier + "2 parcels fewer please":             "adjust courier-parcels by -2",
		courier + "?courier-parcels / down 2":          "unclear courier-parcels",
		courier + "?courier-time / an hour later":      "adjust courier-time by 3600",
		courier + "?courier-day / two days earlier":    "unclear courier-day",
		courier + "?courier-day / next next Friday":    "unclear courier-day",
		"transfer 50 dollars / raise it by 10 dollars": "adjust bank-amount by 10 USD",
		"transfer 50 dollars / raise it to 60 dollars": "inform bank-amount=60 USD",
		courier + "pick up 2 parcels":                  "inform courier-parcels=2",
		courier + "?courier-day / next Friday":         "inform courier-day=2026-03-13",
		courier + "?courier-parcels / 4 and no more":   "inform courier-parcels=4",
	} {
		assert.Equal(t, want, brief(play(t, schema, frontEnd, script)), script)
	}
}
