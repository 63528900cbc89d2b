package proptest

import (
	"math/rand"
	"slices"

	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/internal/schema/slottype"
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

// edgeValues returns some distinct values that the slot takes, at least one.
func edgeValues(slot *runtime.Slot) (values []runtime.Value) {
	texts := slices.Clone(slottype.Of(slot.Type).Edges)
	if count := len(slot.Values); count > 0 {
		first, second, last := slot.Values[0], slot.Values[min(1, count-1)], slot.Values[count-1]
		texts = append(texts, first.Name, second.Name, last.Name)
	}
	for _, intent := range slot.Service().Intents {
		if v, ok := intent.Default(slot); ok {
			texts = append(texts, v.Text())
		}
	}
	for _, text := range append(texts, slot.Min, slot.Max) {
		if text == "" {
			continue
		}
		if v, err := slot.Decode(text); err == nil && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

// anyValue returns an everyday value about half of the time, and otherwise one of the edges.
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
	// Choosing the number of bits first makes small sizes as likely as large ones.
	const bitCounts = 12
	size := r.Intn(1 << r.Intn(bitCounts))
	if len(slot.Values) > 0 {
		return oneOf(r, slot.Values).Name
	}
	return slottype.Of(slot.Type).Random(r, slot, size)
}

func oneOf[T any](r *rand.Rand, all []T) T { return all[r.Intn(len(all))] }
