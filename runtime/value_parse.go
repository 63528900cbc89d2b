package runtime

import (
	"iter"

	"github.com/dstgen/dstgen/normalizers"
)

// Parse reads a value from a user's words, with the parser of its type in the
// normalizers package. The slot's own options fill in those that are zero, and
// its bounds settle an ambiguity where they can.
//
// An enum's values and a text slot's known values are matched as
// [normalizers.Vocabulary.Parse] describes. A text slot takes any other text too.
func (s *Slot) Parse(text string, options normalizers.Options) (Value, error) {
	return s.checked(s.Type.info().parse(s, text, s.withOptions(options)))
}

// Find yields the slot's values that a sentence mentions, as
// [normalizers.Parser.Find] does. For a text slot, those are its known values.
func (s *Slot) Find(sentence string, options normalizers.Options) iter.Seq[normalizers.Match[Value]] {
	return func(yield func(normalizers.Match[Value]) bool) {
		s.Type.info().find(s, sentence, s.withOptions(options), func(m match) bool {
			v, err := s.checked(m.Value, m.Err)
			return yield(normalizers.Match[Value]{Start: m.Start, End: m.End, Value: v, Err: err})
		})
	}
}

type match = normalizers.Match[scalar]

func (s *Slot) withOptions(options normalizers.Options) normalizers.Options {
	options = options.Or(s.Options)
	if options.Currency == "" {
		options.Currency = s.Currency
	}
	return options
}

// term returns the value of one of the slot's Values.
func (s *Slot) term(i int) scalar {
	if s.Type == TypeText {
		return scalar{text: s.Values[i].Name}
	}
	return scalar{number: int64(i + 1)}
}

func findTerms(s *Slot, sentence string, _ normalizers.Options, yield func(match) bool) {
	if s.vocabulary == nil {
		return
	}
	for m := range s.vocabulary.Find(sentence) {
		if !yield(match{Start: m.Start, End: m.End, Value: s.term(m.Value), Err: m.Err}) {
			return
		}
	}
}
