package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
)

func TestBadCalibrations(t *testing.T) {
	const good = `[{"confidence": 0.5, "accuracy": 0.4}]`
	path := filepath.Join(t.TempDir(), "c.json")
	for text, want := range map[string]string{
		"":                                      "the file is empty",
		"null":                                  "it is null",
		"[null]":                                "point 1 needs both",
		good[:20]:                               "line 1, column 20: unexpected end",
		good + "\n" + good:                      "line 2, column 1",
		good + strings.Repeat(" ", 1<<20):       "larger than 1 MiB",
		`[{"confidence": 0.5}]`:                 "point 1 needs both",
		strings.Replace(good, "0.5", "null", 1): "point 1 needs both",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
		_, stderr, code := dst("", "chat", "--calibration", path)
		assert.Equal(t, cli.ExitFinding, code)
		assert.Contains(t, stderr, want)
	}
}
