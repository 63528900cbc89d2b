// Travel books a hotel and then a taxi to it, by following the next step.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func main() {
	var state travel.State // The zero value is a new conversation.
	hear := func(said string, hyps ...travel.Hypothesis) {
		fmt.Println("user:", said)
		check(state.Update(hyps...))
		for step := range state.Steps() {
			fmt.Println(" bot:", reply(&state, step))
		}
	}

	// A front end would make these hypotheses, and say how sure it is of each.
	hear("Book the Old Bell, please.", hotel.BookRoom.Start(0.9), hotel.Name.Inform("The Old Bell", 0.9))
	hear("(mumbled) Friday.", hotel.Day.Inform(hotel.DayThursday, 0.4))
	hear("No, Friday.", travel.No(0.9), hotel.Day.Inform(hotel.DayFriday, 0.9))
	hear("Yes.", travel.Yes(0.9))
	hear("And a taxi there from the station.",
		taxi.BookTaxi.Start(0.9), taxi.To.SameAs(hotel.Name, 0.8), taxi.From.Inform("the station", 0.9))

	const when = "Quarter to eight in the evening."
	at, err := taxi.Time.InformText(when, normalizers.Options{Now: time.Now()}, 0.9)
	check(err)
	hear(when, at)
	hear("Yes.", travel.Yes(0.9))
}

var questions = map[*runtime.Slot]string{
	hotel.Name.Slot(): "Which hotel?",
	hotel.Day.Slot():  "For which day?",
	taxi.From.Slot():  "From where?",
	taxi.To.Slot():    "To where?",
	taxi.Time.Slot():  "At what time?",
}

func reply(state *travel.State, step runtime.Step) string {
	switch step.Kind {
	case runtime.StepAsk, runtime.StepAskAgain:
		return questions[step.Slot]
	case runtime.StepConfirm:
		return fmt.Sprintf("Was that %s?", step.Held.Text())
	case runtime.StepConfirmIntent:
		return fmt.Sprintf("Shall I book %s?", describe(state, step.Intent))
	case runtime.StepAskChange:
		return "What shall I change?"
	case runtime.StepCall:
		booking := describe(state, step.Intent) // A real bot calls its service here.
		check(state.Dynamic().Say(step.Intent.Succeeded()))
		return fmt.Sprintf("I've booked %s.", booking)
	default:
		return "I don't know that."
	}
}

func describe(state *travel.State, intent *runtime.Intent) string {
	if intent == hotel.BookRoom.Intent() {
		room, _ := state.Hotel.BookRoom()
		return fmt.Sprintf("%s on %s for %d", room.Name, room.Day, room.Guests)
	}
	ride, _ := state.Taxi.BookTaxi()
	return fmt.Sprintf("a taxi from %s to %s at %s", ride.From, ride.To, ride.Time)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
