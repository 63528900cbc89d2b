package slottype

import (
	"math/rand"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
)

func TestEveryFormatHasCanonicalSamples(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	for _, format := range normalizers.FormatEmail.Values() {
		of := SamplesOf(format)
		require.NotEmpty(t, of.Edges, "%s needs a row", format)
		for _, text := range of.Edges {
			assert.NoError(t, format.Check(text))
		}
		for range 100 {
			assert.NoError(t, format.Check(of.Random(r)))
		}
	}
}
