package proptest_test

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func inSchema(slot *runtime.Slot) *runtime.Slot {
	slot.Name = "slot"
	runtime.MustSchema(&runtime.Service{Name: "a", Slots: []*runtime.Slot{slot}})
	return slot
}

// distinctValues returns the texts of 200 values.
func distinctValues(slot *runtime.Slot) []string {
	generate, parameters := proptest.Values(slot), gopter.DefaultGenParameters().CloneWithSeed(1)
	texts := map[string]bool{}
	for range 200 {
		texts[generate(parameters).Result.(runtime.Value).Text()] = true
	}
	return slices.Collect(maps.Keys(texts))
}

func TestValuesOfFormatsAndPatterns(t *testing.T) {
	slots := []*runtime.Slot{
		{Pattern: `^(?i)ab-\d{3,}$`},
		{Pattern: `\p{Greek}+\s[^\x00-\x7f]`},
		{Pattern: `((a*b?)*c*)*\b`},
		{Pattern: `[A-F0-9]{8}(-[A-F0-9]{4}){3}|none`},
		{Format: normalizers.FormatEmail, Pattern: `.*@corp\.example\.com`},
		{Format: normalizers.FormatEmail, Pattern: `[^@]+@[^@]+\.edu`},
		{Format: normalizers.FormatPhone, Pattern: `\+33.*`},
		{Format: normalizers.FormatPhone, Pattern: `07\d+`},
		{Format: normalizers.FormatPostcode, Pattern: `CB[1-5] .*`},
		{Format: normalizers.FormatPostcode, Pattern: `9\d{4}(-\d{4})?`},
		{Format: normalizers.FormatCode, Pattern: `\w{12}`},
		{Format: normalizers.FormatDigits, Pattern: `.{16}`},
		{Format: normalizers.FormatPersonName, Pattern: `\S+ \S+ \S+`},
		{Format: normalizers.FormatAddress, Pattern: `.*, York`},
	}
	for _, format := range normalizers.FormatEmail.Values() {
		slots = append(slots, &runtime.Slot{Format: format})
	}
	for _, slot := range slots {
		t.Run(slot.Format.String()+" "+slot.Pattern, func(t *testing.T) {
			texts := distinctValues(inSchema(slot))
			assert.Greater(t, len(texts), 3)
			for _, text := range texts {
				assert.NoError(t, slot.Format.Check(text))
				assert.Regexp(t, `^(?:`+cmp.Or(slot.Pattern, ".+")+`)$`, text)
			}
		})
	}
}

func TestAPatternWithNoValueIsReported(t *testing.T) {
	slot := inSchema(&runtime.Slot{Format: normalizers.FormatDigits, Pattern: "[A-Z]+"})
	const want = "proptest: found no text for a-slot that matches the pattern `[A-Z]+` and has the format digits: " +
		"if there is one, list it under the slot's known_values"
	assert.PanicsWithValue(t, want, func() { proptest.Values(slot) })
}

func TestValuesKeepToBounds(t *testing.T) {
	days := inSchema(&runtime.Slot{Type: runtime.TypeDate, Min: "today-1", Max: "today+1"})
	assert.ElementsMatch(t, []string{"2026-12-31", "2027-01-01", "2027-01-02"}, distinctValues(days))

	sizes := inSchema(&runtime.Slot{Type: runtime.TypeInt, Range: true, Min: "7", Max: "8"})
	assert.ElementsMatch(t, []string{"7..", "8..", "..7", "..8", "7..7", "7..8", "8..8"}, distinctValues(sizes))
}
