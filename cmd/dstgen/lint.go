package main

import (
	"cmp"
	"flag"
	"fmt"
	"text/tabwriter"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

var lintCommand = cli.Command{
	Name:    "lint",
	Summary: "Show each slot's type with the reason, and every fault in a schema",
	Example: "dstgen lint --schema travel.yaml",
	Flags: func(flags *flag.FlagSet) cli.Action {
		files := cli.NewSchemaFlags(flags)
		return func(streams cli.Streams, _ []string) error {
			schema, faults := loadForGo(files)
			const columnGap = 2
			table := tabwriter.NewWriter(streams.Out, 0, 0, columnGap, ' ', 0)
			for _, service := range schema.Services {
				for _, slot := range service.Slots {
					key := runtime.SlotKey(service.Name, slot.Name)
					fmt.Fprintf(table, "%s\t%s\t%s\n", cli.Printable(key), typeWithBounds(slot), slot.Reason)
				}
			}
			return cmp.Or(table.Flush(), faults)
		}
	},
}

func typeWithBounds(slot *load.Slot) string {
	if slot.Min == "" && slot.Max == "" {
		return slot.Type.String()
	}
	return fmt.Sprintf("%s %s..%s", slot.Type, slot.Min, slot.Max)
}
