package llm_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
)

// A canned model always gives the same reply. Package openai has a real one.
type canned string

func (c canned) Complete(context.Context, llm.Request) (llm.Reply, error) {
	return llm.Reply{Text: string(c)}, nil
}

func Example() {
	frontEnd := llm.New(canned(`{"changes": [
		{"op": "intent", "slot": "hotel-FindHotel", "value": ""},
		{"op": "inform", "slot": "hotel-area", "value": "centre"},
		{"op": "inform", "slot": "hotel-price", "value": "cheap"}]}`), llm.Options{})

	var s travel.State
	in := nlu.Input{Text: "A hotel downtown", State: s.Dynamic()}
	if _, err := nlu.Update(context.Background(), frontEnd, in); err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Hotel.Area)
	fmt.Println(s.Next()) // the user never said "cheap"
	// Output:
	// centre
	// confirm hotel-price=cheap
}

func ExampleTools() {
	tools := llm.NewTools(travel.Schema())
	tool := tools.For(hotel.BookRoom.Intent())
	fmt.Println(tool.Name, tool.Description) // send these and tool.Schema to the model

	var s travel.State
	in := nlu.Input{Text: "Book us two in on Friday", State: s.Dynamic()}
	result, err := tools.Read(in, "hotel-BookRoom", `{"name": "", "day": "friday", "guests": "two"}`)
	if err != nil {
		log.Fatal(err)
	}
	if err := in.State.Update(result.Hypotheses...); err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Hotel.Day, s.Hotel.Guests, s.Next())
	// Output:
	// hotel-BookRoom Book a hotel room.
	// friday 2 ask hotel-name
}
