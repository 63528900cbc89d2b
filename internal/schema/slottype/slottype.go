// Package slottype holds what the tools know of each type of slot: the loader, the generator, the check for breaking
// changes, the JSON Schemas for language models and the generators of property tests. The runtime has its own table,
// of how values are read and stored.
package slottype

import (
	"fmt"
	"math"
	"math/rand"
	"reflect"
	"strconv"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Facts are what is true of one type.
type Facts struct {
	// Noun names the type in a sentence, with its article if it takes one.
	Noun string

	// GoType is the type of a value in generated code. An enum has none here, since each slot declares its own.
	GoType reflect.Type

	// Construct returns the function of package normalizers, and its arguments, that make the value with the given
	// canonical text. It is nil if GoType is built into Go.
	Construct func(text string) (function string, arguments []any)

	// Least and Greatest are the ends of an ordered type, in canonical text.
	Least, Greatest string

	// Numeric says that users give a value as a number, which may have a decimal mark.
	Numeric bool

	// Whole says that the canonical text of every value is a whole number.
	Whole bool

	// Unit is what the canonical text counts, where the text itself doesn't say.
	Unit string

	// Named says that a schema lists values by name, and may give them synonyms.
	Named bool

	// Choices has the canonical text of every value, if they are few and the same for all slots.
	Choices []string

	// Edges are the values that property tests favour, in canonical text and with the plainest first.
	Edges []string

	// Long is a value with too many digits for the end of a range to be packed, if the type has one.
	Long string

	// Random returns the canonical text of an everyday value, which may be outside the slot's bounds. Where values
	// have a size, it is about n. An enum has no Random, since its values are the slot's.
	Random func(r *rand.Rand, slot *runtime.Slot, n int) string
}

// Of returns the facts of a type, which must not be modified.
func Of(t runtime.Type) *Facts { return &table[t] }

var table = [...]Facts{
	runtime.TypeText: {
		Noun:   "text",
		GoType: reflect.TypeFor[string](),
		Named:  true,
		Edges:  []string{"Ada", "dontcare", "None", `"Zoë" <b>`},
		Random: func(_ *rand.Rand, _ *runtime.Slot, n int) string { return fmt.Sprint("text ", n) },
	},
	runtime.TypeEnum: {
		Noun:  "an enum",
		Named: true,
	},
	runtime.TypeBool: {
		Noun:    "a bool",
		GoType:  reflect.TypeFor[bool](),
		Choices: []string{"true", "false"},
		Edges:   []string{"false", "true"},
		Random:  randomWhole, // No number is a bool, so tests fall back on the edges.
	},
	runtime.TypeInt: {
		Noun:     "a whole number",
		GoType:   reflect.TypeFor[int](),
		Least:    strconv.Itoa(-math.MaxInt),
		Greatest: strconv.Itoa(math.MaxInt),
		Numeric:  true,
		Whole:    true,
		Edges:    []string{"2", "0", "-1", "3"},
		Long:     "123456789",
		Random:   randomWhole,
	},
	runtime.TypeNumber: {
		Noun:     "a number",
		GoType:   reflect.TypeFor[float64](),
		Least:    normalizers.Numbers.Text(-math.MaxFloat64),
		Greatest: normalizers.Numbers.Text(math.MaxFloat64),
		Numeric:  true,
		Edges:    []string{"4.5", "0", "-0.25"},
		Long:     "3.14159265358979",
		Random:   randomWithCents,
	},
	runtime.TypeMoney: {
		Noun:      "money",
		GoType:    reflect.TypeFor[normalizers.Money](),
		Construct: constructMoney,
		Least:     normalizers.NewMoney(-math.MaxInt64, normalizers.MoneyDecimals, "").String(),
		Greatest:  normalizers.NewMoney(math.MaxInt64, normalizers.MoneyDecimals, "").String(),
		Numeric:   true,
		Edges:     []string{"12.50", "0", "12.50 GBP"},
		Long:      "1234567.89",
		Random:    randomWithCents,
	},
	runtime.TypeDate: {
		Noun:      "a date",
		GoType:    reflect.TypeFor[normalizers.Date](),
		Construct: constructDate,
		Least:     "0001-01-01",
		Greatest:  "9999-12-31",
		Edges:     []string{"2028-02-29", "1970-01-01", "0001-01-01"},
		Random:    randomDate,
	},
	runtime.TypeTime: {
		Noun:      "a time",
		GoType:    reflect.TypeFor[normalizers.Time](),
		Construct: constructTime,
		Least:     "00:00",
		Greatest:  "24:00",
		Edges:     []string{"19:30", "00:00", "24:00"},
		Random:    randomTime,
	},
	runtime.TypeDuration: {
		Noun:      "a duration",
		GoType:    reflect.TypeFor[normalizers.Duration](),
		Construct: constructDuration,
		Least:     "0",
		Greatest:  normalizers.DurationOf(math.MaxInt64).String(),
		Numeric:   true,
		Whole:     true,
		Unit:      "seconds",
		Edges:     []string{"5400", "0"},
		Long:      "123456789",
		Random:    randomWhole,
	},
}

// constructMoney writes the amount with as few decimals as it can, two at a time: 12.50 is 1250 with 2 decimals.
func constructMoney(text string) (string, []any) {
	money, _ := normalizers.Amounts.Decode(text)
	for decimals := 0; ; decimals += 2 {
		if amount, exact := money.Amount(decimals); exact {
			return "NewMoney", []any{amount, decimals, money.Currency()}
		}
	}
}

func constructDate(text string) (string, []any) {
	date, _ := normalizers.Dates.Decode(text)
	year, month, day := date.Date()
	return "NewDate", []any{year, int(month), day}
}

func constructTime(text string) (string, []any) {
	clock, _ := normalizers.Times.Decode(text)
	return "NewTime", []any{clock.Hour(), clock.Minute()}
}

func constructDuration(text string) (string, []any) {
	duration, _ := normalizers.Durations.Decode(text)
	return "NewDuration", []any{duration.Seconds()}
}

func randomWhole(_ *rand.Rand, _ *runtime.Slot, n int) string { return strconv.Itoa(n) }

func randomWithCents(r *rand.Rand, _ *runtime.Slot, n int) string {
	return fmt.Sprintf("%d.%02d", n, r.Intn(100))
}

// randomDate counts days from the slot's first date, or else from an arbitrary one.
func randomDate(_ *rand.Rand, slot *runtime.Slot, days int) string {
	first, err := normalizers.Dates.Decode(slot.Min)
	if err != nil {
		first = normalizers.NewDate(2027, 1, 1)
	}
	return first.AddDays(days).String()
}

func randomTime(r *rand.Rand, _ *runtime.Slot, _ int) string {
	hour, minute := r.Intn(24), r.Intn(60)
	return normalizers.NewTime(hour, minute).String()
}
