package runtime

import (
	"log/slog"
	"math"
	"strconv"

	"github.com/dstgen/dstgen/normalizers"
)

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

// NewIntKey is for generated code only. It returns the key of an int slot.
func NewIntKey[S any](t Table[S], key string) *Key[S, int] {
	return newKey(t, key, TypeInt, intCodec{})
}

var intType = withRanges(parsedType[int]{
	name:       "int",
	codec:      intCodec{},
	parser:     normalizers.Ints,
	least:      -math.MaxInt, // The least int of all is left to noScalar.
	most:       math.MaxInt,
	appendText: func(b []byte, v int) []byte { return strconv.AppendInt(b, int64(v), 10) },
})

type intCodec struct{}

func (intCodec) encode(_ *Slot, v int) scalar { return scalar{number: int64(v)} }
func (intCodec) decode(v scalar) int          { return int(v.number) }
func (intCodec) text(v int) string            { return strconv.Itoa(v) }
