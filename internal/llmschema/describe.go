package llmschema

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/runtime"
)

// Line returns text on one line, without unprintable characters, and cut to at
// most size bytes.
func Line(text string, size int) string {
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	text = strings.Join(strings.FieldsFunc(text, isBlank), " ")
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

// takes says in words which values a slot takes.
func takes(slot *runtime.Slot) string {
	facts := slottype.Of(slot.Type)
	switch {
	case slot.Type == runtime.TypeEnum:
		return "one of " + list(choices(slot))
	case facts.Choices != nil:
		return strings.Join(facts.Choices, " or ")
	}
	text := slot.Type.String()
	if slot.Currency != "" {
		text += " in " + slot.Currency
	}
	unit := ""
	if facts.Unit != "" {
		unit = " " + facts.Unit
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
	if slot.Type != runtime.TypeEnum {
		return slices.Clone(slottype.Of(slot.Type).Choices)
	}
	var names []string
	for _, term := range slot.Values {
		names = append(names, term.Name)
	}
	return names
}

// list quotes as many of the names as fit in a description, and counts the rest.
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
