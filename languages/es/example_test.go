package es_test

import (
	"fmt"
	"time"

	"golang.org/x/text/language"

	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/normalizers"
)

func Example() {
	wednesday := time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)
	user := normalizers.Options{Now: wednesday, Language: language.Spanish}

	fmt.Println(normalizers.Dates.Parse("mañana por la mañana", user))
	fmt.Println(normalizers.Times.Parse("las tres menos cuarto de la tarde", user))
	fmt.Println(normalizers.Amounts.Parse("12 euros con 50", user))
	fmt.Println(normalizers.Ranges(normalizers.Dates).Parse("del 3 al 5 de mayo", user))
	// Output:
	// 2026-03-05 <nil>
	// 14:45 <nil>
	// 12.50 EUR <nil>
	// 2026-05-03..2026-05-05 <nil>
}

// The region gives the decimal mark, and says whose pesos are meant.
func Example_regions() {
	for _, tag := range []string{"es-MX", "es-AR"} {
		amount, _ := normalizers.Amounts.Parse("1,250 pesos", normalizers.Options{Language: language.MustParse(tag)})
		fmt.Println(tag, amount)
	}
	// Output:
	// es-MX 1250 MXN
	// es-AR 1.25 ARS
}
