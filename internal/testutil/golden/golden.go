// Package golden compares a test's output with a file.
package golden

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Check fails unless the file holds got. With UPDATE=1 it writes the file instead.
func Check(t *testing.T, path, got string) {
	t.Helper()
	if os.Getenv("UPDATE") == "1" {
		require.NoError(t, os.WriteFile(path, []byte(got), 0o666))
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	want := strings.ReplaceAll(string(data), "\r\n", "\n") // Git may check the file out with CRLF.
	require.Equal(t, want, got, "if the new output is right, run the test with UPDATE=1")
}
