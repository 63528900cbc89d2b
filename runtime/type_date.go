package runtime

import (
	"log/slog"
	"time"

	"github.com/dstgen/dstgen/normalizers"
)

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

// NewDateKey is for generated code only. It returns the key of a date slot.
func NewDateKey[S any](t Table[S], key string) *Key[S, normalizers.Date] {
	return newKey(t, key, TypeDate, dateCodec{})
}

var dateType = withRanges(parsedType[normalizers.Date]{
	name:       "date",
	codec:      dateCodec{},
	parser:     normalizers.Dates,
	least:      firstDate,
	most:       normalizers.NewDate(9999, time.December, 31),
	appendText: appendValid[normalizers.Date],
})

var firstDate = normalizers.NewDate(1, time.January, 1)

// dateCodec counts days, with firstDate as day 1.
type dateCodec struct{}

func (dateCodec) decode(v scalar) normalizers.Date { return firstDate.AddDays(int(v.number - 1)) }
func (dateCodec) text(v normalizers.Date) string   { return v.String() }

func (dateCodec) encode(_ *Slot, v normalizers.Date) scalar {
	return scalar{number: int64(v.Sub(firstDate) + 1)}
}
