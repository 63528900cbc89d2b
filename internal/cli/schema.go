package cli

import (
	"flag"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

// SchemaFlags are the values of --schema and --overlay.
type SchemaFlags struct{ Schemas, Overlays []string }

// NewSchemaFlags declares --schema and --overlay.
func NewSchemaFlags(flags *flag.FlagSet) *SchemaFlags {
	s := new(SchemaFlags)
	flags.Func("schema", "a schema `FILE`, as JSON or YAML; may repeat", appendTo(&s.Schemas))
	flags.Func("overlay", "an overlay `FILE` to apply to the schema; may repeat", appendTo(&s.Overlays))
	return s
}

func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, value)
		return nil
	}
}

// Load loads the files as [load.Files] does.
func (s *SchemaFlags) Load() (*load.Schema, error) {
	if len(s.Schemas) == 0 {
		return new(load.Schema), UsageError("--schema is required")
	}
	return load.Files(s.Schemas, s.Overlays)
}

// Runtime loads the files for a dynamic state.
func (s *SchemaFlags) Runtime() (*runtime.Schema, error) {
	schema, err := s.Load()
	if err != nil {
		return nil, err
	}
	return schema.Runtime()
}
