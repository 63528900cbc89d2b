package repair_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/repair"
	"github.com/dstgen/dstgen/internal/text/spelling"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

var wednesday = time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)

// A scene is a point in a conversation, and the slot that the next message is likely to be about.
type scene struct {
	state runtime.State
	slot  *runtime.Slot
}

func load(tb testing.TB) *runtime.Schema {
	files := []string{"../../schemas/travel/travel.yaml", "../../schemas/takeaway/takeaway.yaml", "testdata/bank.yaml"}
	schema, err := schemas.Load(files, nil)
	require.NoError(tb, err)
	return schema
}

// newScene starts an intent. Then "slot=a" gives a value, "slot~a" gives ambiguous English words,
// "slot!a&b" offers values, and "slot?" asks for one. The last of those names the scene's slot.
func newScene(tb testing.TB, schema *runtime.Schema, key string, steps ...string) scene {
	intent, err := schema.Intent(key)
	require.NoError(tb, err)
	s := scene{state: runtime.NewState(schema)}
	require.NoError(tb, s.state.Update(intent.Start(1)))
	for _, step := range steps {
		at := strings.IndexAny(step, "=~!?")
		s.slot, err = schema.Slot(intent.Service().Name + "-" + step[:at])
		require.NoError(tb, err)
		decode := func(text string) runtime.Value {
			v, err := s.slot.Decode(text)
			require.NoError(tb, err)
			return v
		}
		switch text := step[at+1:]; step[at] {
		case '=':
			require.NoError(tb, s.state.Update(s.slot.Inform(decode(text), 1)))
		case '~':
			_, err := s.slot.Parse(text, normalizers.Options{Now: wednesday})
			require.NoError(tb, s.state.Update(s.slot.Ambiguous(err, 1)))
			require.NoError(tb, s.state.Take(s.state.Next()))
		case '!':
			var offers []runtime.SystemAct
			for text := range strings.SplitSeq(text, "&") {
				offers = append(offers, s.slot.Offer(decode(text)))
			}
			require.NoError(tb, s.state.Say(offers...))
		default:
			require.NoError(tb, s.state.Say(s.slot.Ask()))
		}
	}
	return s
}

func newScenes(tb testing.TB, schema *runtime.Schema) map[string]scene {
	return map[string]scene{
		"[three hotels]":  newScene(tb, schema, "hotel-BookRoom", "name!Harbour View&The Old Bell&Linden Lodge"),
		"[two areas]":     newScene(tb, schema, "hotel-FindHotel", "area!north&south"),
		"[three times]":   newScene(tb, schema, "taxi-BookTaxi", "time!09:00&08:00&20:30"),
		"[two dates]":     newScene(tb, schema, "taxi-BookTaxi", "date!2026-03-31&2026-04-01"),
		"[around six]":    newScene(tb, schema, "taxi-BookTaxi", "time~at 6"),
		"[which hotel]":   newScene(tb, schema, "hotel-BookRoom", "name?"),
		"[four guests]":   newScene(tb, schema, "hotel-BookRoom", "guests=4"),
		"[at seven]":      newScene(tb, schema, "taxi-BookTaxi", "date=2026-03-10", "time=19:00"),
		"[on the tenth]":  newScene(tb, schema, "taxi-BookTaxi", "time=19:00", "date=2026-03-10"),
		"[fifty pounds]":  newScene(tb, schema, "bank-Transfer", "amount=50 GBP"),
		"[how to get it]": newScene(tb, schema, "shop-Order", "method?"),
	}
}

var acts = map[runtime.UserKind]string{
	runtime.UserRepeat: "repeat", runtime.UserHelp: "help", runtime.UserSkip: "skip", runtime.UserRestart: "restart",
	runtime.UserBack: "back", runtime.UserHandover: "handover", runtime.UserCourtesy: "courtesy", runtime.UserCancel: "cancel",
}

// outcome returns the talk of a message, or else the new value of the scene's slot, or else "nothing".
func (s scene) outcome(t *testing.T, frontEnd nlu.FrontEnd, text string, tag language.Tag) string {
	in := nlu.Input{Text: text, State: s.state.Clone(), Options: normalizers.Options{Now: wednesday, Language: tag}}
	result, err := nlu.Update(t.Context(), frontEnd, in)
	require.NoError(t, err)
	for _, h := range result.Hypotheses {
		if act, ok := acts[h.Kind()]; ok {
			return act
		}
	}
	if v, ok := in.State.Slot(s.slot).Get(); ok && v.Text() != s.state.Slot(s.slot).Text() {
		return v.Text()
	}
	return "nothing"
}

var umlautsAsE = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")

// A file has scenes in brackets, and lines of an outcome and its messages. "not x" stands for any outcome but x.
func TestOutcomes(t *testing.T) {
	schema := load(t)
	frontEnd, err := lexical.New(schema, lexical.Options{Talk: true})
	require.NoError(t, err)
	scenes := newScenes(t, schema)
	for _, code := range []string{"de", "es"} {
		data, err := os.ReadFile(filepath.Join("testdata", code+".txt"))
		require.NoError(t, err)
		var name string
		for line := range strings.Lines(string(data)) {
			want, texts, isCase := strings.Cut(strings.TrimSpace(line), ": ")
			if !isCase {
				name = want
				continue
			}
			for text := range strings.SplitSeq(texts, " | ") {
				for _, text := range slices.Compact([]string{spelling.Unaccent(text), text, umlautsAsE.Replace(text)}) {
					got := scenes[name].outcome(t, frontEnd, text, language.MustParse(code))
					unwanted, isNegative := strings.CutPrefix(want, "not ")
					assert.True(t, got == want || isNegative && got != unwanted, "%s %q gave %s, want %s", name, text, got, want)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	schema := load(f)
	scenes := newScenes(f, schema)
	for _, seed := range []string{
		"not the first, the second", "das erste nicht, das 2.", "la", "el primero, ¿no?", "5 € mehr", "dos más y un día antes", "\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, spoken := range registry.All() {
			options := normalizers.Options{Now: wednesday, Language: spoken.Tag()}
			for _, s := range scenes {
				turn := repair.Turn{State: s.state, Options: options, Confidence: 1}
				reading, found := repair.For(spoken).Read(turn, text)
				assert.Equal(t, found, len(reading.Hypotheses) > 0)
				assert.Contains(t, []int{0, len(text)}, len(reading.Rest), "the rest keeps the places of its words")
				require.NoError(t, s.state.Clone().Update(reading.Hypotheses...))
				repair.For(spoken).Answer(turn, s.slot, text)
				repair.For(spoken).NeedsState(s.slot, text, options)
			}
		}
	})
}
