package runtime

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/dstgen/dstgen/normalizers"
)

// Parse reads a value from a user's words, with the parser of its type in the
// normalizers package. The slot's own options fill in those that are zero, and
// its bounds settle an ambiguity where they can.
//
// An enum's values and a text slot's known values are matched as
// [normalizers.Vocabulary.Parse] describes. A text slot takes any other text too.
func (s *Slot) Parse(text string, options normalizers.Options) (Value, error) {
	return s.checked(formats[s.Type].parse(s, text, s.withOptions(options)))
}

// Find yields the slot's values that a sentence mentions, as
// [normalizers.Parser.Find] does. For a text slot, those are its known values.
func (s *Slot) Find(sentence string, options normalizers.Options) iter.Seq[normalizers.Match[Value]] {
	return func(yield func(normalizers.Match[Value]) bool) {
		formats[s.Type].find(s, sentence, s.withOptions(options), func(m normalizers.Match[scalar]) bool {
			v, err := s.checked(m.Value, m.Err)
			return yield(normalizers.Match[Value]{Start: m.Start, End: m.End, Value: v, Err: err})
		})
	}
}

func (s *Slot) withOptions(options normalizers.Options) normalizers.Options {
	options = options.Or(s.Options)
	if options.Currency == "" {
		options.Currency = s.Currency
	}
	return options
}

// speech is how the values of one [Type] are read from what people say.
type speech struct {
	parse func(*Slot, string, normalizers.Options) (scalar, error)
	find  func(*Slot, string, normalizers.Options, func(normalizers.Match[scalar]) bool)
}

func speechOf[T comparable](c codec[T], parser normalizers.Parser[T]) speech {
	bounded := func(s *Slot) normalizers.Parser[T] {
		p := parser
		if s.Min != "" {
			p = p.AtLeast(c.decode(scalar{number: s.min}))
		}
		if s.Max != "" {
			p = p.AtMost(c.decode(scalar{number: s.max}))
		}
		return p
	}
	return speech{
		parse: func(s *Slot, text string, options normalizers.Options) (scalar, error) {
			v, err := bounded(s).Parse(text, options)
			return c.encode(s, v), err
		},
		find: func(s *Slot, sentence string, options normalizers.Options, yield func(normalizers.Match[scalar]) bool) {
			for m := range bounded(s).Find(sentence, options) {
				if !yield(normalizers.Match[scalar]{Start: m.Start, End: m.End, Value: c.encode(s, m.Value), Err: m.Err}) {
					return
				}
			}
		},
	}
}

// term returns the value of one of the slot's Values.
func (s *Slot) term(i int) scalar {
	if s.Type == TypeText {
		return scalar{text: s.Values[i].Name}
	}
	return scalar{number: int64(i + 1)}
}

func parseEnum(s *Slot, text string, _ normalizers.Options) (scalar, error) {
	i, err := s.vocabulary.Parse(text)
	return s.term(i), err
}

// MaxTextLength is the most bytes that [Slot.Parse] takes for a text slot.
const MaxTextLength = 16 << 10

func parseText(s *Slot, text string, _ normalizers.Options) (scalar, error) {
	switch text = strings.TrimSpace(text); {
	case len(text) > MaxTextLength:
		return scalar{}, &normalizers.ParseError{Text: text, Expected: fmt.Sprintf("at most %d bytes", MaxTextLength)}
	case text == "" || !utf8.ValidString(text):
		return scalar{}, &normalizers.ParseError{Text: text, Expected: "some text, in UTF-8"}
	case s.vocabulary != nil:
		if i, err := s.vocabulary.Parse(text); err == nil {
			return s.term(i), nil
		} else if _, ambiguous := errors.AsType[*normalizers.AmbiguousError](err); ambiguous {
			return scalar{}, err
		}
	}
	return scalar{text: text}, nil
}

func findTerms(s *Slot, sentence string, _ normalizers.Options, yield func(normalizers.Match[scalar]) bool) {
	if s.vocabulary == nil {
		return
	}
	for m := range s.vocabulary.Find(sentence) {
		if !yield(normalizers.Match[scalar]{Start: m.Start, End: m.End, Value: s.term(m.Value), Err: m.Err}) {
			return
		}
	}
}
