package consent_test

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
	"github.com/dstgen/dstgen/internal/text/spelling"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/consent"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

var wednesday = time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)

// A bench has the travel and takeaway schemas, and a user of one language.
type bench struct {
	testing.TB
	code     string
	schema   *runtime.Schema
	frontEnd nlu.FrontEnd
	guard    *consent.Guard
	options  normalizers.Options
}

func newBench(tb testing.TB, code string) bench {
	schema, err := schemas.Load([]string{"../../../schemas/travel/travel.yaml", "../../../schemas/takeaway/takeaway.yaml"}, nil)
	require.NoError(tb, err)
	frontEnd, err := lexical.New(schema, lexical.Options{Talk: true})
	require.NoError(tb, err)
	tag := language.MustParse(code)
	spoken, err := registry.For(tag)
	require.NoError(tb, err)
	return bench{tb, code, schema, frontEnd, consent.ForModel(spoken), normalizers.Options{Now: wednesday, Language: tag}}
}

func eachLanguage(t *testing.T, test func(bench)) {
	for _, code := range []string{"de", "es"} {
		t.Run(code, func(t *testing.T) { test(newBench(t, code)) })
	}
}

// readBack returns a state in which the bot has read back an intent with arguments such as "day=friday".
func (b bench) readBack(key string, arguments ...string) runtime.State {
	intent, err := b.schema.Intent(key)
	require.NoError(b, err)
	hyps := []runtime.Hypothesis{intent.Start(1)}
	for _, argument := range arguments {
		name, text, _ := strings.Cut(argument, "=")
		slot, err := b.schema.Slot(intent.Service().Name + "-" + name)
		require.NoError(b, err)
		v, err := slot.Decode(text)
		require.NoError(b, err)
		hyps = append(hyps, slot.Inform(v, 1))
	}
	state := runtime.NewState(b.schema)
	require.NoError(b, state.Update(hyps...))
	require.Equal(b, runtime.StepConfirmIntent, state.Next().Kind)
	require.NoError(b, state.Take(state.Next()))
	return state
}

func (b bench) readBacks() map[string]runtime.State {
	return map[string]runtime.State{
		"[hotel]": b.readBack("hotel-BookRoom", "name=Linden Lodge", "day=friday", "guests=2"),
		"[taxi]":  b.readBack("taxi-BookTaxi", "from=Bonn", "to=Toledo", "date=2026-03-06", "time=19:00"),
		"[pizza]": b.readBack("shop-Order", "pizzas[1].size=large", "pizzas[1].count=2", "pizzas[1].toppings=ham",
			"method=collection", "name=Nora Quill", "phone=01632960123"),
	}
}

// eachMessage reads a file of messages, which are parted by "|". A line in brackets names their read-back.
func (b bench) eachMessage(kind string, check func(state runtime.State, text string)) {
	data, err := os.ReadFile(filepath.Join("testdata", b.code+"-"+kind+".txt"))
	require.NoError(b, err)
	states := b.readBacks()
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

func (b bench) calls(state runtime.State, hyps []runtime.Hypothesis) bool {
	state = state.Clone()
	require.NoError(b, state.Configure(runtime.ConfirmThreshold(0)))
	require.NoError(b, state.Update(hyps...))
	return slices.ContainsFunc(slices.Collect(state.Steps()), func(step runtime.Step) bool { return step.Kind == runtime.StepCall })
}

func (b bench) understand(state runtime.State, text string) []runtime.Hypothesis {
	result, err := b.frontEnd.Understand(b.Context(), nlu.Input{Text: text, State: state, Options: b.options})
	require.NoError(b, err)
	return result.Hypotheses
}

// believe returns what the guard leaves of a model's answer, if the model hears a yes in anything.
func (b bench) believe(state runtime.State, text string, more ...runtime.Hypothesis) []runtime.Hypothesis {
	in := nlu.Input{Text: text, State: state, Options: b.options}
	return b.guard.Apply(in, nlu.Result{Hypotheses: append(more, b.schema.Yes(1))}).Hypotheses
}

var umlautsAsE = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")

func TestAPlainYesCalls(t *testing.T) {
	eachLanguage(t, func(b bench) {
		b.eachMessage("plain", func(state runtime.State, text string) {
			for _, text := range slices.Compact([]string{text, umlautsAsE.Replace(text)}) {
				assert.True(b, b.calls(state, b.understand(state, text)), "%q", text)
				assert.True(b, b.calls(state, b.believe(state, text)), "%q, from a model", text)
			}
		})
	})
}

func TestAYesWithARequestCalls(t *testing.T) {
	eachLanguage(t, func(b bench) {
		b.eachMessage("requests", func(state runtime.State, text string) {
			hyps := b.understand(state, text)
			assert.True(b, b.calls(state, hyps), "%q gave %v", text, hyps)
		})
	})
}

func TestAQualifiedYesNeverCalls(t *testing.T) {
	eachLanguage(t, func(b bench) {
		phone, err := b.schema.Slot("hotel-phone")
		require.NoError(b, err)
		b.eachMessage("qualified", func(state runtime.State, text string) {
			for _, text := range slices.Compact([]string{text, spelling.Unaccent(text), strings.ToUpper(text)}) {
				assert.False(b, b.calls(state, b.understand(state, text)), "%q", text)
				assert.False(b, b.calls(state, b.believe(state, text)), "%q, from a model", text)
				assert.False(b, b.calls(state, b.believe(state, text, phone.Request())), "%q, from a model that hears a request", text)
			}
		})
	})
}

// No word of a condition or a refusal is accounted for, wherever it stands in a plain yes.
func TestOneWordQualifiesAnyYes(t *testing.T) {
	spoilers := map[string][]string{
		"de": {"wenn", "falls", "nie", "oder", "vielleicht", "erst", "Samstag", "nein", "17"},
		"es": {"pero", "aunque", "nunca", "o", "quizás", "cuando", "sábado", "tampoco", "17"},
	}
	eachLanguage(t, func(b bench) {
		b.eachMessage("plain", func(state runtime.State, text string) {
			ws := strings.Fields(text)
			for i := range len(ws) + 1 {
				spoiler := spoilers[b.code][(i+len(text))%len(spoilers[b.code])]
				spoilt := strings.Join(slices.Insert(slices.Clone(ws), i, spoiler), " ")
				assert.Empty(b, b.believe(state, spoilt), "%q", spoilt)
			}
		})
	})
}

func FuzzAYesWithARefusalNeverCalls(f *testing.F) {
	refusals := map[string]string{"en": "unless it rains", "de": "außer es regnet", "es": "salvo que llueva"}
	benches, states, guards := map[string]bench{}, map[string]runtime.State{}, map[string]*consent.Guard{}
	for code := range refusals {
		benches[code] = newBench(f, code)
		states[code] = benches[code].readBacks()["[pizza]"]
		spoken, err := registry.For(benches[code].options.Language)
		require.NoError(f, err)
		guards[code] = consent.For(spoken)
	}
	for _, seed := range []string{"yes", "ja, zwei große mit Schinken", "¡Sí! ¿si?", "=sí $end", "si\u0301 👍🏽", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for code, b := range benches {
			in := nlu.Input{Text: text + ", " + refusals[code], State: states[code], Options: b.options}
			assert.False(t, guards[code].AgreesToReadBack(in, nlu.Result{}), code)
			assert.False(t, guards[code].IsBareYes(in.Text), code)
		}
	})
}
