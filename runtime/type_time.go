package runtime

import (
	"log/slog"

	"github.com/dstgen/dstgen/normalizers"
)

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

// NewTimeKey is for generated code only. It returns the key of a time slot.
func NewTimeKey[S any](t Table[S], key string) *Key[S, normalizers.Time] {
	return newKey(t, key, TypeTime, timeCodec{})
}

var timeType = withRanges(parsedType[normalizers.Time]{
	name:       "time",
	codec:      timeCodec{},
	parser:     normalizers.Times,
	least:      normalizers.Time{},
	most:       normalizers.NewTime(24, 0),
	appendText: appendValid[normalizers.Time],
})

const minutesPerHour = 60

// timeCodec counts the minutes since midnight.
type timeCodec struct{}

func (timeCodec) text(v normalizers.Time) string { return v.String() }

func (timeCodec) encode(_ *Slot, v normalizers.Time) scalar {
	return scalar{number: int64(v.Hour()*minutesPerHour + v.Minute())}
}

func (timeCodec) decode(v scalar) normalizers.Time {
	return normalizers.NewTime(int(v.number/minutesPerHour), int(v.number%minutesPerHour))
}
