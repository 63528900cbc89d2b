package rasa

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var language = en.Language

// timeParts says whether a time has a date, a time of day or both. Duckling's value
// always has both, although "at 7pm" names no date.
func (t *turn) timeParts(e *entity) (groups [][]runtime.Type) {
	date, clock, ok := splitTime(e.Text, t.in.Options)
	hasDate, hasClock := date != "", clock != ""
	if !ok {
		info := e.info()
		hasClock = info.hasClock()
		hasDate = !hasClock || !info.recursDaily()
	}
	if hasDate {
		groups = append(groups, []runtime.Type{runtime.TypeDate})
	}
	if hasClock {
		groups = append(groups, []runtime.Type{runtime.TypeTime})
	}
	return groups
}

func (info additionalInfo) hasClock() bool {
	return slices.Contains([]string{"hour", "minute", "second"}, cmp.Or(info.Grain, info.From.Grain, info.To.Grain))
}

// recursDaily reports whether a time could be on any day, as far as its readings show.
func (info additionalInfo) recursDaily() bool {
	const longestDay = 25 * time.Hour // A day gains an hour when the clocks go back.
	switch readings := info.readings(); len(readings) {
	case 0:
		return true
	case 1:
		return false
	default:
		return readings[1].Sub(readings[0]) <= longestDay
	}
}

func (info additionalInfo) readings() (times []time.Time) {
	for _, v := range info.Values {
		if at, err := time.Parse(time.RFC3339, v.Value); err == nil {
			times = append(times, at)
		}
	}
	return times
}

// splitTime returns the words of a date and of a time of day. It isn't ok unless the
// normalizers account for all of text: "the Friday after Easter" isn't "Friday".
func splitTime(text string, options normalizers.Options) (date, clock string, ok bool) {
	rest := text
	for m := range normalizers.Times.Find(rest, options) {
		clock = rest[m.Start:m.End]
		rest = rest[:m.Start] + " " + rest[m.End:]
		break
	}
	for m := range normalizers.Dates.Find(rest, options) {
		date = rest[m.Start:m.End]
		rest = rest[:m.Start] + " " + rest[m.End:]
		break
	}
	for word := range strings.FieldsSeq(strings.ToLower(rest)) {
		if word != "," && !slices.Contains(language.Support.AroundTimes, word) {
			return "", "", false
		}
	}
	return date, clock, date+clock != ""
}

// decodeTime takes a slot's part of a time of Duckling's. If it has none, the error is parseErr.
func decodeTime(slot *runtime.Slot, text string, info additionalInfo, parseErr error) (runtime.Value, error) {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return runtime.Value{}, parseErr
	}
	namesOneDay := info.hasClock() || info.Grain == "day"
	switch {
	case slot.Type == runtime.TypeDate && namesOneDay:
		return slot.Decode(normalizers.DateOf(at).String())
	case slot.Type == runtime.TypeTime && info.hasClock():
		clock := normalizers.TimeOf(at)
		if slices.ContainsFunc(info.readings(), func(t time.Time) bool { return normalizers.TimeOf(t) != clock }) {
			return runtime.Value{}, fmt.Errorf("%s: %w: it may be before or after noon", slot, runtime.ErrValue)
		}
		return slot.Decode(clock.String())
	}
	return runtime.Value{}, parseErr
}
