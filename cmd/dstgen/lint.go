package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/schema/formathint"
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
					lintSlot(table, runtime.SlotKey(service.Name, slot.Name), slot)
				}
			}
			return cmp.Or(table.Flush(), faults)
		}
	},
}

// lintSlot writes a line for a slot, and one for each of its fields.
func lintSlot(table io.Writer, key string, slot *load.Slot) {
	fmt.Fprintf(table, "%s\t%s%s\t%s%s\n", cli.Printable(key), typeWithBounds(slot), traits(slot), slot.Reason, suggestion(slot))
	for _, field := range slot.Fields {
		lintSlot(table, key+"."+field.Name, field)
	}
}

func typeWithBounds(slot *load.Slot) string {
	switch {
	case slot.HasRecords():
		return "records"
	case slot.Min == "" && slot.Max == "":
		return slot.Type.String()
	default:
		return fmt.Sprintf("%s %s..%s", slot.Type, slot.Min, slot.Max)
	}
}

// traits returns what follows a slot's type, such as " (list of 3, format email)".
func traits(slot *load.Slot) string {
	var words []string
	if slot.MaxItems > 0 {
		words = append(words, fmt.Sprint("list of ", slot.MaxItems))
	}
	if slot.Range {
		words = append(words, "range")
	}
	if slot.Format != 0 {
		words = append(words, "format "+slot.Format.String())
	}
	if slot.Pattern != "" {
		words = append(words, "pattern")
	}
	if len(words) == 0 {
		return ""
	}
	return " (" + strings.Join(words, ", ") + ")"
}

// suggestion returns what follows the reason of a slot of free text whose name hints at a format.
func suggestion(slot *load.Slot) string {
	isFreeText := slot.Type == runtime.TypeText &&
		!slot.HasRecords() &&
		slot.Format == 0 &&
		slot.Pattern == ""
	if format, ok := formathint.Suggest(slot.Name); ok && isFreeText {
		return "; consider format: " + format
	}
	return ""
}
