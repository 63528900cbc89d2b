package llmschema

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/runtime"
)

// Line returns text on one line, without unprintable characters, and cut to at
// most size bytes.
func Line(text string, size int) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if len(text) > size {
		const more = "…"
		return strings.ToValidUTF8(text[:size-len(more)], "") + more
	}
	return text
}

// Describe tells a model what a slot is for and which values it takes.
func Describe(slot *runtime.Slot) string { return describe(slot, takes(slot)) }

func describe(slot *runtime.Slot, values string) string {
	if values != "" {
		values = " (" + values + ")"
	}
	return strings.TrimSpace(Line(slot.Description, maxDescription) + values)
}

func takes(slot *runtime.Slot) string {
	switch slot.Type {
	case runtime.TypeEnum:
		return "one of " + list(choices(slot))
	case runtime.TypeBool:
		return "true or false"
	}
	text := slot.Type.String()
	if slot.Currency != "" {
		text += " in " + slot.Currency
	}
	unit := ""
	if slot.Type == runtime.TypeDuration {
		unit = " seconds"
	}
	if slot.Min != "" {
		text += ", at least " + slot.Min + unit
	}
	if slot.Max != "" {
		text += ", at most " + slot.Max + unit
	}
	return text
}

// choices returns all the values of a slot that has a list of them.
func choices(slot *runtime.Slot) []string {
	var names []string
	switch slot.Type {
	case runtime.TypeBool:
		names = []string{"true", "false"}
	case runtime.TypeEnum:
		for _, term := range slot.Values {
			names = append(names, term.Name)
		}
	}
	return names
}

func list(names []string) string {
	var text []byte
	for i, name := range names {
		if i > 0 {
			text = append(text, ", "...)
		}
		if len(text)+len(name) > maxDescription {
			return fmt.Sprintf("%s%d more", text, len(names)-i)
		}
		text = fmt.Appendf(text, "%q", name)
	}
	return string(text)
}
