package breaking

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// compareSensitivity reports each slot that would show the values of a sensitive one.
// It follows every stored name, so that no merge or rename hides such a slot.
func (c *comparison) compareSensitivity(services matching[*service]) {
	open := map[*service]map[string]*slot{}
	reported := map[*slot]bool{}
	for _, was := range services.before {
		now, ok := services.heirs[was]
		if !ok {
			continue
		}
		if open[now] == nil {
			open[now] = now.openSlots()
		}
		for _, secret := range was.slots {
			if !secret.Sensitive {
				continue
			}
			for _, key := range secret.keysIn(now) {
				if exposed := open[now][key]; exposed != nil && !reported[exposed] {
					reported[exposed] = true
					c.reportExposed(secret, exposed)
				}
			}
		}
	}
}

// openSlots returns the slots that aren't sensitive, by their current and former keys.
func (s *service) openSlots() map[string]*slot {
	open := map[string]*slot{}
	for _, slot := range s.slots {
		if slot.Sensitive {
			continue
		}
		for _, name := range slot.names() {
			open[runtime.SlotKey(s.name, name)] = slot
		}
	}
	return open
}

// keysIn returns the keys under which a newer service may list the slot. A name
// there may still start with that of the slot's old service.
func (s *slot) keysIn(now *service) (keys []string) {
	prefix := s.parent.name + "-"
	for _, name := range s.names() {
		bare := strings.TrimPrefix(name, prefix)
		keys = append(keys, runtime.SlotKey(now.name, bare), runtime.SlotKey(now.name, prefix+bare))
	}
	return keys
}

func (e *element) names() []string { return slices.Concat([]string{e.name}, e.formerNames) }

func (c *comparison) reportExposed(was, now *slot) {
	predicate := "is no longer sensitive"
	if was.key() != now.key() {
		predicate = "isn't sensitive, unlike " + was.element.String() + " that it replaces"
	}
	c.report(&now.element, "slot-no-longer-sensitive", Both, predicate+", so logs and errors will show its values",
		"set sensitive: true, or give the overlay that sets it")
}
