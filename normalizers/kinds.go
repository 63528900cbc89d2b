package normalizers

import (
	"strconv"

	"github.com/dstgen/dstgen/internal/lang/calendar"
	"github.com/dstgen/dstgen/internal/lang/values"
)

// The parsers. docs/normalizers.md lists what each reads.
var (
	// Dates reads "March 8th", "next Friday" and "a week from tomorrow".
	Dates = newParser(kind[Date]{
		reads:        values.Date,
		noun:         "a date",
		example:      `"March 8", "next Friday" or "2027-03-01"`,
		rangeExample: `"April 10-14" or "next week"`,
		value:        func(n int64, _ string) Date { return Date{calendar.Day(n)} },
		number:       func(d Date) int64 { return int64(d.day) },
		text:         Date.String,
		decode:       decodeDate,
	})

	// Times reads "7pm", "19:00" and "quarter to 8 in the evening".
	Times = newParser(kind[Time]{
		reads:        values.Time,
		noun:         "a time",
		example:      `"7pm" or "19:30"`,
		rangeExample: `"2-4pm" or "after 6pm"`,
		value:        func(n int64, _ string) Time { return Time{int16(n)} },
		number:       func(t Time) int64 { return int64(t.minutes) },
		text:         Time.String,
		decode:       decodeTime,
	})

	// Durations reads "90 minutes", "1h30" and "an hour and a half".
	Durations = newParser(kind[Duration]{
		reads:        values.Duration,
		noun:         "a duration",
		example:      `"90 minutes" or "2 days"`,
		rangeExample: `"2 to 3 hours" or "up to an hour"`,
		value:        func(n int64, _ string) Duration { return Duration{n} },
		number:       Duration.Seconds,
		text:         Duration.String,
		decode:       decodeDuration,
	})

	// Ints reads "1,250", "forty-two" and "two dozen".
	Ints = newParser(kind[int]{
		reads:        values.Int,
		noun:         "a whole number",
		example:      `"4" or "twelve"`,
		rangeExample: `"2 to 4" or "at least 3"`,
		value:        func(n int64, _ string) int { return int(n) },
		number:       func(n int) int64 { return int64(n) },
		text:         strconv.Itoa,
		decode:       decodeInt,
	})

	// Numbers reads what [Ints] does, and "4.5", "1.2k" and "two and a half".
	Numbers = newParser(kind[float64]{
		reads:        values.Number,
		noun:         "a number",
		example:      `"4.5" or "two and a half"`,
		rangeExample: `"2.5 to 4" or "at least 3"`,
		value:        func(n int64, _ string) float64 { return values.FloatOf(n) },
		number:       values.FloatKey,
		text:         formatNumber,
		decode:       decodeNumber,
	})

	// Amounts reads "£12.50", "20 euros" and "3 dollars 50 cents".
	Amounts = newParser(kind[Money]{
		reads:        values.Money,
		noun:         "an amount",
		example:      `"$12.50" or "20 euros"`,
		rangeExample: `"$10-20" or "under 20 euros"`,
		value:        func(n int64, currency string) Money { return NewMoney(n, MoneyDecimals, currency) },
		number:       func(m Money) int64 { return m.amount },
		text:         Money.String,
		decode:       decodeMoney,
	})

	// Bools reads "yes", "nope" and "that's right".
	Bools = newParser(kind[bool]{
		reads:   values.Bool,
		noun:    "an answer",
		example: `"yes" or "no"`,
		value:   func(n int64, _ string) bool { return n != 0 },
		number:  boolNumber,
		text:    strconv.FormatBool,
		decode:  decodeBool,
	})
)

func boolNumber(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
