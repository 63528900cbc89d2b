package runtime

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryKindHasItsRow(t *testing.T) {
	// The zero kinds of act stand for none.
	for _, names := range [][]string{userKindNames[1:], systemKindNames[1:], stepKindNames, typeNames} {
		assert.NotContains(t, names, "")
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), len(names), "two kinds share a name")
	}
	for _, info := range userKinds[1:] {
		assert.NotZero(t, info.summary, info.name)
		if !info.summary.has(contextBit) {
			assert.Equal(t, aboutSlot, info.about, "the plain rule takes the index of %s for a slot's", info.name)
		}
	}
	for _, info := range stepKinds {
		if info.says != 0 {
			assert.Equal(t, systemKinds[info.says].about, info.about, info.name)
		}
	}
}

func TestEveryFlagIsStored(t *testing.T) {
	for flag := flags(1); flag < endOfFlags; flag <<= 1 {
		assert.Equal(t, flag, talkFlags.fromStored(talkFlags.toStored(flag)))
	}
	for flag := question(1); flag < endOfQuestions; flag <<= 1 {
		assert.Equal(t, flag, questionFlags.fromStored(questionFlags.toStored(flag)))
	}
}
