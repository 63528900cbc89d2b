package rasa

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Duckling's value of a time depends on the server's clock and zone, which Rasa lets no request set.
// It adds a span to the present moment, and keeps one grain more than was said: "in three days" has
// the present hour, and "in three hours" the present minute.

const oneDay = 24 * time.Hour

// onUsersClock returns an entity whose value holds where the user is, and whether that needs confirming.
func (t *turn) onUsersClock(e *entity, slot *runtime.Slot) (own *entity, isGuess bool, err error) {
	at, ok := e.firstMoment()
	if !ok {
		return e, false, nil
	}
	now := t.in.Options.Now
	isTime, hasSpan := slot.Type == runtime.TypeTime, t.longestUnit(e) > 0
	unsure := fmt.Errorf("%s: %w: it depends on the clock or the time zone of Duckling's server", slot, runtime.ErrValue)
	switch {
	case isTime && t.mayHavePresentHour(e):
		return nil, false, unsure
	case now.IsZero() || hasSameOffset(at, at.In(now.Location())):
		return e, hasSpan, nil // A span that the normalizers don't read is vague: "a few days".
	case t.mayCountFromNow(e, at):
		if e.isInterval() || !hasSpan {
			return nil, false, unsure
		}
		moved := *e
		moved.Value, _ = json.Marshal(at.In(now.Location()).Format(time.RFC3339)) // A string always encodes.
		return &moved, true, nil
	case isTime && t.hasRefusedTime(e): // It may name a zone, which Duckling has converted to its own.
		return nil, false, unsure
	case !isTime && normalizers.DateOf(now) != normalizers.DateOf(now.In(at.Location())):
		return nil, false, unsure
	default:
		return e, hasSpan || e.info().hasClock(), nil
	}
}

// firstMoment returns the value of a time, or an end of it if it is an interval.
func (e *entity) firstMoment() (at time.Time, ok bool) {
	value, _ := e.words()
	from, to := e.ends()
	return parseMoment(cmp.Or(value, from, to))
}

func hasSameOffset(a, b time.Time) bool {
	_, ofA := a.Zone()
	_, ofB := b.Zone()
	return ofA == ofB
}

// onlyCountsDays reports whether a time is like "in a few days", whose hour the user didn't say.
func (t *turn) onlyCountsDays(e *entity) bool {
	return t.mayHavePresentHour(e) && t.longestUnit(e) >= oneDay && t.isNearPresentHour(e)
}

// mayHavePresentHour reports whether Duckling may have taken an entity's hour from its own clock.
func (t *turn) mayHavePresentHour(e *entity) bool {
	info := e.info()
	if cmp.Or(info.Grain, info.From.Grain, info.To.Grain) != "hour" || len(info.Values) > 1 {
		return false
	}
	said, _ := cutFirst(e.Text, normalizers.Ranges(normalizers.Times).Find(e.Text, t.in.Options))
	return said == "" && (t.longestUnit(e) >= oneDay || t.isNearPresentHour(e))
}

// isNearPresentHour allows an hour either way, for a slow reply or a change of the clocks.
func (t *turn) isNearPresentHour(e *entity) bool {
	const hoursInDay = 24
	at, ok := e.firstMoment()
	now := t.in.Options.Now
	return ok && (now.IsZero() || isNear(at.Hour(), now.In(at.Location()).Hour(), hoursInDay))
}

// mayCountFromNow reports whether a time may be some hours or minutes from now, and so the same moment in every zone.
func (t *turn) mayCountFromNow(e *entity, at time.Time) bool {
	const minutesInHour = 60
	info := e.info()
	grain := cmp.Or(info.Grain, info.From.Grain, info.To.Grain)
	hasPresentMinute := isNear(at.Minute(), t.in.Options.Now.In(at.Location()).Minute(), minutesInHour)
	return len(info.Values) <= 1 && (grain == "second" || grain == "minute" && hasPresentMinute)
}

// isNear reports whether two marks of a dial are at most one apart.
func isNear(a, b, marks int) bool {
	return slices.Contains([]int{0, 1, marks - 1}, (a-b+marks)%marks)
}

// longestUnit returns the longest unit of time among an entity's words, or 0.
func (t *turn) longestUnit(e *entity) (longest time.Duration) {
	for _, w := range t.language.Lexicon().Split(nil, e.Text) {
		unit, err := normalizers.Durations.Parse("1 "+e.Text[w.Start:w.End], normalizers.Options{Language: t.in.Options.Language})
		if err == nil && unit.Std() > time.Second { // A bare number, beside a word that adds nothing, counts seconds.
			longest = max(longest, unit.Std())
		}
	}
	return longest
}

func (t *turn) hasRefusedTime(e *entity) bool {
	for m := range normalizers.Times.Find(e.Text, t.in.Options) {
		if m.Err != nil {
			return true
		}
	}
	return false
}
