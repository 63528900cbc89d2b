// Dst is a workbench for dialogue state: it normalises values, tracks
// conversations and evaluates trackers, for a schema given at run time.
//
// "dst help" lists the commands, and docs/commands.md describes them.
package main

import (
	"os"
	_ "time/tzdata" // A user may name a zone, and the machine may have none.

	"github.com/dstgen/dstgen/internal/cli"
)

var program = cli.Program{
	Name:     "dst",
	Summary:  "is a workbench for dialogue state.",
	Commands: []cli.Command{chatCommand, serveCommand, trackCommand, normalizeCommand, evalCommand, learnCommand, scoreCommand},
}

func main() {
	os.Exit(program.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
