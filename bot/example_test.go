package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func Example() {
	bookRoom := func(_ context.Context, _ *bot.Call[travel.State], room hotel.BookRoomArgs) (bot.Outcome, error) {
		return bot.Succeeded("You have a room at " + room.Name + "."), nil
	}
	bookTaxi := func(context.Context, *bot.Call[travel.State], taxi.BookTaxiArgs) (bot.Outcome, error) {
		return bot.Failed("There are no taxis today."), nil
	}
	checkGuests := func(_ context.Context, _ *bot.Conversation[travel.State], guests int) (*bot.Rejection[int], error) {
		if guests > 4 {
			return &bot.Rejection[int]{Reason: "Our largest room sleeps four.", Alternatives: []int{4}}, nil
		}
		return nil, nil
	}

	frontEnd, err := lexical.New(travel.Schema(), lexical.Options{Talk: true})
	if err != nil {
		log.Fatal(err)
	}
	b, err := bot.New(store.New[travel.State](new(memory.Backend), store.Options{}), bot.Options{FrontEnd: frontEnd},
		bot.Handle(travel.Intents.Hotel.BookRoom, bookRoom),
		bot.Handle(travel.Intents.Taxi.BookTaxi, bookTaxi),
		bot.Check(hotel.Guests, checkGuests),
	)
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"Book the Old Bell on Friday for 5 guests", "OK", "Yes please"} {
		response, err := b.Receive(context.Background(), bot.Message{Conversation: "ann", Text: text})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(response.Replies)
	}
	// Output:
	// [Our largest room sleeps four. How about 4?]
	// [Please check: name: The Old Bell; day: Friday; guests: 4. Shall I book a hotel room?]
	// [You have a room at The Old Bell. Anything else?]
}
