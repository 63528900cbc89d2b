package proptest

import (
	"math"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"

	"github.com/dstgen/dstgen/runtime"
)

// Generators make numbers, and properties turn them into hypotheses, because
// gopter can shrink a number but not what Map makes of it.

func choices() gopter.Gen   { return gen.IntRange(0, math.MaxInt32) }
func histories() gopter.Gen { return gen.SliceOf(choices()) }

// A choice is everything that one hypothesis needs.
type choice struct {
	slot         *runtime.Slot
	value, other runtime.Value // equal only if the slot has one value
	confidence   float32
	kind         int
}

var confidences = []float32{1, 0.9, 0.6, 0.5, 0.45, 0.3, 0.25, 0.1, 0}

func pick(schema *runtime.Schema, n int) choice {
	next := func(count int) int {
		digit := n % count
		n /= count
		return digit
	}
	slot := schema.Slots()[next(len(schema.Slots()))]
	values := samples(slot)
	i := next(len(values))
	return choice{slot, values[i], values[(i+1)%len(values)], confidences[next(len(confidences))], next(8)}
}

func (c choice) hypothesis() runtime.Hypothesis {
	switch c.kind {
	case 0:
		return c.slot.Deny(c.value, c.confidence)
	case 1:
		return c.slot.DontCare(c.confidence)
	case 2:
		return c.slot.Unknown(c.confidence)
	default:
		return c.slot.Inform(c.value, c.confidence)
	}
}

// edgeCases are the values that a tracker might mistake for no value.
var edgeCases = map[runtime.Type][]string{
	runtime.TypeText:     {"", "dontcare", "Harbour View"},
	runtime.TypeBool:     {"false", "true"},
	runtime.TypeInt:      {"0", "2", "-1"},
	runtime.TypeNumber:   {"0", "4.5", "-0.25"},
	runtime.TypeMoney:    {"0", "12.50", "12.50 GBP"},
	runtime.TypeDate:     {"0001-01-01", "1970-01-01", "2028-02-29"},
	runtime.TypeTime:     {"00:00", "19:30", "24:00"},
	runtime.TypeDuration: {"0", "5400"},
}

// samples returns some distinct values that the slot takes, at least one.
func samples(slot *runtime.Slot) []runtime.Value {
	texts := append([]string{slot.Min, slot.Max}, edgeCases[slot.Type]...)
	for _, term := range slot.Values {
		texts = append(texts, term.Name)
	}
	var values []runtime.Value
	seen := map[runtime.Value]bool{}
	for _, text := range texts {
		if v, err := slot.Decode(text); err == nil && !seen[v] {
			values, seen[v] = append(values, v), true
		}
	}
	return values
}
