package main

import (
	"log"
	"sync"

	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/normalizers"
)

// A kitchen stands for the shop's own system. A real one would keep its orders, with their keys, in a database.
type kitchen struct {
	mu      sync.Mutex
	numbers map[string]int // These are the orders' numbers, by idempotency key.
}

func newKitchen() *kitchen { return &kitchen{numbers: map[string]int{}} }

// place takes an order once for each key, and returns its number.
func (k *kitchen) place(key string, order shop.OrderArgs) int {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.numbers[key] == 0 {
		k.numbers[key] = len(k.numbers) + 1
		log.Printf("order %d, for %s: %v", k.numbers[key], order.Method, order.Pizzas)
	}
	return k.numbers[key]
}

type window = normalizers.Range[normalizers.Time]

// The kitchen is full from 7 to 8 pm.
var (
	rush          = between(19, 0, 20, 0)
	aroundTheRush = []window{between(18, 15, 18, 45), between(20, 15, 20, 45)}
)

func (k *kitchen) canCookWithin(w window) bool { return !rush.Contains(w.From) || !rush.Contains(w.To) }

func between(fromHour, fromMinute, toHour, toMinute int) window {
	return normalizers.Between(normalizers.NewTime(fromHour, fromMinute), normalizers.NewTime(toHour, toMinute))
}
