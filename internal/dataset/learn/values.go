package learn

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

const (
	mostKnownValues = 5_000 // of one slot, which keeps an overlay within the limits of a file
	leastForAType   = 5     // distinct values
	faultyShare     = 0.02  // of a slot's mentions may be faults of the data
)

// valueCounts has, for each slot and canonical text, how often each spelling occurs.
type valueCounts map[*runtime.Slot]map[string]counts

type counts map[string]int

func (c counts) total() (n int) {
	for _, count := range c {
		n += count
	}
	return n
}

func (v valueCounts) add(mentions []corpus.Mention) {
	for _, m := range mentions {
		if v[m.Slot] == nil {
			v[m.Slot] = map[string]counts{}
		}
		if v[m.Slot][m.Canonical] == nil {
			v[m.Slot][m.Canonical] = counts{}
		}
		v[m.Slot][m.Canonical][m.Spelling]++
	}
}

// learn adds types and known values to the overlay. It returns a schema with
// those types, for the second pass.
func (v valueCounts) learn(overlay *Overlay, source *load.Schema, schema *runtime.Schema) (*runtime.Schema, error) {
	retyped := &load.Schema{}
	for i, service := range schema.Services() {
		copied := *source.Services[i]
		copied.Slots = slices.Clone(copied.Slots)
		for j, slot := range service.Slots {
			typ := slot.Type
			if isOpenToTyping(copied.Slots[j]) && !isLinkedTo(schema, slot) {
				typ = typeOf(slot, v[slot])
			}
			if typ != slot.Type {
				copied.Slots[j] = &load.Slot{Slot: runtime.Slot{Name: slot.Name, Type: typ, Sensitive: slot.Sensitive}}
				overlay.slot(slot).Type = typ.String()
			}
			if typ == runtime.TypeText && !slot.Sensitive && len(v[slot]) > 0 && isTaken(slot) {
				addKnownValues(overlay.slot(slot), slot, v[slot])
			}
		}
		retyped.Services = append(retyped.Services, &copied)
	}
	return retyped.Runtime()
}

// isOpenToTyping reports whether a slot's type is a guess that no other key relies on.
func isOpenToTyping(slot *load.Slot) bool {
	isGuess := slot.Reason != load.Declared && slot.Type != runtime.TypeEnum && slot.Type != runtime.TypeBool
	hasLists := len(slot.Values) > 0 || len(slot.CarryFrom) > 0
	hasSettings := slot.Min != "" || slot.Max != "" || slot.Currency != "" || slot.Options != (runtime.Slot{}).Options
	return isGuess && !hasLists && !hasSettings
}

// isLinkedTo reports whether a link reads the slot, and so relies on its type.
func isLinkedTo(schema *runtime.Schema, slot *runtime.Slot) bool {
	return slices.ContainsFunc(schema.Slots(), func(other *runtime.Slot) bool {
		return slices.Contains(other.CarryFrom, slot.Key())
	})
}

// isTaken reports whether users give the slot: an intent takes it, or its service has none.
func isTaken(slot *runtime.Slot) bool {
	intents := slot.Service().Intents
	takes := func(in *runtime.Intent) bool { return slices.Contains(in.Slots(), slot) }
	return len(intents) == 0 || slices.ContainsFunc(intents, takes)
}

// typeOf keeps a guessed type that the values fit, and otherwise finds one.
func typeOf(slot *runtime.Slot, values map[string]counts) runtime.Type {
	if slot.Type != runtime.TypeText && misfits(slot, slot.Type, values) <= faultyShare {
		return slot.Type
	}
	for _, typ := range []runtime.Type{runtime.TypeDate, runtime.TypeTime, runtime.TypeInt, runtime.TypeNumber} {
		if len(values) >= leastForAType && misfits(slot, typ, values) == 0 {
			return typ
		}
	}
	return runtime.TypeText
}

// misfits returns the share of the mentions that a type would refuse or spoil.
func misfits(slot *runtime.Slot, typ runtime.Type, values map[string]counts) float64 {
	reader := &runtime.Slot{Type: typ}
	runtime.MustSchema(&runtime.Service{Slots: []*runtime.Slot{reader}})
	for _, intent := range slot.Service().Intents {
		if v, ok := intent.Default(slot); ok {
			if _, err := reader.Decode(v.Text()); err != nil {
				return 1
			}
		}
	}
	becomesNumber := slot.Type == runtime.TypeText && (typ == runtime.TypeInt || typ == runtime.TypeNumber)
	var bad, all int
	for text, spellings := range values {
		if _, err := reader.Decode(text); err != nil || becomesNumber && isCode(text) {
			bad += spellings.total()
		}
		all += spellings.total()
	}
	return float64(bad) / float64(max(all, 1))
}

// isCode reports whether digits are too many for a count, or follow a 0 or a +.
func isCode(text string) bool {
	const longestCount = 4
	whole, _, _ := strings.Cut(text, ".")
	return len(whole) > longestCount || len(whole) > 1 && (whole[0] == '0' || whole[0] == '+')
}

// addKnownValues lists the commonest values, and their other spellings. Of two
// that a vocabulary would confuse, the commoner stays.
func addKnownValues(to *slotOverlay, slot *runtime.Slot, values map[string]counts) {
	totals := counts{}
	for text, spellings := range values {
		totals[text] = spellings.total()
	}
	commonest := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
		return cmp.Or(cmp.Compare(totals[b], totals[a]), cmp.Compare(a, b))
	})
	taken := map[string]bool{"": true}
	isNew := func(text string) bool {
		folded := spelling.Fold(text)
		defer func() { taken[folded] = true }()
		return !taken[folded]
	}
	for _, term := range slot.Values {
		for _, text := range append([]string{term.Name}, term.Synonyms...) {
			isNew(text)
		}
	}
	for _, text := range commonest {
		if len(to.KnownValues) < mostKnownValues && isNew(text) {
			to.KnownValues = append(to.KnownValues, text)
		}
	}
	to.Synonyms = map[string][]string{}
	for _, text := range to.KnownValues {
		for _, other := range slices.Sorted(maps.Keys(values[text])) {
			if isNew(other) {
				to.Synonyms[text] = append(to.Synonyms[text], other)
			}
		}
	}
	slices.Sort(to.KnownValues)
}
