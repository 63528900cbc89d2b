package runtime_test

import (
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A generated state is used through its fields and the keys of its packages.
func Example() {
	var state travel.State
	err := state.Update(
		hotel.Day.Inform(hotel.DayFriday, 0.9),
		hotel.Day.Inform(hotel.DayMonday, 0.5), // the second guess of an n-best list
		hotel.Price.DontCare(0.4),
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(state.Hotel.Day.Get())
	fmt.Println(state.Hotel.Price.Status(), state.Hotel.Area.Status())
	for slot := range state.NeedsConfirm() {
		fmt.Println("confirm", slot)
	}
	// Output:
	// friday true
	// dontcare unset
	// confirm hotel-price
}

func ExampleNewState() {
	size := &runtime.Slot{Name: "size", Type: runtime.TypeInt, Min: "1", Max: "12"}
	state := runtime.NewState(runtime.MustSchema(&runtime.Service{Name: "table", Slots: []*runtime.Slot{size}}))

	four, err := size.Parse("4", normalizers.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(state.Update(size.Inform(four, 0.8)))
	fmt.Println(state)
	// Output:
	// <nil>
	// turn 1, table-size=4 (0.8)
}

// Generated packages have a Lookup function for front ends that name slots in strings.
func ExampleLookup() {
	key, err := travel.Lookup("hotel-area")
	if err != nil {
		log.Fatal(err)
	}
	value, err := key.Parse("Downtown", normalizers.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(key.Inform(value, 0.7))

	_, err = travel.Lookup("hotel-arae")
	fmt.Println(err)
	// Output:
	// inform hotel-area=centre (0.7)
	// unknown slot "hotel-arae": did you mean "hotel-area"?
}
