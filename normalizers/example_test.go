package normalizers_test

import (
	"fmt"
	"time"

	"github.com/dstgen/dstgen/normalizers"
)

func ExampleDate_At() {
	day := normalizers.NewDate(2027, time.March, 1).AddDays(4)
	fmt.Println(day, day.Weekday())
	fmt.Println(day.At(normalizers.NewTime(19, 30), time.UTC))
	// Output:
	// 2027-03-05 Friday
	// 2027-03-05 19:30:00 +0000 UTC
}

func ExampleMoney_Amount() {
	price, _ := normalizers.ParseMoney("12.5 GBP")
	pence, exact := price.Amount(2)
	fmt.Println(price, pence, exact)
	// Output: 12.50 GBP 1250 true
}

func ExampleVocabulary_Match() {
	areas := normalizers.NewVocabulary(
		normalizers.Term{Name: "north"},
		normalizers.Term{Name: "centre", Synonyms: []string{"downtown"}},
	)
	fmt.Println(areas.Match("Down town"))
	fmt.Println(areas.Match("uptown"))
	// Output:
	// 1 <nil>
	// 0 can't read "uptown": expected "north" or "centre"
}
