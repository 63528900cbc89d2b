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
	codec       codec[T]
	parser      normalizers.Parser[T]
	least, most T
	appendText  func([]byte, T) []byte
}

// info hides T, so that all the types fit one table.
func (t parsedType[T]) info() typeInfo {
	c := t.codec
	return typeInfo{
		name: t.name,
		decode: func(s *Slot, text string) (scalar, error) {
			v, err := t.parser.Decode(text)
			return c.encode(s, v), err
		},
		text:       func(_ *Slot, v scalar) string { return c.text(c.decode(v)) },
		appendText: func(b []byte, _ *Slot, v scalar) []byte { return t.appendText(b, c.decode(v)) },
		limits: func(s *Slot) (least, most int64) {
			return c.encode(s, t.least).number, c.encode(s, t.most).number
		},
		read: func(s *Slot, text string, options normalizers.Options) match {
			return encodeMatch(s, c, t.parserFor(s, options).Read(text, options))
		},
		find: func(s *Slot, sentence string, options normalizers.Options, yield func(match) bool) {
			for m := range t.parserFor(s, options).Find(sentence, options) {
				if !yield(encodeMatch(s, c, m)) {
					return
				}
			}
		},
	}
}

func encodeMatch[T any](s *Slot, c codec[T], m normalizers.Match[T]) match {
	return withValue(m, c.encode(s, m.Value), m.Err)
}

// parserFor gives the parser a slot's bounds, which may settle an ambiguity.
func (t *parsedType[T]) parserFor(s *Slot, options normalizers.Options) normalizers.Parser[T] {
	p := t.parser
	least, most := s.boundsAt(options.Now)
	if s.Min != "" {
		p = p.AtLeast(t.codec.decode(scalar{number: least}))
	}
	if s.Max != "" {
		p = p.AtMost(t.codec.decode(scalar{number: most}))
	}
	return p
}

// Basic is met by the Go types of values, other than those of enums and bools.
type Basic interface{ string | normalizers.Ordered }

// codecOf serves the generic fields, which know their type of value and not their slot.
func codecOf[T Basic]() (c codec[T]) {
	switch c := any(&c).(type) {
	case *codec[string]:
		*c = textCodec{}
	case *codec[int]:
		*c = intCodec{}
	case *codec[float64]:
		*c = numberCodec{}
	case *codec[normalizers.Money]:
		*c = moneyCodec{}
	case *codec[normalizers.Date]:
		*c = dateCodec{}
	case *codec[normalizers.Time]:
		*c = timeCodec{}
	case *codec[normalizers.Duration]:
		*c = durationCodec{}
	}
	return c
}

// appendValid appends the text of a value that a slot holds, which can't fail.
func appendValid[T encoding.TextAppender](b []byte, v T) []byte {
	b, _ = v.AppendText(b)
	return b
}
