package endtoend

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/format"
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

// fragments are what has broken other generators.
var fragments = append(strings.Fields(`a A b type func select main init string error nil true iota _ - + . / ../ 1 07 1.5
	é É ß ǅ İ 名 कि 👍 */ /* //go:build go:generate +build Deprecated: slots Slots enum Enum args Args value Values
	update String Table schema runtime layout s v iter time internal vendor con test linux "  ' %s {{ [x] # `+"` ``"),
	" ", "\n", "\t", "\r", "\x00", "\ufeff", "\u202e", "\u0301", "")

type object = map[string]any

type inventor struct{ *rand.Rand }

func (r inventor) text(most int) string {
	var text strings.Builder
	for range 1 + r.IntN(most) {
		text.WriteString(fragments[r.IntN(len(fragments))] + []string{"", "_", " "}[r.IntN(3)])
	}
	return text.String()
}

// name is mostly free of control characters, so that most schemas get further.
func (r inventor) name() string {
	for {
		if name := r.text(2); r.IntN(20) == 0 || !strings.ContainsAny(name, "\n\t\r\x00") {
			return name
		}
	}
}

func (r inventor) slot() (slot object, defaultValue string) {
	slot = object{"name": r.name(), "description": r.text(40)}
	switch r.IntN(4) {
	case 0:
		return slot, r.text(3)
	case 1:
		typed := [][2]string{{"bool", "true"}, {"int", "-3"}, {"number", "1.50"}, {"money", "0.125"}, {"date", "0001-01-01"}, {"time", "24:00"}, {"duration", "0"}}[r.IntN(7)]
		slot["type"] = typed[0]
		return slot, typed[1]
	default:
		values := []string{r.text(2), r.text(2), r.text(2)}
		slot["possible_values"] = values
		return slot, values[0]
	}
}

func (r inventor) service() object {
	slots, intents := []object{}, []object{}
	required, optional := []any{}, object{}
	for range r.IntN(5) {
		slot, defaultValue := r.slot()
		slots = append(slots, slot)
		if r.IntN(2) == 0 {
			required = append(required, slot["name"])
		} else {
			optional[slot["name"].(string)] = defaultValue
		}
	}
	for range r.IntN(3) {
		intents = append(intents, object{"name": r.name(), "description": r.text(40), "is_transactional": r.IntN(2) == 0,
			"required_slots": required, "optional_slots": optional})
	}
	return object{"service_name": r.name(), "description": r.text(40), "slots": slots, "intents": intents}
}

func TestRandomSchemasCompileOrAreRefused(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	var accepted []string
	for seed := range *randomSchemas {
		r := inventor{rand.New(rand.NewPCG(uint64(seed), 0))}
		data, err := json.Marshal([]object{r.service(), r.service()})
		require.NoError(t, err)

		out := fmt.Sprint("seed", seed)
		var files []codegen.File
		schema, err := load.FS(fstest.MapFS{"s.json": {Data: data}}, []string{"s.json"}, nil)
		if err == nil {
			files, err = codegen.Generate(schema, codegen.Options{ImportPath: testmodule.Path + "/" + out, Package: out})
		}
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				require.Regexp(t, `^s\.json:1:\d+: .+: .+`, line, "seed %d: a fault has a position, a cause and a fix", seed)
			}
			continue
		}
		accepted = append(accepted, out)
		for _, file := range files {
			if file.Path == codegen.FormatsFile {
				checkFormats(t, file.Source)
				continue
			}
			formatted, err := format.Source(file.Source)
			require.NoError(t, err)
			require.Equal(t, string(formatted), string(file.Source), "seed %d", seed)
			m.Write(out+"/"+file.Path, string(file.Source))
		}
	}
	t.Logf("%d of %d accepted", len(accepted), *randomSchemas)
	require.Greater(t, len(accepted), *randomSchemas/4)
	m.Go("vet", "./...")
	start(m, accepted...)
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
