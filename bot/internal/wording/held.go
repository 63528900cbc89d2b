package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// Held words what a slot holds, or returns "" if it is unset.
func (w Writer) Held(slot *runtime.Slot, held runtime.Entry) string {
	switch status := held.Status(); {
	case status == runtime.Unset:
		return ""
	case status == runtime.DontCare && w.items(slot) == "":
		return w.Values.Any
	case status == runtime.Unknown:
		return w.Values.NotKnown
	case slot.HasRecords():
		return w.records(slot)
	case slot.IsList():
		return w.items(slot)
	default:
		return w.Value(slot, held.Text())
	}
}

// quoted marks where free text starts and ends within a sentence.
func (w Writer) quoted(slot *runtime.Slot, value string) string {
	if slot.Type != runtime.TypeText || slot.MaxItems > 0 {
		return value
	}
	return fmt.Sprintf(w.Values.Quoted, value)
}

// items returns "ham and olives but no onions".
func (w Writer) items(list *runtime.Slot) string {
	var wanted, excluded []string
	for item := range w.state.Items(list) {
		if item.Excluded {
			excluded = append(excluded, w.Value(list, item.Value.Text()))
		} else {
			wanted = append(wanted, w.Value(list, item.Value.Text()))
		}
	}
	switch {
	case excluded == nil:
		return series(wanted, w.Values.And)
	case wanted == nil:
		return fmt.Sprintf(w.Values.Without, series(excluded, w.Values.Or))
	default:
		return fmt.Sprintf(w.Values.ButWithout, series(wanted, w.Values.And), series(excluded, w.Values.Or))
	}
}

func (w Writer) records(list *runtime.Slot) string {
	var records []string
	for i := range w.state.Len(list) {
		records = append(records, w.record(list, list.Record(i)))
	}
	return strings.Join(records, "; ")
}

// record returns "2 large pizzas with ham (crust: thin)". Only the first enum and the first list go without their names.
func (w Writer) record(list *runtime.Slot, fields []*runtime.Slot) string {
	var count, kind, items string
	var details []string
	firstEnum := slices.IndexFunc(fields, func(f *runtime.Slot) bool { return f.Type == runtime.TypeEnum && !f.IsList() })
	firstList := slices.IndexFunc(fields, (*runtime.Slot).IsList)
	for i, field := range fields {
		held := w.state.Slot(field)
		isCount := w.isCount(field, list)
		switch value := w.Held(field, held); {
		case value == "":
		case held.IsSet() && isCount && count == "":
			count = value
		case held.IsSet() && i == firstEnum:
			kind = value
		case held.IsSet() && i == firstList:
			items = value
		default:
			details = append(details, w.labelled(field, value))
		}
	}
	count = cmp.Or(count, "1")
	noun := w.noun(list)
	if count != "1" && !w.Values.IsRecordSingular {
		noun = w.bareName(list)
	}
	text := strings.Join(strings.Fields(fmt.Sprintf(w.Values.Record, count, kind, noun)), " ")
	if items != "" {
		text = fmt.Sprintf(w.linkTo(fields[firstList]), text, items)
	}
	return text + inBrackets(strings.Join(details, ", "))
}

// linkTo returns the format that joins a record to one of its lists.
func (w Writer) linkTo(list *runtime.Slot) string {
	for item := range w.state.Items(list) {
		if !item.Excluded {
			return w.Values.RecordWith
		}
	}
	return w.Values.RecordWithout
}

func (w Writer) isCount(field, list *runtime.Slot) bool {
	own := field.In(w.tag)
	return field.Type == runtime.TypeInt && w.language.IsCount(own.Name, own.Description, list.In(w.tag).Name)
}

func inBrackets(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// Arguments words what an intent would be called with, but for some slots.
func (w Writer) Arguments(intent *runtime.Intent, except ...*runtime.Slot) string {
	var arguments []string
	for _, slot := range intent.Slots() {
		switch value := w.argument(intent, slot); {
		case value == "" || slices.Contains(except, slot):
		case slot.HasRecords():
			arguments = append(arguments, value)
		default:
			arguments = append(arguments, w.labelled(slot, value))
		}
	}
	return strings.Join(arguments, "; ")
}

// argument returns "" for a slot that the call would be without.
func (w Writer) argument(intent *runtime.Intent, slot *runtime.Slot) string {
	switch {
	case slot.HasRecords():
		return w.records(slot)
	case slot.IsList():
		return w.items(slot)
	}
	for other, v := range w.state.Arguments(intent) {
		if other == slot {
			return w.Value(slot, v.Text())
		}
	}
	return ""
}

// Slot words what the state holds for a slot.
func (w Writer) Slot(slot *runtime.Slot) string { return w.Held(slot, w.state.Slot(slot)) }
