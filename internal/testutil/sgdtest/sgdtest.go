// Package sgdtest prepares SGD's dev set for tests and benchmarks.
package sgdtest

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/dataset/learn"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/runtime"
)

// A Split holds the paths of the dev set's files, with its dialogues in two halves.
type Split struct {
	Schema   string
	Overlay  string // The overlay is learned from the dialogues in Learned.
	Wordless string // This is the overlay with only its types, links and rules.
	Learned  string
	HeldOut  string
}

// NewSplit learns an overlay from every other dialogue, and holds out the rest.
func NewSplit(tb testing.TB) Split {
	var learned, heldOut []json.RawMessage
	for i, dialogue := range devDialogues(tb) {
		if i%2 == 0 {
			learned = append(learned, dialogue)
		} else {
			heldOut = append(heldOut, dialogue)
		}
	}
	dir := tb.TempDir()
	s := Split{
		Schema:  shareddata.Path(tb, "data/sgd/dev/schema.json"),
		Learned: filepath.Join(dir, "a.json"),
		HeldOut: filepath.Join(dir, "b.json"),
	}
	writeDialogues(tb, s.Learned, learned)
	writeDialogues(tb, s.HeldOut, heldOut)
	s.Overlay, s.Wordless = Learn(tb, s.Schema, s.Learned)
	return s
}

// A wordlessOverlay has the keys of an overlay that are types, links and rules.
type wordlessOverlay struct {
	Services map[string]struct {
		Slots map[string]struct {
			Type          string   `json:"type,omitempty"`
			TakeFromOffer *bool    `json:"take_from_offer,omitempty"`
			CarryFrom     []string `json:"carry_from,omitempty"`
		} `json:"slots,omitempty"`
		Intents map[string]struct {
			OnSuccess string `json:"on_success,omitempty"`
		} `json:"intents,omitempty"`
	} `json:"services"`
}

// Learn does what dst learn does, up to [Adapt]. It returns the path of the overlay, and that of
// a copy with only its types, links and rules.
func Learn(tb testing.TB, schema, dialogues string) (overlay, wordless string) {
	source, err := load.Files([]string{schema}, nil)
	require.NoError(tb, err)
	learned, err := learn.Learn(tb.Context(), source, []string{dialogues}, func(int, int) {})
	require.NoError(tb, err)
	dir := tb.TempDir()
	overlay, wordless = filepath.Join(dir, "overlay.yaml"), filepath.Join(dir, "wordless.json")
	require.NoError(tb, textfile.Write(overlay, func(w io.Writer) error { return learned.Write(w, true) }))

	var whole bytes.Buffer
	var kept wordlessOverlay
	require.NoError(tb, learned.Write(&whole, false))
	require.NoError(tb, json.Unmarshal(whole.Bytes(), &kept))
	require.NoError(tb, textfile.Write(wordless, func(w io.Writer) error { return json.NewEncoder(w).Encode(kept) }))
	return overlay, wordless
}

// Adapt returns the path of a copy of a learned overlay that has weights too, as that of dst learn has.
func Adapt(tb testing.TB, schema, overlay, dialogues string) string {
	data, err := os.ReadFile(overlay)
	require.NoError(tb, err)
	var learned learn.Overlay
	require.NoError(tb, yaml.Unmarshal(data, &learned))
	require.NoError(tb, learned.Adapt(tb.Context(), []string{schema}, nil, []string{dialogues}))
	path := filepath.Join(tb.TempDir(), "adapted.yaml")
	require.NoError(tb, textfile.Write(path, func(w io.Writer) error { return learned.Write(w, true) }))
	return path
}

func devDialogues(tb testing.TB) (all []json.RawMessage) {
	for _, path := range shareddata.Glob(tb, "data/sgd/dev/dialogues_*") {
		file, err := textfile.Open(path)
		require.NoError(tb, err)
		var dialogues []json.RawMessage
		require.NoError(tb, json.NewDecoder(file).Decode(&dialogues))
		require.NoError(tb, file.Close())
		all = append(all, dialogues...)
	}
	return all
}

func writeDialogues(tb testing.TB, path string, dialogues []json.RawMessage) {
	data, err := json.Marshal(dialogues)
	require.NoError(tb, err)
	require.NoError(tb, os.WriteFile(path, data, 0o666))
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
	play := func(d *corpus.Dialogue) (played []turnjson.Turn, err error) {
		state := runtime.NewState(schema)
		for i := range d.Turns {
			turn := turnjson.Turn{System: d.Turns[i].SystemActs(state), User: d.Turns[i].User}
			if _, err := turn.Apply(state); err != nil {
				return nil, err
			}
			played = append(played, turn)
		}
		return played, nil
	}
	collect := func(played []turnjson.Turn, _ int) error {
		dialogues = append(dialogues, played)
		return nil
	}
	require.NoError(tb, corpus.Each(tb.Context(), schema, []string{s.Learned, s.HeldOut}, play, collect))
	return dialogues
}
