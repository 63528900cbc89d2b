package llmschema_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/testutil/stricttest"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// check holds every format of a schema to the providers' rules.
func check(t *testing.T, schema *runtime.Schema) []llmschema.Tool {
	t.Helper()
	tools, formats := llmschema.Tools(schema), []llmschema.Format{llmschema.Reply(schema)}
	require.Len(t, tools, len(schema.Intents()))
	for _, tool := range tools {
		formats = append(formats, tool.Format)
	}
	names, request := map[string]bool{}, [][]byte{}
	for _, format := range formats {
		_, err := stricttest.Compile(format.Name, format.Schema)
		require.NoError(t, err, format.Name)
		require.False(t, names[format.Name], "two formats are named %s", format.Name)
		names[format.Name] = true
		request = append(request, format.Schema)
	}
	require.NoError(t, stricttest.CheckRequest(request...))
	return tools
}

func taking(slots ...*runtime.Slot) *runtime.Schema {
	intent := &runtime.Intent{Name: "Do"}
	for _, slot := range slots {
		intent.Optional = append(intent.Optional, slot.Name)
	}
	return runtime.MustSchema(&runtime.Service{Name: "s", Slots: slots, Intents: []*runtime.Intent{intent}})
}

func enum(name string, values ...string) *runtime.Slot {
	slot := &runtime.Slot{Name: name, Type: runtime.TypeEnum}
	for _, v := range values {
		slot.Values = append(slot.Values, normalizers.Term{Name: v})
	}
	return slot
}

// numbered returns n distinct names of the given width.
func numbered(n, width int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprintf("%0*d", width, i)
	}
	return names
}

func TestSGD(t *testing.T) {
	source, err := load.Files(shareddata.Glob(t, "data/sgd/*/schema.json"), nil)
	require.NoError(t, err)
	schema, err := source.Runtime()
	require.NoError(t, err)
	require.Len(t, schema.Services(), 45)
	check(t, schema)
	assert.Contains(t, string(llmschema.Reply(schema).Schema), `"`+schema.Slots()[0].Key()+`"`, "the keys fit an enum")
}

func TestSchemasTellGoodFromBad(t *testing.T) {
	try := func(format llmschema.Format, good string, bad ...string) {
		schema, err := stricttest.Compile(format.Name, format.Schema)
		require.NoError(t, err)
		assert.NoError(t, stricttest.Validate(schema, good))
		for _, text := range bad {
			assert.Error(t, stricttest.Validate(schema, text), text)
		}
	}
	try(llmschema.Reply(travel.Schema()),
		`{"changes": [{"op": "inform", "slot": "hotel-day", "value": "friday"},
			{"op": "affirm", "slot": "<none>", "value": ""}]}`,
		`{"changes": [{"op": "inform", "slot": "hotel-pool", "value": "x"}]}`,
		`{"changes": [{"op": "set", "slot": "hotel-day", "value": "x"}]}`, `{}`)
	try(llmschema.OpenReply(true, true),
		`{"changes": [{"op": "open", "slot": "taxi", "value": ""}]}`,
		`{"changes": [{"op": "open"}]}`)
	try(check(t, travel.Schema())[1].Format, `{"name": "Old Bell", "day": "<none>", "guests": "two"}`,
		`{"name": "", "day": "someday", "guests": ""}`,
		`{"name": ""}`,
		`{"name": "", "day": "<none>", "guests": "", "pool": ""}`)
}

func TestEnumsPastTheLimitsBecomeStrings(t *testing.T) {
	most := numbered(600, 3) // This is most of the values that a schema may have.
	for name, c := range map[string]struct {
		slots []*runtime.Slot
		enums int
	}{
		"at the limit":       {[]*runtime.Slot{enum("a", numbered(999, 3)...)}, 1},
		"one past it":        {[]*runtime.Slot{enum("a", numbered(1000, 3)...)}, 0},
		"past it together":   {[]*runtime.Slot{enum("a", most...), enum("b", most...), enum("c", "x")}, 2},
		"large and long":     {[]*runtime.Slot{enum("a", numbered(250, 61)...)}, 0},
		"small and too long": {[]*runtime.Slot{enum("a", numbered(100, 1200)...)}, 0},
		"escapes":            {[]*runtime.Slot{enum("a", `12"`), enum("b", "x\ny"), enum("c", "crème"), enum("d", "e", "")}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.enums, strings.Count(string(check(t, taking(c.slots...))[0].Schema), `"enum":`))
		})
	}
}

func TestManySlots(t *testing.T) {
	for _, c := range []struct{ slots, width, parameters int }{
		{slots: 0, width: 1, parameters: 0},
		{slots: 100, width: 3, parameters: 100},
		{slots: 5000, width: 4, parameters: 5000},
		{slots: 5001, width: 4, parameters: 0},  // There are too many properties.
		{slots: 1900, width: 64, parameters: 0}, // Their names are too long together.
	} {
		var slots []*runtime.Slot
		for _, name := range numbered(c.slots, c.width) {
			slots = append(slots, &runtime.Slot{Name: name, Type: runtime.TypeBool})
		}
		assert.Len(t, check(t, taking(slots...))[0].Parameters, c.parameters)
	}
}

func TestOddNames(t *testing.T) {
	named := func(names ...string) llmschema.Tool {
		service := &runtime.Service{Name: "s"}
		for _, name := range names {
			service.Slots = append(service.Slots, &runtime.Slot{Name: name, Description: "a\x1b[2J\nb"})
			service.Intents = append(service.Intents, &runtime.Intent{Name: name, Required: names, Optional: names})
		}
		tool := check(t, runtime.MustSchema(service))[0]
		assert.Len(t, tool.Parameters, len(names))
		return tool
	}
	long := strings.Repeat("x", 70)
	alone := named("a b")
	among := named("a b", "a.b", "a_b", long+"1", long+"2", "名前", "住所", `"`, "", "$ref")
	assert.Equal(t, alone.Name, among.Name, "a name doesn't depend on its neighbours")
	assert.Equal(t, "a_b", among.Parameters[2].Name)

	shortened := alone.Parameters[0].Name
	rivals := named("a b", shortened, strings.TrimPrefix(alone.Name, "s-"))
	assert.Equal(t, shortened, rivals.Parameters[1].Name, "a legal name keeps itself")
}

func TestTheCheckerRefuses(t *testing.T) {
	object := func(property string) string {
		return `{"type": "object", "additionalProperties": false, "required": ["a"],
			"properties": {"a": ` + property + `}}`
	}
	for schema, want := range map[string]string{
		`{"type": "array"}`:                         "root",
		object(`{"type": "object"}`):                "additionalProperties",
		object(`{"type": "integer", "minimum": 1}`): "minimum",
		object(`{"type": "array", "maxItems": 2}`):  "maxItems",
		object(`{"type": "text"}`):                  "metaschema",
		object(`{"type": "string", "enum": ["` + strings.Join(numbered(1001, 4), `","`) + `"]}`): "1001 enum values",
	} {
		_, err := stricttest.Compile("x", []byte(schema))
		assert.ErrorContains(t, err, want)
	}
}
