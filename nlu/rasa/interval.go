package rasa

import (
	"encoding/json"
	"time"

	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func (e *entity) isInterval() bool { return e.isDuckling() && e.info().Type == "interval" }

// ends returns those of an interval as Duckling writes them. An open one is "".
func (e *entity) ends() (from, to string) {
	var value struct{ From, To json.RawMessage }
	_ = json.Unmarshal(e.Value, &value) // An interval with no ends fills no slot.
	from, _ = (&entity{Value: value.From}).words()
	to, _ = (&entity{Value: value.To}).words()
	return from, to
}

// spans reports whether an interval has several values of a slot's type. "Tomorrow from 2 to 4pm" has one date.
func (e *entity) spans(slot *runtime.Slot) bool {
	if e.Entity != "time" {
		return slot.Type.Ordered()
	}
	if slot.Type != runtime.TypeDate {
		return slot.Type == runtime.TypeTime
	}
	first, last := e.moments()
	isOpen := first.IsZero() || last.IsZero()
	return !e.info().hasClock() || !isOpen && normalizers.DateOf(first) != normalizers.DateOf(last)
}

// moments returns the ends of an interval of time, both included. An open one is zero.
// Duckling gives the moment one grain after the end, unless that end is the only one.
func (e *entity) moments() (first, last time.Time) {
	from, to := e.ends()
	first, hasFirst := parseMoment(from)
	last, hasLast := parseMoment(to)
	switch info := e.info(); {
	case !hasFirst || !hasLast:
	case info.hasClock():
		last = shift(last, info.To.Grain, -1)
	default:
		last = last.AddDate(0, 0, -1)
	}
	return first, last
}

// canonicalInterval returns an interval as the slot's canonical text, or "" if it has none.
func (e *entity) canonicalInterval(
	slot *runtime.Slot, options normalizers.Options,
) (text string, isGuess bool, err error) {
	from, to := e.ends()
	switch info := e.info(); {
	case e.Entity == "time":
		return e.canonicalPeriod(slot)
	case e.Entity != "amount-of-money" || slot.Type != runtime.TypeMoney:
		return "", false, nil
	default:
		lower := canonicalAmount(slot, from, info.From.Unit, options)
		upper := canonicalAmount(slot, to, info.To.Unit, options)
		if (lower == "") != (from == "") || (upper == "") != (to == "") {
			return "", false, nil
		}
		return bounds.Join(lower, upper), false, nil
	}
}

func (e *entity) canonicalPeriod(slot *runtime.Slot) (text string, isGuess bool, err error) {
	info := e.info()
	if err := info.checkClock(slot); err != nil {
		return "", false, err
	}
	var from, to string
	first, last := e.moments()
	if !first.IsZero() {
		from = partOf(slot, first, info)
	}
	if !last.IsZero() {
		to = partOf(slot, last, info)
	}
	isOpen := first.IsZero() || last.IsZero()
	switch {
	case from+to == "":
		return "", false, nil
	case slot.Type == runtime.TypeTime && !isOpen && normalizers.DateOf(first) != normalizers.DateOf(last):
		return "", false, nil
	case slot.Type == runtime.TypeDate && !e.spans(slot):
		day := max(from, to)
		if slot.Range {
			return bounds.Join(day, day), false, nil
		}
		return day, false, nil
	default:
		// Duckling doesn't tell "before Friday" from "until Friday".
		return bounds.Join(from, to), isOpen && slot.Type == runtime.TypeDate, nil
	}
}
