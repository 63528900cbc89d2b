package learn

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/schema/load"
	_ "github.com/dstgen/dstgen/languages/de"
	"github.com/dstgen/dstgen/runtime"
)

// learnFrom learns from one dialogue, and checks that the overlay loads.
func learnFrom(t *testing.T, schema string, turns ...string) *Overlay {
	dir := t.TempDir()
	write := func(name, text string) []string {
		path := filepath.Join(dir, name)
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
		return []string{path}
	}
	files := write("schema.yaml", schema)
	source, err := load.Files(files, nil)
	require.NoError(t, err)
	dialogues := write("d.json", `[{"turns": [`+strings.Join(turns, ",")+`]}]`)
	overlay, err := Learn(t.Context(), source, dialogues, func(int, int) {})
	require.NoError(t, err)
	for _, name := range []string{"overlay.yaml", "overlay.json"} {
		var text strings.Builder
		require.NoError(t, overlay.Write(&text, name == "overlay.yaml"))
		_, err = load.Files(files, write(name, text.String()))
		require.NoError(t, err)
	}
	return overlay
}

func user(service, labels string, actions ...string) string {
	return fmt.Sprintf(`{"speaker": "USER", "frames": [{"service": %q, "actions": [%s], "state": {"slot_values": {%s}}}]}`,
		service, strings.Join(actions, ","), labels)
}

func act(name, slot, value string) string {
	return fmt.Sprintf(`{"act": %q, "slot": %q, "values": [%q]}`, name, slot, value)
}

func TestOnSuccessIsReadWhenTheNextIntentStarts(t *testing.T) {
	const (
		schema = `{service_name: pay, slots: [{name: payee}, {name: note}], intents: [
			{name: Send, is_transactional: true, required_slots: [payee, note]},
			{name: Ask, is_transactional: true, required_slots: [payee, note]}]}`
		success = `{"speaker": "SYSTEM", "frames": [{"service": "pay", "actions": [{"act": "NOTIFY_SUCCESS"}]}]}`
		both    = `"payee": ["Ann"], "note": ["rent"]`
	)
	send, ann := act("INFORM_INTENT", "", "Send"), act("INFORM", "payee", "Ann")
	for _, c := range []struct{ last, want string }{
		{user("pay", both), "keep"},
		{user("pay", both, send), "keep"},
		{user("pay", "", send), "archive"},
		{user("pay", `"payee": ["Ann"]`, send, ann), "archive"},
	} {
		first := user("pay", both, send, ann, act("INFORM", "note", "rent"))
		overlay := learnFrom(t, schema, first, success, user("pay", both), c.last)
		want := map[string]*intentOverlay{"Send": {OnSuccess: c.want}, "Ask": {OnSuccess: c.want}}
		assert.Equal(t, want, overlay.Services["pay"].Intents, c.last)
	}
}

func TestASlotThatAnotherServiceLinksToKeepsItsType(t *testing.T) {
	const schema = `[{service_name: a, slots: [{name: x}]},
		{service_name: b, slots: [{name: y, carry_from: [a-x]}], intents: [{name: Do, required_slots: [y]}]}]`
	var turns []string
	for _, value := range []string{"1", "2", "3", "4", "5"} {
		turns = append(turns, user("a", "", act("INFORM", "x", value)))
	}
	assert.Empty(t, learnFrom(t, schema, turns...).Services["a"].Slots["x"].Type)
}

func TestAnyValueSurvivesTheOverlay(t *testing.T) {
	var turns []string
	for _, value := range []string{
		"null", "~", "<<", "1e3", "true", "$schema", " a ", "a: b", "#", "-", "?", "x\ny", "'", "é", "E",
		strings.Repeat("long ", 400),
	} {
		const inform = `{"act": "INFORM", "slot": "x", "canonical_values": [%q], "values": [%q]}`
		turns = append(turns, user("a", "", fmt.Sprintf(inform, value, value+" too")))
	}
	assert.NotEmpty(t, learnFrom(t, `{service_name: a, slots: [{name: x}]}`, turns...).Services["a"].Slots["x"].Synonyms)
}

