package redis_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/redis"
)

func Example() {
	ctx := context.Background()
	backend, err := redis.Open(ctx, os.Getenv("REDIS_URL")) // redis://:password@host:6379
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

}
