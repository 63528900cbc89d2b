package sqlite_test

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	goruntime "runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/internal/deadlinetest"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

func open(t *testing.T, path string) *sqlite.Backend {
	b, err := sqlite.Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, b.Close()) })
	return b
}

// ownPool has SQLite's defaults: a rollback journal and no busy timeout.
func ownPool(t *testing.T) (*sql.DB, *sqlite.Backend) {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "own.db"))
	require.NoError(t, err)
	b, err := sqlite.New(t.Context(), db)
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, b.Close())
		assert.NoError(t, db.Ping(), "Close closed the caller's pool")
		assert.NoError(t, db.Close())
	})
	return db, b
}

func TestOpen(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "an odd #name%20&.db")
	storetest.Run(t, open(t, path))
	assert.FileExists(t, path+"-wal")
}

func TestOwnPool(t *testing.T) {
	t.Parallel()
	_, b := ownPool(t)
	storetest.Run(t, b)
}

func TestBadPaths(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("not a database"), 0o600))
	for _, path := range []string{"", ":memory:", dir, filepath.Join(dir, "absent", "bot.db"), notes} {
		_, err := sqlite.Open(t.Context(), path)
		assert.ErrorContains(t, err, "file", path)
	}
	text, err := os.ReadFile(notes)
	require.NoError(t, err)
	assert.Equal(t, "not a database", string(text))
}

func TestWaitingForALockEndsWithTheContext(t *testing.T) {
	db, b := ownPool(t)
	tx, err := db.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = tx.Exec("DELETE FROM dstgen_conversations")
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	assert.ErrorIs(t, b.Delete(ctx, "c"), context.DeadlineExceeded)
	require.NoError(t, tx.Rollback())
	assert.NoError(t, b.Delete(t.Context(), "c"))
}

func TestDeadlines(t *testing.T) {
	db, b := ownPool(t)
	locker, err := db.Conn(t.Context())
	require.NoError(t, err)
	defer locker.Close()
	_, err = locker.ExecContext(t.Context(), "BEGIN EXCLUSIVE")
	require.NoError(t, err)
	deadlinetest.Stalled(t, b)
	_, err = locker.ExecContext(t.Context(), "ROLLBACK")
	require.NoError(t, err)
}

func TestFormat1Opens(t *testing.T) {
	dir := t.TempDir() // opening the file writes to it
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../testdata/format1")))
	loaded, err := load.Files([]string{filepath.Join(dir, "schema.yaml")}, nil)
	require.NoError(t, err)
	schema, err := loaded.Runtime()
	require.NoError(t, err)
	data, err := os.ReadFile(filepath.Join(dir, "snapshot.bin"))
	require.NoError(t, err)
	want := runtime.NewState(schema)
	require.NoError(t, want.UnmarshalBinary(data))

	conversations := store.NewDynamic(schema, open(t, filepath.Join(dir, "conversations.db")), store.Options{})
	emptyTurn := func(s *runtime.State) error { return s.Update() }
	state, repeated, err := conversations.Update(t.Context(), "c1", "m2", emptyTurn)
	require.NoError(t, err)
	assert.True(t, repeated)
	assert.True(t, want.Equal(*state), state)
	state, _, err = conversations.Update(t.Context(), "an odd {id}", "m2", emptyTurn)
	require.NoError(t, err)
	assert.Equal(t, `turn 2, taxi-to="Ely" (1)`, state.String())
}

func TestExpiredRowsAreRemoved(t *testing.T) {
	db, b := ownPool(t)
	put := func(key string, old int64, expiry time.Duration) {
		w := store.Write{Key: key, Data: []byte("a"), Old: old, New: old + 1, Expiry: expiry}
		stored, err := b.Put(t.Context(), w)
		require.NoError(t, err)
		require.True(t, stored)
	}
	rows := func() (n int) {
		require.NoError(t, db.QueryRowContext(t.Context(), "SELECT count(*) FROM dstgen_conversations").Scan(&n))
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

func TestOnlyTheOwnerReadsANewFile(t *testing.T) {
	if goruntime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	fresh, existing := filepath.Join(t.TempDir(), "new.db"), filepath.Join(t.TempDir(), "old.db")
	require.NoError(t, os.WriteFile(existing, nil, 0o600))
	require.NoError(t, os.Chmod(existing, 0o660))
	for path, want := range map[string]os.FileMode{fresh: 0o600, existing: 0o660} {
		open(t, path)
		for _, suffix := range []string{"", "-wal", "-shm"} {
			info, err := os.Stat(path + suffix)
			require.NoError(t, err)
			assert.Equal(t, want, info.Mode(), info.Name())
		}
	}
}
