package nlu_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/runtime"
)

func (b bench) table() runtime.State {
	return b.readBack("restaurant-BookTable",
		"name=The Olive Tree", "date=2026-03-06", "time=19:00", "people=4", "highchairs=2", "terrace=false")
}

// eachMessage reads a file of messages, which are parted by "|". A line in brackets names their read-back.
func (b bench) eachMessage(path string, check func(state runtime.State, text string)) {
	states := map[string]runtime.State{
		"[table]":    b.table(),
		"[transfer]": b.readBack("bank-TransferMoney", "amount=50 USD", "recipient=Nora Quill"),
		"[cancel]":   b.readBack("bank-CancelPayment", "recipient=Nora Quill"),
		"[taxi]":     b.readBack("taxi-OrderTaxi", "origin=Leeds", "destination=York"),
	}
	data, err := os.ReadFile(path)
	require.NoError(b, err)
	var state runtime.State
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		switch {
		case line == "", line[0] == '#':
		case line[0] == '[':
			state = states[line]
		default:
			for text := range strings.SplitSeq(line, " | ") {
				check(state, text)
			}
		}
	}
}

func (b bench) calls(frontEnd nlu.FrontEnd, state runtime.State, text string) bool {
	return slices.Contains(b.reply(frontEnd, state, text), runtime.StepCall)
}

func TestAPlainYesCalls(t *testing.T) {
	b := newBench(t)
	for name, frontEnd := range b.all() {
		b.eachMessage("testdata/plain.txt", func(state runtime.State, text string) {
			assert.True(t, b.calls(frontEnd, state, text), "%s: %s", name, text)
		})
	}
}

func TestAQualifiedYesNeverCalls(t *testing.T) {
	b := newBench(t)
	for name, frontEnd := range b.all() {
		certain, err := nlu.Calibrate(frontEnd, nlu.Calibration{{Confidence: 0, Accuracy: 1}})
		require.NoError(t, err)
		b.eachMessage("testdata/qualified.txt", func(state runtime.State, text string) {
			assert.False(t, b.calls(frontEnd, state, text), "%s: %s", name, text)
			trusting := state.Clone()
			require.NoError(t, trusting.Configure(runtime.ConfirmThreshold(0)))
			assert.False(t, b.calls(certain, trusting, text), "%s, at any threshold: %s", name, text)
		})
	}
}

func TestAQualifiedYesIsAskedAgainAndTheRestApplies(t *testing.T) {
	b := newBench(t)
	for name, frontEnd := range map[string]nlu.FrontEnd{
		"lexical": b.lexical(),
		"llm":     model(changes("affirm", "inform restaurant-people 5")),
		"rasa":    b.rasa("affirm", `{"entity": "people", "value": 5}`),
	} {
		in := nlu.Input{Text: "yes, for 5 people if it's dry", State: b.table(), Options: wednesday}
		result, err := nlu.Update(t.Context(), frontEnd, in)
		require.NoError(t, err)
		require.Len(t, result.Rejected, 1, name)
		require.ErrorIs(t, result.Rejected[0].Err, nlu.ErrQualifiedYes)
		assert.Equal(t, "5", in.State.Slot(b.slot("restaurant-people")).Text(), name)
		assert.Equal(t, []runtime.StepKind{runtime.StepConfirmIntent}, steps(in.State), name)
		assert.True(t, b.calls(b.lexical(), in.State, "yes"), name)
	}
}

func TestASeparateRequestMustBeUnderstood(t *testing.T) {
	b := newBench(t)
	asks := []nlu.FrontEnd{
		b.lexical(), model(changes("affirm", "request restaurant-address")), b.rasa("affirm+request_address"),
	}
	orders := []nlu.FrontEnd{
		b.lexical(),
		model(changes("affirm", "intent taxi-OrderTaxi", "inform taxi-origin the station")),
		b.rasa("affirm+order_taxi", `{"entity": "origin", "value": "station"}`),
	}
	for _, c := range []struct {
		frontEnds []nlu.FrontEnd
		text      string
		calls     bool
	}{
		{asks, "yes. what's their address?", true},
		{asks, "Sounds good, can you tell me the address and phone number please", true},
		{asks, "yes, Friday at 7 is right. What is the address?", true},
		{asks, "yes, but first, what's the address?", false},
		{asks, "sure? what's the address?", false},
		{asks, "yes, what's the address of the Hilton?", false},
		{asks, "yes. what's the address? I must ask my wife", false},
		{asks, "yes what's the address unless it rains", false},
		{asks, "ok, what's the address, and is it Saturday?", false},
		{asks, "yes, and what's their address?", true},
		{asks, "ok, book it. What's the address?", true},
		{asks, "ok, what's the address?", false},
		{asks, "ok so what is the address", false},
		{asks, "right, which address?", false},
		{asks, "Fine. Thanks. Can you tell me the address?", false},
		{asks, "what's the address? alright", false},
		{orders, "yes, and a taxi from the station", true},
		{orders, "Yes please. I also need a cab from the station.", true},
		{orders, "yes if you get me a taxi from the station", false},
		{orders, "yes, after the taxi from the station", false},
		{orders, "ok, a taxi from the station instead", false},
		{orders, "yes, and a taxi from the station, and one more chair", false},
	} {
		for i, frontEnd := range c.frontEnds {
			assert.Equal(t, c.calls, b.calls(frontEnd, b.table(), c.text), "front end %d: %s", i, c.text)
		}
		assert.False(t, b.calls(model(changes("affirm")), b.table(), c.text), "not understood: %s", c.text)
	}
}

