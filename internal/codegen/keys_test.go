package codegen

import (
	"maps"
	"os"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/golden"
	"github.com/dstgen/dstgen/runtime"
)

const everyKeyPath = "testdata/every-key.yaml"

// A mapping is a service, a slot or an intent as its file has it.
type mapping = map[string]any

// A level is one of the format's structs, with the mappings of that kind in a service.
type level struct {
	format   reflect.Type
	mappings []mapping
}

func readEveryKey(t *testing.T) (service mapping, levels []level) {
	data, err := os.ReadFile(everyKeyPath)
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(data, &service))
	under := func(key string) (mappings []mapping) {
		for _, item := range service[key].([]any) {
			mappings = append(mappings, item.(mapping))
		}
		return mappings
	}
	return service, []level{
		{reflect.TypeFor[file.Service](), []mapping{service}},
		{reflect.TypeFor[file.Slot](), under("slots")},
		{reflect.TypeFor[file.Intent](), under("intents")},
	}
}

// generateFrom returns the generated files by path, or nil if the service has faults.
func generateFrom(t *testing.T, service mapping) map[string]string {
	data, err := yaml.Marshal(service)
	require.NoError(t, err)
	schema, err := load.FS(fstest.MapFS{"s.yaml": {Data: data}}, []string{"s.yaml"}, nil)
	if err != nil {
		return nil
	}
	return generateFiles(t, schema)
}

func generateFiles(t *testing.T, schema *load.Schema) map[string]string {
	files, err := Generate(schema, Options{ImportPath: "example.com/bot", Package: "bot"})
	require.NoError(t, err)
	sources := map[string]string{}
	for _, f := range files {
		sources[f.Path] = string(f.Source)
	}
	return sources
}

// A key that the loader or the generator forgot would be accepted, and then do nothing.
func TestEveryKeyHasAnEffect(t *testing.T) {
	service, levels := readEveryKey(t)
	whole := generateFrom(t, service)
	require.NotNil(t, whole, "%s has faults", everyKeyPath)
	for _, level := range levels {
		for _, key := range file.KeysOf(level.format) {
			if key.Name == "$schema" { // Only editors read it.
				continue
			}
			hasEffect := false
			for _, m := range level.mappings {
				if value, ok := m[key.Name]; ok && !hasEffect {
					delete(m, key.Name)
					hasEffect = !maps.Equal(whole, generateFrom(t, service))
					m[key.Name] = value
				}
			}
			assert.True(t, hasEffect, "the key %s of a %s is missing from %s, or changes nothing in generated code",
				key.Name, level.format, everyKeyPath)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	reference, err := os.ReadFile("../../docs/schema.md")
	require.NoError(t, err)
	help := keyHelp()
	_, levels := readEveryKey(t)
	for _, level := range levels {
		for _, key := range file.KeysOf(level.format) {
			assert.Contains(t, string(reference), "`"+key.Name+"`", "docs/schema.md lacks the key")
		}
	}
	for _, format := range []reflect.Type{
		reflect.TypeFor[file.Service](), reflect.TypeFor[file.ServiceOptions](),
		reflect.TypeFor[file.Slot](), reflect.TypeFor[file.Field](), reflect.TypeFor[file.SlotOptions](),
		reflect.TypeFor[file.Intent](), reflect.TypeFor[file.IntentOptions](),
	} {
		for f := range format.Fields() {
			if name := format.Name() + "." + f.Name; !f.Anonymous {
				assert.NotEmpty(t, help[name], "%s needs a comment, which is its help in editors", name)
			}
		}
	}
}

func TestEveryKeyAndTypeInGeneratedCode(t *testing.T) {
	schema, err := load.Files([]string{everyKeyPath}, nil)
	require.NoError(t, err)
	var types []runtime.Type
	for _, slot := range schema.Services[0].Slots {
		types = append(types, slot.Type)
	}
	assert.Subset(t, types, runtime.TypeText.Values(), "%s needs a slot of every type", everyKeyPath)

	files := generateFiles(t, schema)
	golden.Check(t, "testdata/every-key.schema.txt", files[TableDir+"/schema.gen.go"])
	golden.Check(t, "testdata/every-key.slots.txt", files["store/slots.gen.go"])
}
