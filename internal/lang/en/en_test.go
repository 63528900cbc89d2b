package en

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang/words"
)

func TestConceptsHaveValidCues(t *testing.T) {
	for _, c := range concepts {
		for _, text := range slices.Concat(c.Cues, c.WeakCues) {
			_, err := words.ParseCue(text)
			assert.NoError(t, err, text)
		}
	}
}
