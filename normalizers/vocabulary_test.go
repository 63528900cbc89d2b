package normalizers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/normalizers"
)

var terms = []normalizers.Term{
	{Name: "guest house", Synonyms: []string{"B&B", "inn"}},
	{Name: "hotel", Synonyms: []string{"inn"}},
	{Name: "café"}, {Name: "A+"}, {Name: "A-"}, {Name: "A"}, {Name: "Polish"}, {Name: "polish"},
	{Name: "monday"}, {Name: "sunday"}, {Name: "south"}, {Name: "east"}, {Name: "expensive"},
	{Name: "gate 12"}, {Name: "2"},
	{Name: "The Old Bell"}, {Name: "guest"}, {Name: "terminal A"}, {Name: "Henry VIII"},
}

func TestVocabularyParse(t *testing.T) {
	v := normalizers.NewVocabulary(terms...)
	for text, want := range map[string]string{
		"GuestHouse": "guest house", " guest-house ": "guest house", "b & b": "guest house", "CAFE": "café",
		"a+": "A+", "a-": "A-", "a": "A", "Polish": "Polish", "polish": "polish",
		"in the south, please": "south", "Mon": "monday", "on sun.": "sunday", "two": "2",
		"um, the old bell": "The Old Bell",
		"soutth":           "south", "the suoth": "south", "expnsiv": "expensive", "gaet 12": "gate 12",
		"termnal a": "terminal A", "old bell": "The Old Bell",
	} {
		i, err := v.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, terms[i].Name)
	}
	for text, want := range map[string][]string{
		"Inn": {"guest house", "hotel"}, "POLISH": {"Polish", "polish"}, "munday": {"monday", "sunday"},
	} {
		_, err := v.Parse(text)
		var ambiguous *normalizers.AmbiguousError
		require.ErrorAs(t, err, &ambiguous)
		assert.Equal(t, want, ambiguous.Candidates)
	}
	refuses(t, v.Parse, "house", "  ", "mouth", "ease", "inexpensive", "gate 13", "not south", "south east", "three",
		"terminal B", "terminal", "Henry VII")
}

func TestVocabularyParseAllocatesNothing(t *testing.T) {
	v := normalizers.NewVocabulary(terms...)
	for _, text := range []string{"Guest-House", "the south please", "mon", "two", "expnsive"} {
		assert.True(t, testing.AllocsPerRun(10, func() { _, _ = v.Parse(text) }) == 0 || testrace.Enabled, text)
	}
}

func TestVocabularyFind(t *testing.T) {
	const sentence = "One Guest-House or B & B, southern, in the EAST: grade A+ at the old bell inn, gate 123"
	var found []string
	for m := range normalizers.NewVocabulary(terms...).Find(sentence) {
		found = append(found, sentence[m.Start:m.End]+"="+result(terms[m.Value].Name, m.Err))
	}
	assert.Equal(t, []string{
		"Guest-House=guest house", "B & B=guest house", "EAST=east", "A+=A+",
		"the old bell=The Old Bell", "inn=guest house or hotel",
	}, found)
}
