package runtime

import (
	"log/slog"

	"github.com/dstgen/dstgen/normalizers"
)

// Range is a range slot of a generated state.
type Range[T normalizers.Ordered] struct{ Belief }

// Get returns the range if the status is [Set].
func (f Range[T]) Get() (v normalizers.Range[T], ok bool) {
	return get(f.Belief, rangeCodec[T]{}).Get()
}

// Or returns the range if the status is [Set], and v otherwise.
func (f Range[T]) Or(v normalizers.Range[T]) normalizers.Range[T] {
	return get(f.Belief, rangeCodec[T]{}).Or(v)
}

// String is like [Entry.String].
func (f Range[T]) String() string { return show(f.Belief, rangeCodec[T]{}) }

// LogValue implements [slog.LogValuer].
func (f Range[T]) LogValue() slog.Value { return slog.StringValue(f.String()) }

// NewRangeKey is for generated code only. It returns the key of a slot with ranges of a type.
func NewRangeKey[T normalizers.Ordered, S any](t Table[S], key string, typ Type) *Key[S, normalizers.Range[T]] {
	return &Key[S, normalizers.Range[T]]{t.schema.slotOfType(key, typ, true), rangeCodec[T]{}}
}

// withRanges returns the row of an ordered type, which leads to that of its ranges.
func withRanges[T normalizers.Ordered](t parsedType[T]) typeInfo {
	var c codec[normalizers.Range[T]] = rangeCodec[T]{}
	info := t.info()
	info.ofRanges = &typeInfo{
		decode: func(s *Slot, text string) (scalar, error) {
			r, err := normalizers.Ranges(t.parser).Decode(text)
			return c.encode(s, r), err
		},
		text:       func(_ *Slot, v scalar) string { return c.decode(v).String() },
		appendText: func(b []byte, _ *Slot, v scalar) []byte { return appendValid(b, c.decode(v)) },
		read: func(s *Slot, text string, options normalizers.Options) match {
			return encodeMatch(s, c, normalizers.Ranges(t.parserFor(s, options)).Read(text, options))
		},
		find: func(s *Slot, sentence string, options normalizers.Options, yield func(match) bool) {
			for m := range normalizers.Ranges(t.parserFor(s, options)).Find(sentence, options) {
				if !yield(encodeMatch(s, c, m)) {
					return
				}
			}
		},
	}
	return info
}

type rangeCodec[T normalizers.Ordered] struct{}

func (rangeCodec[T]) text(r normalizers.Range[T]) string { return r.String() }

func (rangeCodec[T]) encode(s *Slot, r normalizers.Range[T]) scalar {
	if !r.IsValid() {
		return noScalar
	}
	var ends span
	c := codecOf[T]()
	if r.HasFrom {
		from := c.encode(s, r.From)
		ends.from, ends.currency = Some(from.number), from.text
	}
	if r.HasTo {
		to := c.encode(s, r.To)
		ends.to, ends.currency = Some(to.number), to.text
	}
	return ends.pack(s.Type)
}

func (rangeCodec[T]) decode(v scalar) (r normalizers.Range[T]) {
	ends, c := unpackSpan(v), codecOf[T]()
	if ends.from.Valid {
		r.From, r.HasFrom = c.decode(scalar{ends.currency, ends.from.Value}), true
	}
	if ends.to.Valid {
		r.To, r.HasTo = c.decode(scalar{ends.currency, ends.to.Value}), true
	}
	return r
}
