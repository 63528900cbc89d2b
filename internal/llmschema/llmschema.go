// Package llmschema builds the JSON Schemas that a language model answers in, so
// that the strict modes of both OpenAI and Anthropic take them.
//
// OpenAI wants every property required, and Anthropic counts the nullable ones
// across all the tools of a request. So no property is optional, and each value
// is a string, which is empty if there is nothing to say. Only the ends of a few
// ranges are nullable.
//
// Limits on values are in the descriptions. As keywords they would force a model
// to cut an order short, or to bend the user's words until they fit.
package llmschema

import (
	"encoding/json"

	"github.com/invopop/jsonschema"
)

// A Format is a JSON Schema with the name that a provider knows it by.
type Format struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Schema      json.RawMessage `json:"schema"`
}

func newFormat(name, description string, schema *jsonschema.Schema) Format {
	data, err := json.Marshal(schema)
	if err != nil {
		panic(err) // It holds only strings, which always marshal.
	}
	return Format{name, Line(description, maxDescription), data}
}

func newObject() *jsonschema.Schema {
	return &jsonschema.Schema{
		Type:                 "object",
		Properties:           jsonschema.NewProperties(),
		AdditionalProperties: jsonschema.FalseSchema,
		// The field Required is left out when empty, and strict modes want it.
		Extras: map[string]any{"required": []string{}},
	}
}

// require adds a required property to an object.
func require(object *jsonschema.Schema, name string, property *jsonschema.Schema) {
	object.Properties.Set(name, property)
	object.Required = append(object.Required, name)
	object.Extras = nil
}
