package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/lang/en/weights"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

func TestTheSameDataGivesTheSameWeights(t *testing.T) {
	folder := shareddata.Path(t, "data/sgd/train")
	sample, err := newSet(filepath.Join(folder, "schema.json"))
	require.NoError(t, err)
	require.NoError(t, sample.readFiles(filepath.Join(folder, "dialogues_001.json.gz")))
	sample.Roughens, sample.dialogues = true, sample.dialogues[:40]
	sets := []*set{sample}
	models, err := weights.Models()
	require.NoError(t, err)
	for subject := range lesson.SubjectCount {
		first, err := train(sets, subject, models)
		require.NoError(t, err)
		second, err := train(sets, subject, models)
		require.NoError(t, err)
		assert.NotEmpty(t, first, subject)
		assert.Equal(t, first, second, subject)
	}
}
