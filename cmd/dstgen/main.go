// Dstgen generates typed dialogue state trackers from schemas.
//
// Add it to a module as a tool, then run it from a go:generate line:
//
//	//go:generate go tool dstgen generate --schema travel.yaml --out travel
//
// "dstgen help" lists the commands, and docs/commands.md describes them.
package main

import (
	"os"

	"github.com/dstgen/dstgen/internal/cli"
)

var program = cli.Program{
	Name:     "dstgen",
	Summary:  "generates typed dialogue state trackers from schemas.",
	Commands: []cli.Command{initCommand, generateCommand, lintCommand, breakingCommand, jsonschemaCommand},
}

func main() {
	os.Exit(program.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
