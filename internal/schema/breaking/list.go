package breaking

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

func (c *comparison) compareMaxItems(was, now *slot) {
	most := was.MaxItems
	if was.Type == runtime.TypeEnum {
		most = min(most, len(was.values)) // A list has each value once.
	}
	if now.MaxItems > 0 && now.MaxItems < most {
		predicate := fmt.Sprintf("holds fewer items, since its max_items went from %d to %d", was.MaxItems, now.MaxItems)
		c.report(&now.element, "max-items-lowered", Both, predicate, "")
	}
}

// compareFields compares two lists of records. The holders are those of the service's package.
func (c *comparison) compareFields(was, now *slot, h holders) {
	inRecord := holders{}
	for _, field := range now.fields {
		inRecord[field.goName] = &field.element
	}
	fields := match(c, was.fields, now.fields, asWritten)
	for was, now := range fields.all() {
		c.compareGoName(&was.element, &now.element, inRecord)
		c.compareSlot(was, now, h)
		c.compareOrder(was, now, fields)
	}
	for _, field := range now.fields {
		old := fields.predecessors[field]
		switch name := spelling.Quote(field.name); {
		case now.requires(field) && !was.requires(old):
			c.report(&now.element, "slot-newly-required", Callers,
				"now requires "+name+" in each record", "take it out of required_fields")
		case was.requires(old) && !now.requires(field) && isOneValue(old, field):
			c.report(&now.element, "argument-retyped", Callers,
				fmt.Sprintf("no longer requires %s, so a record's %s is now a runtime.Optional", name, field.goName), "")
		}
	}
}

// requires reports whether each of a list's records needs a field, which may be nil.
func (s *slot) requires(field *slot) bool {
	return field != nil && slices.Contains(s.RequiredFields, field.name)
}
