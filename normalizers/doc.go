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
//
// The types are small and comparable with ==. String and MarshalText write the
// canonical text, and UnmarshalText and functions such as [ParseDate] read it.
//
// A [Vocabulary] matches text against the values of an enum.
package normalizers
