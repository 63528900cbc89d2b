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

func ExampleState_Steps() {
	var state travel.State
	reply := func(hyps ...travel.Hypothesis) {
		if err := state.Update(hyps...); err != nil {
			log.Fatal(err)
		}
		for step := range state.Steps() {
			fmt.Println(step)
		}
	}
	reply(hotel.BookRoom.Start(0.9), hotel.Name.Inform("Linden Lodge", 0.9))
	reply(hotel.Day.Inform(hotel.DayFriday, 0.4))
	reply(travel.Yes(0.9))
	reply(travel.Yes(0.9))
	// Output:
	// ask hotel-day
	// confirm hotel-day=friday
	// confirm_intent hotel-BookRoom
	// call hotel-BookRoom
}

func ExampleState_UpdateWithChanges() {
	var state travel.State
	_ = state.Update(hotel.Day.Inform(hotel.DayThursday, 0.8))
	_ = state.Say(hotel.Day.ConfirmHeld())
	changes, _ := state.UpdateWithChanges(travel.No(0.9), hotel.Day.Inform(hotel.DayFriday, 0.3))
	for _, change := range changes {
		fmt.Println(change)
	}
	// Output:
	// hotel-day: denied thursday (0.8), no
	// hotel-day: stored friday (0.3), said
}
