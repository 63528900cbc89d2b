package normalizers_test

import (
	"fmt"

	"github.com/dstgen/dstgen/normalizers"
)

func ExampleFormat_Parse() {
	var options normalizers.Options
	fmt.Println(normalizers.FormatEmail.Parse("it's nora dot quill at example dot org", options))
	fmt.Println(normalizers.FormatCode.Parse("K as in kilo, T, double five", options))
	_, err := normalizers.FormatPhone.Parse("202 555", options)
	fmt.Println(err)
	// Output:
	// nora.quill@example.org <nil>
	// KT55 <nil>
	// can't read "202 555": expected a whole phone number such as "+12025550147"
}

func ExampleFormat_Find() {
	sentence := "a table for 4 at 19:30, and ring (202) 555-0147 if it's late"
	for match := range normalizers.FormatPhone.Find(sentence, normalizers.Options{}) {
		fmt.Println(sentence[match.Start:match.End], "is", match.Value)
	}
	// Output: (202) 555-0147 is 2025550147
}

func ExampleFormat_Check() {
	fmt.Println(normalizers.FormatPostcode.Check("SW1A 1AA"))
	fmt.Println(normalizers.FormatPostcode.Check("sw1a1aa"))
	// Output:
	// <nil>
	// can't read "sw1a1aa": expected a postcode such as "SW1A 1AA" or "02139"
}
