package breaking

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/runtime"
)

// opensAll reports whether a slot whose type has changed opens every text that its old version could have stored.
func opensAll(was, now *slot) bool {
	refuses := func(text string) bool {
		_, err := now.Decode(cmp.Or(now.FormerValues[text], text))
		return err != nil
	}
	old := slottype.Of(was.Type)
	switch {
	case now.Type == runtime.TypeText:
		return true
	case old.Choices != nil:
		return !slices.ContainsFunc(old.Choices, refuses)
	case was.Type == runtime.TypeEnum:
		return !slices.ContainsFunc(was.values, func(value *element) bool {
			return refuses(value.name) || slices.ContainsFunc(value.formerNames, refuses)
		})
	case !old.Whole:
		return false // Only text takes every fraction, currency, date or time of a range.
	}

	least, most := rangeOf(was.Slot)
	if refuses(least.Text()) || refuses(most.Text()) {
		return false
	}
	if now.Type == runtime.TypeEnum {
		// An enum may have gaps. The first ends the loop, so its size bounds the time.
		first, _ := strconv.ParseInt(least.Text(), 10, 64)
		last, _ := strconv.ParseInt(most.Text(), 10, 64)
		for n := first; n < last; n++ {
			if refuses(strconv.FormatInt(n, 10)) {
				return false
			}
		}
	}
	return true
}

// rangeOf returns the least and greatest values of an ordered slot, without
// their currency.
func rangeOf(s *runtime.Slot) (least, most runtime.Value) {
	widest := widestSlots[s.Type]
	read := func(text string) runtime.Value {
		amount, _, _ := strings.Cut(text, " ")
		v, _ := widest.Decode(amount) // The loader has checked the bounds.
		return v
	}
	return read(cmp.Or(s.Min, widest.Min)), read(cmp.Or(s.Max, widest.Max))
}

// widestSlots has a slot of each ordered type whose bounds are the type's own.
var widestSlots = func() map[runtime.Type]*runtime.Slot {
	slots := map[runtime.Type]*runtime.Slot{}
	for _, typ := range runtime.TypeText.Values() {
		if typ.Ordered() {
			facts := slottype.Of(typ)
			slots[typ] = &runtime.Slot{Type: typ, Min: facts.Least, Max: facts.Greatest}
			runtime.MustSchema(&runtime.Service{Slots: []*runtime.Slot{slots[typ]}}) // A slot works only in a schema.
		}
	}
	return slots
}()
