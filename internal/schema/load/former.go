package load

import (
	"go/token"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A formerName is one entry of former_names or former_values.
type formerName struct {
	file.Text
	kind, key string
}

// formerNames returns the usable names of a list. Their conflicts wait for
// checkFormerNames, since a current name may be declared later.
func (c *checker) formerNames(kind string, list []file.Text, key func(string) string) []string {
	var names []string
	for _, name := range list {
		if c.isName(name) {
			names = append(names, name.Value)
			c.former = append(c.former, formerName{name, kind, key(name.Value)})
		}
	}
	return names
}

func (c *checker) checkFormerNames() {
	scopes := map[string]formerScope{
		"service": newFormerScope(c.serviceNames),
		"slot":    newFormerScope(c.slotKeys),
		"intent":  newFormerScope(c.intentKeys),
	}
	for _, name := range c.former {
		c.claimFormer(scopes[name.kind], name)
	}
}

func (c *checker) setFormerValues(slot *Slot, values *directory, former file.Map[[]file.Text]) {
	if len(former) == 0 {
		return
	}
	scope := newFormerScope(map[string]token.Position{})
	for i, term := range slot.Values {
		scope.current[term.Name] = slot.ValueSources[i].Pos
	}
	slot.FormerValues = map[string]string{}
	for _, entry := range former {
		if _, ok := c.find(values, entry.Key); !ok {
			continue
		}
		for _, name := range entry.Value {
			if strings.TrimSpace(name.Value) == "" {
				c.Add(name.Pos, "a former value of %s is empty: remove it", spelling.Quote(slot.Name))
				continue
			}
			claimed := c.claimFormer(scope, formerName{name, "value", name.Value})
			if claimed {
				slot.FormerValues[name.Value] = entry.Key.Value
			}
		}
	}
}

// A formerScope holds the keys among which a stored name must mean one thing.
type formerScope struct{ current, former map[string]token.Position }

func newFormerScope(current map[string]token.Position) formerScope {
	return formerScope{current, map[string]token.Position{}}
}

// claimFormer reports whether a former name is free, and records it.
func (c *checker) claimFormer(scope formerScope, name formerName) bool {
	if pos, taken := scope.current[name.key]; taken {
		c.Add(name.Pos, "the former name %s is the current name of the %s at %s: remove it, or rename that %[2]s",
			spelling.Quote(name.Value), name.kind, pos)
		return false
	}
	if pos, taken := scope.former[name.key]; taken {
		c.Add(name.Pos, "the former name %s is already claimed at %s: remove one, since it can stand for only one %s",
			spelling.Quote(name.Value), pos, name.kind)
		return false
	}
	scope.former[name.key] = name.Pos
	return true
}
