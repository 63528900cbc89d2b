package rasa

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// parts says whether a time has a date, a time of day or both. Duckling's value
// always has both, although "at 7pm" names no date.
func (t *turn) parts(e *entity) (groups [][]runtime.Type) {
	date, clock, ok := split(e.Text, t.in.Options)
	hasDate, hasClock := date != "", clock != ""
	if i := e.info(); !ok {
		hasClock = i.hasClock()
		readings := i.readings()
		recursDaily := len(readings) == 0 || len(readings) > 1 && readings[1].Sub(readings[0]) <= 25*time.Hour
		hasDate = !hasClock || !recursDaily
	}
	if hasDate {
		groups = append(groups, []runtime.Type{runtime.TypeDate})
	}
	if hasClock {
		groups = append(groups, []runtime.Type{runtime.TypeTime})
	}
	return groups
}

func (i info) hasClock() bool {
	return slices.Contains([]string{"hour", "minute", "second"}, cmp.Or(i.Grain, i.From.Grain, i.To.Grain))
}

func (i info) readings() (times []time.Time) {
	for _, v := range i.Values {
		if at, err := time.Parse(time.RFC3339, v.Value); err == nil {
			times = append(times, at)
		}
	}
	return times
}

// split returns the words of a date and of a time of day. It isn't ok unless the
// normalizers account for all of text: "the Friday after Easter" isn't "Friday".
func split(text string, options normalizers.Options) (date, clock string, ok bool) {
	rest := text
	for m := range normalizers.Times.Find(rest, options) {
		clock, rest = rest[m.Start:m.End], rest[:m.Start]+" "+rest[m.End:]
		break
	}
	for m := range normalizers.Dates.Find(rest, options) {
		date, rest = rest[m.Start:m.End], rest[:m.Start]+" "+rest[m.End:]
		break
	}
	for word := range strings.FieldsSeq(strings.ToLower(rest)) {
		if !slices.Contains([]string{"at", "on", "for", "the", ","}, word) {
			return "", "", false
		}
	}
	return date, clock, date+clock != ""
}

// decodeTime takes a slot's part of a time of Duckling's, or else returns unread.
func decodeTime(slot *runtime.Slot, text string, i info, unread error) (runtime.Value, error) {
	at, err := time.Parse(time.RFC3339, text)
	switch {
	case err != nil:
	case slot.Type == runtime.TypeDate && (i.hasClock() || i.Grain == "day"):
		return slot.Decode(normalizers.DateOf(at).String())
	case slot.Type == runtime.TypeTime && i.hasClock():
		clock := normalizers.TimeOf(at)
		if slices.ContainsFunc(i.readings(), func(t time.Time) bool { return normalizers.TimeOf(t) != clock }) {
			return runtime.Value{}, fmt.Errorf("%s: %w: it may be before or after noon", slot, runtime.ErrValue)
		}
		return slot.Decode(clock.String())
	}
	return runtime.Value{}, unread
}
