package main

import (
	"flag"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/codegen"
)

var jsonschemaCommand = cli.Command{
	Name:    "jsonschema",
	Summary: "Print the JSON Schema of the schema format, for editors",
	Example: "dstgen jsonschema > dstgen.schema.json",
	Flags: func(flags *flag.FlagSet) cli.Action {
		overlays := flags.Bool("overlays", false, "describe overlay files instead")
		return func(streams cli.Streams, _ []string) error {
			format := codegen.SchemaFormat
			if *overlays {
				format = codegen.OverlayFormat
			}
			data, err := format()
			if err == nil {
				_, err = streams.Out.Write(data)
			}
			return err
		}
	},
}
