// Package testserver starts PostgreSQL, PgBouncer and Redis on loopback, for one test.
package testserver

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// Password is that of every server.
const Password = "s3cret-w0rd"

// A server gets startTimeout to come up, and is asked every pollInterval whether it has.
const (
	startTimeout = time.Minute
	pollInterval = 20 * time.Millisecond
)

// A Server is stopped when its test ends.
type Server struct {
	URL, Address string

	tb      testing.TB
	dir     string
	owner   *syscall.SysProcAttr
	args    []string
	crash   syscall.Signal
	ping    func(context.Context) error
	process *exec.Cmd
}

func newServer(tb testing.TB) (s *Server, port string) {
	dir, err := os.MkdirTemp("", "testserver") //nolint:usetesting // another user can't reach into tb.TempDir
	require.NoError(tb, err)
	port = freePort(tb)
	s = &Server{tb: tb, dir: dir, Address: "127.0.0.1:" + port}
	tb.Cleanup(func() {
		s.Crash()
		_ = os.RemoveAll(dir)
	})
	return s, port
}

func freePort(tb testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	require.NoError(tb, listener.Close())
	return strings.TrimPrefix(listener.Addr().String(), "127.0.0.1:")
}

// program returns the path of a database's program. It also looks where Debian keeps some, off the PATH.
func program(tb testing.TB, name, debianPackage string) string {
	if testing.Short() || runtime.GOOS == "windows" {
		tb.Skip("starts a database, which needs Unix and no -short")
	}
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	paths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name)
	if len(paths) == 0 {
		paths, _ = filepath.Glob("/usr/sbin/" + name)
	}
	if len(paths) == 0 {
		shareddata.Missing(tb, name+" isn't installed: put it on the PATH, or run apt-get install "+debianPackage)
	}
	return paths[len(paths)-1]
}

// Postgres starts a server with the default settings, which are durable.
func Postgres(tb testing.TB) *Server {
	initdb, postgres := program(tb, "initdb", "postgresql"), program(tb, "postgres", "postgresql")
	s, port := newServer(tb)
	s.owner = unprivileged(tb, s.dir)
	require.NoError(tb, os.WriteFile(filepath.Join(s.dir, "password"), []byte(Password), 0o644))
	out, err := s.command(initdb, "-D", "data", "-U", "bot", "--pwfile", "password", "-A", "scram-sha-256",
		"--no-sync", "--no-locale", "-E", "UTF8").CombinedOutput()
	require.NoError(tb, err, "%s", out)

	s.URL = fmt.Sprintf("postgres://bot:%s@%s/postgres?sslmode=disable", Password, s.Address)
	s.args = []string{postgres, "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""}
	s.crash = syscall.SIGQUIT // Every process exits at once, with no checkpoint.
	s.ping = s.pingPostgres
	s.Start()
	return s
}

func (s *Server) pingPostgres(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, s.URL)
	if err != nil {
		return err
	}
	return conn.Close(ctx)
}

// Redis starts a server that syncs each write, with any more arguments.
func Redis(tb testing.TB, args ...string) *Server {
	path := program(tb, "redis-server", "redis-server")
	s, port := newServer(tb)
	s.URL = fmt.Sprintf("redis://:%s@%s", Password, s.Address)
	s.args = append([]string{
		path, "--bind", "127.0.0.1", "--port", port, "--requirepass", Password,
		"--save", "", "--appendonly", "yes", "--appendfsync", "always",
	}, args...)
	s.crash = syscall.SIGKILL
	s.ping = func(ctx context.Context) error {
		// The client logs each failure to connect, so a plain connection is tried first.
		conn, err := net.Dial("tcp", s.Address)
		if err != nil {
			return err
		}
		_ = conn.Close()
		client := redis.NewClient(&redis.Options{Addr: s.Address, Password: Password})
		defer client.Close()
		err = client.DBSize(ctx).Err()
		if redis.HasErrorPrefix(err, "unknown command") { // The test has taken away the commands that log in.
			return nil
		}
		return err
	}
	s.Start()
	return s
}

func (s *Server) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.SysProcAttr = s.dir, s.owner
	return cmd
}

// Start starts the server again after [Server.Crash], and waits until it answers.
func (s *Server) Start() {
	log, err := os.Create(filepath.Join(s.dir, "log"))
	require.NoError(s.tb, err)
	defer log.Close()
	s.process = s.command(s.args...)
	s.process.Stdout, s.process.Stderr = log, log
	require.NoError(s.tb, s.process.Start())
	deadline := time.Now().Add(startTimeout)
	for s.ping(s.tb.Context()) != nil {
		if time.Now().After(deadline) {
			out, _ := os.ReadFile(log.Name())
			s.tb.Fatalf("the server didn't start:\n%s", out)
		}
		time.Sleep(pollInterval)
	}
}

// Crash stops the server without letting it save anything.
func (s *Server) Crash() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Signal(s.crash)
		_ = s.process.Wait()
	}
	s.process = nil
}
