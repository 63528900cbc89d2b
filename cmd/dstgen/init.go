package main

import (
	"bytes"
	"embed"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/schema/load"
)

//go:embed starter
var starter embed.FS

const (
	starterSchema = "schema.yaml"
	starterOut    = "dialogue"
	toolPath      = codegen.Module + "/cmd/dstgen"
)

var initCommand = cli.Command{
	Name:      "init",
	Summary:   "Start a bot in a Go module: a schema, its generated code and a main.go",
	Arguments: "[DIR]",
	Example:   "dstgen init && go mod tidy && go run .",
	Flags: func(*flag.FlagSet) cli.Action {
		return func(streams cli.Streams, args []string) error {
			if len(args) > 1 {
				return cli.UsageError("give at most one folder")
			}
			dir := "."
			if len(args) == 1 {
				dir = args[0]
			}
			return initBot(streams, dir)
		}
	},
}

func initBot(streams cli.Streams, dir string) error {
	goMod, importPath, err := findModule(dir)
	if err != nil {
		return err
	}
	changes, err := starterFiles(dir, importPath)
	if err != nil {
		return err
	}
	const elsewhere = `start the bot in another folder, with "dstgen init bot"`
	for _, c := range changes {
		if _, err := os.Lstat(c.path); err == nil {
			return fmt.Errorf("%s already exists: %s", c.path, elsewhere)
		}
	}
	if pkg := handwrittenPackage(dir); pkg != "" {
		return fmt.Errorf("there is already a package %s here: %s", pkg, elsewhere)
	}
	withTool, err := addTool(goMod)
	if err != nil {
		return err
	}
	changes = append(changes, withTool...)
	if err := apply(dir, changes); err != nil {
		return err
	}
	for _, c := range changes {
		fmt.Fprintln(streams.Out, "wrote", cli.Printable(c.path))
	}
	if dir != "." {
		fmt.Fprintf(streams.Out, "\nIn %s:", cli.Printable(dir))
	}
	fmt.Fprintf(streams.Out, "\nRun the bot with \"go mod tidy && go run .\". After editing %s, run \"go generate\".\n",
		starterSchema)
	return nil
}

func starterFiles(dir, importPath string) ([]change, error) {
	var changes []change
	for _, name := range []struct{ from, to string }{{starterSchema, starterSchema}, {"main.go.txt", "main.go"}} {
		source, err := starter.ReadFile("starter/" + name.from)
		if err != nil {
			return nil, err
		}
		source = bytes.ReplaceAll(source, []byte("IMPORT_PATH"), []byte(importPath))
		changes = append(changes, change{missing, filepath.Join(dir, name.to), source})
	}
	schema, err := load.FS(starter, []string{"starter/" + starterSchema}, nil)
	if err != nil {
		return nil, err
	}
	generated, err := plan(schema, filepath.Join(dir, starterOut), "", true)
	return append(changes, generated...), err
}

// addTool returns the change to go.mod, if any, that lets "go tool dstgen" run.
func addTool(goMod string) ([]change, error) {
	data, err := os.ReadFile(goMod)
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse(goMod, data, nil)
	if err != nil || slices.ContainsFunc(file.Tool, func(t *modfile.Tool) bool { return t.Path == toolPath }) {
		return nil, err
	}
	if err := file.AddTool(toolPath); err != nil {
		return nil, err
	}
	data, err = file.Format()
	return []change{{changed, goMod, data}}, err
}
