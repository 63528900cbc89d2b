package proptest

import (
	"math/rand"
	"slices"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/runtime"
)

const rangeMark = ".."

// edgeRanges returns ranges that are closed, open at either end and of one value. Some are backwards or out of bounds.
func edgeRanges(slot *runtime.Slot) (texts []string) {
	facts := slottype.Of(slot.Type)
	ends := slices.Concat(facts.Edges, []string{facts.Long, fixedBound(slot.Min), fixedBound(slot.Max)})
	ends = slices.DeleteFunc(ends, func(end string) bool { return end == "" })
	for _, from := range ends {
		texts = append(texts, from+rangeMark, rangeMark+from)
		for _, to := range ends {
			texts = append(texts, from+rangeMark+to)
		}
	}
	return append(texts, facts.Least+rangeMark+facts.Greatest)
}

func anyRange(r *rand.Rand, slot *runtime.Slot) string {
	a, b := anyPlainText(r, slot), anyPlainText(r, slot)
	if _, err := slot.Decode(a + rangeMark + b); err != nil {
		a, b = b, a
	}
	return oneOf(r, []string{a + rangeMark + b, a + rangeMark + b, a + rangeMark, rangeMark + b})
}
