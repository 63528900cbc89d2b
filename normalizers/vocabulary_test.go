package normalizers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
)

var terms = []normalizers.Term{
	{Name: "guest house", Synonyms: []string{"B&B", "inn"}},
	{Name: "hotel", Synonyms: []string{"inn"}},
	{Name: "café"}, {Name: "A+"}, {Name: "A-"}, {Name: "A"}, {Name: "Polish"}, {Name: "polish"},
}

func TestVocabularyMatch(t *testing.T) {
	v := normalizers.NewVocabulary(terms...)
	for text, want := range map[string]string{
		"GuestHouse": "guest house", " guest-house ": "guest house", "b & b": "guest house", "CAFE": "café",
		"a+": "A+", "a-": "A-", "a": "A", "Polish": "Polish", "polish": "polish",
	} {
		i, err := v.Match(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, terms[i].Name)
	}
	for text, want := range map[string][]string{"Inn": {"guest house", "hotel"}, "POLISH": {"Polish", "polish"}} {
		_, err := v.Match(text)
		var ambiguous *normalizers.AmbiguousError
		require.ErrorAs(t, err, &ambiguous)
		assert.Equal(t, want, ambiguous.Candidates)
	}
	refuses(t, v.Match, "house", "  ")
}

func TestVocabularyMatchAllocatesNothing(t *testing.T) {
	v := normalizers.NewVocabulary(terms...)
	assert.Zero(t, testing.AllocsPerRun(10, func() { _, _ = v.Match("Guest-House") }))
}
