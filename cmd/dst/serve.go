package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/bot/httpapi"
	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/runtime"
)

// tokenVariable keeps the token off the command line, which other users of the machine can read.
const tokenVariable = "DST_TOKEN"

var serveCommand = cli.Command{
	Name:    "serve",
	Summary: "Run a schema's bot over HTTP, for programs in any language",
	Example: "dst serve --schema schema.yaml --store sqlite:bot.db --calls http://localhost:9000/calls",
	Flags: func(flags *flag.FlagSet) cli.Action {
		s := &server{files: cli.NewSchemaFlags(flags), stores: newStoreFlags(flags)}
		s.frontEnd.declare(flags)
		s.api.Now = nowFlag(flags, "the `TIME` of speaking, in RFC 3339, for turns without their own")
		flags.StringVar(&s.address, "listen", "127.0.0.1:8080",
			"listen at `ADDRESS`, by default 127.0.0.1:8080; beyond loopback, set $"+tokenVariable)
		flags.Func("calls", "POST each call to `URL`; without it, each succeeds", func(url string) error {
			s.callsURL = &url
			return nil // The flag package would quote a URL that was refused here, with its password.
		})
		flags.DurationVar(&s.options.CallTimeout, "call-timeout", defaultCallTimeout, "give up on a call after `DURATION`, by default 30s")
		flags.DurationVar(&s.options.Lease, "lease", defaultLease, "make a call again this `DURATION` after a crash, by default 10s")
		declareLanguage(flags, &s.api.Language)
		flags.BoolVar(&s.api.Changes, "changes", false, "add what each turn changed, and why")
		return func(streams cli.Streams, _ []string) error { return s.run(streams) }
	},
}

const (
	defaultCallTimeout = 30 * time.Second
	defaultLease       = 10 * time.Second
)

type server struct {
	files    *cli.SchemaFlags
	stores   *storeFlags
	frontEnd frontEndFlags
	address  string
	callsURL *string // It is nil without the flag, so that an empty variable doesn't make each call succeed.
	options  bot.Options
	api      httpapi.Options
}

func (s *server) run(streams cli.Streams) error {
	if s.options.CallTimeout <= 0 || s.options.Lease <= 0 {
		return cli.UsageError("--call-timeout and --lease must be positive, such as 10s")
	}
	s.api.Token = strings.TrimSpace(os.Getenv(tokenVariable))
	address, err := s.resolve()
	if err != nil {
		return err
	}
	schema, err := s.files.Runtime()
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(streams.Err, nil))
	s.options.Logger, s.api.Logger = log, log
	handle, err := callHandler(s.callsURL, log)
	if err != nil {
		return err
	}
	s.options.FrontEnd, err = s.frontEnd.open(schema)
	if err != nil {
		return err
	}
	backend, err := s.stores.open()
	if err != nil {
		return err
	}
	defer backend.Close()
	b, err := newBot(s.stores.store(schema, backend, streams.Err), s.options, handle)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal then stops the process at once.
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; give another address with --listen", err)
	}
	fmt.Fprintf(streams.Err, "listening on http://%s\n", listener.Addr())
	return s.serve(ctx, b, listener)
}

func (s *server) resolve() (*net.TCPAddr, error) {
	address, err := net.ResolveTCPAddr("tcp", s.address)
	switch {
	case err != nil:
		return nil, cli.UsageError(fmt.Sprintf("--listen: %v; give a host and a port, such as 127.0.0.1:8080", err))
	case !address.IP.IsLoopback() && s.api.Token == "":
		return nil, cli.UsageError("listening beyond loopback needs a bearer token: set $" + tokenVariable + ", or listen at 127.0.0.1")
	default:
		return address, nil
	}
}

// serve answers until ctx ends, and then finishes the requests and the calls that are under way.
func (s *server) serve(ctx context.Context, b *bot.Bot[runtime.State], listener net.Listener) error {
	// A message may wait out a crashed replica's lease, make its call again, and then make its own.
	s.api.Timeout = s.options.Lease + 2*s.options.CallTimeout + storeTimeout + s.frontEnd.model.patience()
	web := &http.Server{
		Handler:           httpapi.New(b, s.api),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      2 * s.api.Timeout,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.api.Logger.Handler(), slog.LevelWarn),
	}
	ctx, cancel := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer cancel()
	if s.callsURL != nil {
		background.Go(func() { s.keepSweeping(ctx, b) })
	}
	background.Go(func() {
		<-ctx.Done()
		_ = web.Shutdown(context.Background()) // Each request has its own limit of time.
	})
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *server) keepSweeping(ctx context.Context, b *bot.Bot[runtime.State]) {
	for ticks := time.Tick(max(s.options.Lease/2, time.Millisecond)); ; {
		if _, err := b.Sweep(ctx); err != nil && ctx.Err() == nil {
			s.api.Logger.ErrorContext(ctx, "sweeping up calls", "error", err)
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
