package postgres

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// ownTableComment marks a table that bots of other schemas leave alone. The
	// first release made none such, and used any table in the search path.
	ownTableComment = "dstgen: the conversations of this schema only"

	// These run as one transaction. The lock stops replicas that start together from colliding.
	// The target keeps a conversation with its history, which is compressed already, in its row.
	createSQL = `SELECT pg_advisory_xact_lock(hashtext('dstgen_conversations'));
CREATE TABLE IF NOT EXISTS %[1]s (
	id      text COLLATE "C" PRIMARY KEY,
	version bigint NOT NULL CHECK (version > 0),
	data    bytea NOT NULL,
	expires timestamptz
) WITH (toast_tuple_target = 8160);
CREATE INDEX IF NOT EXISTS dstgen_conversations_expires ON %[1]s (expires) WHERE expires IS NOT NULL;
COMMENT ON TABLE %[1]s IS '` + ownTableComment + `'`

	// This finds the first schema that a search path names, and whether the role can use it.
	// The server's own current_schema would pass over one that is missing. Only "$user"
	// may be, since it is in the default path.
	firstSchemaSQL = `WITH entries AS (
	SELECT place, coalesce(replace(part[1], '""', '"'), lower(part[2] COLLATE "C"))::name AS entry
	FROM regexp_matches(coalesce($1, current_setting('search_path')), '"((?:[^"]|"")*)"|([^,[:space:]]+)', 'g')
		WITH ORDINALITY AS parts (part, place)
), schemas AS (
	SELECT place, entry, CASE entry WHEN '$user' THEN current_user ELSE entry END AS nspname FROM entries
)
SELECT nspname::text, usable FROM schemas, LATERAL (SELECT nspname = ANY (current_schemas(false)) AS usable) AS rights
WHERE entry NOT IN ('', 'pg_catalog', 'pg_temp') AND (entry <> '$user' OR usable) ORDER BY place LIMIT 1`

	// This finds the table that the back end's statements would reach.
	visibleTableSQL = `SELECT nspname::text, coalesce(obj_description(c.oid, 'pg_class'), ''),
	has_table_privilege(c.oid, 'SELECT')
FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = to_regclass('dstgen_conversations')`

	hasConversationsSQL = `SELECT EXISTS (SELECT FROM %s WHERE expires IS NULL OR expires > now())`
)

func tableIn(schema string) string { return pgx.Identifier{schema, "dstgen_conversations"}.Sanitize() }

// setUp makes sure that the first schema in the search path has the table, which
// then hides that of any later schema.
func (c connection) setUp(ctx context.Context) error {
	own, err := c.ownSchema(ctx)
	if err != nil {
		return err
	}
	var schema, comment string
	var readable bool
	err = c.queryRow(ctx, visibleTableSQL).Scan(&schema, &comment, &readable)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return err
	}
	if schema == own {
		return nil // So a role that may not create tables can use one that exists.
	}
	var hidesConversations bool
	if readable {
		query := fmt.Sprintf(hasConversationsSQL, tableIn(schema))
		if err := c.queryRow(ctx, query).Scan(&hidesConversations); err != nil {
			return err
		}
	}
	if hidesConversations && comment != ownTableComment {
		return unknownOwnerError(own, schema)
	}
	if err := c.create(ctx, own); err != nil {
		return err
	}
	if hidesConversations {
		slog.WarnContext(ctx, "starting an empty dstgen_conversations; the conversations in another schema stay there",
			"schema", own, "other", schema)
	}
	return nil
}

func unknownOwnerError(own, other string) error {
	return fmt.Errorf("the schema %[1]s has none, but an earlier release left conversations in %[2]s. "+
		"If they are this bot's alone, run ALTER TABLE %[2]s SET SCHEMA %[1]s; "+
		"to start without them, run CREATE TABLE %[3]s (LIKE %[2]s INCLUDING ALL); "+
		"to share them, put %[4]s first in the search_path",
		pgx.Identifier{own}.Sanitize(), tableIn(other), tableIn(own), pgx.Identifier{other}.Sanitize())
}

func (c connection) create(ctx context.Context, schema string) error {
	_, err := c.Exec(ctx, fmt.Sprintf(createSQL, tableIn(schema)))
	const insufficientPrivilege = "42501"
	if hasCode(err, insufficientPrivilege) {
		return fmt.Errorf("%w; open the store once as a role that may create tables in %q, "+
			"and grant this role SELECT, INSERT, UPDATE and DELETE on the table", err, schema)
	}
	return err
}

func hasCode(err error, code string) bool {
	e, ok := errors.AsType[*pgconn.PgError](err)
	return ok && e.Code == code
}

// ownSchema returns the schema that the table belongs in.
func (c connection) ownSchema(ctx context.Context) (string, error) {
	var own string
	var usable bool
	err := c.queryRow(ctx, firstSchemaSQL, nil).Scan(&own, &usable)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return "", errors.New("the search_path names no schema to keep it in")
	case err != nil:
		return "", err
	case !usable:
		return "", fmt.Errorf("the search_path starts with the schema %q, which doesn't exist or on which this role "+
			"lacks USAGE; create it, grant that, or take it out of the path", own)
	}
	return own, c.checkPathArrived(ctx, own)
}

// checkPathArrived fails if a pooler dropped the search path that the connection
// asked for, as PgBouncer's ignore_startup_parameters makes it do.
func (c connection) checkPathArrived(ctx context.Context, own string) error {
	path := requestedPath(c.Conn.Conn().Config().RuntimeParams)
	if path == "" {
		return nil
	}
	if pooled, err := isPooled(ctx, c.Conn); err != nil || !pooled {
		return err
	}
	var wanted string
	if err := c.queryRow(ctx, firstSchemaSQL, path).Scan(&wanted, nil); err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return err
	}
	if wanted != own {
		return fmt.Errorf("a pooler dropped the connection's search_path, so the table would be that of the schema %q; "+
			"set the path with ALTER ROLE … SET search_path, or leave it out", own)
	}
	return nil
}

// pathOption finds the search path in a server's command-line options, where a backslash escapes a space.
var pathOption = regexp.MustCompile(`search[_-]path=((?:\\.|\S)+)`)

func requestedPath(parameters map[string]string) string {
	if path := parameters["search_path"]; path != "" {
		return path
	}
	if match := pathOption.FindStringSubmatch(parameters["options"]); match != nil {
		return strings.ReplaceAll(match[1], `\ `, " ")
	}
	return ""
}
