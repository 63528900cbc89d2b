// Package postgres keeps conversations in PostgreSQL, for any number of replicas.
package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/internal/dburl"
)

// Expiry goes by the server's clock, so the replicas' clocks needn't agree.
const (
	// The lock stops replicas that start together from colliding, and the
	// check lets a role that may not create tables use one that exists.
	createSQL = `DO $$ BEGIN
	IF to_regclass('dstgen_conversations') IS NULL THEN
		PERFORM pg_advisory_xact_lock(hashtext('dstgen_conversations'));
		CREATE TABLE IF NOT EXISTS dstgen_conversations (
			id      text COLLATE "C" PRIMARY KEY,
			version bigint NOT NULL CHECK (version > 0),
			data    bytea NOT NULL,
			expires timestamptz
		);
		CREATE INDEX IF NOT EXISTS dstgen_conversations_expires ON dstgen_conversations (expires)
			WHERE expires IS NOT NULL;
	END IF;
END $$`

	expirySQL = `now() + NULLIF($4::bigint, 0) * interval '1 microsecond'`
	getSQL    = `SELECT data, version FROM dstgen_conversations WHERE id = $1 AND (expires IS NULL OR expires > now())`
	updateSQL = `UPDATE dstgen_conversations SET version = $2, data = $3, expires = ` + expirySQL + `
WHERE id = $1 AND version = $5 AND (expires IS NULL OR expires > now())`
	insertSQL = `INSERT INTO dstgen_conversations AS c (id, version, data, expires) VALUES ($1, $2, $3, ` + expirySQL + `)
ON CONFLICT (id) DO UPDATE SET version = excluded.version, data = excluded.data, expires = excluded.expires
WHERE c.expires <= now()`
	deleteSQL = `DELETE FROM dstgen_conversations WHERE id = $1`

	// The array and the order steer the planner to the indexes.
	purgeSQL = `DELETE FROM dstgen_conversations WHERE id = ANY (ARRAY(
	SELECT id FROM dstgen_conversations WHERE expires <= now() ORDER BY expires LIMIT $1 FOR UPDATE SKIP LOCKED))`
)

// Each new conversation removes this many expired ones, so the table needs no upkeep.
const purgedAtOnce = 4

// A Backend is a [store.Backend] on the table dstgen_conversations, in the
// first schema of the connection's search_path.
type Backend struct {
	pool  *pgxpool.Pool
	owned bool
}

// Open connects to a URL such as postgres://user:password@host/database, and
// creates the table if it is missing. No error holds the password.
func Open(ctx context.Context, url string) (*Backend, error) {
	config, err := dburl.Parse(url, pgxpool.ParseConfig)
	if err != nil {
		return nil, fmt.Errorf("postgres: %w", err)
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("postgres: %w", err)
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("postgres: %w", err)
	}
	b, err := New(ctx, pool)
	if err != nil {
		pool.Close()
		return nil, err
	}
	b.owned = true
	return b, nil
}

// New uses the caller's own pool, and creates the table if it is missing.
func New(ctx context.Context, pool *pgxpool.Pool) (*Backend, error) {
	if _, err := pool.Exec(ctx, createSQL); err != nil {
		return nil, fmt.Errorf("postgres: setting up the table dstgen_conversations: %w", err)
	}
	return &Backend{pool: pool}, nil
}

// Close closes the pool if [Open] made it.
func (b *Backend) Close() error {
	if b.owned {
		b.pool.Close()
	}
	return nil
}

// Get implements [store.Backend].
func (b *Backend) Get(ctx context.Context, key string) (data []byte, version int64, err error) {
	err = b.pool.QueryRow(ctx, getSQL, key).Scan(&data, &version)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, 0, nil
	}
	return data, version, err
}

// Put implements [store.Backend].
func (b *Backend) Put(ctx context.Context, w store.Write) (stored bool, err error) {
	var microseconds int64
	if w.Expiry > 0 {
		microseconds = w.Expiry.Microseconds() + 1 // Rounding up avoids 0, which means for ever.
	}
	if w.Old != 0 {
		return b.write(ctx, updateSQL, w.Key, w.New, w.Data, microseconds, w.Old)
	}
	if w.Expiry > 0 {
		if _, err := b.write(ctx, purgeSQL, purgedAtOnce); err != nil {
			return false, err
		}
	}
	return b.write(ctx, insertSQL, w.Key, w.New, w.Data, microseconds)
}

// Delete implements [store.Backend].
func (b *Backend) Delete(ctx context.Context, key string) error {
	_, err := b.pool.Exec(ctx, deleteSQL, key)
	return err
}

// Purge removes all the expired conversations now, rather than as new ones begin.
func (b *Backend) Purge(ctx context.Context) (err error) {
	const batch = 1000
	for more := true; more; {
		more, err = b.write(ctx, purgeSQL, batch)
	}
	return err
}

func (b *Backend) write(ctx context.Context, statement string, args ...any) (changed bool, err error) {
	tag, err := b.pool.Exec(ctx, statement, args...)
	const serializationFailure = "40001" // This is how a stricter isolation level says that a rival won.
	if e, ok := errors.AsType[*pgconn.PgError](err); ok && e.Code == serializationFailure {
		return false, nil
	}
	return tag.RowsAffected() > 0, err
}
