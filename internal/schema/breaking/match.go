package breaking

import (
	"fmt"
	"iter"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

type named interface {
	comparable
	base() *element
}

// A matching pairs old elements with the new ones that they became. No element
// is in two pairs, which keeps a comparison linear.
type matching[E named] struct {
	before       []E
	successors   map[E]E
	predecessors map[E]E
	heirs        map[E]E // Unlike successors, it also has the elements that were merged into another.
}

// all returns the pairs, in the order of the old schema.
func (m matching[E]) all() iter.Seq2[E, E] {
	return func(yield func(was, now E) bool) {
		for _, was := range m.before {
			if now, ok := m.successors[was]; ok && !yield(was, now) {
				return
			}
		}
	}
}

// match pairs the elements of one scope by their current and former names. It
// reports those that are left without a pair, and the former names that are gone.
func match[E named](c *comparison, before, after []E, key func(name string) string) matching[E] {
	answersTo := map[string]E{}
	for _, now := range after {
		for _, name := range now.base().formerNames {
			answersTo[key(name)] = now
		}
	}
	for _, now := range after {
		answersTo[key(now.base().name)] = now
	}

	// Of several that became one, the pair is the one whose name stayed, or else the first.
	predecessors := map[E]E{}
	for _, was := range before {
		name := key(was.base().name)
		if now, ok := answersTo[name]; ok {
			if _, taken := predecessors[now]; !taken || name == key(now.base().name) {
				predecessors[now] = was
			}
		}
	}

	m := matching[E]{before: before, successors: map[E]E{}, predecessors: predecessors, heirs: map[E]E{}}
	for _, was := range before {
		now, ok := answersTo[key(was.base().name)]
		switch {
		case !ok:
			c.reportRemoved(was.base())
			continue
		case predecessors[now] != was:
			c.reportMerged(was.base(), now.base())
		default:
			m.successors[was] = now
		}
		m.heirs[was] = now
		for _, name := range was.base().formerNames {
			if answersTo[key(name)] != now {
				c.report(now.base(), "former-name-dropped", StoredState,
					"no longer has the former name "+spelling.Quote(name),
					fmt.Sprintf("keep it in %s while any stored state uses it", now.base().formerKey()))
			}
		}
	}
	return m
}

func (c *comparison) reportRemoved(was *element) {
	c.report(was, was.kind.rule("removed"), Both, "was removed",
		fmt.Sprintf("if it was renamed, list %s in %s", spelling.Quote(was.name), was.formerKey()))
}

func (c *comparison) reportMerged(was, now *element) {
	predicate, breaks := "was merged into "+now.String(), Callers
	// A conversation holds one value of an enum and one intent of a service that doesn't resume, so those can't clash.
	holdsOne := was.kind == kindValue || (was.kind == kindIntent && !was.canWait)
	if !holdsOne {
		predicate, breaks = predicate+", and stored state may hold both", Both
	}
	c.report(was, was.kind.rule("merged"), breaks, predicate, "")
}

// formerKey returns the schema key that declares the element's former names.
func (e *element) formerKey() string {
	if e.kind == kindValue {
		return "former_values"
	}
	return "former_names"
}
