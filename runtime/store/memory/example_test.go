package memory_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func Example() {
	ctx := context.Background()
	backend := new(memory.Backend)

	conversations := store.New[travel.State](backend, store.Options{})
	state, _, err := conversations.Update(ctx, "user-7", "message-1", func(s *travel.State) error {
		return s.Update(hotel.Day.Inform(hotel.DayFriday, 0.9))
	})
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(state)
	// Output: turn 1, hotel-day=friday (0.9)
}
