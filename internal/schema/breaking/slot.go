package breaking

import (
	"fmt"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

// compareSlot compares what two slots or two fields hold. The holders are those of the service's package.
func (c *comparison) compareSlot(was, now *slot, h holders) {
	if was.holds() != now.holds() {
		c.reportRetyped(was, now)
	}
	c.compareMaxItems(was, now)
	switch {
	case was.HasRecords() && now.HasRecords():
		c.compareTypeNames(&was.element, &now.element, h)
		c.compareFields(was, now, h)
	case !was.hasTypeOf(now): // That is reported.
	case now.Type == runtime.TypeEnum:
		c.compareTypeNames(&was.element, &now.element, h)
		for was, now := range match(c, was.values, now.values, asWritten).all() {
			c.compareGoName(was, now, h)
		}
	case now.Type == runtime.TypeText:
		c.compareForm(was, now)
	case now.Type.Ordered():
		c.compareCurrency(was, now)
		c.compareBounds(was, now)
	}
}

// holds says in a few words what decides the slot's type in Go.
func (s *slot) holds() string {
	switch {
	case s.HasRecords():
		return "a list of records"
	case s.IsList():
		return "a list of " + s.Type.String()
	case s.Range:
		return "a range of " + s.Type.String()
	default:
		return s.Type.String()
	}
}

// hasTypeOf reports whether two slots have one type of value, in a list or not.
func (s *slot) hasTypeOf(other *slot) bool {
	return s.Type == other.Type &&
		s.Range == other.Range &&
		s.HasRecords() == other.HasRecords()
}

func (c *comparison) reportRetyped(was, now *slot) {
	breaks := Both
	if opensAll(was, now) {
		breaks = Callers
	}
	predicate, fix := fmt.Sprintf("is now %s, not %s", now.holds(), was.holds()), ""
	hasOtherType := was.Type != now.Type && !was.HasRecords() && !now.HasRecords()
	if hasOtherType && now.reason != load.Declared {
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
