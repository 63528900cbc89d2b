package benchmarks

import (
	"database/sql"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	goredis "github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
	"github.com/dstgen/dstgen/runtime/store/postgres"
	"github.com/dstgen/dstgen/runtime/store/redis"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
)

// The bare turns share the store's pool and table, and ignore expiry.
const (
	bareRead  = `SELECT data, version FROM dstgen_conversations WHERE id = $1`
	bareWrite = `UPDATE dstgen_conversations SET data = $1, version = version + 1 WHERE id = $2 AND version = $3`
)

// fillMemory has no driver to use, so its bare turn is the back end's own.
func fillMemory(b *testing.B, data []byte) (store.Backend, bareTurn) {
	ctx, backend := b.Context(), new(memory.Backend)
	for i := range *conversations {
		_, err := backend.Put(ctx, store.Write{Key: strconv.Itoa(i), Data: data, New: 1})
		require.NoError(b, err)
	}
	return backend, func(id string) (bool, error) {
		data, version, _ := backend.Get(ctx, id)
		return backend.Put(ctx, store.Write{Key: id, Data: data, Old: version, New: version + 1})
	}
}

func fillSQLite(b *testing.B, data []byte) (store.Backend, bareTurn) {
	ctx := b.Context()
	const durable = "?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
	db, err := sql.Open("sqlite", filepath.Join(b.TempDir(), "bot.db")+durable)
	require.NoError(b, err)
	b.Cleanup(func() { _ = db.Close() })
	backend, err := sqlite.New(ctx, db)
	require.NoError(b, err)
	// SQLite stores a small number in fewer bytes, so the version is as large as those that a store writes.
	_, err = db.ExecContext(ctx, `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT ?)
		INSERT INTO dstgen_conversations SELECT i, 1 << 62, ?, NULL FROM n`, *conversations, data)
	require.NoError(b, err)
	read, err := db.PrepareContext(ctx, bareRead)
	require.NoError(b, err)
	write, err := db.PrepareContext(ctx, bareWrite)
	require.NoError(b, err)
	return backend, func(id string) (bool, error) {
		var data []byte
		var version int64
		if err := read.QueryRowContext(ctx, id).Scan(&data, &version); err != nil {
			return false, err
		}
		result, err := write.ExecContext(ctx, data, id, version)
		if err != nil {
			return false, err
		}
		rows, err := result.RowsAffected()
		return rows == 1, err
	}
}

func fillPostgres(b *testing.B, data []byte) (store.Backend, bareTurn) {
	ctx := b.Context()
	pool, err := pgxpool.New(ctx, testserver.Postgres(b).URL)
	require.NoError(b, err)
	b.Cleanup(pool.Close)
	backend, err := postgres.New(ctx, pool)
	require.NoError(b, err)
	const fill = `INSERT INTO dstgen_conversations SELECT i, 1, $2 FROM generate_series(0, $1 - 1) i`
	_, err = pool.Exec(ctx, fill, *conversations, data)
	require.NoError(b, err)
	_, err = pool.Exec(ctx, `VACUUM ANALYZE`)
	require.NoError(b, err)
	return backend, func(id string) (bool, error) {
		var data []byte
		var version int64
		if err := pool.QueryRow(ctx, bareRead, id).Scan(&data, &version); err != nil {
			return false, err
		}
		tag, err := pool.Exec(ctx, bareWrite, data, id, version)
		return tag.RowsAffected() == 1, err
	}
}

// A value in Redis starts with its version, which has versionSize bytes.
const (
	versionSize  = 8
	firstVersion = "\x00version"
)

// bareRedisWrite sets a key to ARGV[2] if its version, in bytes 0 to 7, is still ARGV[1].
const bareRedisWrite = `if redis.call('GETRANGE', KEYS[1], 0, 7) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1`

// redisFiller returns the filler for a server with one setting of appendfsync.
func redisFiller(fsync string) filler {
	return func(b *testing.B, data []byte) (store.Backend, bareTurn) { return fillRedis(b, data, fsync) }
}

func fillRedis(b *testing.B, data []byte, fsync string) (store.Backend, bareTurn) {
	const batchSize = 1000
	ctx := b.Context()
	server := testserver.Redis(b, "--appendfsync", fsync)
	client := goredis.NewClient(&goredis.Options{Addr: server.Address, Password: testserver.Password})
	b.Cleanup(func() { _ = client.Close() })
	value, batch := firstVersion+string(data), client.Pipeline()
	for i := range *conversations {
		batch.Set(ctx, "dstgen:"+strconv.Itoa(i), value, 0)
		isLast := i == *conversations-1
		if batch.Len() == batchSize || isLast {
			_, err := batch.Exec(ctx)
			require.NoError(b, err)
		}
	}
	write := goredis.NewScript(bareRedisWrite)
	return redis.New(client), func(id string) (bool, error) {
		value, err := client.Get(ctx, "dstgen:"+id).Bytes()
		if err != nil {
			return false, err
		}
		old := string(value[:versionSize])
		value[versionSize-1]++
		return write.Run(ctx, client, []string{"dstgen:" + id}, old, value).Bool()
	}
}
