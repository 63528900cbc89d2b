package postgres_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/internal/deadlinetest"
	"github.com/dstgen/dstgen/runtime/store/postgres"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

func ownPool(t *testing.T, url string) (*pgxpool.Pool, *postgres.Backend) {
	pool, err := pgxpool.New(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	b, err := postgres.New(t.Context(), pool)
	require.NoError(t, err)
	return pool, b
}

func open(t *testing.T, url string) *postgres.Backend {
	t.Helper()
	b, err := postgres.Open(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, b.Close()) })
	return b
}

// execute runs statements on a connection of their own.
func execute(t *testing.T, url, statements string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), statements)
	require.NoError(t, err)
}

func startTogether(t *testing.T, url string) {
	var running sync.WaitGroup
	for range 8 {
		running.Go(func() {
			if b, err := postgres.Open(t.Context(), url); assert.NoError(t, err) {
				assert.NoError(t, b.Close())
			}
		})
	}
	running.Wait()
}

func deadlines(t *testing.T, url string) {
	pool, b := ownPool(t, url)
	locker, err := pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = locker.Exec(t.Context(), "LOCK dstgen_conversations")
	require.NoError(t, err)
	deadlinetest.Stalled(t, b)
	require.NoError(t, locker.Rollback(t.Context()))
	put(t, b, "after the deadlines")
}

// A server takes seconds to make, so these tests share one.
func TestBackend(t *testing.T) {
	server := testserver.Postgres(t)
	url := server.URL
	t.Run("search path", func(t *testing.T) { testSearchPath(t, server) })
	t.Run("pgbouncer", func(t *testing.T) { testPgBouncer(t, server) })
	emptyDatabase(t, url)
	t.Run("replicas start together", func(t *testing.T) { startTogether(t, url) })
	t.Run("expired rows are removed", func(t *testing.T) { expiredRowsAreRemoved(t, url) })
	t.Run("open", func(t *testing.T) { storetest.Run(t, open(t, url)) })
	t.Run("deadlines", func(t *testing.T) { deadlines(t, url) })
	t.Run("own serializable pool", func(t *testing.T) {
		pool, b := ownPool(t, url+"&default_transaction_isolation=serializable")
		storetest.Run(t, b)
		require.NoError(t, b.Close())
		assert.NoError(t, pool.Ping(t.Context()))
	})
	t.Run("a role that may not create tables", func(t *testing.T) {
		pool, _ := ownPool(t, url)
		_, err := pool.Exec(t.Context(), fmt.Sprintf(`CREATE ROLE humble LOGIN PASSWORD '%s';
			GRANT SELECT, INSERT, UPDATE, DELETE ON dstgen_conversations TO humble`, testserver.Password))
		require.NoError(t, err)
		_, b := ownPool(t, strings.Replace(url, "bot:", "humble:", 1))
		stored, err := b.Put(t.Context(), store.Write{Key: "c", Data: []byte("a"), New: 1, Expiry: time.Hour})
		require.NoError(t, err)
		assert.True(t, stored)
	})
	t.Run("the example", func(t *testing.T) {
		t.Setenv("DATABASE_URL", url)
		Example()
		_, b := ownPool(t, url)
		data, _, err := b.Get(t.Context(), "user-7")
		require.NoError(t, err)
		assert.Contains(t, string(data), "friday")
	})
}

// expiredRowsAreRemoved needs an empty table.
func expiredRowsAreRemoved(t *testing.T, url string) {
	pool, b := ownPool(t, url)
	put := func(key string, old int64, expiry time.Duration) {
		w := store.Write{Key: key, Data: []byte("a"), Old: old, New: old + 1, Expiry: expiry}
		stored, err := b.Put(t.Context(), w)
		require.NoError(t, err)
		require.True(t, stored)
	}
	rows := func() (n int) {
		const count = "SELECT count(*) FROM dstgen_conversations"
		require.NoError(t, pool.QueryRow(t.Context(), count, pgx.QueryExecModeExec).Scan(&n))
		return n
	}
	put("lasting", 0, 0)
	for i := range 10 {
		put(fmt.Sprint(i), 0, 0)
		put(fmt.Sprint(i), 1, time.Nanosecond)
	}
	time.Sleep(10 * time.Millisecond)
	put("new", 0, time.Hour)
	assert.Equal(t, 8, rows(), "a new conversation removes four")
	require.NoError(t, b.Purge(t.Context()))
	assert.Equal(t, 2, rows())
}
