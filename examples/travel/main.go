// Travel tracks a short conversation about a hotel and a taxi.
package main

import (
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
)

func main() {
	var state travel.State // the zero value is a new conversation
	turn := func(said string, hyps ...travel.Hypothesis) {
		if err := state.Update(hyps...); err != nil {
			log.Fatal(err)
		}
		fmt.Println("user:", said)
		for slot := range state.Requested() {
			fmt.Println("  answer", slot)
		}
		for slot := range state.NeedsConfirm() {
			fmt.Println("  confirm", slot)
		}
	}

	turn("A room at the Old Bell on Thursday.",
		hotel.Name.Inform("The Old Bell", 0.9),
		hotel.Day.Inform(hotel.DayThursday, 0.8))
	turn("No, not Thursday. Friday. What's their number?",
		hotel.Day.Deny(hotel.DayThursday, 0.9),
		hotel.Day.Inform(hotel.DayFriday, 0.9),
		hotel.Phone.Request())
	turn("And a taxi there, I suppose.",
		taxi.To.SameAs(hotel.Name, 0.5))

	if room, ready := state.Hotel.BookRoom(); ready {
		fmt.Printf("booking %s on %s for %d\n", room.Name, room.Day, room.Guests)
	}
}
