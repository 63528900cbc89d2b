package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// The whole run takes minutes, and this tells at once that a change has made a fault stale.
func TestEveryFaultStillApplies(t *testing.T) {
	for _, m := range mutants() {
		source, err := os.ReadFile(filepath.Join(shareddata.Root(), m.file))
		require.NoError(t, err)
		assert.True(t, strings.Contains(string(source), m.old), "%s: %s no longer has %q", m.name, m.file, m.old)
	}
}
