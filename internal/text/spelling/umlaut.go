package spelling

// WithoutUmlautE makes "fuenf" equal to the folded "fünf", in place. It also shortens
// a few words that have no umlaut, such as "zuerst", so apply it to both sides of a comparison.
func WithoutUmlautE(folded []byte) []byte {
	kept := folded[:0]
	var previous, earlier byte
	for _, letter := range folded {
		isPlainU := previous == 'u' && earlier != 'a' && earlier != 'e' && earlier != 'q' // "neuen" must not become "neun".
		marksUmlaut := letter == 'e' && (previous == 'a' || previous == 'o' || isPlainU)
		if !marksUmlaut {
			kept = append(kept, letter)
		}
		earlier, previous = previous, letter
	}
	return kept
}
