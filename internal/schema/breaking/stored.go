package breaking

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// opensAll reports whether a slot of another type opens every text that was
// could have stored.
func opensAll(was, now *slot) bool {
	opens := func(text string) bool {
		_, err := now.Decode(cmp.Or(now.FormerValues[text], text))
		return err == nil
	}
	switch {
	case now.Type == runtime.TypeText:
		return true
	case was.Type == runtime.TypeBool:
		return opens("true") && opens("false")
	case was.Type == runtime.TypeEnum:
		refuses := func(text string) bool { return !opens(text) }
		return !slices.ContainsFunc(was.values, func(value *element) bool {
			return refuses(value.name) || slices.ContainsFunc(value.formerNames, refuses)
		})
	case was.Type != runtime.TypeInt && was.Type != runtime.TypeDuration:
		return false // only text takes every fraction, currency, date or time of a range
	}

	least, most := rangeOf(was.Slot)
	if !opens(least.Text()) || !opens(most.Text()) {
		return false
	}
	if now.Type == runtime.TypeEnum {
		// An enum may have gaps. The first ends the loop, so its size bounds the time.
		first, _ := strconv.ParseInt(least.Text(), 10, 64)
		last, _ := strconv.ParseInt(most.Text(), 10, 64)
		for n := first; n < last; n++ {
			if !opens(strconv.FormatInt(n, 10)) {
				return false
			}
		}
	}
	return true
}

// rangeOf returns the least and greatest values of an ordered slot, without
// their currency.
func rangeOf(s *runtime.Slot) (least, most runtime.Value) {
	whole := wholeRanges[s.Type]
	read := func(text string) runtime.Value {
		amount, _, _ := strings.Cut(text, " ")
		v, _ := whole.Decode(amount) // the loader has checked the bounds
		return v
	}
	return read(cmp.Or(s.Min, whole.Min)), read(cmp.Or(s.Max, whole.Max))
}

// wholeRanges has a slot of each ordered type whose bounds are the type's own.
var wholeRanges = func() map[runtime.Type]*runtime.Slot {
	money := func(amount int64) string { return normalizers.NewMoney(amount, normalizers.MoneyDecimals, "").String() }
	slots := map[runtime.Type]*runtime.Slot{
		runtime.TypeInt:      {Min: strconv.Itoa(-math.MaxInt), Max: strconv.Itoa(math.MaxInt)},
		runtime.TypeNumber:   {Min: normalizers.Numbers.Text(-math.MaxFloat64), Max: normalizers.Numbers.Text(math.MaxFloat64)},
		runtime.TypeMoney:    {Min: money(-math.MaxInt64), Max: money(math.MaxInt64)},
		runtime.TypeDate:     {Min: "0001-01-01", Max: "9999-12-31"},
		runtime.TypeTime:     {Min: "00:00", Max: "24:00"},
		runtime.TypeDuration: {Min: "0", Max: normalizers.DurationOf(math.MaxInt64).String()},
	}
	for typ, slot := range slots {
		slot.Type = typ
		runtime.MustSchema(&runtime.Service{Slots: []*runtime.Slot{slot}})
	}
	return slots
}()
