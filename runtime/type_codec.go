package runtime

import (
	"encoding"

	"github.com/dstgen/dstgen/normalizers"
)

// A codec converts between a Go type and the scalar that stores it.
type codec[T any] interface {
	encode(*Slot, T) scalar
	decode(scalar) T
	text(T) string
}

// get and show serve the fields of generated states. Those are plain types rather
// than one generic type, which every service's package would have to compile again.

func get[T any](b Belief, c codec[T]) (o Optional[T]) {
	if b.IsSet() {
		return Some(c.decode(b.value))
	}
	return o
}

func show[T any](b Belief, c codec[T]) string {
	if text := b.placeholder(); text != "" {
		return text
	}
	return c.text(c.decode(b.value))
}

// A parsedType describes a type whose values, of Go type T, come from a parser
// of the normalizers package.
type parsedType[T comparable] struct {
	name        string
	isOrdered   bool
	codec       codec[T]
	parser      normalizers.Parser[T]
	least, most T
	appendText  func([]byte, T) []byte
}

// info hides T, so that all the types fit one table.
func (t parsedType[T]) info() typeInfo {
	c := t.codec
	return typeInfo{
		name:      t.name,
		isOrdered: t.isOrdered,
		decode: func(s *Slot, text string) (scalar, error) {
			v, err := t.parser.Decode(text)
			return c.encode(s, v), err
		},
		text:       func(_ *Slot, v scalar) string { return c.text(c.decode(v)) },
		appendText: func(b []byte, _ *Slot, v scalar) []byte { return t.appendText(b, c.decode(v)) },
		limits: func(s *Slot) (least, most int64) {
			return c.encode(s, t.least).number, c.encode(s, t.most).number
		},
		parse: func(s *Slot, text string, options normalizers.Options) (scalar, error) {
			v, err := t.parserFor(s).Parse(text, options)
			return c.encode(s, v), err
		},
		find: func(s *Slot, sentence string, options normalizers.Options, yield func(match) bool) {
			for m := range t.parserFor(s).Find(sentence, options) {
				if !yield(match{Start: m.Start, End: m.End, Value: c.encode(s, m.Value), Err: m.Err}) {
					return
				}
			}
		},
	}
}

// parserFor gives the parser a slot's bounds, which may settle an ambiguity.
func (t *parsedType[T]) parserFor(s *Slot) normalizers.Parser[T] {
	p := t.parser
	if s.Min != "" {
		p = p.AtLeast(t.codec.decode(scalar{number: s.min}))
	}
	if s.Max != "" {
		p = p.AtMost(t.codec.decode(scalar{number: s.max}))
	}
	return p
}

// appendValid appends the text of a value that a slot holds, which can't fail.
func appendValid[T encoding.TextAppender](b []byte, v T) []byte {
	b, _ = v.AppendText(b)
	return b
}
