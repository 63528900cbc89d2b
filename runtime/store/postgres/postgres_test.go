package postgres_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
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

func TestBackend(t *testing.T) {
	url := testserver.Postgres(t).URL
	t.Run("replicas start together", func(t *testing.T) {
		var running sync.WaitGroup
		for range 8 {
			running.Go(func() {
				if b, err := postgres.Open(t.Context(), url); assert.NoError(t, err) {
					assert.NoError(t, b.Close())
				}
			})
		}
		running.Wait()
	})
	t.Run("open", func(t *testing.T) {
		b, err := postgres.Open(t.Context(), url)
		require.NoError(t, err)
		defer b.Close()
		storetest.Run(t, b)
	})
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

func TestExpiredRowsAreRemoved(t *testing.T) {
	pool, b := ownPool(t, testserver.Postgres(t).URL)
	put := func(key string, old int64, expiry time.Duration) {
		w := store.Write{Key: key, Data: []byte("a"), Old: old, New: old + 1, Expiry: expiry}
		stored, err := b.Put(t.Context(), w)
		require.NoError(t, err)
		require.True(t, stored)
	}
	rows := func() (n int) {
		require.NoError(t, pool.QueryRow(t.Context(), "SELECT count(*) FROM dstgen_conversations").Scan(&n))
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
