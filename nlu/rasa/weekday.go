package rasa

import (
	"slices"
	"time"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// enumsFor returns the enums in play that can take an entity in place of a slot of these types.
func (t *turn) enumsFor(e *entity, types []runtime.Type) []*runtime.Slot {
	said := e.Text
	isDate := slices.Contains(types, runtime.TypeDate)
	if date, clock, ok := t.splitTime(e); ok && e.Entity == "time" {
		said = clock
		if isDate {
			said = date
		}
	}
	return slices.DeleteFunc(t.slotsOfType([]runtime.Type{runtime.TypeEnum}), func(slot *runtime.Slot) bool {
		if listsWeekdays(slot) && e.Entity == "time" {
			return !isDate
		}
		_, err := slot.Parse(said, t.in.Options)
		return err != nil
	})
}

// listsWeekdays reports whether an enum has several days of the week, by the names that package time gives them.
func listsWeekdays(slot *runtime.Slot) bool {
	count := 0
	for day := time.Sunday; day <= time.Saturday; day++ {
		if m := readWeekday(slot, day); m.Err == nil && !m.Guess {
			count++
		}
	}
	return count > 1
}

func readWeekday(slot *runtime.Slot, day time.Weekday) match {
	return slot.Read(day.String(), normalizers.Options{Language: language.English})
}

// readTimeAsEnum gives an enum its part of a time: the "Friday" of "Friday at 7pm". The weekday of
// any other date is a guess, since it doesn't say which week.
func (t *turn) readTimeAsEnum(e *entity, slot *runtime.Slot, options normalizers.Options) match {
	whole := slot.Read(e.Text, options)
	date, clock, ok := t.splitTime(e)
	if !ok || whole.Err == nil && !whole.Guess && clock == "" {
		return whole
	}
	isWeekday := listsWeekdays(slot)
	if isWeekday && t.isLateTonight(e, clock) {
		return match{Err: bounds.Error(slot)}
	}
	for _, part := range []string{date, clock} {
		if m := slot.Read(part, options); m.Err == nil {
			return m
		}
	}
	day, err := normalizers.Dates.Parse(date, options)
	if err != nil || !isWeekday {
		return whole
	}
	m := readWeekday(slot, day.Weekday())
	m.Guess = true
	return m
}
