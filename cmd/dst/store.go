package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/redis/go-redis/v9/logging"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
	"github.com/dstgen/dstgen/runtime/store/postgres"
	"github.com/dstgen/dstgen/runtime/store/redis"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
)

// storeTimeout bounds opening a store, and each turn on it.
const storeTimeout = 30 * time.Second

type storeFlags struct {
	url    *string // nil without the flag, so that an empty variable isn't taken for memory
	expiry time.Duration
}

func newStoreFlags(flags *flag.FlagSet) *storeFlags {
	s := new(storeFlags)
	const usage = "keep conversations at `URL`: sqlite:PATH, postgres://… or redis://…"
	flags.Func("store", usage, func(url string) error {
		s.url = &url
		return nil // The flag package would quote a URL that was refused here, with its password.
	})
	flags.DurationVar(&s.expiry, "expiry", 0, "forget a conversation this `DURATION` after its last turn, such as 24h")
	return s
}

type backend interface {
	store.Backend
	Close() error
}

type inMemory struct{ memory.Backend }

func (*inMemory) Close() error { return nil }

func (s *storeFlags) open() (backend, error) {
	if s.expiry < 0 {
		return nil, cli.UsageError("--expiry can't be negative")
	}
	if s.url == nil {
		return new(inMemory), nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	scheme, rest, _ := strings.Cut(*s.url, ":")
	scheme = strings.ToLower(scheme)
	switch scheme {
	case "sqlite":
		return sqlite.Open(ctx, strings.TrimPrefix(rest, "//"))
	case "postgres", "postgresql":
		return postgres.Open(ctx, scheme+":"+rest)
	case "redis", "rediss":
		logging.Disable() // The client's failures reach us as errors.
		return redis.Open(ctx, scheme+":"+rest)
	default:
		// The message leaves out the URL, which may hold a password.
		return nil, cli.UsageError("--store takes sqlite:PATH, postgres://… or redis://…")
	}
}

// store warns on log of each stored value that no longer fits the schema.
func (s *storeFlags) store(schema *runtime.Schema, on store.Backend, log io.Writer) *store.Store[runtime.State] {
	warn := func(_ context.Context, id string, err error) {
		fmt.Fprintf(log, "conversation %s has stored values that the schema doesn't take; they stay stored:\n%s\n",
			spelling.Quote(id), cli.Printable(err.Error()))
	}
	return store.NewDynamic(schema, on, store.Options{Expiry: s.expiry, OnMisfit: warn})
}
