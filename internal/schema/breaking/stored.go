package breaking

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/internal/schema/today"
	"github.com/dstgen/dstgen/runtime"
)

// opensAll reports whether a slot whose type has changed opens all that its old version could have stored.
func opensAll(was, now *slot) bool {
	switch {
	case was.HasRecords() || now.HasRecords():
		return false
	case was.IsList() && !now.IsList():
		return false // The other way round, a value opens as one item.
	case was.hasTypeOf(now):
		return true // Narrower limits have findings of their own.
	default:
		return opensEveryValue(was, now)
	}
}

func opensEveryValue(was, now *slot) bool {
	// A restore refuses a value that would come back as another text, unless it is a
	// name. An int does so as a number only past 2^53, which no user says.
	mayDiffer := slottype.Of(now.Type).Named || (was.Type == runtime.TypeInt && now.Type == runtime.TypeNumber)
	refuses := func(text string) bool {
		v, err := now.Decode(text)
		return err != nil || (v.Text() != text && !mayDiffer)
	}
	old := slottype.Of(was.Type)
	switch {
	case now.Type == runtime.TypeText && now.Format == 0 && now.Pattern == "":
		return true
	case old.Choices != nil:
		return !slices.ContainsFunc(old.Choices, refuses)
	case was.Type == runtime.TypeEnum:
		return !slices.ContainsFunc(was.values, func(value *element) bool {
			return refuses(value.name) || slices.ContainsFunc(value.formerNames, refuses)
		})
	case !old.Whole:
		return false // Only free text takes every fraction, currency, date or time.
	}

	least, most := rangeOf(was.Slot)
	if was.Range {
		return now.Range && !refuses(least.Text()+"..") && !refuses(".."+most.Text())
	}
	if refuses(least.Text()) || refuses(most.Text()) {
		return false
	}
	if now.Type.Ordered() {
		return true
	}
	// An enum or a pattern may have gaps, so each number is tried. An enum's first gap comes within its size.
	mostTried := int64(max(len(now.values), mostTriedAsText))
	first, _ := strconv.ParseInt(least.Text(), 10, 64)
	last, _ := strconv.ParseInt(most.Text(), 10, 64)
	for n := first; n < last; n++ {
		if n-first > mostTried || refuses(strconv.FormatInt(n, 10)) {
			return false
		}
	}
	return true
}

// mostTriedAsText is how many numbers are tried on a format or a pattern. With more, one is taken not to fit.
const mostTriedAsText = 1000

// rangeOf returns the least and greatest values that an ordered slot can store, without
// their currency. A bound from today doesn't limit those.
func rangeOf(s *runtime.Slot) (least, most runtime.Value) {
	widest := widestSlots[s.Type]
	read := func(text string) runtime.Value {
		amount, _, _ := strings.Cut(text, " ")
		v, _ := widest.Decode(amount) // The loader has checked the bounds.
		return v
	}
	return read(cmp.Or(fixed(s.Min), widest.Min)), read(cmp.Or(fixed(s.Max), widest.Max))
}

// fixed returns a bound, or "" if it counts from today.
func fixed(bound string) string {
	if _, isRelative := today.Parse(bound); isRelative {
		return ""
	}
	return bound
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
