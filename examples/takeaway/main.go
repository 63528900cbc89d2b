// Takeaway is a pizza shop's webhook. It takes orders of several pizzas, for delivery or collection,
// with contact details and a time. Its kitchen refuses the times at which it is full.
//
//	go run ./examples/takeaway
//	curl -d '{"text":"two large pizzas with ham"}' localhost:8080/v1/conversations/ann/turns
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/bot/httpapi"
	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
)

func main() {
	address := flag.String("listen", "127.0.0.1:8080", "the address to listen at; beyond loopback, set $TOKEN")
	path := flag.String("db", "takeaway.db", "the file that keeps the conversations")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := serve(ctx, *address, *path)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func serve(ctx context.Context, address, path string) error {
	backend, err := sqlite.Open(ctx, path)
	if err != nil {
		return err
	}
	defer backend.Close()
	b, err := newBot(backend, newKitchen())
	if err != nil {
		return err
	}
	go sweep(ctx, b)
	server := &http.Server{
		Addr:              address,
		Handler:           httpapi.New(b, httpapi.Options{Token: os.Getenv("TOKEN")}),
		ReadHeaderTimeout: 10 * time.Second,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.ListenAndServe() }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}

// sweep places the orders that a crash has cut short.
func sweep(ctx context.Context, b *bot.Bot[takeaway.State]) {
	for range time.Tick(5 * time.Second) {
		if _, err := b.Sweep(ctx); err != nil && !errors.Is(err, context.Canceled) {
			log.Print(err)
		}
	}
}
