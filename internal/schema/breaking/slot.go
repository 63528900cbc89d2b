package breaking

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

func (c *comparison) compareSlot(was, now *slot, h holders) {
	c.compareGoName(&was.element, &now.element, h)
	switch {
	case was.Type != now.Type:
		c.reportRetyped(was, now)
	case now.Type == runtime.TypeEnum:
		c.compareTypeName(&was.element, &now.element, h)
		for was, now := range match(c, was.values, now.values, asWritten).all() {
			c.compareGoName(was, now, h)
		}
	case now.Type.Ordered():
		c.compareCurrency(was, now)
		c.compareBounds(was, now)
	}
}

func (c *comparison) reportRetyped(was, now *slot) {
	breaks := Both
	if opensAll(was, now) {
		breaks = Callers
	}
	predicate, fix := fmt.Sprintf("is now %s, not %s", now.Type, was.Type), ""
	if now.reason != load.Declared {
		cause := "by inference"
		if isRetypedByRewording(was, now) {
			cause = "by inference after its description was reworded"
		}
		predicate = fmt.Sprintf("%s, %s (%s)", predicate, cause, now.reason)
		fix = "keep the type with type: " + was.Type.String()
	}
	c.report(&now.element, "slot-retyped", breaks, predicate, fix)
}

// isRetypedByRewording reports whether a new description may be why a slot has another inferred type.
func isRetypedByRewording(was, now *slot) bool {
	return was.reason != load.Declared &&
		was.Description != now.Description &&
		!isListed(was.Type) &&
		!isListed(now.Type)
}

// isListed reports whether a type is inferred from values, and never from words.
func isListed(t runtime.Type) bool { return t == runtime.TypeEnum || t == runtime.TypeBool }

func (c *comparison) compareCurrency(was, now *slot) {
	if now.Currency == "" || now.Currency == was.Currency {
		return
	}
	predicate := fmt.Sprintf("now takes only %s, not %s", now.Currency, cmp.Or(was.Currency, "any currency"))
	c.report(&now.element, "currency-changed", Both, predicate, "")
}

func (c *comparison) compareBounds(was, now *slot) {
	var changes []string
	wasLeast, wasMost := rangeOf(was.Slot)
	least, most := rangeOf(now.Slot)
	if least.Compare(wasLeast) > 0 {
		changes = append(changes, fmt.Sprintf("its min went from %s to %s", cmp.Or(was.Min, "none"), now.Min))
	}
	if most.Compare(wasMost) < 0 {
		changes = append(changes, fmt.Sprintf("its max went from %s to %s", cmp.Or(was.Max, "none"), now.Max))
	}
	if len(changes) > 0 {
		c.report(&now.element, "bounds-narrowed", Both, "takes fewer values, since "+strings.Join(changes, " and "), "")
	}
}
