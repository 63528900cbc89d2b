package breaking

import (
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// holders says which element has each name in a Go scope of the new schema.
type holders map[string]*element

func (s *service) holders() holders {
	h := holders{}
	for _, slot := range s.slots {
		h[slot.goName] = &slot.element
		h.addTypesAndConstants(slot)
	}
	for _, in := range s.intents {
		h[in.goName], h[in.argsType()] = &in.element, &in.element
	}
	return h
}

func (h holders) addTypesAndConstants(s *slot) {
	for _, name := range s.goTypes {
		h[name] = &s.element
	}
	for _, value := range s.values {
		h[value.goName] = value
	}
	for _, field := range s.fields {
		h.addTypesAndConstants(field)
	}
}

// displacement blames a lost Go name on the element that has it now, if any.
func (h holders) displacement(goName string) (cause, fix string, found bool) {
	rival, found := h[goName]
	if !found {
		return "", "", false
	}
	cause = fmt.Sprintf(", since %s took that name", rival)
	fix = fmt.Sprintf("give that %s another with %s", rival.kind, rival.goNameKey())
	return cause, fix, true
}

// goNameKey returns the schema key that sets the element's Go name.
func (e *element) goNameKey() string {
	if e.kind == kindValue {
		return "value_go_names"
	}
	return "go_name"
}

// ownGoName returns the part of the Go name that goNameKey sets. A constant
// starts with its slot's name, a change of which is the slot's finding.
func (e *element) ownGoName() string {
	if e.kind == kindValue {
		return strings.TrimPrefix(e.goName, e.parent.goPrefix())
	}
	return e.goName
}

func (c *comparison) compareGoName(was, now *element, h holders) {
	keepsName := was.goName == now.goName || was.ownGoName() == now.ownGoName()
	if keepsName && was.goPackage == now.goPackage {
		return
	}
	rule, predicate := "go-name-changed", fmt.Sprintf("is now %s in Go, not %s", now.goName, was.goName)
	if was.goPackage != now.goPackage {
		predicate += fmt.Sprintf(", and its package is %s, not %s", now.goPackage, was.goPackage)
	}
	if was.name != now.name {
		rule = now.kind.rule("renamed")
		predicate = fmt.Sprintf("was renamed from %s, and %s", spelling.Quote(was.name), predicate)
	}
	cause, fix, displaced := h.displacement(was.goName)
	switch {
	case was.goName == now.goName: // Only the package changed, which no key sets alone.
		predicate = fmt.Sprintf("now has the Go package %s, not %s", now.goPackage, was.goPackage)
		cause, fix = "", ""
	case displaced: // The fix is to rename the element that took the name.
	case now.kind == kindValue:
		fix = fmt.Sprintf("keep the Go name with value_go_names: {%s: %s}", spelling.Quote(now.name), was.ownGoName())
	default:
		fix = "keep the Go name with go_name: " + was.goName
	}
	c.report(now, rule, Callers, predicate+cause, fix)
}

// compareTypeNames reports each type whose name changed other than by following
// its owner's. The two elements have the same sort of types.
func (c *comparison) compareTypeNames(was, now *element, h holders) {
	for i, old := range was.goTypes {
		name := now.goTypes[i]
		followsOwner := strings.TrimPrefix(old, was.goPrefix()) == strings.TrimPrefix(name, now.goPrefix())
		if old == name || followsOwner {
			continue
		}
		cause, fix, _ := h.displacement(old)
		c.report(now, "go-name-changed", Callers, fmt.Sprintf("now has the Go type %s, not %s%s", name, old, cause), fix)
	}
}
