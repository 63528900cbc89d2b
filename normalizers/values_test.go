package normalizers_test

import (
	"encoding/json"
	"math"
	"testing"
	"time"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
)

func properties() *gopter.Properties {
	params := gopter.DefaultTestParametersWithSeed(1)
	params.MinSuccessfulTests = 1000
	return gopter.NewProperties(params)
}

func TestCanonicalTextReadsBack(t *testing.T) {
	p := properties()
	p.Property("date", prop.ForAll(func(days int) bool {
		want := time.Date(1, 1, 1+days, 0, 0, 0, 0, time.UTC)
		d := normalizers.NewDate(1, 1, 1).AddDays(days)
		got, err := normalizers.Dates.Decode(d.String())
		return err == nil && got == d && d.String() == want.Format(time.DateOnly) && d.Weekday() == want.Weekday()
	}, gen.IntRange(0, 3652058)))
	p.Property("time", prop.ForAll(func(minutes int) bool {
		v := normalizers.NewTime(minutes/60, minutes%60)
		got, err := normalizers.Times.Decode(v.String())
		return err == nil && got == v
	}, gen.IntRange(0, 1440)))
	p.Property("duration", prop.ForAll(func(ns int64) bool {
		v := normalizers.DurationOf(time.Duration(ns))
		got, err := normalizers.Durations.Decode(v.String())
		return err == nil && got == v
	}, gen.Int64Range(0, math.MaxInt64)))
	p.Property("money", prop.ForAll(func(amount int64, decimals, code int) bool {
		v := normalizers.NewMoney(amount, decimals, []string{"", "GBP"}[code])
		got, err := normalizers.Amounts.Decode(v.String())
		back, exact := got.Amount(decimals)
		return err == nil && got == v && exact && back == amount
	}, gen.Int64Range(-1e14, 1e14), gen.IntRange(0, 4), gen.IntRange(0, 1)))
	p.Property("number", prop.ForAll(func(f float64) bool {
		got, err := normalizers.Numbers.Decode(normalizers.Numbers.Text(f))
		return err == nil && got == f
	}, gen.Float64()))
	p.TestingRun(t)
}

func refuses[T any](t *testing.T, parse func(string) (T, error), texts ...string) {
	t.Helper()
	for _, text := range append(texts, "", "banana") {
		_, err := parse(text)
		var parseErr *normalizers.ParseError
		assert.ErrorAs(t, err, &parseErr, "%q", text)
	}
}

func TestCanonicalParsersRefuse(t *testing.T) {
	refuses(t, normalizers.Dates.Decode, "2027-02-29", "0000-01-01", "2027-3-1", "2027-03-01T10:00")
	refuses(t, normalizers.Times.Decode, "24:01", "25:00", "7:75", "7")
	refuses(t, normalizers.Durations.Decode, "-1", "1.5", "9223372037")
	refuses(t, normalizers.Amounts.Decode, "1.23456", "1 gbp", "1 ", ".-5", "1.2.3", "922337203685478", ".")
	refuses(t, normalizers.Numbers.Decode, "NaN", "Inf", "1e3", "0x1p2", "1_000")
	refuses(t, normalizers.Ints.Decode, "2.5", "99999999999999999999")
	refuses(t, normalizers.Bools.Decode, "1", "t")
}

func TestImpossibleValuesAreInvalid(t *testing.T) {
	assert.False(t, normalizers.NewDate(2027, time.February, 29).IsValid())
	assert.False(t, normalizers.NewDate(9999, time.December, 31).AddDays(1).IsValid())
	assert.False(t, normalizers.Date{}.AddDays(5).IsValid())
	assert.False(t, normalizers.NewTime(24, 1).IsValid())
	assert.False(t, normalizers.NewMoney(math.MaxInt64, 0, "").IsValid())
	assert.False(t, normalizers.NewMoney(1, 0, "pounds").IsValid())
	assert.True(t, normalizers.Time{}.IsValid(), "midnight is a time")
}

func TestMoneyText(t *testing.T) {
	for text, want := range map[string]string{
		"12.5 GBP": "12.50 GBP", "12.00": "12", "0.125 KWD": "0.125 KWD", "-0.05": "-0.05", "100.0001": "100.0001",
	} {
		m, err := normalizers.Amounts.Decode(text)
		require.NoError(t, err)
		assert.Equal(t, want, m.String())
	}
	cents, exact := normalizers.NewMoney(125, 3, "KWD").Amount(2)
	assert.Equal(t, int64(12), cents)
	assert.False(t, exact)
}

func TestJSON(t *testing.T) {
	type values struct {
		Date, NoDate normalizers.Date
		Time         normalizers.Time
		Duration     normalizers.Duration
		Money        normalizers.Money
	}
	in := values{
		Date: normalizers.NewDate(2027, time.March, 1), Time: normalizers.NewTime(24, 0),
		Duration: normalizers.DurationOf(90 * time.Minute), Money: normalizers.NewMoney(1250, 2, "GBP"),
	}
	data, err := json.Marshal(in)
	require.NoError(t, err)
	assert.JSONEq(t, `{"Date":"2027-03-01","NoDate":"","Time":"24:00","Duration":"5400","Money":"12.50 GBP"}`, string(data))
	var out values
	require.NoError(t, json.Unmarshal(data, &out))
	assert.Equal(t, in, out)
}
