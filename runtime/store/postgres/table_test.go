package postgres_test

import (
	"bytes"
	"fmt"
	"log/slog"
	neturl "net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/postgres"
)

// The first release made this table, and used it from any schema later in the search path.
const (
	releasedTable = `CREATE TABLE public.dstgen_conversations (
	id text COLLATE "C" PRIMARY KEY, version bigint NOT NULL CHECK (version > 0), data bytea NOT NULL, expires timestamptz);`
	releasedRow = `INSERT INTO public.dstgen_conversations VALUES ('old', 1, 'a');`
)

func emptyDatabase(t *testing.T, url string) {
	execute(t, url, `DROP SCHEMA IF EXISTS public, tenant, bot CASCADE;
		CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC`)
}

func withPath(url, path string) string { return url + "&search_path=" + neturl.PathEscape(path) }

func put(t *testing.T, b store.Backend, key string) {
	t.Helper()
	stored, err := b.Put(t.Context(), store.Write{Key: key, Data: []byte("a"), New: 1})
	require.NoError(t, err)
	require.True(t, stored)
}

func has(t *testing.T, b store.Backend, key string) bool {
	t.Helper()
	_, version, err := b.Get(t.Context(), key)
	require.NoError(t, err)
	return version != 0
}

func refused(t *testing.T, url, want string) (message string) {
	t.Helper()
	_, err := postgres.Open(t.Context(), url)
	require.ErrorContains(t, err, want)
	assert.NotContains(t, err.Error(), testserver.Password)
	return err.Error()
}

func testSearchPath(t *testing.T, server *testserver.Server) {
	url := server.URL
	tenantURL := withPath(url, "tenant,public")
	run := func(name, setUp string, test func(*testing.T)) {
		t.Run(name, func(t *testing.T) {
			emptyDatabase(t, url)
			execute(t, url, setUp)
			test(t)
		})
	}

	run("each bot has its own table", "CREATE SCHEMA tenant", func(t *testing.T) {
		var log bytes.Buffer
		defer slog.SetDefault(slog.Default())
		slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))

		public := open(t, url)
		put(t, public, "theirs")
		startTogether(t, tenantURL)
		tenant := open(t, tenantURL)
		put(t, tenant, "mine")
		assert.False(t, has(t, tenant, "theirs"))
		assert.False(t, has(t, public, "mine"))
		assert.Contains(t, log.String(), "schema=tenant other=public")
	})
	for fix, keeps := range map[string]bool{"ALTER TABLE": true, "CREATE TABLE": false} {
		run("upgrading by "+fix, "CREATE SCHEMA tenant;"+releasedTable+releasedRow, func(t *testing.T) {
			assert.True(t, has(t, open(t, url), "old"))
			refused(t, tenantURL, "earlier release")
			message := refused(t, tenantURL, "earlier release") // The first refusal changed nothing.
			execute(t, url, regexp.MustCompile(fix+"[^;]*").FindString(message))
			assert.Equal(t, keeps, has(t, open(t, tenantURL), "old"))
			assert.Equal(t, !keeps, has(t, open(t, url), "old"))
		})
	}
	run("an earlier release's empty table", "CREATE SCHEMA tenant;"+releasedTable, func(t *testing.T) {
		put(t, open(t, tenantURL), "mine")
		assert.False(t, has(t, open(t, url), "mine"))
	})
	run("a first schema that is missing", releasedTable, func(t *testing.T) {
		refused(t, tenantURL, `"tenant", which doesn't exist`)
		refused(t, withPath(url, `"$user", tenant, public`), `"tenant", which doesn't exist`)
		refused(t, withPath(url, `"$user"`), "names no schema")
		refused(t, withPath(url, `""`), "names no schema")
	})
	run("the user's schema", releasedTable+releasedRow, func(t *testing.T) {
		for _, path := range []string{`"$user", public`, "$user,PUBLIC", "pg_catalog, pg_temp, public, missing"} {
			assert.True(t, has(t, open(t, withPath(url, path)), "old"), path)
		}
		execute(t, url, "CREATE SCHEMA bot")
		refused(t, url, `SET SCHEMA "bot"`)
		execute(t, url, "UPDATE public.dstgen_conversations SET expires = now()")
		put(t, open(t, url), "mine")
		assert.True(t, has(t, open(t, withPath(url, "bot")), "mine"))
	})
	run("odd names", releasedTable, func(t *testing.T) {
		long := strings.Repeat("é", 40) // PostgreSQL cuts a name at 63 bytes.
		for written, name := range map[string]string{
			`"A, ""b"" $$ '; %s $1\"`: `A, "b" $$ '; %s $1\`,
			" My-Ténant ":             "my-ténant",
			long:                      long,
		} {
			schema := pgx.Identifier{name}.Sanitize()
			execute(t, url, "CREATE SCHEMA "+schema)
			put(t, open(t, withPath(url, written+",public")), "mine")
			assert.True(t, has(t, open(t, withPath(url, schema)), "mine"), name)
		}
		assert.False(t, has(t, open(t, url), "mine"))
	})
	guest := fmt.Sprintf("CREATE SCHEMA tenant; CREATE ROLE guest LOGIN PASSWORD '%s';", testserver.Password)
	run("a role with few rights", guest+releasedTable+releasedRow, func(t *testing.T) {
		guestURL := strings.Replace(tenantURL, "bot:", "guest:", 1)
		refused(t, guestURL, "USAGE")
		execute(t, url, "GRANT USAGE ON SCHEMA tenant TO guest")
		refused(t, guestURL, "a role that may create tables")

		// A role that can't read the table in public has no conversations there.
		execute(t, url, "GRANT CREATE ON SCHEMA tenant TO guest")
		put(t, open(t, guestURL), "mine")
		execute(t, url, "REVOKE CREATE ON SCHEMA tenant FROM guest")
		assert.True(t, has(t, open(t, guestURL), "mine"))
	})
}
