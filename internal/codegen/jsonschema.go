package codegen

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/normalizers"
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
	help := keyHelp()
	r := jsonschema.Reflector{
		Anonymous:      true,
		DoNotReference: true,
		Mapper:         scalarFormat,
		LookupComment:  func(t reflect.Type, field string) string { return help[t.Name()+"."+field] },
	}
	return r.Reflect(v)
}

// keyHelp returns the comment of each field of the format's structs, on one line, under a name such as "Slot.Name".
func keyHelp() map[string]string {
	source, err := parser.ParseFile(token.NewFileSet(), "", file.FormatSource, parser.ParseComments)
	if err != nil {
		panic(err) // The compiler took the same source.
	}
	help := map[string]string{}
	var structName string
	for node := range ast.Preorder(source) {
		switch node := node.(type) {
		case *ast.TypeSpec:
			structName = node.Name.Name
		case *ast.Field:
			for _, name := range node.Names {
				help[structName+"."+name.Name] = strings.Join(strings.Fields(node.Doc.Text()), " ")
			}
		}
	}
	return help
}

func scalarFormat(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[file.Text](), reflect.TypeFor[file.Share]():
		return &jsonschema.Schema{Extras: map[string]any{"type": []string{"string", "number", "boolean", "null"}}}
	case reflect.TypeFor[file.Flag]():
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.TypeFor[file.TypeName]():
		return oneOfNames(runtime.TypeText.Values())
	case reflect.TypeFor[file.FormatName]():
		return oneOfNames(normalizers.FormatEmail.Values())
	default:
		return nil
	}
}

func oneOfNames[T fmt.Stringer](values []T) *jsonschema.Schema {
	names := &jsonschema.Schema{Type: "string"}
	for _, v := range values {
		names.Enum = append(names.Enum, v.String())
	}
	return names
}

func marshalFormat(format *jsonschema.Schema) ([]byte, error) {
	data, err := json.MarshalIndent(format, "", "  ")
	return append(data, '\n'), err
}
