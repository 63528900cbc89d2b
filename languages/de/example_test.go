package de_test

import (
	"fmt"
	"time"

	"golang.org/x/text/language"

	_ "github.com/dstgen/dstgen/languages/de"
	"github.com/dstgen/dstgen/normalizers"
)

func Example() {
	wednesday := time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)
	user := normalizers.Options{Now: wednesday, Language: language.German}

	fmt.Println(normalizers.Dates.Parse("übermorgen", user))
	fmt.Println(normalizers.Ints.Parse("zweihundertdreiundvierzig", user))
	fmt.Println(normalizers.Amounts.Parse("1.250,75 €", user))
	fmt.Println(normalizers.Ranges(normalizers.Times).Parse("nachmittags zwischen 2 und 4 Uhr", user))
	// Output:
	// 2026-03-06 <nil>
	// 243 <nil>
	// 1250.75 EUR <nil>
	// 14:00..16:00 <nil>
}

// A time in words may be in either half of the day, until a bound settles it.
func Example_find() {
	dinner := normalizers.Times.AtLeast(normalizers.NewTime(17, 0))
	sentence := "Ein Tisch für vier um halb sieben, bitte"
	for m := range dinner.Find(sentence, normalizers.Options{Language: language.German}) {
		fmt.Println(sentence[m.Start:m.End], "is", m.Value)
	}
	// Output: halb sieben is 18:30
}
