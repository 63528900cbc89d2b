package testserver

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// The pool is small and taken in turn, so that each client meets every server connection.
const pgBouncerConfig = `[databases]
* = host=%s port=%s

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
%s
`

// PgBouncer starts a pooler in transaction mode in front of a server from
// [Postgres], with any more lines of settings.
func PgBouncer(tb testing.TB, postgres *Server, settings ...string) *Server {
	path := program(tb, "pgbouncer", "pgbouncer")
	s, port := newServer(tb)
	s.owner = unprivileged(tb, s.dir)
	serverHost, serverPort, _ := net.SplitHostPort(postgres.Address)
	config := fmt.Sprintf(pgBouncerConfig, serverHost, serverPort, port, strings.Join(settings, "\n"))
	require.NoError(tb, os.WriteFile(filepath.Join(s.dir, "pgbouncer.ini"), []byte(config), 0o644))
	require.NoError(tb, os.WriteFile(filepath.Join(s.dir, "users"), fmt.Appendf(nil, "%q %q\n", "bot", Password), 0o644))

	s.URL = strings.Replace(postgres.URL, postgres.Address, s.Address, 1)
	s.args = []string{path, "pgbouncer.ini"}
	s.crash = syscall.SIGKILL
	s.ping = s.pingPostgres
	s.Start()
	return s
}
