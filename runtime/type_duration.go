package runtime

import (
	"log/slog"
	"math"
	"strconv"

	"github.com/dstgen/dstgen/normalizers"
)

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

// NewDurationKey is for generated code only. It returns the key of a duration slot.
func NewDurationKey[S any](t Table[S], key string) *Key[S, normalizers.Duration] {
	return newKey(t, key, TypeDuration, durationCodec{})
}

var durationType = withRanges(parsedType[normalizers.Duration]{
	name:       "duration",
	codec:      durationCodec{},
	parser:     normalizers.Durations,
	least:      normalizers.Duration{},
	most:       normalizers.DurationOf(math.MaxInt64),
	appendText: func(b []byte, v normalizers.Duration) []byte { return strconv.AppendInt(b, v.Seconds(), 10) },
})

type durationCodec struct{}

func (durationCodec) text(v normalizers.Duration) string { return v.String() }

func (durationCodec) encode(_ *Slot, v normalizers.Duration) scalar {
	return scalar{number: v.Seconds()}
}

func (durationCodec) decode(v scalar) normalizers.Duration {
	return normalizers.NewDuration(v.number)
}
