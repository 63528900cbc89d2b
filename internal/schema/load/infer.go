package load

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/schema/today"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// infer chooses the type of a slot that has none, and says why. A wrong type
// would refuse real values, so a slot is text when in doubt.
func infer(service string, slot *file.Slot, defaults []string) (runtime.Type, string) {
	values := valuesOf(slot.PossibleValues)
	switch {
	case slot.Format.Present():
		return runtime.TypeText, "it has a format"
	case slot.Pattern.Present():
		return runtime.TypeText, "it has a pattern"
	case isCategorical(slot):
		return inferCategorical(values)
	case slot.Currency.Present():
		return runtime.TypeMoney, "it has a currency"
	case slot.Unit.Present():
		return runtime.TypeDuration, "it has a unit"
	case len(slot.KnownValues)+len(slot.Synonyms) > 0:
		return runtime.TypeText, "it has known values"
	}

	if slot.Range.Value {
		defaults = endsOf(defaults)
	}
	samples := slices.Concat(values, defaults)
	for _, bound := range []file.Text{slot.Min, slot.Max} {
		if _, ok := today.Parse(bound.Value); ok {
			return runtime.TypeDate, "it has a bound that counts from today"
		}
		if bound.Present() {
			samples = append(samples, bound.Value)
		}
	}
	// Nothing else is written like a date or a time, but a numeral may be a code.
	for _, typ := range []runtime.Type{runtime.TypeDate, runtime.TypeTime} {
		if len(samples) > 0 && fitsAll(typ, samples) {
			return typ, fmt.Sprintf("it has the value %s", spelling.Quote(samples[0]))
		}
	}

	typ, reason := inferFromWords(strings.TrimPrefix(slot.Name.Value, service+"-"), slot.Description.Value)
	if sample, found := misfit(typ, samples); found {
		if typ == runtime.TypeInt && fitsAll(runtime.TypeNumber, samples) {
			return runtime.TypeNumber, fmt.Sprintf("%s, and it has the value %s", reason, spelling.Quote(sample))
		}
		return runtime.TypeText, fmt.Sprintf("%s, but the value %s is no %s", reason, spelling.Quote(sample), typ)
	}
	return typ, reason
}

func endsOf(ranges []string) (ends []string) {
	for _, text := range ranges {
		ends = append(ends, strings.Split(text, "..")...)
	}
	return slices.DeleteFunc(ends, func(end string) bool { return end == "" })
}

func isCategorical(slot *file.Slot) bool {
	if slot.Categorical.Present {
		return slot.Categorical.Value
	}
	return len(slot.PossibleValues) > 0
}

func inferCategorical(values []string) (runtime.Type, string) {
	if len(values) == 0 {
		return runtime.TypeEnum, "it is categorical"
	}
	if fitsAll(runtime.TypeBool, values) {
		return runtime.TypeBool, "its values are true and false"
	}
	var numbers []int
	for _, value := range values {
		// "007" and "+44" are codes: as numbers they would lose their spelling.
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil || strconv.FormatInt(n, 10) != value {
			return runtime.TypeEnum, "it is categorical"
		}
		numbers = append(numbers, int(n))
	}
	hasGaps := slices.Max(numbers)-slices.Min(numbers) >= len(numbers)
	if hasGaps {
		return runtime.TypeInt, "its values are numerals; to refuse those between them, set type: enum"
	}
	return runtime.TypeInt, "its values are numerals"
}

// fitsAll reports whether every sample is a value of the type.
func fitsAll(typ runtime.Type, samples []string) bool {
	_, found := misfit(typ, samples)
	return !found
}

// misfit returns a sample that isn't a value of the type.
func misfit(typ runtime.Type, samples []string) (sample string, found bool) {
	if len(samples) == 0 {
		return "", false
	}
	reader := standalone(runtime.Slot{Type: typ})
	for _, sample := range samples {
		if _, err := reader.Decode(sample); err != nil {
			return sample, true
		}
	}
	return "", false
}
