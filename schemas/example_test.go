package schemas_test

import (
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/dstgen/dstgen/schemas"
)

func ExampleLoad() {
	schema, err := schemas.Load([]string{"travel/travel.yaml"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, slot := range schema.Services()[1].Slots[2:] {
		fmt.Println(slot, "is", slot.Type)
	}
	// Output:
	// taxi-date is date
	// taxi-time is time
	// taxi-fare is money
}

func ExampleFaults() {
	files := fstest.MapFS{"shop.yaml": {Data: []byte("service_name: shop\nslots: [{name: size, typ: int}]\n")}}
	_, err := schemas.LoadFS(files, []string{"shop.yaml"}, nil)
	if faults, ok := errors.AsType[schemas.Faults](err); ok {
		fmt.Println(faults[0].Pos)
	}
	// Output: shop.yaml:2:22
}
