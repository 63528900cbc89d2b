package proptest

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/internal/schema/today"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// testMoment is when every random dialogue takes place, so that a seed gives the same dates on any day.
var testMoment = time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)

func countsFromToday(slot *runtime.Slot) bool {
	return fixedBound(slot.Min) != slot.Min || fixedBound(slot.Max) != slot.Max
}

// fixedBound returns a bound's canonical text, which for one such as "today+90" is a date.
func fixedBound(bound string) string {
	if days, ok := today.Parse(bound); ok {
		return normalizers.DateOf(testMoment).AddDays(days).String()
	}
	return bound
}

// fitsToday reports whether a value is within the slot's bounds from today, which a state doesn't check.
func fitsToday(slot *runtime.Slot, v runtime.Value) bool {
	if slot.Type != runtime.TypeDate || !countsFromToday(slot) {
		return true
	}
	// The canonical texts of dates sort as the dates do.
	least, most := fixedBound(slot.Min), cmp.Or(fixedBound(slot.Max), slottype.Of(slot.Type).Greatest)
	for end := range strings.SplitSeq(v.Text(), rangeMark) {
		if end != "" && (end < least || end > most) {
			return false
		}
	}
	return true
}

// shifted returns the canonical text of a date some days later, or of a time some minutes later.
func shifted(t runtime.Type, text string, by int) string {
	if t == runtime.TypeDate {
		date, _ := normalizers.Dates.Decode(text)
		return date.AddDays(by).String()
	}
	const minutesPerHour = 60
	clock, _ := normalizers.Times.Decode(text)
	minutes := clock.Hour()*minutesPerHour + clock.Minute() + by
	return fmt.Sprintf("%02d:%02d", minutes/minutesPerHour, minutes%minutesPerHour)
}

// earliestValue returns the least value of a date or time that leaves room for the slots that it follows.
func earliestValue(slot *runtime.Slot) (_ runtime.Value, ok bool) {
	text := slottype.Of(slot.Type).Least
	if _, err := slot.Decode(slot.Min); err == nil {
		text = slot.Min
	}
	if earlier := slot.Earlier(); earlier != nil {
		v, ok := earliestValue(earlier)
		if !ok || v.Text() == slottype.Of(slot.Type).Greatest {
			return runtime.Value{}, false
		}
		text = max(text, shifted(slot.Type, v.Text(), 1))
	}
	v, err := slot.Decode(text)
	return v, err == nil
}