func TestARepeatIsNotAmbiguous(t *testing.T) {
	b := newBench(t)
	frontEnd := model(changes("affirm", "inform restaurant-time at 7"))
	assert.True(t, b.calls(frontEnd, b.table(), "yes, at 7"))
	assert.False(t, b.calls(frontEnd, b.table(), "yes, at 8"))
}

func TestAYesToATransactionThatIsNotReadBack(t *testing.T) {
	b := newBench(t)
	switchOn := b.intent("lights-SwitchOn")
	hall, dimmed := b.inform("lights-room", "hall", 1), b.inform("lights-dimmed", "true", 1)
	offered := b.after(hall, dimmed)
	require.NoError(t, offered.Say(switchOn.Offer()))
	for question, c := range map[string]struct {
		state    runtime.State
		implicit nlu.FrontEnd // It reports what the yes stands for.
	}{
		"an offer": {offered, b.tool(llm.NewTools(b.schema).For(switchOn).Name, "{}")},
		"a weak value": {
			b.after(switchOn.Start(1), hall.WithConfidence(0.55), dimmed),
			model(changes("affirm", "inform lights-room hall")),
		},
		"a bool": {b.after(switchOn.Start(1), hall), model(changes("inform lights-dimmed yes"))},
	} {
		frontEnds := b.all()
		frontEnds["implicit"] = c.implicit
		for name, frontEnd := range frontEnds {
			for _, text := range []string{"yes please", "yess", "👍", "mhm yes"} {
				if name != "implicit" || text == "yes please" {
					assert.True(t, b.calls(frontEnd, c.state, text), "%s, %s: %s", question, name, text)
				}
			}
			for _, text := range []string{"yes, when I get home", "yes, the hall, if it gets dark", "sure?", "ok ❌"} {
				assert.False(t, b.calls(frontEnd, c.state, text), "%s, %s: %s", question, name, text)
			}
		}
	}
	order := model(changes("intent lights-SwitchOn"))
	assert.True(t, b.calls(order, b.after(hall, dimmed), "ok, I can't see a thing in here"), "a wish is no yes")

	incomplete := b.after(dimmed)
	require.NoError(t, incomplete.Say(switchOn.Offer()))
	assert.True(t, b.calls(b.lexical(), incomplete, "yes, the hall, it's gloomy"), "the missing value makes it an order")
}

func TestOtherLanguages(t *testing.T) {
	b := newBench(t)
	for text, calls := range map[string]bool{
		"sí": true, "Sí, por favor.": true, "¡Perfecto, gracias!": true, "ja, das passt so": true, "Ja bitte 👍": true,
		"oui, c'est correct": true, "d'accord, merci": true, "sim, está ótimo": true, "va bene, ok": true, "да": true,
		"はい、お願いします。": true, "好的！": true,
		"نعم": true, "हाँ": true, "ja, für 4": true, "ja, super": true,
		"¿sí?": false, "ja ❌": false, "~~oui~~": false, "«sí»": false,
		"ja, für 5": false, "sí...": false, "はい？": false,
		"ok, danke": false,
	} {
		for name, frontEnd := range b.credulous() {
			assert.Equal(t, calls, b.calls(frontEnd, b.table(), text), "%s: %s", name, text)
		}
		assert.False(t, b.calls(b.lexical(), b.table(), text), text)
	}

	in := nlu.Input{Text: "ok, danke", State: b.table(), Prompt: "Soll ich den Tisch für Freitag buchen?"}
	_, err := nlu.Update(t.Context(), model(changes("affirm")), in)
	require.NoError(t, err)
	assert.Contains(t, steps(in.State), runtime.StepCall)

	assert.True(t, b.calls(b.rasa("affirm"), b.table(), "/affirm"), "a button")
	assert.True(t, b.calls(b.rasa("affirm+request_address"), b.table(), "sí, ¿cuál es la dirección?"))
	assert.False(t, b.calls(b.rasa("affirm", `{"entity": "mesa", "value": "fuera"}`), b.table(), "sí, fuera"))
}
