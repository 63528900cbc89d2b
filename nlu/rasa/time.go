package rasa

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// timeParts says whether a time has a date, a time of day or both. Duckling's value
// always has both, although "at 7pm" names no date.
func (t *turn) timeParts(e *entity) (groups [][]runtime.Type) {
	date, clock, ok := t.splitTime(e)
	hasDate, hasClock := date != "", clock != ""
	if !ok {
		info := e.info()
		hasClock = info.hasClock() && !t.onlyCountsDays(e)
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

// recursDaily reports whether a time could be on any day, as far as its readings show. Duckling gives the next
// three. "Tomorrow at 7" has only two, and "Friday at 7" has a gap before the third.
func (info additionalInfo) recursDaily() bool {
	const (
		allReadings = 3
		longestDay  = 25 * time.Hour // A day gains an hour when the clocks go back.
	)
	if info.Values == nil {
		return true
	}
	readings := info.readings()
	for i := 1; i < len(readings); i++ {
		if readings[i].Sub(readings[i-1]) > longestDay {
			return false
		}
	}
	return len(readings) >= allReadings
}

func (info additionalInfo) readings() (times []time.Time) {
	for _, v := range info.Values {
		if at, err := time.Parse(time.RFC3339, cmp.Or(v.Value, v.From.Value, v.To.Value)); err == nil {
			times = append(times, at)
		}
	}
	return times
}

// splitTime returns the words of a date and of a time of day. It isn't ok unless the
// normalizers account for all of text: "the Friday after Easter" isn't "Friday".
func (t *turn) splitTime(e *entity) (date, clock string, ok bool) {
	options := t.in.Options
	findDate := func(text string) (found, rest string) { return cutFirst(text, normalizers.Dates.Find(text, options)) }
	var rest string
	if e.isInterval() {
		findDate = func(text string) (found, rest string) {
			return cutFirst(text, normalizers.Ranges(normalizers.Dates).Find(text, options))
		}
		clock, rest = cutFirst(e.Text, normalizers.Ranges(normalizers.Times).Find(e.Text, options))
	} else {
		clock, rest = cutFirst(e.Text, normalizers.Times.Find(e.Text, options))
	}
	date, rest = findDate(rest)
	if date == "" && !e.info().recursDaily() { // The same words give both in "tonight at 11" and "in two hours".
		shared, _ := findDate(e.Text)
		date = cmp.Or(shared, clock)
	}
	for word := range strings.FieldsSeq(strings.ToLower(rest)) {
		if word != "," && !t.lists(t.language.Support.AroundTimes, t.language.Words.Fold(word)) {
			return "", "", false
		}
	}
	return date, clock, date+clock != ""
}

// isLateTonight reports whether a time is like "tonight at 1am", whose date may be either of two.
func (t *turn) isLateTonight(e *entity, clock string) bool {
	const dawn = 6
	at, err := normalizers.Times.Parse(clock, t.in.Options)
	isTonight := func(w words.Word) bool { return w.Has(words.Tonight) }
	return err == nil &&
		at.Hour() < dawn &&
		slices.ContainsFunc(t.language.Lexicon().Split(nil, e.Text), isTonight)
}

// cutFirst returns the words of the first match, and the text without them.
func cutFirst[T any](text string, matches iter.Seq[normalizers.Match[T]]) (found, rest string) {
	for m := range matches {
		return text[m.Start:m.End], text[:m.Start] + " " + text[m.End:]
	}
	return "", text
}

// canonicalTime returns a slot's part of a time of Duckling's, or "" if it has none.
func canonicalTime(slot *runtime.Slot, value string, info additionalInfo) (text string, err error) {
	first, ok := parseMoment(value)
	if !ok {
		return "", nil
	}
	last := first
	if !info.hasClock() { // "In May" is the whole month.
		last = shift(first, info.Grain, 1).AddDate(0, 0, -1)
	}
	if err := info.checkClock(slot); err != nil {
		return "", err
	}
	from, to := partOf(slot, first, info), partOf(slot, last, info)
	switch {
	case from == "" || last.Before(first):
		return "", nil
	case slot.Range:
		return bounds.Join(from, to), nil
	case from == to:
		return from, nil
	default:
		return "", bounds.Error(slot)
	}
}

func parseMoment(text string) (at time.Time, ok bool) {
	at, err := time.Parse(time.RFC3339, text)
	return at, err == nil
}

// partOf returns the date or the time of day of a moment, or "" if the user gave none for the slot.
func partOf(slot *runtime.Slot, at time.Time, info additionalInfo) string {
	switch {
	case slot.Type == runtime.TypeDate:
		return normalizers.DateOf(at).String()
	case slot.Type == runtime.TypeTime && info.hasClock():
		return normalizers.TimeOf(at).String()
	default:
		return ""
	}
}

func (info additionalInfo) checkClock(slot *runtime.Slot) error {
	readings := info.readings()
	differs := func(at time.Time) bool { return normalizers.TimeOf(at) != normalizers.TimeOf(readings[0]) }
	if slot.Type == runtime.TypeTime && slices.ContainsFunc(readings, differs) {
		return fmt.Errorf("%s: %w: it may be before or after noon", slot, runtime.ErrValue)
	}
	return nil
}

// shift moves a moment by some of Duckling's grains.
func shift(at time.Time, grain string, n int) time.Time {
	const daysInWeek, monthsInQuarter = 7, 3
	switch grain {
	case "second":
		return at.Add(time.Duration(n) * time.Second)
	case "minute":
		return at.Add(time.Duration(n) * time.Minute)
	case "hour":
		return at.Add(time.Duration(n) * time.Hour)
	case "day":
		return at.AddDate(0, 0, n)
	case "week":
		return at.AddDate(0, 0, n*daysInWeek)
	case "month":
		return at.AddDate(0, n, 0)
	case "quarter":
		return at.AddDate(0, n*monthsInQuarter, 0)
	case "year":
		return at.AddDate(n, 0, 0)
	default:
		return at
	}
}
