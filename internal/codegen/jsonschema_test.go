package codegen

import (
	"bytes"
	"os"
	"testing"

	validator "github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

func validatorOf(t *testing.T, format func() ([]byte, error)) func(document string) error {
	data, err := format()
	require.NoError(t, err)
	parsed, err := validator.UnmarshalJSON(bytes.NewReader(data))
	require.NoError(t, err)
	compiler := validator.NewCompiler()
	require.NoError(t, compiler.AddResource("format.json", parsed))
	schema, err := compiler.Compile("format.json")
	require.NoError(t, err)
	return func(document string) error {
		var value any
		require.NoError(t, yaml.Unmarshal([]byte(document), &value))
		return schema.Validate(value)
	}
}

func TestSchemaFormat(t *testing.T) {
	validate := validatorOf(t, SchemaFormat)
	require.NoError(t, validate("{service_name: a, slots: [{name: b, type: int, min: 1}]}"))
	for _, wrong := range []string{
		"{description: a}",
		"{service_name: a, slot: []}",
		"[{service_name: a, slots: [{name: b, type: word}]}]",
		"{service_name: a, slots: [{name: b, format: e-mail}]}",
		"{service_name: a, slots: [{name: b, max_items: 2, fields: []}]}",
		"{service_name: a, slots: [{name: b, max_items: 2, fields: [{name: c, fields: [{name: d}]}]}]}",
	} {
		require.Error(t, validate(wrong), wrong)
	}
	for _, path := range []string{
		"../../schemas/travel/travel.yaml",
		"../../schemas/cambridge/cambridge.yaml",
		"../../schemas/takeaway/takeaway.yaml",
		everyKeyPath,
		shareddata.Path(t, "data/orders/pizza.json"),
		shareddata.Path(t, "data/orders/burger.json"),
		shareddata.Path(t, "data/sgd/dev/schema.json"),
		shareddata.Path(t, "data/multiwoz/schema-2.2.json"),
	} {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.NoError(t, validate(string(data)), path)
	}
}

func TestOverlayFormat(t *testing.T) {
	validate := validatorOf(t, OverlayFormat)
	require.NoError(t, validate("services: {a: {slots: {b: {synonyms: {c: [d]}}}}}"))
	require.Error(t, validate("services: {a: {slots: {b: {synonym: {c: [d]}}}}}"))
}
