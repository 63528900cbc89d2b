package wording

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Value words a slot's value, which is in canonical text.
func (w Writer) Value(slot *runtime.Slot, text string) string {
	if !slot.Range {
		return w.single(slot, text)
	}
	above, below := w.Values.AtLeast, w.Values.AtMost
	if slot.Type == runtime.TypeDate || slot.Type == runtime.TypeTime {
		above, below = w.Values.From, w.Values.Until
	}
	switch from, to, _ := strings.Cut(text, ".."); {
	case from == to:
		return w.single(slot, from)
	case to == "":
		return fmt.Sprintf(above, w.single(slot, from))
	case from == "":
		return fmt.Sprintf(below, w.single(slot, to))
	default:
		if slot.Type == runtime.TypeDate && (!w.isNear(from) || !w.isNear(to)) {
			w.now = time.Time{} // Both ends get their years, or one would seem to have the other's.
		}
		return fmt.Sprintf(w.Values.Range, w.single(slot, from), w.single(slot, to))
	}
}

func (w Writer) single(slot *runtime.Slot, text string) string {
	switch slot.Type {
	case runtime.TypeEnum:
		return w.enumValue(slot, text)
	case runtime.TypeBool:
		return map[string]string{"true": w.Values.Yes, "false": w.Values.No}[text]
	case runtime.TypeDate:
		return parsed(text, w.date)
	case runtime.TypeTime:
		if w.writes24(slot) {
			return fmt.Sprintf(w.Values.Time24, text)
		}
		return parsed(text, w.time)
	case runtime.TypeDuration:
		return parsed(text, w.duration)
	case runtime.TypeMoney:
		return parsed(text, func(m normalizers.Money) string { return w.money(slot, m) })
	case runtime.TypeNumber:
		return w.decimal(slot, text)
	default:
		return text
	}
}

// writes24 follows the settings that the words would be read back with, so that a button's text isn't ambiguous.
func (w Writer) writes24(slot *runtime.Slot) bool {
	if slot.Options.Clock != 0 {
		return slot.Options.Clock == normalizers.Clock24
	}
	return w.Values.Prefers24 && w.language.ConventionsOf(w.tag).Clock != lang.Writes12
}

func (w Writer) decimal(slot *runtime.Slot, text string) string {
	mark := slot.Options.DecimalMark
	if mark == normalizers.DecimalComma || mark == 0 && w.language.ConventionsOf(w.tag).DecimalComma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// parsed words canonical text as a T, or leaves it as it is if it is none.
func parsed[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](text string, word func(T) string) string {
	var v T
	if err := P(&v).UnmarshalText([]byte(text)); err != nil {
		return text
	}
	return word(v)
}

func (w Writer) enumValue(slot *runtime.Slot, name string) string {
	for _, term := range slot.Languages[w.language.Code].Values {
		if term.Name == name && len(term.Synonyms) > 0 {
			return term.Synonyms[0]
		}
	}
	if day := slices.IndexFunc(w.Values.Weekdays[:], func(day string) bool { return strings.EqualFold(day, name) }); day >= 0 {
		return w.Values.Weekdays[day]
	}
	return strings.ReplaceAll(name, "_", " ")
}

// nearDays is how far off a date may be for people to know its year.
const nearDays = 300

func (w Writer) isNear(date string) bool {
	var d normalizers.Date
	if d.UnmarshalText([]byte(date)) != nil || w.now.IsZero() {
		return false
	}
	daysAhead := d.Sub(normalizers.DateOf(w.now))
	return daysAhead >= 0 && daysAhead <= nearDays
}

func (w Writer) date(d normalizers.Date) string {
	year, month, day := d.Date()
	format := w.Values.DateWithYear
	if w.isNear(d.String()) {
		format = w.Values.Date
	}
	return fmt.Sprintf(format, w.Values.Weekdays[d.Weekday()], day, w.Values.Months[month-1], year)
}

func (w Writer) time(t normalizers.Time) string {
	const halfDay = 12
	format := w.Values.AM
	if t.Hour() >= halfDay {
		format = w.Values.PM
	}
	clock := fmt.Sprintf("%d:%02d", (t.Hour()+halfDay-1)%halfDay+1, t.Minute())
	return fmt.Sprintf(format, strings.TrimSuffix(clock, ":00"))
}

func (w Writer) duration(d normalizers.Duration) string {
	var parts []string
	rest := d.Seconds()
	for _, unit := range []struct {
		seconds int64
		formats [2]string
	}{{24 * 60 * 60, w.Values.Days}, {60 * 60, w.Values.Hours}, {60, w.Values.Minutes}, {1, w.Values.Seconds}} {
		switch count := rest / unit.seconds; {
		case count == 1:
			parts = append(parts, fmt.Sprintf(unit.formats[0], count))
		case count != 0:
			parts = append(parts, fmt.Sprintf(unit.formats[1], count))
		}
		rest %= unit.seconds
	}
	if parts == nil {
		return fmt.Sprintf(w.Values.Minutes[1], 0)
	}
	return strings.Join(parts, " ")
}

func (w Writer) money(slot *runtime.Slot, m normalizers.Money) string {
	amount := w.decimal(slot, m.Decimal())
	sign, hasSign := w.Values.CurrencySigns[m.Currency()]
	if !hasSign || strings.HasPrefix(amount, "-") {
		return strings.TrimSpace(amount + " " + m.Currency())
	}
	return fmt.Sprintf(w.Values.Money, sign, amount)
}
