package main

import (
	"os"
	"slices"

	"github.com/dstgen/dstgen/internal/cli"
)

// refuseOverwrite returns an error if writing one of the outputs would destroy an input.
func refuseOverwrite(outputs []string, inputs ...[]string) error {
	for _, output := range outputs {
		written, err := os.Stat(output)
		if err != nil || !written.Mode().IsRegular() {
			continue
		}
		for _, input := range slices.Concat(inputs...) {
			if read, err := os.Stat(input); err == nil && os.SameFile(read, written) {
				const advice = "write to another file, outside any folder of dialogues"
				return cli.UsageError(output + " is both read and written: " + advice)
			}
		}
	}
	return nil
}
