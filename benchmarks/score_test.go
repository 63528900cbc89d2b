package benchmarks

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// BenchmarkScoreResponses scores one system's 1,000 test dialogues, and reads
// every file each time.
func BenchmarkScoreResponses(b *testing.B) {
	path := func(name string) string { return shareddata.Path(b, "data/multiwoz/"+name) }
	predictions := path("scoring/predictions/augpt.json.gz")
	options := eval.ResponseOptions{
		Goals:      path("scoring/goals.json"),
		Booked:     path("booked_domains.json"),
		References: path("scoring/references.json"),
		DB:         path("db"),
	}
	b.ReportAllocs()
	for b.Loop() {
		_, err := eval.ScoreResponses(b.Context(), predictions, options)
		require.NoError(b, err)
	}
}
