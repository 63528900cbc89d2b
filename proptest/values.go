package proptest

import (
	"fmt"
	"math/rand"
	"slices"
	"sync"
	"testing"

	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/runtime"
)

// Values generates values that a slot takes, as [runtime.Value]. It favours its
// bounds, and what a tracker might mistake for no value, such as 0 and "dontcare".
// For a list they are single items. Bounds from today count from 1 January 2027.
//
// It panics for a list of records, whose values are those of its fields, and if it
// finds no text that has both the slot's format and its pattern.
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

// requireValues ends a test that would have nothing to say to some slot.
func requireValues(tb testing.TB, schema *runtime.Schema) {
	tb.Helper()
	for _, slot := range schema.Slots() {
		parts := []*runtime.Slot{slot}
		if slot.HasRecords() {
			parts = slot.Fields
		}
		for _, part := range parts {
			if len(findEdges(part)) == 0 {
				tb.Fatal(whyNoValue(part))
			}
		}
	}
}

func whyNoValue(slot *runtime.Slot) string {
	if slot.HasRecords() {
		return fmt.Sprintf("proptest: %s is a list of records: generate values for its fields", slot)
	}
	wanted := fmt.Sprintf("matches the pattern %#q", slot.Pattern)
	if slot.Format != 0 {
		wanted += " and has the format " + slot.Format.String()
	}
	const advice = "if there is one, list it under the slot's known_values"
	return fmt.Sprintf("proptest: found no text for %s that %s: %s", slot, wanted, advice)
}

// edgeValues returns some distinct values that the slot takes, at least one.
func edgeValues(slot *runtime.Slot) []runtime.Value {
	values := findEdges(slot)
	if len(values) == 0 {
		panic(whyNoValue(slot))
	}
	return values
}

// edgesBySlot keeps what findEdges has found, since the search for a pattern's values is slow.
var edgesBySlot sync.Map

func findEdges(slot *runtime.Slot) []runtime.Value {
	if found, ok := edgesBySlot.Load(slot); ok {
		return found.([]runtime.Value)
	}
	var values, inSeason []runtime.Value
	for _, text := range edgeTexts(slot) {
		if v, err := slot.Decode(text); text != "" && err == nil && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	for _, v := range values {
		if fitsToday(slot, v) {
			inSeason = append(inSeason, v)
		}
	}
	if len(inSeason) > 0 { // A fixed bound may rule out all the days that one from today allows.
		values = inSeason
	}
	edgesBySlot.Store(slot, slices.Clip(values))
	return slices.Clip(values)
}

// edgeTexts returns canonical texts, some of which the slot may refuse.
func edgeTexts(slot *runtime.Slot) []string {
	texts := slices.Clone(slottype.Of(slot.Type).Edges)
	switch {
	case slot.Range:
		texts = edgeRanges(slot)
	case hasForm(slot):
		texts = slottype.EdgeForms(slot)
	}
	if count := len(slot.Values); count > 0 {
		first, second, last := slot.Values[0], slot.Values[min(1, count-1)], slot.Values[count-1]
		texts = append(texts, first.Name, second.Name, last.Name)
	}
	for _, intent := range slot.Service().Intents {
		if v, ok := intent.Default(slot); ok {
			texts = append(texts, v.Text())
		}
		for _, c := range conditionsOf(intent) {
			if c.slot == slot {
				texts = append(texts, c.text)
			}
		}
	}
	return append(texts, fixedBound(slot.Min), fixedBound(slot.Max))
}

// anyValue returns an everyday value about half of the time, and otherwise one of the edges.
func anyValue(r *rand.Rand, slot *runtime.Slot, edges []runtime.Value) runtime.Value {
	if r.Intn(2) == 0 {
		text := anyText(r, slot)
		if v, err := slot.Decode(text); text != "" && err == nil && fitsToday(slot, v) {
			return v
		}
	}
	return oneOf(r, edges)
}

// anyText returns the canonical text of an everyday value, which the slot may refuse.
func anyText(r *rand.Rand, slot *runtime.Slot) string {
	switch {
	case slot.Range:
		return anyRange(r, slot)
	case hasForm(slot):
		return slottype.AnyForm(r, slot)
	default:
		return anyPlainText(r, slot)
	}
}

func anyPlainText(r *rand.Rand, slot *runtime.Slot) string {
	// Choosing the number of bits first makes small sizes as likely as large ones.
	const bitCounts = 12
	size := r.Intn(1 << r.Intn(bitCounts))
	if len(slot.Values) > 0 {
		return oneOf(r, slot.Values).Name
	}
	return slottype.Of(slot.Type).Random(r, slot, size)
}

func oneOf[T any](r *rand.Rand, all []T) T { return all[r.Intn(len(all))] }
