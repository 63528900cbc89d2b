package runtime

import (
	"cmp"
	"log/slog"
	"math"
	"strconv"
)

// A scalar is how a value of any type is stored. Equal values have equal
// scalars, and number sorts as the values do, so that one comparison and one
// range check serve all the types.
type scalar struct {
	text   string // It has a text slot's value, or an amount's currency.
	number int64
}

// noScalar is outside the limits of every type.
var noScalar = scalar{number: math.MinInt64}

// wholeList stands for all that a list holds. In an entry, its text describes that.
var wholeList = noScalar

func (v scalar) isWholeList() bool { return v.number == wholeList.number }

// A Value is a value of a slot whose type is known only at run time. It comes
// from [Slot.Parse], [Slot.Decode] or [Entry.Get], and is comparable with ==.
type Value struct {
	slot   *Slot
	scalar scalar
}

// String returns the value's canonical text, or "<redacted>" if its slot is sensitive.
func (v Value) String() string {
	if v.slot != nil && v.slot.Sensitive {
		return redacted
	}
	return v.Text()
}

// quoted is String with quotes around free text, which may hold anything.
func (v Value) quoted() string {
	if v.slot.Type == TypeText && !v.slot.Sensitive && !v.slot.HasRecords() {
		return strconv.Quote(v.Text())
	}
	return v.String()
}

// LogValue implements [slog.LogValuer].
func (v Value) LogValue() slog.Value { return slog.StringValue(v.String()) }

// Text returns the value's canonical text, or "" for the zero Value. For a
// whole list it is a description, as [State.Slot] says.
func (v Value) Text() string {
	switch {
	case v.slot == nil:
		return ""
	case v.scalar.isWholeList():
		return v.scalar.text
	default:
		return v.slot.info.text(v.slot, v.scalar)
	}
}

// Compare returns -1, 0 or +1 as v is less than, equal to or greater than w,
// a value of the same type. Enums are in the order of the schema, and ranges in
// that of their lower and then their upper ends.
func (v Value) Compare(w Value) int {
	if v.slot != nil && v.slot.Range && w.slot != nil {
		a, b := unpackSpan(v.scalar), unpackSpan(w.scalar)
		return cmp.Or(
			cmp.Compare(a.from.Or(math.MinInt64), b.from.Or(math.MinInt64)),
			cmp.Compare(a.to.Or(math.MaxInt64), b.to.Or(math.MaxInt64)),
			cmp.Compare(a.currency, b.currency))
	}
	return cmp.Or(cmp.Compare(v.scalar.number, w.scalar.number), cmp.Compare(v.scalar.text, w.scalar.text))
}

// MarshalText implements [encoding.TextMarshaler].
func (v Value) MarshalText() ([]byte, error) { return []byte(v.Text()), nil }

// An Optional is a value that may be absent.
type Optional[T any] struct {
	Value T
	Valid bool // Valid is false if there is no value.
}

// Some returns an Optional that holds v.
func Some[T any](v T) Optional[T] { return Optional[T]{v, true} }

// Get returns the value, and whether there is one.
func (o Optional[T]) Get() (v T, ok bool) { return o.Value, o.Valid }

// Or returns the value if there is one, and fallback otherwise.
func (o Optional[T]) Or(fallback T) T {
	if o.Valid {
		return o.Value
	}
	return fallback
}
