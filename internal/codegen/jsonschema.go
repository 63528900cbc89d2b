package codegen

import (
	"encoding/json"
	"reflect"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/runtime"
)

// SchemaFormat returns the JSON Schema of a schema file.
func SchemaFormat() ([]byte, error) {
	service := reflectFormat(&file.Service{})
	service.Version = ""
	ref := &jsonschema.Schema{Ref: "#/$defs/service"}
	return marshalFormat(&jsonschema.Schema{
		Version:     jsonschema.Version,
		Title:       "dstgen schema",
		OneOf:       []*jsonschema.Schema{ref, {Type: "array", Items: ref}},
		Definitions: jsonschema.Definitions{"service": service},
	})
}

// OverlayFormat returns the JSON Schema of an overlay file.
func OverlayFormat() ([]byte, error) {
	overlay := reflectFormat(&file.Overlay{})
	overlay.Title = "dstgen overlay"
	return marshalFormat(overlay)
}

func reflectFormat(v any) *jsonschema.Schema {
	r := jsonschema.Reflector{Anonymous: true, DoNotReference: true, Mapper: scalarFormat}
	return r.Reflect(v)
}

func scalarFormat(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[file.Text]():
		return &jsonschema.Schema{Extras: map[string]any{"type": []string{"string", "number", "boolean", "null"}}}
	case reflect.TypeFor[file.Flag]():
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.TypeFor[file.TypeName]():
		names := &jsonschema.Schema{Type: "string"}
		for _, typ := range runtime.TypeText.Values() {
			names.Enum = append(names.Enum, typ.String())
		}
		return names
	default:
		return nil
	}
}

func marshalFormat(format *jsonschema.Schema) ([]byte, error) {
	data, err := json.MarshalIndent(format, "", "  ")
	return append(data, '\n'), err
}
