package store_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func Example() {
	conversations := store.New[travel.State](new(memory.Backend), store.Options{Expiry: 24 * time.Hour})

	for range 2 { // the channel delivers the message twice
		var reply []runtime.Step
		state, repeated, err := conversations.Update(context.Background(), "user-7", "message-1", func(s *travel.State) error {
			if err := s.Update(hotel.Day.Inform(hotel.DayFriday, 0.4)); err != nil {
				return err
			}
			reply = slices.Collect(s.Steps()) // this may run again, so send it afterwards
			return nil
		})
		switch {
		case err != nil:
			log.Fatal(err)
		case repeated:
			fmt.Println("already applied:", state)
		default:
			fmt.Println("reply:", reply[0].Kind, reply[0].Slot)
		}
	}
	// Output:
	// reply: confirm hotel-day
	// already applied: turn 1, hotel-day=friday (0.4)
}
