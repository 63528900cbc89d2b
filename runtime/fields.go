package runtime

import (
	"log/slog"

	"github.com/dstgen/dstgen/normalizers"
)

// The fields of a generated state are plain types rather than one generic type,
// which every service's package would have to compile again.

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

// Text is a text slot of a generated state.
type Text struct{ Belief }

// Get returns the value if the status is [Set].
func (f Text) Get() (v string, ok bool) { return get(f.Belief, textCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Text) Or(v string) string { return get(f.Belief, textCodec{}).Or(v) }

// String is like [Entry.String].
func (f Text) String() string { return show(f.Belief, textCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Text) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Enum is an enum slot of a generated state.
type Enum[E Enumeration] struct{ Belief }

// Get returns the value if the status is [Set].
func (f Enum[E]) Get() (v E, ok bool) { return get(f.Belief, enumCodec[E]{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Enum[E]) Or(v E) E { return get(f.Belief, enumCodec[E]{}).Or(v) }

// String is like [Entry.String].
func (f Enum[E]) String() string { return show(f.Belief, enumCodec[E]{}) }

// LogValue implements [slog.LogValuer].
func (f Enum[E]) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Bool is a bool slot of a generated state.
type Bool struct{ Belief }

// Get returns the value if the status is [Set].
func (f Bool) Get() (v bool, ok bool) { return get(f.Belief, boolCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Bool) Or(v bool) bool { return get(f.Belief, boolCodec{}).Or(v) }

// String is like [Entry.String].
func (f Bool) String() string { return show(f.Belief, boolCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Bool) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Int is an int slot of a generated state.
type Int struct{ Belief }

// Get returns the value if the status is [Set].
func (f Int) Get() (v int, ok bool) { return get(f.Belief, intCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Int) Or(v int) int { return get(f.Belief, intCodec{}).Or(v) }

// String is like [Entry.String].
func (f Int) String() string { return show(f.Belief, intCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Int) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Number is a number slot of a generated state.
type Number struct{ Belief }

// Get returns the value if the status is [Set].
func (f Number) Get() (v float64, ok bool) { return get(f.Belief, numberCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Number) Or(v float64) float64 { return get(f.Belief, numberCodec{}).Or(v) }

// String is like [Entry.String].
func (f Number) String() string { return show(f.Belief, numberCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Number) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Money is a money slot of a generated state.
type Money struct{ Belief }

// Get returns the value if the status is [Set].
func (f Money) Get() (v normalizers.Money, ok bool) { return get(f.Belief, moneyCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Money) Or(v normalizers.Money) normalizers.Money { return get(f.Belief, moneyCodec{}).Or(v) }

// String is like [Entry.String].
func (f Money) String() string { return show(f.Belief, moneyCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Money) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Date is a date slot of a generated state.
type Date struct{ Belief }

// Get returns the value if the status is [Set].
func (f Date) Get() (v normalizers.Date, ok bool) { return get(f.Belief, dateCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Date) Or(v normalizers.Date) normalizers.Date { return get(f.Belief, dateCodec{}).Or(v) }

// String is like [Entry.String].
func (f Date) String() string { return show(f.Belief, dateCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Date) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Time is a time slot of a generated state.
type Time struct{ Belief }

// Get returns the value if the status is [Set].
func (f Time) Get() (v normalizers.Time, ok bool) { return get(f.Belief, timeCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Time) Or(v normalizers.Time) normalizers.Time { return get(f.Belief, timeCodec{}).Or(v) }

// String is like [Entry.String].
func (f Time) String() string { return show(f.Belief, timeCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Time) LogValue() slog.Value { return slog.StringValue(f.String()) }

// Duration is a duration slot of a generated state.
type Duration struct{ Belief }

// Get returns the value if the status is [Set].
func (f Duration) Get() (v normalizers.Duration, ok bool) {
	return get(f.Belief, durationCodec{}).Get()
}

// Or returns the value if the status is [Set], and v otherwise.
func (f Duration) Or(v normalizers.Duration) normalizers.Duration {
	return get(f.Belief, durationCodec{}).Or(v)
}

// String is like [Entry.String].
func (f Duration) String() string { return show(f.Belief, durationCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Duration) LogValue() slog.Value { return slog.StringValue(f.String()) }
