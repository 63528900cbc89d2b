package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/dataset/learn"
	"github.com/dstgen/dstgen/internal/dataset/teach"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

// A set is some dialogues with the schema that they are taught on.
type set struct {
	teach.Course
	name      string
	dialogues []*corpus.Dialogue
	weight    int // Each of its examples counts this many times.
}

var readers = []struct {
	name string
	read func(folder string) ([]*set, error)
}{
	{"sgd", readSGD},
	{"multiwoz", readMultiWOZ},
	{"woz", readWOZ},
	{"restaurants8k", readRestaurants},
}

func readSets(data string, without []string) (all []*set, err error) {
	for _, reader := range readers {
		if slices.Contains(without, reader.name) {
			continue
		}
		sets, err := reader.read(filepath.Join(data, reader.name))
		if err != nil {
			return nil, err
		}
		for _, s := range sets {
			s.name = reader.name
		}
		all = append(all, sets...)
	}
	return all, nil
}

func newSet(schemaFile string, overlays ...string) (*set, error) {
	source, err := load.Files([]string{schemaFile}, overlays)
	if err != nil {
		return nil, err
	}
	s := &set{weight: 1}
	s.Schema, err = source.Runtime()
	if err != nil {
		return nil, err
	}
	s.FrontEnd, err = lexical.New(s.Schema, lexical.Options{})
	return s, err
}

func (s *set) readFiles(files ...string) error {
	return corpus.Each(context.Background(), s.Schema, files,
		func(d *corpus.Dialogue) (*corpus.Dialogue, error) { return d, nil },
		func(d *corpus.Dialogue, _ int) error {
			s.dialogues = append(s.dialogues, d)
			return nil
		})
}

func (s *set) readLines(read func(string, *runtime.Schema) iter.Seq2[*corpus.Dialogue, error], path string) error {
	for d, err := range read(path, s.Schema) {
		if err != nil {
			return err
		}
		if !corpus.IsHeldOut(d) {
			s.dialogues = append(s.dialogues, d)
		}
	}
	return nil
}

// readSGD teaches half of the dialogues on the bare schema, and half with an overlay. That is learned
// from a part of the first half, so that it lacks some of the second's words, as a user's would.
func readSGD(folder string) ([]*set, error) {
	dir, err := os.MkdirTemp("", "train")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	schema, overlay := filepath.Join(folder, "train", "schema.json"), filepath.Join(dir, "overlay.json")
	learned, bare, overlaid := filepath.Join(dir, "learned.json"), filepath.Join(dir, "bare.json"), filepath.Join(dir, "overlaid.json")
	err = deal(filepath.Join(folder, "train", "dialogues_*"), learned, overlaid, bare, overlaid, bare, overlaid, bare)
	if err == nil {
		err = learnOverlay(schema, learned, overlay)
	}
	if err != nil {
		return nil, err
	}
	first, firstErr := newSet(schema)
	second, secondErr := newSet(schema, overlay)
	if err := errors.Join(firstErr, secondErr); err != nil {
		return nil, err
	}
	first.Roughens, second.Roughens = true, true
	return []*set{first, second}, errors.Join(first.readFiles(learned, bare), second.readFiles(overlaid))
}

// deal writes the dialogues of some files to others in turn. A file may have several turns.
func deal(pattern string, hands ...string) error {
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		return errors.Join(err, errors.New("no file matches "+pattern+": give -data"))
	}
	dealt, count := map[string][]json.RawMessage{}, 0
	for _, path := range files {
		dialogues, err := readRaw(path)
		if err != nil {
			return err
		}
		for _, d := range dialogues {
			hand := hands[count%len(hands)]
			dealt[hand] = append(dealt[hand], d)
			count++
		}
	}
	for path, dialogues := range dealt {
		if err := textfile.Write(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(dialogues) }); err != nil {
			return err
		}
	}
	return nil
}

func readRaw(path string) (dialogues []json.RawMessage, err error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	err = json.NewDecoder(file).Decode(&dialogues)
	return dialogues, err
}

func learnOverlay(schemaFile, dialogues, out string) error {
	source, err := load.Files([]string{schemaFile}, nil)
	if err != nil {
		return err
	}
	overlay, err := learn.Learn(context.Background(), source, []string{dialogues}, func(int, int) {})
	if err != nil {
		return err
	}
	return textfile.Write(out, func(w io.Writer) error { return overlay.Write(w, false) })
}

func readMultiWOZ(folder string) ([]*set, error) {
	s, err := newSet("schemas/cambridge/cambridge.yaml")
	if err != nil {
		return nil, err
	}
	s.Lesson.LacksIntents, s.Lesson.LacksQuestions = true, true
	return []*set{s}, s.readLines(corpus.ReadMultiWOZStates, filepath.Join(folder, "train-states.tsv.gz"))
}

func readWOZ(folder string) ([]*set, error) {
	s, err := newSet(filepath.Join(folder, "en", "schema.json"))
	if err != nil {
		return nil, err
	}
	s.weight, s.Lesson.LacksIntents = 3, true
	return []*set{s}, s.readFiles(filepath.Join(folder, "en", "train.json.gz"))
}

func readRestaurants(folder string) ([]*set, error) {
	s, err := newSet(filepath.Join(folder, "schema.json"))
	if err != nil {
		return nil, err
	}
	s.weight, s.Lesson.LacksIntents = 2, true
	return []*set{s}, s.readLines(corpus.ReadRestaurants8k, filepath.Join(folder, "train.jsonl.gz"))
}
