// Package proptest checks the update rule on a bot's own schema and settings,
// with gopter. One line in a test runs every property:
//
//	proptest.Check(t, travel.State{})
//
// The dialogues are random but seeded, so a run is repeatable.
package proptest

import (
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/dstgen/dstgen/runtime"
)

const seed = 1

// Check runs the properties on copies of a generated state, which carries the
// settings to test with.
func Check[S any, P interface {
	*S
	Dynamic() runtime.State
}](t *testing.T, start S) {
	t.Helper()
	Properties(func() runtime.State { return P(new(start)).Dynamic() }).TestingRun(t)
}

// Properties returns the properties for the states that newState makes.
func Properties(newState func() runtime.State) *gopter.Properties {
	params := gopter.DefaultTestParametersWithSeed(seed)
	params.MinSuccessfulTests = 300
	properties := gopter.NewProperties(params)
	schema := newState().Schema()
	if len(schema.Slots()) == 0 {
		return properties
	}
	for _, invariant := range invariants {
		properties.Property(invariant.name, prop.ForAll(func(history []int, choice int) string {
			state := newState()
			for _, n := range history {
				if err := state.Update(pick(schema, n).hypothesis()); err != nil {
					return err.Error()
				}
			}
			return invariant.check(state, pick(schema, choice))
		}, histories(), choices()))
	}
	return properties
}
