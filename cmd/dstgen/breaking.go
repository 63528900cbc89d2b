package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/schema/breaking"
	"github.com/dstgen/dstgen/internal/schema/load"
)

var breakingCommand = cli.Command{
	Name:    "breaking",
	Summary: "List the changes to a schema that break callers or stored state",
	Example: "dstgen breaking --old released/travel.yaml --new travel.yaml",
	Flags: func(flags *flag.FlagSet) cli.Action {
		oldFiles, newFiles := versionFlags(flags, "old"), versionFlags(flags, "new")
		asJSON := flags.Bool("json", false, "print the findings as JSON")
		return func(streams cli.Streams, _ []string) error {
			if len(oldFiles.Schemas) == 0 || len(newFiles.Schemas) == 0 {
				return cli.UsageError("--old and --new are required")
			}
			findings, err := compareVersions(oldFiles, newFiles)
			if err != nil {
				return err
			}
			if err := printFindings(streams.Out, findings, *asJSON); err != nil {
				return err
			}
			if len(findings) > 0 {
				return errors.New("the new schema has breaking changes")
			}
			return nil
		}
	},
}

// versionFlags declares the flags that name the files of one version.
func versionFlags(flags *flag.FlagSet, version string) *cli.SchemaFlags {
	files := new(cli.SchemaFlags)
	repeated := func(list *[]string, name, usage string) {
		flags.Func(name, usage+"; may repeat", func(file string) error {
			*list = append(*list, file)
			return nil
		})
	}
	repeated(&files.Schemas, version, "a `FILE` of the "+version+" schema")
	repeated(&files.Overlays, version+"-overlay", "an overlay `FILE` to apply to the "+version+" schema")
	return files
}

// compareVersions returns the findings, or else the faults of both versions.
func compareVersions(oldFiles, newFiles *cli.SchemaFlags) ([]breaking.Finding, error) {
	older, oldErr := loadForGo(oldFiles)
	newer, newErr := loadForGo(newFiles)
	oldFaults, _ := errors.AsType[load.Faults](oldErr)
	newFaults, _ := errors.AsType[load.Faults](newErr)
	if err := cmp.Or(slices.Concat(oldFaults, newFaults).Err(), oldErr, newErr); err != nil {
		return nil, err
	}
	return breaking.Compare(older, newer)
}

func printFindings(w io.Writer, findings []breaking.Finding, asJSON bool) error {
	if asJSON {
		list := append([]breaking.Finding{}, findings...) // With no findings it is [], and not null.
		return json.NewEncoder(w).Encode(map[string]any{"findings": list})
	}
	for _, finding := range findings {
		if _, err := fmt.Fprintln(w, cli.Printable(finding.String())); err != nil {
			return err
		}
	}
	return nil
}
