package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
)

func TestAnInputIsNeverOverwritten(t *testing.T) {
	const dialogues = "../../eval/testdata/dialogues.json"
	path := filepath.Join(t.TempDir(), "mine.json")
	require.NoError(t, os.WriteFile(path, []byte("[]"), 0o666))
	for _, args := range [][]string{
		{"eval", "--schema", travelSchema, "--from", "acts", "--predictions", path, filepath.Dir(path)},
		{"learn", "--schema", travelSchema, "--overlay", path, "--out", path, dialogues},
		{"score", "--goals", "g", "--booked", "b", "--references", "r", "--db", "db", "--html", path, path},
	} {
		_, stderr, code := dst("", args...)
		assert.Equal(t, cli.ExitUsage, code)
		assert.Contains(t, stderr, "is both read and written")
	}
}
