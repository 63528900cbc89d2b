package slottype

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// StandIn returns the canonical text of a value that a slot takes, to use in place of a secret.
// It depends on the slot alone. It is "" if none was found.
func StandIn(slot *runtime.Slot) string {
	texts := slices.Concat(Of(slot.Type).Edges, []string{slot.Min, slot.Max})
	switch {
	case slot.Type == runtime.TypeEnum:
		return slot.Values[0].Name
	case slot.Format != 0 || slot.Pattern != "":
		texts = EdgeForms(slot)
	case slot.Type == runtime.TypeText:
		return "redacted"
	}
	for _, text := range texts {
		if slot.Range {
			text += ".." + text
		}
		if v, err := slot.Decode(text); err == nil {
			return v.Text()
		}
	}
	return ""
}