func TestLikeStartsAreCountedTogether(t *testing.T) {
	to, from := &runtime.Slot{Name: "to"}, &runtime.Slot{Name: "from"}
	runtime.MustSchema(&runtime.Service{Name: "a", Slots: []*runtime.Slot{to, from}})
	e := newEvidence()
	for turn := range 100 {
		right := turn < 70
		s := start{right, map[*runtime.Slot]source{from: {turn, right}}, 1}
		e.addStart(to, s.key(), s)
	}
	assert.Len(t, e.starts[to], 2)
	assert.Equal(t, 70-30, gain(e.starts[to], []*runtime.Slot{from}))
}

func TestCues(t *testing.T) {
	const schema = `{service_name: a, slots: [{name: x, type: int}, {name: quiet, type: bool},
		{name: size, possible_values: [large]}, {name: pin, type: int, sensitive: true}]}`
	var turns []string
	for text, a := range map[string]string{
		"4 crates": act("INFORM", "x", "4"), "a noisy one": act("INFORM", "quiet", "False"),
		"jumbo": act("INFORM", "size", "large"), "the code is 77": act("INFORM", "pin", "77"),
	} {
		turn := strings.Replace(user("a", "", a), "{", `{"utterance": "`+text+`", `, 1)
		turns = append(turns, turn, turn)
	}
	slots := learnFrom(t, schema, turns...).Services["a"].Slots
	assert.Equal(t, []string{"_ crates"}, slots["x"].Cues)
	assert.Equal(t, []string{"not noisy"}, slots["quiet"].Cues)
	assert.Equal(t, map[string][]string{"large": {"jumbo"}}, slots["size"].Synonyms)
	assert.Nil(t, slots["pin"])
}

func TestATranslatedServiceLearnsUnderItsLanguage(t *testing.T) {
	var turns []string
	for range leastTurnsToAdapt {
		for _, text := range []string{"ein wuchtiges", "die wuchtige", "eine große"} {
			turns = append(turns, strings.Replace(user("a", "", act("INFORM", "size", "large")), "{", `{"utterance": "`+text+`", `, 1))
		}
	}
	dialogues := filepath.Join(t.TempDir(), "dialogues.json")
	text := `[{"dialogue_id": "1", "services": ["a"], "turns": [` + strings.Join(turns, `, {"speaker": "SYSTEM", "frames": []}, `) + `]}]`
	require.NoError(t, os.WriteFile(dialogues, []byte(text), 0o600))
	learnWith := func(keys string) *serviceOverlay {
		schema := filepath.Join(t.TempDir(), "schema.yaml")
		text := `{service_name: a, slots: [{name: size, possible_values: [large], ` + keys + `}]}`
		require.NoError(t, os.WriteFile(schema, []byte(text), 0o600))
		source, err := load.Files([]string{schema}, nil)
		require.NoError(t, err)
		overlay, err := In(t.Context(), language.German, source, []string{dialogues}, func(int, int) {})
		require.NoError(t, err)
		require.NoError(t, overlay.Adapt(t.Context(), []string{schema}, nil, []string{dialogues}))
		_, err = overlay.loadOver([]string{schema}, nil)
		require.NoError(t, err)
		return overlay.Services["a"]
	}
	want := map[string][]string{"large": {"wuchtige"}} // It stands for its other forms.

	translated := learnWith(`languages: {de: {synonyms: {large: [groß]}}}`)
	assert.Equal(t, want, translated.Slots["size"].Languages["de"].Synonyms)
	assert.Empty(t, translated.Slots["size"].Synonyms)
	assert.Contains(t, translated.Languages, "de")
	assert.Empty(t, translated.Weights)

	untranslated := learnWith(`synonyms: {large: [groß]}`)
	assert.Equal(t, want, untranslated.Slots["size"].Synonyms)
	assert.Empty(t, untranslated.Languages)
}
