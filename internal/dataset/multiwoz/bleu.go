package multiwoz

import (
	"math"
	"slices"
	"strings"
)

// orders is the length of the longest n-grams that BLEU counts.
const orders = 4

// BLEU sums the counts of corpus BLEU-4, with one reference a sentence. Its
// tokeniser (13a) and smoothing (exponential) are SacreBLEU's defaults.
type BLEU struct {
	matched, total    [orders]int // n-grams, by n-1
	length, reference int
}

// Add counts a sentence.
func (b *BLEU) Add(sentence, reference string) {
	got, want := tokens(sentence), tokens(reference)
	b.length += len(got)
	b.reference += len(want)
	used := make([]bool, len(want)) // Sentences are so short that a search beats a map.
	for n := 1; n <= orders; n++ {
		clear(used)
		for i := range len(got) - n + 1 {
			b.total[n-1]++
			for j := range len(want) - n + 1 {
				if !used[j] && slices.Equal(got[i:i+n], want[j:j+n]) {
					used[j] = true
					b.matched[n-1]++
					break
				}
			}
		}
	}
}

// Merge counts the sentences of other.
func (b *BLEU) Merge(other BLEU) {
	b.length += other.length
	b.reference += other.reference
	for n := range orders {
		b.matched[n] += other.matched[n]
		b.total[n] += other.total[n]
	}
}

// Percent returns the score, from 0 to 100.
func (b *BLEU) Percent() float64 {
	if b.matched[0] == 0 || slices.Contains(b.total[:], 0) {
		return 0
	}
	logs := 0.0
	smoothed := 1.0 // It stands in for a count of 0, and halves each time that it does.
	for n := range orders {
		matched := float64(b.matched[n])
		if matched == 0 {
			smoothed /= 2
			matched = smoothed
		}
		logs += math.Log(matched / float64(b.total[n]))
	}
	brevity := min(0, 1-float64(b.reference)/float64(b.length))
	return 100 * math.Exp(brevity+logs/orders)
}

var markup = strings.NewReplacer("<skipped>", "", "-\n", "", "&quot;", `"`, "&amp;", "&", "&lt;", "<", "&gt;", ">")

// tokens splits off punctuation, but for apostrophes, the stops and commas
// within numbers, and hyphens that don't follow a digit.
func tokens(text string) []string {
	text = " " + markup.Replace(text) + " "
	spaced := make([]byte, 0, 2*len(text))
	for i := 1; i < len(text)-1; i++ {
		var apart bool
		switch c := text[i]; c {
		case '.', ',':
			apart = !isDigit(text[i-1]) || !isDigit(text[i+1])
		case '-':
			apart = isDigit(text[i-1])
		default:
			apart = strings.IndexByte("!\"#$%&()*+/:;<=>?@[\\]^_`{|}~", c) >= 0
		}
		if apart {
			spaced = append(spaced, ' ', text[i], ' ')
		} else {
			spaced = append(spaced, text[i])
		}
	}
	return strings.Fields(string(spaced))
}
