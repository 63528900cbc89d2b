package endtoend

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/format"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/testmodule"
)

var randomSchemas = flag.Int("schemas", 60, "how many random schemas to try")

// compiledByDefault is how many of the accepted schemas are compiled when the long tests are off.
const compiledByDefault = 4

// fragments are what has broken other generators.
var fragments = append(
	strings.Fields(`a A b type func select main init string error nil true iota _ - + . / ../ 1 07 1.5
		é É ß ǅ İ 名 कि 👍 */ /* //go:build go:generate +build Deprecated: slots Slots enum Enum args Args value Values
		update String Table schema runtime layout s v iter time internal vendor con test linux "  ' %s {{ [x] #
		record fields keys Record held prefix [1]. interrupted Choose help Skip back #room1`),
	"`", "``", " ", "\n", "\t", "\r", "\x00", "\ufeff", "\u202e", "\u0301", "")

// typedDefaults pairs each type of slot with a default value at the edge of what it takes.
var typedDefaults = []struct{ slotType, value string }{
	{"bool", "true"},
	{"int", "-3"},
	{"number", "1.50"},
	{"money", "0.125"},
	{"date", "0001-01-01"},
	{"time", "24:00"},
	{"duration", "0"},
}

// These limit the size of a random schema. The lengths count fragments.
const (
	longestName        = 2
	longestText        = 3
	longestDescription = 40
	mostSlots          = 4
	mostIntents        = 3
)

type object = map[string]any

// An inventor makes up the parts of a schema.
type inventor struct{ *rand.Rand }

func (r inventor) oneTimeIn(n int) bool { return r.IntN(n) == 0 }

func (r inventor) oneOf(texts ...string) string { return texts[r.IntN(len(texts))] }

func (r inventor) text(mostFragments int) string {
	var text strings.Builder
	for range 1 + r.IntN(mostFragments) {
		text.WriteString(r.oneOf(fragments...) + r.oneOf("", "_", " "))
	}
	return text.String()
}

// name seldom returns control characters, since a schema with one in a name is refused at once.
func (r inventor) name() string {
	for {
		name := r.text(longestName)
		if r.oneTimeIn(20) || !strings.ContainsAny(name, "\n\t\r\x00") {
			return name
		}
	}
}

// slot returns a slot of free text, one of another type or, as often as both together, an enum.
func (r inventor) slot() (slot object, defaultValue string) {
	slot = object{"name": r.name(), "description": r.text(longestDescription)}
	switch r.oneOf("text", "typed", "enum", "enum") {
	case "text":
		return slot, r.text(longestText)
	case "typed":
		typed := typedDefaults[r.IntN(len(typedDefaults))]
		slot["type"] = typed.slotType
		return slot, typed.value
	default:
		values := []string{r.text(longestName), r.text(longestName), r.text(longestName)}
		slot["possible_values"] = values
		return slot, values[0]
	}
}

func (r inventor) service() object {
	slots, intents := []object{}, []object{}
	required, optional, requiredIf, conditions := []any{}, object{}, object{}, object{}
	for range r.IntN(mostSlots + 1) {
		slot, value := r.shapedSlot(slots)
		if r.oneTimeIn(5) {
			slot, value = r.records(), ""
		}
		slot["keep"], slot["noise_floor"], slot["overwrite_ratio"] = r.oneTimeIn(5), r.Float32(), r.Float32()
		slots = append(slots, slot)
		switch name := slot["name"].(string); {
		case r.oneTimeIn(3):
			required = append(required, name)
		case slot["max_items"] == nil && r.oneTimeIn(2):
			optional[name] = value
		case len(conditions) > 0:
			optional[name], requiredIf[name] = "dontcare", maps.Clone(conditions)
		default:
			optional[name] = "dontcare"
		}
		if value != "" {
			conditions[slot["name"].(string)] = value
		}
	}
	for range r.IntN(mostIntents + 1) {
		intents = append(intents, object{
			"name":             r.name(),
			"description":      r.text(longestDescription),
			"is_transactional": r.oneTimeIn(2),
			"required_slots":   required,
			"optional_slots":   optional,
			"required_if":      requiredIf,
		})
	}
	if len(intents) > 1 && r.oneTimeIn(2) {
		intents[0]["needs"] = intents[1]["name"]
	}
	return object{
		"service_name": r.name(),
		"description":  r.text(longestDescription),
		"resume":       !r.oneTimeIn(3),
		"slots":        slots,
		"intents":      intents,
	}
}

// generateRandom returns the files of the package pkg for a random schema, or the reason why the schema is refused.
func generateRandom(t *testing.T, seed int, pkg string) ([]codegen.File, error) {
	r := inventor{rand.New(rand.NewPCG(uint64(seed), 0))}
	data, err := json.Marshal([]object{r.service(), r.service()})
	require.NoError(t, err)
	schema, err := load.FS(fstest.MapFS{"s.json": {Data: data}}, []string{"s.json"}, nil)
	if err != nil {
		return nil, err
	}
	return codegen.Generate(schema, codegen.Options{ImportPath: testmodule.Path + "/" + pkg, Package: pkg})
}

func TestRandomSchemasCompileOrAreRefused(t *testing.T) {
	t.Parallel()
	const positionCauseAndFix = `^s\.json:1:\d+: .+: .+`
	m := testmodule.New(t)
	accepted := 0
	var compiled []string
	for seed := range *randomSchemas {
		pkg := fmt.Sprint("seed", seed)
		files, err := generateRandom(t, seed, pkg)
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				require.Regexp(t, positionCauseAndFix, line, "seed %d", seed)
			}
			continue
		}
		accepted++
		for _, file := range files {
			checkWellFormed(t, file, seed)
		}
		if runsLongTests() || len(compiled) < compiledByDefault {
			compiled = append(compiled, pkg)
			for _, file := range files {
				m.Write(pkg+"/"+file.Path, string(file.Source))
			}
		}
	}
	t.Logf("of %d schemas, %d are accepted and %d compiled", *randomSchemas, accepted, len(compiled))
	require.Greater(t, accepted, *randomSchemas/4, "over a quarter must be accepted, or the test shows little")
	vetAndStart(m, compiled...)
}

func checkWellFormed(t *testing.T, file codegen.File, seed int) {
	if file.Path == codegen.FormatsFile {
		checkFormats(t, file.Source)
		return
	}
	formatted, err := format.Source(file.Source)
	require.NoError(t, err)
	require.Equal(t, string(formatted), string(file.Source), "seed %d", seed)
}

func TestLargeEnum(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	values := make([]string, 1000)
	for i := range values {
		values[i] = fmt.Sprint("gate ", i)
	}
	m.Write("schema.yaml", "{service_name: a, slots: [{name: at, possible_values: ["+strings.Join(values, ",")+"]}]}")
	m.Generate("state", "--schema", "schema.yaml")
	m.Write("main.go", "package main\nimport \"example.com/bot/state/a\"\nfunc main() { print(a.AtGate999.String()) }")
	require.Equal(t, "gate 999", m.Go("run", "."))
}
