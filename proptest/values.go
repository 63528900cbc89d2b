package proptest

import (
	"fmt"
	"math/rand"
	"slices"

	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Values generates values that a slot takes, as [runtime.Value]. It favours its
// bounds, and what a tracker might mistake for no value, such as 0 and "dontcare".
func Values(slot *runtime.Slot) gopter.Gen {
	edges := edgeValues(slot)
	shrink := func(v any) gopter.Shrink {
		if i := slices.Index(edges, v.(runtime.Value)); i >= 0 {
			return oneByOne(edges[:i])
		}
		return oneByOne(edges)
	}
	return func(p *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(anyValue(p.Rng, slot, edges), shrink)
	}
}

var edgeTexts = map[runtime.Type][]string{
	runtime.TypeText:     {"Ada", "dontcare", "None", `"Zoë" <b>`},
	runtime.TypeBool:     {"false", "true"},
	runtime.TypeInt:      {"2", "0", "-1", "3"},
	runtime.TypeNumber:   {"4.5", "0", "-0.25"},
	runtime.TypeMoney:    {"12.50", "0", "12.50 GBP"},
	runtime.TypeDate:     {"2028-02-29", "1970-01-01", "0001-01-01"},
	runtime.TypeTime:     {"19:30", "00:00", "24:00"},
	runtime.TypeDuration: {"5400", "0"},
}

// edgeValues returns some distinct values that the slot takes, at least one.
func edgeValues(slot *runtime.Slot) (values []runtime.Value) {
	texts := slices.Clone(edgeTexts[slot.Type])
	for _, i := range []int{0, 1, len(slot.Values) - 1} {
		if i >= 0 && i < len(slot.Values) {
			texts = append(texts, slot.Values[i].Name)
		}
	}
	for _, intent := range slot.Service().Intents {
		if v, ok := intent.Default(slot); ok {
			texts = append(texts, v.Text())
		}
	}
	for _, text := range append(texts, slot.Min, slot.Max) {
		if v, err := slot.Decode(text); err == nil && text != "" && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

func anyValue(r *rand.Rand, slot *runtime.Slot, edges []runtime.Value) runtime.Value {
	if r.Intn(2) == 0 {
		if v, err := slot.Decode(anyText(r, slot)); err == nil {
			return v
		}
	}
	return oneOf(r, edges)
}

// anyText returns the canonical text of an everyday value, which may be out of bounds.
func anyText(r *rand.Rand, slot *runtime.Slot) string {
	n := r.Intn(1 << r.Intn(12))
	switch {
	case len(slot.Values) > 0:
		return oneOf(r, slot.Values).Name
	case slot.Type == runtime.TypeDate:
		from, err := normalizers.Dates.Decode(slot.Min)
		if err != nil {
			from = normalizers.NewDate(2027, 1, 1)
		}
		return from.AddDays(n).String()
	case slot.Type == runtime.TypeTime:
		return normalizers.NewTime(r.Intn(24), r.Intn(60)).String()
	case slot.Type == runtime.TypeNumber || slot.Type == runtime.TypeMoney:
		return fmt.Sprintf("%d.%02d", n, r.Intn(100))
	case slot.Type == runtime.TypeText:
		return fmt.Sprint("text ", n)
	default:
		return fmt.Sprint(n)
	}
}

func oneOf[T any](r *rand.Rand, all []T) T { return all[r.Intn(len(all))] }
