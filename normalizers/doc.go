// Package normalizers holds the values that slots take, and reads them from
// text.
//
// A tracker compares values, so each value has one representation and one
// canonical text:
//
//	Date      2027-03-01
//	Time      19:00
//	Duration  5400        (seconds)
//	Money     12.50 GBP   (or 12.50, with no currency)
//	int       4
//	float64   4.5
//	bool      true
//	Range     2..4        (or 2.. or ..4, with an open end)
//
// The types are small and comparable with ==. String and MarshalText write the
// canonical text, and UnmarshalText and [Parser.Decode] read it.
//
// A [Parser], such as [Dates] or [Amounts], reads what people say: "next
// Friday", "3 dollars 50". It never guesses. The result is a value, an
// [AmbiguousError] with the candidates, or a [ParseError] that says what was
// expected. [Options] carry the user's clock and conventions.
//
// [Ranges] makes a parser for "between 2 and 4pm" or "next week" from one for
// single values. A [Vocabulary] matches text against the values of an enum.
// A [Format] reads contact details, codes, names and addresses.
package normalizers
