package slottype

import (
	"math/rand"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

func TestEveryTypeHasItsFacts(t *testing.T) {
	types := runtime.TypeText.Values()
	require.Len(t, table, len(types), "each runtime.Type needs a row")
	for _, typ := range types {
		t.Run(typ.String(), func(t *testing.T) {
			facts := Of(typ)
			require.NotEmpty(t, facts.Noun)
			if typ == runtime.TypeEnum { // Its Go type and its values are each slot's own.
				return
			}
			require.NotNil(t, facts.GoType)
			isBuiltIn := facts.GoType.PkgPath() == ""
			assert.Equal(t, isBuiltIn, facts.Construct == nil, "only a type that is built into Go needs no Construct")
			assert.NotEmpty(t, facts.Edges)

			slot := &runtime.Slot{Type: typ}
			runtime.MustSchema(&runtime.Service{Slots: []*runtime.Slot{slot}})
			texts := slices.Concat(facts.Edges, facts.Choices)
			if typ.Ordered() {
				texts = append(texts, facts.Least, facts.Greatest)
			}
			require.NotNil(t, facts.Random)
			if facts.Choices == nil {
				texts = append(texts, facts.Random(rand.New(rand.NewSource(1)), slot, 7))
			}
			for _, text := range texts {
				_, err := slot.Decode(text)
				assert.NoError(t, err)
			}
		})
	}
}
