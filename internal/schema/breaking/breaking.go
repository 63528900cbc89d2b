// Package breaking finds the changes between two versions of a schema that
// break callers or stored state. docs/schema-changes.md lists the rules.
package breaking

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

// Compare returns the findings in order of position, for schemas that loaded
// without faults.
func Compare(older, newer *load.Schema) ([]Finding, error) {
	before, err := servicesOf(older)
	if err != nil {
		return nil, err
	}
	after, err := servicesOf(newer)
	if err != nil {
		return nil, err
	}
	c := &comparison{laterIntents: map[*intent]*intent{}, earlierIntents: map[*intent]*intent{}}
	fields := holders{}
	for _, s := range after {
		fields[s.goName] = &s.element
	}
	services := match(c, before, after, asWritten)
	for was, now := range services.all() {
		c.compareGoName(&was.element, &now.element, fields)
		c.compareMembers(was, now)
	}
	c.compareSensitivity(services)
	c.compareNeeds(after)
	slices.SortStableFunc(c.findings, func(a, b Finding) int { return load.ComparePositions(a.Pos, b.Pos) })
	return c.findings, nil
}

// A comparison collects the findings.
type comparison struct {
	findings []Finding

	// These pair the intents of the two versions, across all services.
	laterIntents, earlierIntents map[*intent]*intent
}

// report adds a finding at e, whose message starts by naming it.
func (c *comparison) report(e *element, rule string, breaks Impact, predicate, fix string) {
	c.findings = append(c.findings, Finding{
		Pos:     e.pos,
		Rule:    rule,
		Breaks:  breaks,
		Message: e.String() + " " + predicate,
		Fix:     fix,
	})
}

func (c *comparison) compareMembers(was, now *service) {
	// Stored slots are under the old service's name, and may be prefixed with either.
	slotKey := func(name string) string { return runtime.SlotKey(was.name, strings.TrimPrefix(name, now.name+"-")) }
	names := now.holders()
	slots := match(c, was.slots, now.slots, slotKey)
	for was, now := range slots.all() {
		c.compareGoName(&was.element, &now.element, names)
		c.compareSlot(was, now, names)
		c.compareOrder(was, now, slots)
	}
	for was, now := range match(c, was.intents, now.intents, asWritten).all() {
		c.compareGoName(&was.element, &now.element, names)
		c.compareTypeNames(&was.element, &now.element, names)
		c.compareArguments(was, now, slots.successors)
		c.laterIntents[was], c.earlierIntents[now] = now, was
	}
	c.compareResuming(was, now, slots)
}

func asWritten(name string) string { return name }
