package corpus

import (
	"slices"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A Gold is the label of a slot that isn't unset.
type Gold struct {
	DontCare  bool
	Spellings []string
	Values    []runtime.Value // what the spellings mean; none if the slot takes none

	// accepted has the folded spellings and values, sorted. A label is checked at
	// every turn until its service has another, so a check mustn't read them all.
	accepted []string
}

func newDontCare(spellings []string) Gold { return Gold{DontCare: true, Spellings: spellings} }

func newGold(spellings []string, values []runtime.Value) Gold {
	g := Gold{Spellings: spellings, Values: values}
	for _, text := range spellings {
		g.accepted = append(g.accepted, spelling.Fold(text))
	}
	for _, v := range values {
		g.accepted = append(g.accepted, spelling.Fold(v.Text()))
	}
	slices.Sort(g.accepted)
	return g
}

// Matches reports whether an entry agrees with the label, once both are normalised.
func (g Gold) Matches(e runtime.Entry) bool {
	return IsLabelled(e) && g.Has(e.Get())
}

// Has is like Matches, for a value, or for dontcare if isSet is false.
func (g Gold) Has(v runtime.Value, isSet bool) bool {
	if !isSet {
		return g.DontCare
	}
	_, found := slices.BinarySearch(g.accepted, spelling.Fold(v.Text()))
	return found
}

// Agrees reports whether two labels stand for one value, or both for none. A label gains spellings as a dialogue goes on.
func (g Gold) Agrees(other Gold) bool {
	if len(g.accepted) == 0 && len(other.accepted) == 0 {
		return g.DontCare == other.DontCare
	}
	if len(g.accepted) > len(other.accepted) {
		g, other = other, g
	}
	return slices.ContainsFunc(g.accepted, func(text string) bool {
		_, found := slices.BinarySearch(other.accepted, text)
		return found
	})
}
