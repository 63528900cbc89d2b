package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A reading is a value in canonical text.
type reading = normalizers.Match[string]

func readValue(slot *runtime.Slot, text string) reading {
	value, err := slot.Parse(text, normalizers.Options{})
	if err != nil {
		return reading{Err: errors.Unwrap(err)}
	}
	if len(slot.Values) > 0 {
		return reading{Value: value.Text(), Guess: normalizers.NewVocabulary(slot.Values...).Read(text).Guess}
	}
	// A single value is a range too, and is a guess for the same reasons.
	return reading{Value: value.Text(), Guess: readRange(slot, text).Guess}
}

func readRange(slot *runtime.Slot, text string) reading {
	switch slot.Type {
	case runtime.TypeDate:
		return readRangeOf(normalizers.Dates, slot, text)
	case runtime.TypeTime:
		return readRangeOf(normalizers.Times, slot, text)
	case runtime.TypeDuration:
		return readRangeOf(normalizers.Durations, slot, text)
	case runtime.TypeInt:
		return readRangeOf(normalizers.Ints, slot, text)
	case runtime.TypeNumber:
		return readRangeOf(normalizers.Numbers, slot, text)
	case runtime.TypeMoney:
		return readAmounts(slot, text)
	default:
		const advice = `remove "range", or make the type date, time, duration, int, number or money`
		return reading{Err: fmt.Errorf("the type %s has no ranges: %s", slot.Type, advice)}
	}
}

// readAmounts refuses another currency than the slot's, as the slot does for a single amount.
func readAmounts(slot *runtime.Slot, text string) reading {
	r := readRangeOf(normalizers.Amounts, slot, text)
	if _, currency := cutCurrency(r.Value); r.Err == nil && slot.Currency != "" && currency != slot.Currency {
		return reading{Err: &normalizers.ParseError{Text: text, Expected: "amounts in " + slot.Currency}}
	}
	return r
}

func readRangeOf[T normalizers.Ordered](p normalizers.Parser[T], slot *runtime.Slot, text string) reading {
	// The schema has checked the bounds, so only one that is absent fails.
	least, noLeast := p.Decode(slot.Min)
	most, noMost := p.Decode(slot.Max)
	if noLeast == nil {
		p = p.AtLeast(least)
	}
	if noMost == nil {
		p = p.AtMost(most)
	}
	m := normalizers.Ranges(p).Read(text, slot.Options.Or(normalizers.Options{Currency: slot.Currency}))
	return reading{Value: m.Value.String(), Err: m.Err, Guess: m.Guess}
}

// cutCurrency takes the currency out of the canonical text of an amount, or of a range of them.
func cutCurrency(text string) (amounts, currency string) {
	_, currency, found := strings.Cut(text, " ")
	if !found {
		return text, ""
	}
	currency, _, _ = strings.Cut(currency, ".")
	return strings.ReplaceAll(text, " "+currency, ""), currency
}
