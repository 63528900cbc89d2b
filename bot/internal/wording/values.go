package wording

import (
	"fmt"
	"slices"
	"strings"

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
		return fmt.Sprintf(w.Values.Range, w.single(slot, from), w.single(slot, to))
	}
}

func (w Writer) single(slot *runtime.Slot, text string) string {
	switch slot.Type {
	case runtime.TypeEnum:
		return w.enumValue(text)
	case runtime.TypeBool:
		return map[string]string{"true": w.Values.Yes, "false": w.Values.No}[text]
	case runtime.TypeDate:
		return parsed(text, w.date)
	case runtime.TypeTime:
		if slot.Options.Clock == normalizers.Clock24 {
			return text
		}
		return parsed(text, w.time)
	case runtime.TypeDuration:
		return parsed(text, w.duration)
	case runtime.TypeMoney:
		return parsed(text, money)
	default:
		return text
	}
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

func (w Writer) enumValue(name string) string {
	if day := slices.IndexFunc(w.Values.Weekdays[:], func(day string) bool { return strings.EqualFold(day, name) }); day >= 0 {
		return w.Values.Weekdays[day]
	}
	return strings.ReplaceAll(name, "_", " ")
}

// nearDays is how far off a date may be for people to know its year.
const nearDays = 300

func (w Writer) date(d normalizers.Date) string {
	year, month, day := d.Date()
	format := w.Values.DateWithYear
	if daysAhead := d.Sub(normalizers.DateOf(w.now)); daysAhead >= 0 && daysAhead <= nearDays {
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

// currencySigns leave out those that several currencies share, except the dollar's.
var currencySigns = map[string]string{"GBP": "£", "EUR": "€", "USD": "$", "INR": "₹"}

func money(m normalizers.Money) string {
	sign, hasSign := currencySigns[m.Currency()]
	if !hasSign || strings.HasPrefix(m.Decimal(), "-") {
		return m.String()
	}
	return sign + m.Decimal()
}
