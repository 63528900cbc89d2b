package normalizers

import "iter"

// A RangeParser reads ranges of T as people say and type them in English.
// It is safe for concurrent use. Get one from [Ranges].
type RangeParser[T Ordered] struct{ ends Parser[T] }

// Ranges returns a parser for ranges of what p reads. The bounds of p settle an
// ambiguity where they can, and an end that is given must be within them.
func Ranges[T Ordered](p Parser[T]) RangeParser[T] { return RangeParser[T]{p} }

// Parse reads the whole of text as a range. A single value is both its ends.
// The errors are those of [Parser.Parse].
func (p RangeParser[T]) Parse(text string, options Options) (Range[T], error) {
	m := p.Read(text, options)
	return m.Value, m.Err
}

// Read is like [RangeParser.Parse], and also tells whether the range is a guess.
func (p RangeParser[T]) Read(text string, options Options) Match[Range[T]] {
	if r, err := p.Decode(text); err == nil {
		return Match[Range[T]]{End: len(text), Value: r}
	}
	return atBothEnds(p.ends.Read(text, options))
}

// Decode reads a range's canonical text, as [RangeParser.Text] writes it.
func (p RangeParser[T]) Decode(text string) (Range[T], error) {
	return decodeRange(text, p.ends.Decode)
}

// Text returns a range's canonical text.
func (p RangeParser[T]) Text(r Range[T]) string { return r.String() }

// Find yields the ranges in a sentence, from left to right and without overlap.
func (p RangeParser[T]) Find(sentence string, options Options) iter.Seq[Match[Range[T]]] {
	return func(yield func(Match[Range[T]]) bool) {
		for m := range p.ends.Find(sentence, options) {
			if !yield(atBothEnds(m)) {
				return
			}
		}
	}
}

func atBothEnds[T Ordered](m Match[T]) Match[Range[T]] {
	both := Match[Range[T]]{Start: m.Start, End: m.End, Err: m.Err, Guess: m.Guess}
	if m.Err == nil {
		both.Value = Between(m.Value, m.Value)
	}
	return both
}
