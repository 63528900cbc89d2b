package main

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// The whole run takes minutes, and this tells at once that a change has made a fault stale.
func TestEveryFaultStillApplies(t *testing.T) {
	sources, _, err := instrument(shareddata.Root())
	require.NoError(t, err)
	for path, source := range sources {
		_, err := parseFile(path, source, 0)
		assert.NoError(t, err)
	}
}

func TestEachConditionGetsAMutant(t *testing.T) {
	const source = `package runtime
func f(n int) {
	for n < 1 {}
	for {}
	if m := n; m > 2 {} else if n > 3 {}
	switch { case n > 4, n > 5: default: }
	switch n { case 6: }
}`
	const want = `package runtime
func f(n int) {
	for IsMutant(11) != (n < 1) {}
	for {}
	if m := n; IsMutant(12) != (ChooseMutant(IsMutant(16), 0 > 2, m > 2)) {} else if IsMutant(13) != (n > 3) {}
	switch { case IsMutant(14) != (n > 4), IsMutant(15) != (n > 5): default: }
	switch n { case 6: }
}`
	f, err := parseFile("f.go", source, 10)
	require.NoError(t, err)
	f.negateConditions()
	require.NoError(t, f.addFault(fault{"a zero", "f", "m > 2", "0 > 2"}))
	assert.Equal(t, want, f.rewritten())
	assert.Equal(t, "f.go:5: n > 3", f.mutants[2].String())
	assert.ErrorContains(t, f.addFault(fault{"stale", "f", "n > 7", "true"}), `no longer has "n > 7"`)
}

func TestASampleRepeatsAndKeepsTheOtherFaults(t *testing.T) {
	all := []mutant{{number: 100}}
	for number := 1; number < 100; number++ {
		all = append(all, mutant{number: number, isNegation: true})
	}
	o := options{sample: 5, seed: 1, only: regexp.MustCompile("")}
	chosen := o.choose(all)
	assert.Len(t, chosen, 6)
	assert.Contains(t, chosen, all[0])
	assert.Equal(t, chosen, o.choose(all))
	o.seed++
	assert.NotEqual(t, chosen, o.choose(all))
}

func TestTooManySurvivorsFailTheRun(t *testing.T) {
	assert.NoError(t, judge(tally{killed: 8, crashed: 1, survived: 1}, tally{killed: 1}))
	assert.Error(t, judge(tally{killed: 8, survived: 1}, tally{killed: 1}))
	assert.Error(t, judge(tally{killed: 9}, tally{crashed: 1}))
}
