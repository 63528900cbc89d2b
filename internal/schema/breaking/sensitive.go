package breaking

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// compareSensitivity reports each slot or field that would show the values of a sensitive one.
// It follows every stored name, so that no merge or rename hides such a slot.
func (c *comparison) compareSensitivity(services matching[*service]) {
	slotsOf := map[*service]map[string]*slot{}
	e := exposures{comparison: c, fieldsOf: map[*slot]map[string]*slot{}, reported: map[*slot]bool{}}
	for _, was := range services.before {
		now, ok := services.heirs[was]
		if !ok {
			continue
		}
		if slotsOf[now] == nil {
			slotsOf[now] = byEveryName(now.slots, func(name string) string { return runtime.SlotKey(now.name, name) })
		}
		for _, old := range was.slots {
			for _, key := range old.keysIn(now) {
				e.check(old, slotsOf[now][key])
			}
		}
	}
}

type exposures struct {
	*comparison
	fieldsOf map[*slot]map[string]*slot
	reported map[*slot]bool
}

// check takes an old slot or field, and the new one that has one of its names, or nil.
func (e exposures) check(was, now *slot) {
	switch {
	case now == nil || e.reported[now]:
	case was.HasRecords() && now.HasRecords(): // The fields of a sensitive list are sensitive.
		if e.fieldsOf[now] == nil {
			e.fieldsOf[now] = byEveryName(now.fields, asWritten)
		}
		for _, field := range was.fields {
			for _, name := range field.names() {
				e.check(field, e.fieldsOf[now][name])
			}
		}
	case was.Sensitive && !now.Sensitive:
		e.reported[now] = true
		e.reportExposed(was, now)
	}
}

// byEveryName returns slots by the keys of their current and former names.
func byEveryName(slots []*slot, key func(name string) string) map[string]*slot {
	named := map[string]*slot{}
	for _, slot := range slots {
		for _, name := range slot.names() {
			named[key(name)] = slot
		}
	}
	return named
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
