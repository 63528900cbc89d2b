package normalizers_test

import (
	"math"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/normalizers"
)

func dollars(n int64) normalizers.Money { return normalizers.NewMoney(n, 0, "USD") }

func TestRangesReadBack(t *testing.T) {
	properties := gopter.NewProperties(gopter.DefaultTestParametersWithSeed(1))
	properties.Property("date", readsBack(normalizers.Dates, 0, 3652058, func(n int64) normalizers.Date {
		return normalizers.NewDate(1, 1, 1).AddDays(int(n))
	}))
	properties.Property("time", readsBack(normalizers.Times, 0, 24*60, func(n int64) normalizers.Time {
		return normalizers.NewTime(int(n/60), int(n%60))
	}))
	properties.Property("duration", readsBack(normalizers.Durations, 0, 9e9, normalizers.NewDuration))
	properties.Property("int", readsBack(normalizers.Ints, -1e9, 1e9, func(n int64) int { return int(n) }))
	properties.Property("number", readsBack(normalizers.Numbers, -1e9, 1e9, func(n int64) float64 {
		return float64(n) / 7
	}))
	properties.Property("money", readsBack(normalizers.Amounts, -1e9, 1e9, func(n int64) normalizers.Money {
		return normalizers.NewMoney(n, 3, "KWD")
	}))
	properties.TestingRun(t)
}

// readsBack checks the text and the contents of ranges, given a function that keeps the order of numbers.
func readsBack[T normalizers.Ordered](p normalizers.Parser[T], least, most int64, value func(int64) T) gopter.Prop {
	number := gen.Int64Range(least, most)
	return prop.ForAll(func(a, b, c int64) bool {
		from, to := min(a, b), max(a, b)
		for r, contains := range map[normalizers.Range[T]]bool{
			normalizers.Between(value(from), value(to)): from <= c && c <= to,
			normalizers.AtLeast(value(from)):            from <= c,
			normalizers.AtMost(value(to)):               c <= to,
		} {
			var decoded normalizers.Range[T]
			text, _ := r.MarshalText()
			parsed, err := normalizers.Ranges(p).Parse(r.String(), normalizers.Options{})
			if err != nil || parsed != r || decoded.UnmarshalText(text) != nil || decoded != r {
				return false
			}
			if _, err := p.Parse(r.String(), wednesday); err == nil || r.Contains(value(c)) != contains {
				return false
			}
		}
		return true
	}, number, number, number)
}

func TestInvalidRanges(t *testing.T) {
	for _, r := range []interface {
		IsValid() bool
		MarshalText() ([]byte, error)
	}{
		normalizers.Between(2, 1),
		normalizers.Range[int]{From: 1, HasFrom: true, To: 2},
		normalizers.AtLeast(math.NaN()),
		normalizers.AtMost(normalizers.Date{}),
		normalizers.AtMost(normalizers.NewDuration(-1)),
		normalizers.Between(dollars(1), normalizers.NewMoney(2, 0, "EUR")),
	} {
		_, err := r.MarshalText()
		assert.Error(t, err, "%#v", r)
		assert.False(t, r.IsValid(), "%#v", r)
	}
	assert.False(t, normalizers.Range[int]{}.Contains(0))
	for _, text := range []string{"", "..", "1", "2..1", "1...5", "1..2..3", "1 .. 2"} {
		_, err := normalizers.Ranges(normalizers.Numbers).Decode(text)
		assert.Error(t, err, text)
	}
}

func TestRangeTextAllocatesNothing(t *testing.T) {
	r := normalizers.Between(dollars(10), dollars(20))
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		var buf [32]byte
		text, _ := r.AppendText(buf[:0])
		if string(text) != "10 USD..20 USD" || !r.Contains(dollars(20)) {
			t.Fail()
		}
	}))
}

func TestBoundsOfRanges(t *testing.T) {
	open := normalizers.Ranges(normalizers.Times.AtLeast(normalizers.NewTime(9, 0)).AtMost(normalizers.NewTime(17, 0)))
	for text, want := range map[string]string{
		"between 2 and 4": "14:00..16:00", "after 3": "15:00..", "morning": "09:00..12:00",
		"8-10am": "error", "08:00..": "error", "late evening": "error",
	} {
		assert.Equal(t, want, result(open.Parse(text, wednesday)), text)
	}
	fromToday := normalizers.Ranges(normalizers.Dates.AtLeast(normalizers.DateOf(wednesday.Now)))
	assert.Equal(t, "2026-03-04..2026-03-08", result(fromToday.Parse("this week", wednesday)))
	assert.Equal(t, "error", result(fromToday.Parse("last week", wednesday)))
}

func TestPlainParsersRefuseRanges(t *testing.T) {
	for kind, texts := range map[string][]string{
		"money":    {"under 20 dollars", "$10-20", "20 dollars or less", "..20 USD"},
		"time":     {"after 5pm", "2-4", "2-4pm", "7 or 8", "10pm to 2am", "18:00.."},
		"date":     {"next week", "April 10-14", "by Friday", "from now"},
		"int":      {"2-4", "3 or 4", "at least 3", "3+"},
		"duration": {"up to an hour", "2 to 3 hours"},
	} {
		for _, text := range texts {
			assert.ErrorContains(t, readers[kind].run(text, wednesday), "expected one value", text)
		}
	}
}
