// Package sgdtest prepares SGD's dev set for tests and benchmarks.
package sgdtest

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/dataset/learn"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/runtime"
)

// A Split is the dev set in two files, and an overlay learned from the first.
type Split struct{ Schema, Overlay, Learned, HeldOut string }

// NewSplit learns from every other dialogue.
func NewSplit(tb testing.TB) Split {
	var halves [2][]json.RawMessage
	for _, path := range shareddata.Glob(tb, "data/sgd/dev/dialogues_*") {
		file, err := textfile.Open(path)
		require.NoError(tb, err)
		var dialogues []json.RawMessage
		require.NoError(tb, json.NewDecoder(file).Decode(&dialogues))
		require.NoError(tb, file.Close())
		for _, d := range dialogues {
			half := &halves[len(halves[0])-len(halves[1])]
			*half = append(*half, d)
		}
	}
	dir := tb.TempDir()
	s := Split{shareddata.Path(tb, "data/sgd/dev/schema.json"), filepath.Join(dir, "overlay.yaml"), filepath.Join(dir, "a.json"), filepath.Join(dir, "b.json")}
	for i, path := range []string{s.Learned, s.HeldOut} {
		data, err := json.Marshal(halves[i])
		require.NoError(tb, err)
		require.NoError(tb, os.WriteFile(path, data, 0o666))
	}
	source, err := load.Files([]string{s.Schema}, nil)
	require.NoError(tb, err)
	overlay, err := learn.Learn(tb.Context(), source, []string{s.Learned}, func(int, int) {})
	require.NoError(tb, err)
	require.NoError(tb, textfile.Write(s.Overlay, func(w io.Writer) error { return overlay.Write(w, true) }))
	return s
}

// Load returns the dev schema with the overlay, and any other schemas.
func (s Split) Load(tb testing.TB, others ...string) *load.Schema {
	schema, err := load.Files(append([]string{s.Schema}, others...), []string{s.Overlay})
	require.NoError(tb, err)
	return schema
}

// Runtime returns a schema's run-time form.
func Runtime(tb testing.TB, source *load.Schema) *runtime.Schema {
	schema, err := source.Runtime()
	require.NoError(tb, err)
	return schema
}

// Turns returns the acts of each of the dev set's dialogues.
func (s Split) Turns(tb testing.TB, schema *runtime.Schema) (dialogues [][]turnjson.Turn) {
	require.NoError(tb, corpus.Each(tb.Context(), schema, []string{s.Learned, s.HeldOut},
		func(d *corpus.Dialogue) (played []turnjson.Turn, err error) {
			state := runtime.NewState(schema)
			for i := 0; i < len(d.Turns) && err == nil; i++ {
				played = append(played, turnjson.Turn{System: d.Turns[i].SystemActs(state), User: d.Turns[i].User})
				_, err = played[i].Apply(state)
			}
			return played, err
		},
		func(played []turnjson.Turn, _ int) error {
			dialogues = append(dialogues, played)
			return nil
		}))
	return dialogues
}
