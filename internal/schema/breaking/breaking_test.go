package breaking_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/breaking"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/golden"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// compare reads old.* and new.*, with old-overlay.* and new-overlay.*.
func compare(t *testing.T, files fs.FS) []breaking.Finding {
	t.Helper()
	findings, err := breaking.Compare(loadSide(t, files, "old"), loadSide(t, files, "new"))
	require.NoError(t, err)
	return findings
}

func loadSide(t *testing.T, files fs.FS, side string) *load.Schema {
	schemaFiles, _ := fs.Glob(files, side+".*")
	overlayFiles, _ := fs.Glob(files, side+"-overlay.*")
	require.NotEmpty(t, schemaFiles)
	schema, err := load.FS(files, schemaFiles, overlayFiles)
	require.NoError(t, err)
	return schema
}

func versions(ext, older, newer string) fs.FS {
	return fstest.MapFS{"old" + ext: {Data: []byte(older)}, "new" + ext: {Data: []byte(newer)}}
}

func TestCases(t *testing.T) {
	dirs, err := filepath.Glob("testdata/*")
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			var got strings.Builder
			for _, finding := range compare(t, os.DirFS(dir)) {
				fmt.Fprintln(&got, finding)
			}
			golden.Check(t, filepath.Join(dir, "want.txt"), got.String())
		})
	}
}

func TestSGDAgainstItselfAndReordered(t *testing.T) {
	paths := append(shareddata.Glob(t, "data/sgd/*/schema.json"), shareddata.Path(t, "data/multiwoz/schema-2.2.json"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Empty(t, compare(t, versions(".json", string(data), string(data))), path)

		var tree any
		require.NoError(t, json.Unmarshal(data, &tree))
		reverseLists(tree)
		reordered, err := json.Marshal(tree)
		require.NoError(t, err)
		assert.Empty(t, compare(t, versions(".json", string(data), string(reordered))), path)
	}
}

func reverseLists(tree any) {
	switch tree := tree.(type) {
	case []any:
		slices.Reverse(tree)
		for _, item := range tree {
			reverseLists(item)
		}
	case map[string]any:
		for _, item := range tree {
			reverseLists(item)
		}
	}
}

func TestLargeSchema(t *testing.T) {
	if testing.Short() {
		t.Skip("loads two large schemas")
	}
	const size = 20_000
	schema := func(prefix string) string {
		var slots, names []string
		for i := range size {
			names = append(names, fmt.Sprintf(`"%s%d"`, prefix, i))
			slots = append(slots, fmt.Sprintf(`{"name": %s, "type": "int"}`, names[i]))
		}
		return fmt.Sprintf(`{"service_name": "s", "slots": [%s, {"name": "kind", "possible_values": [%s]}],
			"intents": [{"name": "Go", "required_slots": [%[2]s]}]}`,
			strings.Join(slots, ","), strings.Join(names, ","))
	}
	rules := map[string]int{}
	for _, finding := range compare(t, versions(".json", schema("a"), schema("b"))) {
		rules[finding.Rule]++
	}
	assert.Equal(t, map[string]int{"slot-removed": size, "value-removed": size, "slot-newly-required": size}, rules)
}
