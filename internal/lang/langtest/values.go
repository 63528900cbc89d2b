package langtest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/bot/reply"
	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func slotOf(t *testing.T, slot runtime.Slot) *runtime.Slot {
	slot.Name = "value"
	_, err := runtime.NewSchema(&runtime.Service{Name: "sample", Slots: []*runtime.Slot{&slot}})
	require.NoError(t, err)
	return &slot
}

func checkValues(t *testing.T, p ValuePhrases, options normalizers.Options) {
	of := func(typ runtime.Type) *runtime.Slot { return slotOf(t, runtime.Slot{Type: typ}) }
	date, clock, count := of(runtime.TypeDate), of(runtime.TypeTime), of(runtime.TypeInt)
	for _, c := range []struct {
		name, text string
		slot       *runtime.Slot
		want       string
	}{
		{"Tomorrow", p.Tomorrow, date, "2026-03-05"},
		{"NextMonday", p.NextMonday, date, "2026-03-09"},
		{"ThirdOfMay", p.ThirdOfMay, date, "2026-05-03"},
		{"InTwoWeeks", p.InTwoWeeks, date, "2026-03-18"},
		{"Christmas", p.Christmas, date, "2026-12-25"},
		{"EveningTime", p.EveningTime, clock, "18:30"},
		{"QuarterTo", p.QuarterTo, clock, "14:45"},
		{"NinetyMinutes", p.NinetyMinutes, of(runtime.TypeDuration), "5400"},
		{"TwentyOne", p.TwentyOne, count, "21"},
		{"LargeNumber", p.LargeNumber, count, "3245"},
		{"Decimal", p.Decimal, of(runtime.TypeNumber), "1250.75"},
		{"Euros", p.Euros, of(runtime.TypeMoney), "12.50 EUR"},
		{"TimeRange", p.TimeRange, slotOf(t, runtime.Slot{Type: runtime.TypeTime, Range: true}), "14:00..16:00"},
		{"MoneyBound", p.MoneyBound, slotOf(t, runtime.Slot{Type: runtime.TypeMoney, Range: true}), "..20 EUR"},
		{"Yes", p.Yes, of(runtime.TypeBool), "true"},
		{"No", p.No, of(runtime.TypeBool), "false"},
		{"Email", p.Email, slotOf(t, runtime.Slot{Type: runtime.TypeText, Format: normalizers.FormatEmail}), "nora.quill@example.org"},
		{"Code", p.Code, slotOf(t, runtime.Slot{Type: runtime.TypeText, Format: normalizers.FormatCode}), "K551"},
	} {
		if !assert.NotEmpty(t, c.text, "give the sample Values.%s", c.name) {
			continue
		}
		for _, text := range []string{c.text, strings.ToUpper(c.text), withoutAccents(c.text)} {
			v, err := c.slot.Parse(text, options)
			if assert.NoError(t, err, c.name) {
				assert.Equal(t, c.want, v.Text(), "%s: %s", c.name, text)
			}
		}
	}
}

func withoutAccents(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if letter := string(r); spelling.IsASCII(letter) {
			plain.WriteString(letter)
		} else {
			plain.WriteString(spelling.Fold(letter))
		}
	}
	return plain.String()
}

// checkRoundTrips words random values as a bot does, in each region, and reads them back as it would a button's text.
func checkRoundTrips(t *testing.T, l *lang.Language, options normalizers.Options) {
	random := rand.New(rand.NewPCG(1, 2))
	generators := map[runtime.Type]func() string{
		runtime.TypeDate:     func() string { return normalizers.DateOf(options.Now.AddDate(0, 0, random.IntN(800)-200)).String() },
		runtime.TypeTime:     func() string { return normalizers.NewTime(1+random.IntN(23), 5*random.IntN(12)).String() },
		runtime.TypeDuration: func() string { return fmt.Sprint(60 * (1 + random.IntN(3000))) },
		runtime.TypeInt:      func() string { return fmt.Sprint(random.IntN(5000)) },
		runtime.TypeNumber:   func() string { return fmt.Sprint(float64(random.IntN(50000)) / 8) },
		runtime.TypeMoney:    func() string { return fmt.Sprintf("%d.%02d EUR", random.IntN(3000), random.IntN(100)) },
	}
	tags := []language.Tag{l.Tag()}
	for _, region := range slices.Sorted(maps.Keys(l.Regions)) {
		tags = append(tags, language.MustParse(l.Code+"-"+region))
	}
	for _, options.Language = range tags {
		for _, typ := range slices.Sorted(maps.Keys(generators)) {
			plain, ranged := slotOf(t, runtime.Slot{Type: typ}), slotOf(t, runtime.Slot{Type: typ, Range: true})
			for range 20 {
				a, b := generators[typ](), generators[typ]()
				isIntact := roundTrip(t, plain, a, options) &&
					roundTrip(t, ranged, a+"..", options) &&
					roundTrip(t, ranged, ".."+a, options) &&
					roundTrip(t, ranged, a+".."+b, options)
				if !isIntact {
					break
				}
			}
		}
	}
}

// roundTrip passes over a range whose ends are out of order.
func roundTrip(t *testing.T, slot *runtime.Slot, canonical string, options normalizers.Options) bool {
	v, err := slot.Decode(canonical)
	if err != nil {
		return assert.True(t, slot.Range, err)
	}
	words, err := reply.New(runtime.NewState(slot.Service().Schema()), options)
	require.NoError(t, err)
	text := words.Value(slot, v)
	read, err := slot.Parse(text, options)
	return assert.NoError(t, err, options.Language) && assert.Equal(t, v.Text(), read.Text(), "%s in %s", text, options.Language)
}
