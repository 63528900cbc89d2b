package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// plain turns a name such as BookRoom into words.
func plain(name string) string {
	return cmp.Or(strings.ToLower(strings.Join(spelling.Words(name), " ")), name)
}

func label(slot *runtime.Slot) string {
	return plain(strings.TrimPrefix(slot.Name, slot.Service().Name+"-"))
}

// fullLabel also names a field's record: "size of the second pizza".
func fullLabel(state runtime.State, slot *runtime.Slot) string {
	if list, _ := slot.Place(); list != nil {
		return label(slot) + " of " + recordName(state, slot)
	}
	return label(slot)
}

// noun returns what one of a list's records is called.
func noun(list *runtime.Slot) string {
	name := label(list)
	for _, ending := range [][2]string{{"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"sses", "ss"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return name
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}

// recordName returns "the second pizza" for one of its fields, or "the pizza" if there is no other.
func recordName(state runtime.State, field *runtime.Slot) string {
	list, record := field.Place()
	switch {
	case state.Len(list) <= 1:
		return "the " + noun(list)
	case record < len(ordinals):
		return fmt.Sprintf("the %s %s", ordinals[record], noun(list))
	default:
		return fmt.Sprintf("%s %d", noun(list), record+1)
	}
}

// inSentence makes a description fit the middle of a sentence.
func inSentence(description, name string) string {
	first, rest, _ := strings.Cut(strings.TrimRight(description, ". \n"), " ")
	return cmp.Or(strings.TrimSpace(strings.ToLower(first)+" "+rest), name)
}

func task(intent *runtime.Intent) string { return inSentence(intent.Description, plain(intent.Name)) }

// someOf lists alternatives, and only counts the last ones of a long list.
func someOf(items []string) string {
	const most = 8
	if len(items) > most {
		named := items[:most-1]
		return fmt.Sprintf("%s or %d more", strings.Join(named, ", "), len(items)-len(named))
	}
	return series(items, "or")
}

// series returns "a, b and c".
func series(items []string, conjunction string) string {
	last := len(items) - 1
	if last <= 0 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

func valueNames(slot *runtime.Slot) (names []string) {
	for _, term := range slot.Values {
		names = append(names, term.Name)
	}
	return names
}

// hint says what a slot takes, if the schema limits that.
func hint(slot *runtime.Slot) string {
	switch {
	case slot.Type == runtime.TypeEnum:
		return " (" + someOf(valueNames(slot)) + ")"
	case slot.Type == runtime.TypeBool:
		return " (yes or no)"
	case slot.Min != "" && slot.Max != "":
		return fmt.Sprintf(" (%s to %s)", spokenBound(slot.Min), spokenBound(slot.Max))
	case slot.Type == runtime.TypeDate && slot.Min != "":
		return fmt.Sprintf(" (%s at the earliest)", spokenBound(slot.Min))
	case slot.Type == runtime.TypeDate && slot.Max != "":
		return fmt.Sprintf(" (%s at the latest)", spokenBound(slot.Max))
	default:
		return ""
	}
}

// spokenBound words a bound such as "today+2".
func spokenBound(bound string) string {
	offset, isRelative := strings.CutPrefix(bound, "today")
	switch days, err := strconv.Atoi(offset); {
	case !isRelative || err != nil:
		return bound
	case days == 1:
		return "tomorrow"
	case days == -1:
		return "yesterday"
	case days < 0:
		return fmt.Sprintf("%d days ago", -days)
	default:
		return fmt.Sprintf("%d days from now", days)
	}
}

// spoken words what a slot holds.
func spoken(state runtime.State, slot *runtime.Slot, held runtime.Entry) string {
	switch held.Status() {
	case runtime.DontCare:
		return "any"
	case runtime.Unknown:
		return "you don't know"
	default:
		return spokenText(state, slot, held.Text())
	}
}

// spokenText words a slot's canonical text. For a list it looks at the state instead.
func spokenText(state runtime.State, slot *runtime.Slot, text string) string {
	switch {
	case slot.HasRecords():
		return spokenRecords(state, slot)
	case slot.IsList():
		return spokenItems(state, slot)
	case slot.Range:
		return spokenRange(slot, text)
	default:
		return text
	}
}

// choicesOf words the values that the user may pick from.
func choicesOf(state runtime.State, slot *runtime.Slot) (choices []string) {
	for v := range state.Choices(slot) {
		switch {
		case slot.Range:
			choices = append(choices, spokenRange(slot, v.Text()))
		case slot.Type == runtime.TypeTime:
			choices = append(choices, spokenTime(v.Text()))
		default:
			choices = append(choices, v.Text())
		}
	}
	return choices
}

// spokenTime turns "18:00" into "6 pm".
func spokenTime(text string) string {
	clock, err := time.Parse("15:04", text)
	if err != nil {
		return text
	}
	return strings.Replace(clock.Format("3:04 pm"), ":00", "", 1)
}

func spokenRange(slot *runtime.Slot, text string) string {
	above, below := "at least %s", "at most %s"
	if slot.Type == runtime.TypeDate || slot.Type == runtime.TypeTime {
		above, below = "%s or later", "by %s"
	}
	switch from, to, _ := strings.Cut(text, ".."); {
	case from == to:
		return from
	case to == "":
		return fmt.Sprintf(above, from)
	case from == "":
		return fmt.Sprintf(below, to)
	default:
		return from + " to " + to
	}
}

// spokenItems returns "ham and olives but no onions".
func spokenItems(state runtime.State, list *runtime.Slot) string {
	var wanted, excluded []string
	for item := range state.Items(list) {
		if item.Excluded {
			excluded = append(excluded, item.Value.Text())
		} else {
			wanted = append(wanted, item.Value.Text())
		}
	}
	switch {
	case excluded == nil:
		return series(wanted, "and")
	case wanted == nil:
		return "no " + series(excluded, "or")
	default:
		return series(wanted, "and") + " but no " + series(excluded, "or")
	}
}

// spokenRecords returns "pizza 1 [size: large], pizza 2 [size: small]".
func spokenRecords(state runtime.State, list *runtime.Slot) string {
	var records []string
	for i := range state.Len(list) {
		var fields []string
		for _, field := range list.Record(i) {
			if held := state.Slot(field); held.Status() != runtime.Unset {
				fields = append(fields, label(field)+": "+spoken(state, field, held))
			}
		}
		records = append(records, fmt.Sprintf("%s %d [%s]", noun(list), i+1, strings.Join(fields, "; ")))
	}
	return strings.Join(records, ", ")
}

func describeCall(state runtime.State, intent *runtime.Intent) string {
	var arguments []string
	for _, slot := range intent.Slots() {
		if slot.HasRecords() && state.Len(slot) > 0 {
			arguments = append(arguments, spokenRecords(state, slot))
		}
	}
	for slot, v := range state.Arguments(intent) {
		if list, _ := slot.Place(); list == nil {
			arguments = append(arguments, label(slot)+": "+spokenText(state, slot, v.Text()))
		}
	}
	if arguments == nil {
		return task(intent)
	}
	return fmt.Sprintf("%s (%s)", task(intent), strings.Join(arguments, ", "))
}
