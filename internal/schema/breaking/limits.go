package breaking

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/today"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

func (c *comparison) compareCurrency(was, now *slot) {
	if now.Currency == "" || now.Currency == was.Currency {
		return
	}
	predicate := fmt.Sprintf("now takes only %s, not %s", now.Currency, cmp.Or(was.Currency, "any currency"))
	c.report(&now.element, "currency-changed", Both, predicate, "")
}

func (c *comparison) compareBounds(was, now *slot) {
	wasLeast, wasMost := rangeOf(was.Slot)
	least, most := rangeOf(now.Slot)
	var changes []string
	var breaks Impact
	for _, bound := range []struct {
		key, was, now string
		inwards       int // It is the sign of a move that narrows.
		move          int // It is the sign of the move in what can be stored.
	}{
		{"min", was.Min, now.Min, +1, least.Compare(wasLeast)},
		{"max", was.Max, now.Max, -1, most.Compare(wasMost)},
	} {
		wasDays, wasRelative := today.Parse(bound.was)
		days, isRelative := today.Parse(bound.now)
		switch {
		case bound.move == bound.inwards:
			breaks |= Both
		case isRelative && (!wasRelative || cmp.Compare(days, wasDays) == bound.inwards):
			breaks |= Callers
		default:
			continue
		}
		changes = append(changes, fmt.Sprintf("its %s went from %s to %s", bound.key, cmp.Or(bound.was, "none"), bound.now))
	}
	if len(changes) > 0 {
		c.report(&now.element, "bounds-narrowed", breaks, "takes fewer values, since "+strings.Join(changes, " and "), "")
	}
}

// compareForm takes any other format or pattern to refuse some text that the old one took.
func (c *comparison) compareForm(was, now *slot) {
	if now.Format != 0 && now.Format != was.Format {
		predicate := fmt.Sprintf("now takes only the format %s, not %s", now.Format, cmp.Or(was.Format.String(), "any"))
		c.report(&now.element, "format-changed", Both, predicate, "")
	}
	if now.Pattern != "" && now.Pattern != was.Pattern {
		predicate := "must now match " + spelling.Quote(now.Pattern)
		if was.Pattern != "" {
			predicate += ", not " + spelling.Quote(was.Pattern)
		}
		c.report(&now.element, "pattern-changed", Both, predicate, "")
	}
}

// compareOrder reports a slot that follows one that it didn't, directly or by way of new slots.
// Stored values open in any order, and the next step asks about them.
func (c *comparison) compareOrder(was, now *slot, siblings matching[*slot]) {
	earlier := now.after
	for earlier != nil && siblings.predecessors[earlier] == nil {
		earlier = earlier.after
	}
	if earlier == nil {
		return
	}
	for old := was.after; old != nil; old = old.after {
		if old == siblings.predecessors[earlier] {
			return
		}
	}
	c.report(&now.element, "order-added", Callers, "must now be after "+spelling.Quote(earlier.name), "")
}
