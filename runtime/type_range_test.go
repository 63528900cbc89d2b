package runtime_test

import (
	"math"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/catering"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// keepsRanges reports whether a slot gives back each range that has two values as its ends.
func keepsRanges[T normalizers.Ordered](typ runtime.Type, a, b T) bool {
	slot := &runtime.Slot{Name: "span", Type: typ, Range: true}
	runtime.MustSchema(&runtime.Service{Slots: []*runtime.Slot{slot}})
	ranges := []normalizers.Range[T]{normalizers.Between(a, b), normalizers.Between(b, a), normalizers.AtLeast(a), normalizers.AtMost(b)}
	for _, r := range ranges {
		v, err := slot.Decode(r.String())
		if r.IsValid() && (err != nil || v.Text() != r.String()) {
			return false
		}
	}
	return true
}

func TestARangeIsPackedWithoutLoss(t *testing.T) {
	// Ends have few digits, many, or few before many zeros.
	ends := gen.OneGenOf(
		gen.Int64Range(-100, 100), gen.Int64Range(9_999_990, 10_000_010), gen.Int64Range(-math.MaxInt64, math.MaxInt64),
		gen.Int64Range(-9_000_000, 9_000_000).Map(func(n int64) int64 { return n * 1e12 }))
	properties := gopter.NewProperties(gopter.DefaultTestParametersWithSeed(1))
	properties.Property("whole numbers and money", prop.ForAll(func(a, b int64) bool {
		return keepsRanges(runtime.TypeInt, int(a), int(b)) &&
			keepsRanges(runtime.TypeMoney, normalizers.NewMoney(a, 4, "EUR"), normalizers.NewMoney(b, 4, "EUR"))
	}, ends, ends))
	properties.Property("numbers", prop.ForAll(func(a int64, b float64) bool {
		return keepsRanges(runtime.TypeNumber, float64(a)/100, b) && keepsRanges(runtime.TypeNumber, float64(a), 1/b)
	}, ends, gen.Float64Range(0.001, 1e20)))
	properties.TestingRun(t)

	assert.True(t, keepsRanges(runtime.TypeDate, normalizers.NewDate(1, 1, 1), normalizers.NewDate(9999, 12, 31)))
	assert.True(t, keepsRanges(runtime.TypeTime, normalizers.NewTime(0, 0), normalizers.NewTime(24, 0)))
	assert.True(t, keepsRanges(runtime.TypeDuration, normalizers.NewDuration(0), normalizers.NewDuration(86_400)))
}

func TestARangeKeepsToItsSlotsLimits(t *testing.T) {
	c := takeawayChat{t: t}
	twenty := normalizers.NewMoney(20, 0, "")
	c.hear(catering.Guests.Inform(normalizers.AtLeast(40), 0.9), catering.Budget.Inform(normalizers.AtMost(twenty), 0.9))
	budget, _ := c.Catering.Budget.Get()
	assert.Equal(t, "..20 GBP", budget.String())
	assert.True(t, budget.Contains(normalizers.NewMoney(1999, 2, "GBP")))

	for message, h := range map[string]takeaway.Hypothesis{
		"the minimum is 10":        catering.Guests.Inform(normalizers.Between(5, 40), 1),
		"the maximum is 500":       catering.Guests.Inform(normalizers.AtLeast(501), 1),
		"not a range":              catering.Guests.Inform(normalizers.Between(40, 30), 1),
		"not a range for this int": catering.Guests.Inform(normalizers.Range[int]{}, 1),
		"the currency must be GBP": catering.Budget.Inform(normalizers.AtMost(normalizers.NewMoney(20, 0, "USD")), 1),
	} {
		require.ErrorContains(t, c.Update(h), message)
	}
}
