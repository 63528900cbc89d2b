package sqlite_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
)

func Example() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "bot")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	backend, err := sqlite.Open(ctx, filepath.Join(dir, "bot.db"))
	if err != nil {
		log.Print(err)
		return
	}
	defer backend.Close()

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
