package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/textfile"
)

// answerLines writes one line of JSON for each line of the files, or of standard
// input if there are none. Each is written before the next is waited for.
func answerLines[T any](streams cli.Streams, files []string, answer func(jsonl.Line) T) error {
	out := jsonl.NewEncoder(streams.Out)
	answerAll := func(r io.Reader) error {
		for line, err := range jsonl.Lines(r) {
			if err != nil {
				return fmt.Errorf("line %d: %w", line.Number, err)
			}
			if err := out.Encode(answer(line)); err != nil {
				return err
			}
		}
		return nil
	}
	if len(files) == 0 {
		return answerAll(textfile.UTF8(streams.In))
	}
	for _, name := range files {
		file, err := textfile.Open(name)
		if err != nil {
			return err
		}
		if err := errors.Join(answerAll(file), file.Close()); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
