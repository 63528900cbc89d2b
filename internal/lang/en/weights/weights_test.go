package weights

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/lesson"
)

// Every bot with the lexical front end links these.
func TestTheWeightsAreSmall(t *testing.T) {
	size := 0
	for subject := range lesson.SubjectCount {
		data, err := files.ReadFile(subject.String() + ".bin")
		require.NoError(t, err)
		require.NotEmpty(t, data)
		size += len(data)
	}
	assert.Less(t, size, 2_000_000)
}
