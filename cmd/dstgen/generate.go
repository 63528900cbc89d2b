package main

import (
	"errors"
	"flag"
	"fmt"
	"go/token"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/schema/load"
)

var generateCommand = cli.Command{
	Name:    "generate",
	Summary: "Write a typed state for a schema, with a package for each service",
	Example: "dstgen generate --schema travel.yaml --out travel",
	Flags: func(flags *flag.FlagSet) cli.Action {
		files := cli.NewSchemaFlags(flags)
		out := flags.String("out", "", "the `DIR` to write to, inside a Go module")
		pkg := flags.String("package", "",
			"the `NAME` of the package in DIR, if not that of DIR or of the Go files in it")
		tests := flags.Bool("tests", false,
			"also write a test of the tracker's invariants on this schema, and a benchmark")
		check := flags.Bool("check", false,
			"write nothing; list the files that are out of date, and exit 1 if there are any")
		return func(streams cli.Streams, _ []string) error {
			if *out == "" {
				return cli.UsageError("--out is required")
			}
			if *pkg != "" && !isPackageName(*pkg) {
				return cli.UsageError(fmt.Sprintf("--package %q isn't a Go name", *pkg))
			}
			schema, err := loadForGo(files)
			if err != nil {
				return err
			}
			changes, err := plan(schema, *out, *pkg, *tests)
			if err != nil {
				return err
			}
			if *check {
				return report(streams, changes)
			}
			return apply(*out, changes)
		}
	},
}

func isPackageName(name string) bool { return token.IsIdentifier(name) && name != "_" }

// loadForGo loads a schema, and adds the faults in its Go names to any others.
func loadForGo(files *cli.SchemaFlags) (*load.Schema, error) {
	schema, err := files.Load()
	faults, ok := errors.AsType[load.Faults](err)
	if err != nil && !ok {
		return schema, err
	}
	return schema, append(faults, codegen.Check(schema)...).Err()
}

// plan renders the schema and returns what must change in the folder out.
func plan(schema *load.Schema, out, pkg string, tests bool) ([]change, error) {
	options, err := locate(out, pkg)
	if err != nil {
		return nil, err
	}
	options.Tests = tests
	files, err := codegen.Generate(schema, options)
	if err != nil {
		return nil, err
	}
	return compare(out, files)
}

func report(streams cli.Streams, changes []change) error {
	for _, c := range changes {
		fmt.Fprintf(streams.Out, "%s: %s\n", c.kind, cli.Printable(c.path))
	}
	if len(changes) > 0 {
		return errors.New("the generated code is out of date: run go generate")
	}
	return nil
}
