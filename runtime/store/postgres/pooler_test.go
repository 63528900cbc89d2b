package postgres_test

import (
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

// manyUpdates begins, changes and deletes conversations on every connection of a pool.
func manyUpdates(t *testing.T, b store.Backend) {
	conversations := store.New[travel.State](b, store.Options{})
	var running sync.WaitGroup
	for i := range 20 {
		running.Go(func() {
			id := fmt.Sprint("many", i)
			for turn := range 2 {
				state, _, err := conversations.Update(t.Context(), id, "", func(s *travel.State) error { return s.Update() })
				if assert.NoError(t, err) {
					assert.Equal(t, turn+1, state.Turn())
				}
			}
			assert.NoError(t, conversations.Delete(t.Context(), id))
		})
	}
	running.Wait()
}

// preparesStatements reports whether a load leaves a named statement on the server.
func preparesStatements(t *testing.T, url string) (prepares bool) {
	pool, b := ownPool(t, url+"&pool_max_conns=1")
	_, _, err := b.Get(t.Context(), "c")
	require.NoError(t, err)
	const query = "SELECT EXISTS (SELECT FROM pg_prepared_statements)"
	require.NoError(t, pool.QueryRow(t.Context(), query, pgx.QueryExecModeExec).Scan(&prepares))
	return prepares
}

func testPgBouncer(t *testing.T, server *testserver.Server) {
	url := testserver.PgBouncer(t, server).URL
	emptyDatabase(t, url)
	t.Run("replicas start together", func(t *testing.T) { startTogether(t, url) })
	t.Run("expired rows are removed", func(t *testing.T) { expiredRowsAreRemoved(t, url) })
	t.Run("open", func(t *testing.T) { manyUpdates(t, open(t, url)) })
	t.Run("the whole suite", func(t *testing.T) {
		if os.Getenv("DSTGEN_LONG_TESTS") != "1" {
			t.Skip("takes seconds: set DSTGEN_LONG_TESTS=1")
		}
		storetest.Run(t, open(t, url))
	})
	t.Run("deadlines", func(t *testing.T) { deadlines(t, url) })
	t.Run("own pool", func(t *testing.T) {
		for _, option := range []string{"", "&description_cache_capacity=0", "&default_query_exec_mode=simple_protocol"} {
			_, b := ownPool(t, url+option)
			manyUpdates(t, b)
		}
	})
	t.Run("statements are prepared on a direct connection, or as the URL says", func(t *testing.T) {
		assert.True(t, preparesStatements(t, server.URL))
		assert.False(t, preparesStatements(t, server.URL+"&default_query_exec_mode=exec"))

		single := testserver.PgBouncer(t, server, "default_pool_size = 1").URL
		assert.False(t, preparesStatements(t, single))
		assert.True(t, preparesStatements(t, single+"&default_query_exec_mode=cache_statement"))
	})
	t.Run("a search path that the pooler drops", func(t *testing.T) {
		const ignore = "ignore_startup_parameters = search_path, options"
		execute(t, url, "CREATE SCHEMA tenant")
		dropping := testserver.PgBouncer(t, server, ignore).URL
		refused(t, withPath(dropping, "tenant,public"), "ALTER ROLE")
		refused(t, dropping+"&options=-c%20search_path%3Dtenant,public", "ALTER ROLE")

		execute(t, server.URL, "ALTER ROLE bot SET search_path = tenant, public")
		defer execute(t, server.URL, "ALTER ROLE bot RESET search_path")
		put(t, open(t, withPath(testserver.PgBouncer(t, server, ignore).URL, "tenant,public")), "mine")
		assert.True(t, has(t, open(t, withPath(server.URL, "tenant")), "mine"))
	})
}
