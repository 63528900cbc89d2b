package llmschema

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/internal/schema/today"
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
func Describe(slot *runtime.Slot) string { return DescribeAs(slot, slot.Description) }

// DescribeAs is like [Describe], with other words for what the slot is for.
func DescribeAs(slot *runtime.Slot, description string) string {
	return describe(slot, description, takes(slot))
}

func describe(slot *runtime.Slot, description, values string) string {
	notes := slices.DeleteFunc([]string{shape(slot), values}, func(note string) bool { return note == "" })
	text := Line(description, maxDescription)
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ": ") + ")"
	}
	return strings.TrimSpace(text)
}

// shape says what a slot holds, if that isn't one plain value.
func shape(slot *runtime.Slot) string {
	switch {
	case len(slot.RequiredFields) > 0:
		return fmt.Sprintf("a list of up to %d records, each of which needs %s", slot.MaxItems,
			list(slot.RequiredFields))
	case slot.HasRecords():
		return fmt.Sprintf("a list of up to %d records", slot.MaxItems)
	case slot.IsList():
		return fmt.Sprintf("a list of up to %d values", slot.MaxItems)
	case slot.Range:
		return "a range"
	default:
		return ""
	}
}

// takes says in words which values a slot takes.
func takes(slot *runtime.Slot) string {
	facts := slottype.Of(slot.Type)
	switch {
	case slot.HasRecords():
		return ""
	case slot.Type == runtime.TypeEnum:
		return "one of " + list(choices(slot))
	case facts.Choices != nil:
		return strings.Join(facts.Choices, " or ")
	}
	text := slot.Type.String()
	if slot.Currency != "" {
		text += " in " + slot.Currency
	}
	if slot.Format != 0 {
		text += " in the format " + slot.Format.String()
	}
	if slot.Pattern != "" {
		text += ", matching " + Line(slot.Pattern, maxDescription)
	}
	if slot.Min != "" {
		text += ", at least " + bound(slot.Min, facts.Unit)
	}
	if slot.Max != "" {
		text += ", at most " + bound(slot.Max, facts.Unit)
	}
	if slot.After != "" {
		text += fmt.Sprintf(", later than %q", slot.After)
	}
	return text
}

func bound(text, unit string) string {
	if days, ok := today.Parse(text); ok && days != 0 {
		return today.Text(days) + " days"
	}
	return strings.TrimSpace(text + " " + unit)
}

// requirement says when an intent needs one of its optional slots, or is "".
func requirement(intent *runtime.Intent, slot *runtime.Slot) string {
	at := slices.Index(intent.Slots(), slot) - len(intent.Required)
	if at < 0 {
		return ""
	}
	values := intent.RequiredIf[intent.Optional[at]]
	if len(values) == 0 {
		return ""
	}
	var conditions []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		conditions = append(conditions, fmt.Sprintf("%q has the value %q", name, values[name]))
	}
	return Line("It is needed when "+strings.Join(conditions, " and ")+".", maxDescription)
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
