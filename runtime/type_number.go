package runtime

import (
	"log/slog"
	"math"
	"strconv"

	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/normalizers"
)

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

// NewNumberKey is for generated code only. It returns the key of a number slot.
func NewNumberKey[S any](t Table[S], key string) *Key[S, float64] {
	return newKey(t, key, TypeNumber, numberCodec{})
}

var numberType = withRanges(parsedType[float64]{
	name:       "number",
	codec:      numberCodec{},
	parser:     normalizers.Numbers,
	least:      -math.MaxFloat64,
	most:       math.MaxFloat64,
	appendText: func(b []byte, v float64) []byte { return strconv.AppendFloat(b, v, 'f', -1, 64) },
})

type numberCodec struct{}

func (numberCodec) encode(_ *Slot, v float64) scalar { return scalar{number: values.FloatKey(v)} }
func (numberCodec) decode(v scalar) float64          { return values.FloatOf(v.number) }
func (numberCodec) text(v float64) string            { return normalizers.Numbers.Text(v) }
