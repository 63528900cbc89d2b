package normalizers_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/normalizers"
)

func TestPrintingThenParsingReturnsTheValue(t *testing.T) {
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 2000
	properties := gopter.NewProperties(parameters)
	properties.Property("date", prop.ForAll(func(days int) bool {
		return returns(normalizers.Dates, normalizers.NewDate(1, 1, 1).AddDays(days))
	}, gen.IntRange(0, 3652058)))
	properties.Property("time", prop.ForAll(func(minutes int) bool {
		return returns(normalizers.Times, normalizers.NewTime(minutes/60, minutes%60))
	}, gen.IntRange(0, 24*60)))
	properties.Property("duration", prop.ForAll(func(seconds int64, shift uint8) bool {
		return returns(normalizers.Durations, normalizers.NewDuration(seconds>>(shift%32)))
	}, gen.Int64Range(0, 9e9), gen.UInt8()))
	properties.Property("int", prop.ForAll(func(n int64, shift uint8) bool {
		return returns(normalizers.Ints, int(n>>(shift%64)))
	}, gen.Int64(), gen.UInt8()))
	properties.Property("any number", prop.ForAll(func(bits uint64) bool {
		f := math.Float64frombits(bits)
		return math.IsNaN(f) || math.IsInf(f, 0) || returns(normalizers.Numbers, f)
	}, gen.UInt64()))
	properties.Property("everyday number", prop.ForAll(func(n int32, divisor uint16) bool {
		return returns(normalizers.Numbers, float64(n)/(float64(divisor)+1))
	}, gen.Int32(), gen.UInt16()))
	properties.Property("money", prop.ForAll(func(n int64, shift uint8, code int) bool {
		currency := []string{"", "USD", "KWD", "TRY", "MAD"}[code]
		return returns(normalizers.Amounts, normalizers.NewMoney(n>>(shift%64), normalizers.MoneyDecimals, currency))
	}, gen.Int64(), gen.UInt8(), gen.IntRange(0, 4)))
	properties.Property("bool", prop.ForAll(func(b bool) bool { return returns(normalizers.Bools, b) }, gen.Bool()))
	properties.TestingRun(t)
}

func returns[T comparable](p normalizers.Parser[T], v T) bool {
	for _, tag := range allLanguages {
		// Canonical text has a decimal point, whatever the language's own mark is.
		got, err := p.Parse(result(v, nil), normalizers.Options{Language: tag, DecimalMark: normalizers.DecimalPoint})
		if err != nil || got != v {
			return false
		}
	}
	return true
}

// Only a number that looks like thousands, such as 1.125, depends on the decimal mark.
func TestCanonicalTextIsReadWithARegionsOwnDefaults(t *testing.T) {
	texts := map[string][]string{
		"date": {"2026-03-06", "2026-12-01"}, "time": {"07:30", "10:30", "19:30", "00:00", "24:00"}, "duration": {"5400"},
		"int": {"1250", "-4"}, "number": {"12.5", "1.25", "0.125", "1.1255", "1250.125"}, "bool": {"true", "false"},
		"money": {"12.50 EUR", "1250", "0.125 KWD"}, "number range": {"1.125..2.5"}, "time range": {"07:30..10:30", "18:00.."},
	}
	for _, tag := range []string{"de", "de-CH", "es", "es-ES"} {
		for kind, canonical := range texts {
			for _, text := range canonical {
				assert.Equal(t, text, readers[kind].parse(text, wednesdayIn(language.MustParse(tag))), tag)
			}
		}
	}
}

// addSamples seeds a fuzz target with the texts of a kind in each language, and that language's place in allLanguages.
func addSamples(f *testing.F, kind string, bits uint8) {
	eachText(f, kind, func(text, _ string) { f.Add(text, bits, uint8(0)) })
	for _, tag := range otherLanguages {
		for _, s := range samplesOf(f, tag) {
			if s.kind == kind {
				f.Add(s.text, bits, uint8(slices.Index(allLanguages, tag)))
			}
		}
	}
}

// fuzz checks that normalising twice changes nothing, and that spans are in order.
func fuzz(f *testing.F, kind string) {
	addSamples(f, kind, 0)
	r := readers[kind]
	f.Fuzz(func(t *testing.T, text string, bits, tag uint8) {
		// Each setting takes its value from a different part of the byte.
		options := normalizers.Options{
			Language:    allLanguages[int(tag)%len(allLanguages)],
			DateOrder:   normalizers.DateOrder(bits % 4),
			NextWeekday: normalizers.NextWeekday(bits / 4 % 4),
			Prefer:      normalizers.Direction(bits / 16 % 3),
			Clock:       normalizers.Clock(bits / 64 % 3),
			DecimalMark: normalizers.DecimalMark(bits % 3),
		}
		if bits < 250 { // The few other inputs have no clock.
			options.Now = wednesday.Now
		}
		r.mark(text, options) // slicing panics on a bad span
		if got := r.parse(text, options); got != "error" {
			for value := range strings.SplitSeq(got, " or ") {
				require.Equal(t, value, r.parse(value, normalizers.Options{}))
			}
		}
	})
}

func FuzzDates(f *testing.F)     { fuzz(f, "date") }
func FuzzTimes(f *testing.F)     { fuzz(f, "time") }
func FuzzDurations(f *testing.F) { fuzz(f, "duration") }
func FuzzInts(f *testing.F)      { fuzz(f, "int") }
func FuzzNumbers(f *testing.F)   { fuzz(f, "number") }
func FuzzAmounts(f *testing.F)   { fuzz(f, "money") }
func FuzzBools(f *testing.F)     { fuzz(f, "bool") }

func FuzzVocabulary(f *testing.F) {
	for _, term := range terms {
		f.Add("the " + term.Name + ", please")
	}
	v := normalizers.NewVocabulary(terms...)
	f.Fuzz(func(t *testing.T, text string) {
		if i, err := v.Parse(text); err == nil {
			again, err := v.Parse(terms[i].Name)
			require.NoError(t, err)
			require.Equal(t, i, again)
		}
		for m := range v.Find(text) {
			i, err := v.Parse(text[m.Start:m.End])
			require.Equal(t, result(i, err), result(m.Value, m.Err))
		}
	})
}

// FuzzRanges checks that each range that is read is valid and reads back, and that spans are in order.
func FuzzRanges(f *testing.F) {
	kinds := []string{"date range", "time range", "duration range", "int range", "number range", "money range"}
	for i, kind := range kinds {
		addSamples(f, kind, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, bits, tag uint8) {
		r, options := readers[kinds[int(bits)%len(kinds)]], wednesday
		switch bits / 32 {
		case 1:
			options.Prefer, options.Clock = normalizers.Past, normalizers.Clock24
		case 2:
			options.DateOrder, options.NextWeekday = normalizers.EitherFirst, normalizers.NextEither
		case 3:
			options.AfterDate, options.AfterTime = normalizers.NewDate(9999, 12, 25), normalizers.NewTime(14, 0)
		case 4:
			options = normalizers.Options{}
		}
		options.Language = allLanguages[int(tag)%len(allLanguages)]
		require.NotContains(t, strings.ReplaceAll(r.mark(text, options), text, ""), "=invalid range]")
		if got := r.parse(text, options); got != "error" {
			for value := range strings.SplitSeq(got, " or ") {
				require.Equal(t, value, r.parse(value, normalizers.Options{}))
			}
		}
	})
}
