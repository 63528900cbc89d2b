package runtime

import (
	"log/slog"
	"strconv"

	"github.com/dstgen/dstgen/normalizers"
)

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

// NewBoolKey is for generated code only. It returns the key of a bool slot.
func NewBoolKey[S any](t Table[S], key string) *Key[S, bool] {
	return newKey(t, key, TypeBool, boolCodec{})
}

var boolType = parsedType[bool]{
	name:       "bool",
	codec:      boolCodec{},
	parser:     normalizers.Bools,
	least:      false,
	most:       true,
	appendText: strconv.AppendBool,
}.info()

type boolCodec struct{}

func (boolCodec) decode(v scalar) bool { return v.number != 0 }
func (boolCodec) text(v bool) string   { return strconv.FormatBool(v) }

func (boolCodec) encode(_ *Slot, v bool) scalar {
	if v {
		return scalar{number: 1}
	}
	return scalar{}
}
