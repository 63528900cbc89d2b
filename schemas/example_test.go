package schemas_test

import (
	"fmt"
	"log"

	"github.com/dstgen/dstgen/schemas"
)

func ExampleLoad() {
	schema, err := schemas.Load([]string{"travel/travel.yaml"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, slot := range schema.Services[1].Slots[2:] {
		fmt.Printf("%s is %s: %s\n", slot.Name, slot.Type, slot.Reason)
	}
	// Output:
	// date is date: its name says "date"
	// time is time: its name says "time"
	// fare is money: it has a currency
}
