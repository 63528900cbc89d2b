package proptest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

// difference has a line for each fact that only one of two states has.
func (r *recording) difference(want, got *turnjson.State) string {
	if want == nil {
		return `  The line has no "want".`
	}
	wanted, found := r.facts(want), r.facts(got)
	all := maps.Clone(wanted)
	maps.Copy(all, found)
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if wanted[name] != found[name] {
			lines = append(lines,
				fmt.Sprintf("  - %s: %s", name, cmp.Or(wanted[name], "none")),
				fmt.Sprintf("  + %s: %s", name, cmp.Or(found[name], "none")))
		}
	}
	return strings.Join(lines, "\n")
}

// facts describes each part of a state, under the name that a report gives it.
func (r *recording) facts(s *turnjson.State) map[string]string {
	all := map[string]string{
		"turn":          fmt.Sprint(s.Turn),
		"requested":     strings.Join(s.Requested, ", "),
		"needs_confirm": strings.Join(s.NeedsConfirm, ", "),
		"contested":     strings.Join(s.Contested, ", "),
	}
	for key, slot := range s.Slots {
		value := slot.Status.String()
		if slot.Value != nil {
			value = fmt.Sprintf("%q", *slot.Value)
		}
		if len(slot.Values)+len(slot.Excluded) > 0 {
			value = describeItems(slot.Values, slot.Excluded)
		}
		if r.frontEnd == nil {
			value = fmt.Sprintf("%s (%v)", value, slot.Conf)
		}
		all[key] = fmt.Sprintf("%s from turn %d", value, slot.Turn)
	}
	for key, count := range s.Records {
		all["records of "+key] = fmt.Sprint(count)
	}
	for service, intent := range s.Intents {
		all["intent of "+service] = intent
	}
	if s.Next != nil {
		all["next"] = strings.Join(strings.Fields(s.Next.Step+" "+s.Next.Slot+" "+s.Next.Intent), " ")
		for key, value := range s.Next.Arguments {
			all["argument "+key] = fmt.Sprintf("%q", value)
		}
		for key, items := range s.Next.Lists {
			all["items of argument "+key] = describeItems(items.Values, items.Excluded)
		}
	}
	return all
}

func describeItems(values, excluded []string) string {
	return fmt.Sprintf("%q without %q", values, excluded)
}
