package breaking

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
				spelling.Quote(successor.name), was.argsType(), arg.slot.goName)
			c.report(&now.element, "argument-removed", Callers, predicate, "keep it in "+arg.listKey())
		}
	}
	for _, arg := range now.arguments {
		switch old, existed := before[arg.slot]; {
		case arg.required && !old.required:
			c.report(&now.element, "slot-newly-required", Callers,
				"now requires "+spelling.Quote(arg.slot.name), "list it in optional_slots")
		case existed && isOneValue(old.slot, arg.slot) && was.wraps(old) != now.wraps(arg):
			c.reportArgumentRetyped(now, old, arg)
		}
		if old := before[arg.slot]; len(arg.conditions) > 0 && !old.isRequiredWhenever(arg.conditions, successors) {
			c.report(&now.element, "slot-newly-required", Callers,
				fmt.Sprintf("now requires %s if %s", spelling.Quote(arg.slot.name), arg.describeConditions()), "")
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
		fmt.Sprintf("%s, so %s.%s %s a runtime.Optional", cause, in.argsType(), now.slot.goName, effect), "")
}

// wraps reports whether the generator makes an argument's field a runtime.Optional.
func (in *intent) wraps(arg argument) bool {
	takesDefault := arg.hasDefault && in.transactional
	return !arg.required && !takesDefault
}

// isOneValue reports whether a slot is no list in either version. A list is never a runtime.Optional.
func isOneValue(was, now *slot) bool { return was.MaxItems == 0 && now.MaxItems == 0 }

func (in *intent) argsType() string { return in.goTypes[0] }

// isRequiredWhenever reports whether an old argument was already required under some conditions of the new schema.
func (arg argument) isRequiredWhenever(conditions map[*slot]string, successors map[*slot]*slot) bool {
	for was, text := range arg.conditions {
		now := successors[was]
		if now == nil || conditions[now] != cmp.Or(now.FormerValues[text], text) {
			return false
		}
	}
	return arg.required || len(arg.conditions) > 0
}

func (arg argument) describeConditions() string {
	var conditions []string
	for other, text := range arg.conditions {
		conditions = append(conditions, spelling.Quote(other.name)+" has "+spelling.Quote(text))
	}
	slices.Sort(conditions)
	return strings.Join(conditions, " and ")
}

func (arg argument) listKey() string {
	if arg.required {
		return "required_slots"
	}
	return "optional_slots"
}
