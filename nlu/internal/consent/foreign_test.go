package consent_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

func TestAForeignYesMustBeKnownOrOneWord(t *testing.T) {
	b := newBench(t, "en")
	state := b.readBacks()["[hotel]"]
	for _, text := range []string{
		"ja", "Ja, gerne!", "ja bitte, das passt so", "ja, für 2 Personen", "ja, Linden Lodge", "sí", "si por favor", "sí, está bien",
		"vale, muchas gracias", "oui, s'il vous plaît", "sim, obrigada", "sì, va bene", "да, пожалуйста", "evet lütfen", "जी हाँ",
		"好的，谢谢", "はい、お願いします", "네, 감사합니다", "ใช่ครับ", "bai", "Jah!",
	} {
		assert.True(t, b.calls(state, b.believe(state, text)), text)
	}
	for _, text := range []string{
		"Nein danke, lieber nicht", "nein", "danke", "vielleicht", "ja, aber erst morgen", "ja, sofern glutenfrei", "ja ja", "na ja",
		"ja, Samstag", "ist das richtig", "no gracias", "sí, si hay sitio", "si esta bien, reservalo", "espera", "oui mais demain",
		"non merci", "pas d'accord", "não", "да нет", "hayır", "नहीं", "لا", "不好", "好的，但是明天", "再说", "いいえ", "結構です",
		"아니요", "ไม่ใช่", "ez, eskerrik asko",
	} {
		assert.False(t, b.calls(state, b.believe(state, text)), text)
	}
}

func TestAnUnknownWordIsNoYesToAnEnglishQuestion(t *testing.T) {
	b := newBench(t, "en")
	state := b.readBacks()["[hotel]"]
	calls := func(prompt, text string) bool {
		in := nlu.Input{Text: text, Prompt: prompt, State: state, Options: b.options}
		return b.calls(state, b.guard.Apply(in, nlu.Result{Hypotheses: []runtime.Hypothesis{b.schema.Yes(1)}}).Hypotheses)
	}
	const english = "Please check: name: Linden Lodge; day: Friday; guests: 2. Shall I book a hotel room?"
	for _, text := range []string{"cancle", "wiat", "pfft", "asdf", "preposterous", "bai"} {
		assert.False(t, calls(english, text), text)
	}
	assert.True(t, calls(english, "oui"))
	assert.True(t, calls("Linden Lodge, ostiralean, bi lagunentzat. Gela erreserbatuko dut?", "bai"))
}

func TestAForeignQuestionHidesNoRefusal(t *testing.T) {
	b := newBench(t, "en")
	state := b.readBacks()["[hotel]"]
	phone, err := b.schema.Slot("hotel-phone")
	require.NoError(t, err)
	for text, calls := range map[string]bool{
		"ja, wie lautet die Telefonnummer?":           true,
		"wie lautet die Telefonnummer?":               false,
		"ja, aber wie lautet die Telefonnummer?":      false,
		"ja, übermorgen. Wie lautet die Rufnummer?":   false,
		"no gracias, ¿cuál es el número de teléfono?": false,
	} {
		assert.Equal(t, calls, b.calls(state, b.believe(state, text, phone.Request())), text)
	}
}

// Accents are folded away, so a phrase of one language could be lost to another's.
func TestEachListedForeignPhraseHasItsEffect(t *testing.T) {
	b := newBench(t, "en")
	state := b.readBacks()["[hotel]"]
	for _, listed := range en.Language.Consent.Foreign {
		for _, text := range listed.Assent {
			text += ", bitte, gracias, grazie"
			assert.True(t, b.calls(state, b.believe(state, "ja, "+text)), text)
		}
		for _, text := range listed.Padding {
			assert.True(t, b.calls(state, b.believe(state, "jawohl, gerne, danke, "+text)), text)
		}
		for _, text := range listed.Reserves {
			assert.False(t, b.calls(state, b.believe(state, text)), text)
		}
	}
}
