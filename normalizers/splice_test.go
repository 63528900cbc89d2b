package normalizers_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Words in an order that no one would say reach rules that the samples don't.
func TestShuffledWordsGiveValidValues(t *testing.T) {
	const texts, mostWords = 2000, 6
	random := rand.New(rand.NewPCG(1, 2))
	for _, tag := range otherLanguages {
		words := []string{".", ",", "-", "'", "\xff", "İ", "ｅｉｎ", "e\u0301"}
		for _, s := range samplesOf(t, tag) {
			words = append(words, strings.Fields(s.text)...)
		}
		for range texts {
			var text string
			for range 1 + random.IntN(mostWords) {
				text += words[random.IntN(len(words))] + []string{"", " ", " ", " "}[random.IntN(4)]
			}
			for kind, r := range readers {
				require.NotContains(t, r.mark(text, wednesdayIn(tag))+r.parse(text, wednesdayIn(tag)), "invalid", "%s %q", kind, text)
			}
		}
	}
}
