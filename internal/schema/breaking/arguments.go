package breaking

import (
	"fmt"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

func (c *comparison) compareArguments(was, now *intent, successors map[*slot]*slot) {
	taken := map[*slot]bool{}
	for _, arg := range now.arguments {
		taken[arg.slot] = true
	}
	before := map[*slot]argument{} // Its keys are the new slots.
	for _, arg := range was.arguments {
		successor, ok := successors[arg.slot]
		if !ok {
			continue // The slot's own finding covers it.
		}
		before[successor] = arg
		if !taken[successor] {
			predicate := fmt.Sprintf("no longer takes %s, so %s.%s is gone",
				spelling.Quote(successor.name), was.goType, arg.slot.goName)
			c.report(&now.element, "argument-removed", Callers, predicate, "keep it in "+arg.listKey())
		}
	}
	for _, arg := range now.arguments {
		switch old, existed := before[arg.slot]; {
		case arg.required && !old.required:
			c.report(&now.element, "slot-newly-required", Callers,
				"now requires "+spelling.Quote(arg.slot.name), "list it in optional_slots")
		case existed && was.wraps(old) != now.wraps(arg):
			c.reportArgumentRetyped(now, old, arg)
		}
	}
}

func (c *comparison) reportArgumentRetyped(in *intent, was, now argument) {
	var cause string
	switch name := spelling.Quote(now.slot.name); {
	case was.required:
		cause = "no longer requires " + name
	case was.hasDefault && !now.hasDefault:
		cause = "no longer has a default for " + name
	case !was.hasDefault:
		cause = "now has a default for " + name
	case in.transactional:
		cause = "is now a transaction"
	default:
		cause = "is now a search"
	}
	effect := "is no longer"
	if in.wraps(now) {
		effect = "is now"
	}
	c.report(&in.element, "argument-retyped", Callers,
		fmt.Sprintf("%s, so %s.%s %s a runtime.Optional", cause, in.goType, now.slot.goName, effect), "")
}

// wraps reports whether the generator makes an argument's field a runtime.Optional.
func (in *intent) wraps(arg argument) bool {
	takesDefault := arg.hasDefault && in.transactional
	return !arg.required && !takesDefault
}

func (arg argument) listKey() string {
	if arg.required {
		return "required_slots"
	}
	return "optional_slots"
}
