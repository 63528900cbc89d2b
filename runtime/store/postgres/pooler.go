package postgres

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// A connection is one from the pool, with the way to send statements on it.
type connection struct {
	*pgxpool.Conn
	mode pgx.QueryExecMode
}

func (c connection) queryRow(ctx context.Context, query string, args ...any) pgx.Row {
	return c.QueryRow(ctx, query, append([]any{c.mode}, args...)...)
}

// modes are the ways to send statements to the server itself and to a pooler.
type modes struct{ direct, pooled pgx.QueryExecMode }

// modesOf keeps a mode that the user chose. By default pgx names its statements,
// which is fastest, but a pooler may send the next use to a session that lacks them.
func modesOf(config *pgx.ConnConfig) modes {
	mode := config.DefaultQueryExecMode
	isChosen := mode != pgx.QueryExecModeCacheStatement || strings.Contains(config.ConnString(), "default_query_exec_mode")
	switch {
	case isChosen:
		return modes{direct: mode, pooled: mode}
	case config.DescriptionCacheCapacity > 0:
		return modes{direct: mode, pooled: pgx.QueryExecModeCacheDescribe}
	default:
		return modes{direct: mode, pooled: pgx.QueryExecModeExec}
	}
}

// use calls f with a connection from the pool.
func (b *Backend) use(ctx context.Context, f func(connection) error) error {
	return b.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		if b.modes.direct == b.modes.pooled {
			return f(connection{conn, b.modes.direct})
		}
		pooled, err := isPooled(ctx, conn)
		switch {
		case err != nil:
			return err
		case pooled:
			return f(connection{conn, b.modes.pooled})
		default:
			return f(connection{conn, b.modes.direct})
		}
	})
}

// isPooled reports whether a connection leads to a pooler, which greets its
// clients with a made-up process id. Each connection is asked once, since a
// pooler may take over an address while the bot runs.
func isPooled(ctx context.Context, conn *pgxpool.Conn) (bool, error) {
	const key = "dstgen.pooled"
	raw := conn.Conn().PgConn()
	if pooled, ok := raw.CustomData()[key].(bool); ok {
		return pooled, nil
	}
	var process int64
	if err := conn.QueryRow(ctx, "SELECT pg_backend_pid()", pgx.QueryExecModeExec).Scan(&process); err != nil {
		return false, err
	}
	pooled := process != int64(raw.PID())
	raw.CustomData()[key] = pooled
	return pooled, nil
}
