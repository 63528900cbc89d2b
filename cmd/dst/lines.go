package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/textfile"
)

const maxLine = 1 << 20

var errLongLine = fmt.Errorf("the line is longer than %d MiB", maxLine>>20)

// A line is one line of input that isn't blank.
type line struct {
	number int
	text   []byte
	err    error // why it has no text
}

// answerLines writes one line of JSON for each line of the files, or of standard
// input if there are none. Each is written before the next is waited for.
func answerLines[T any](streams cli.Streams, files []string, answer func(line) T) error {
	if len(files) == 0 {
		text, err := textfile.Decode("", streams.In)
		if err != nil {
			return err
		}
		return answerEach(text, streams.Out, answer)
	}
	for _, name := range files {
		file, err := textfile.Open(name)
		if err != nil {
			return err
		}
		if err := errors.Join(answerEach(file, streams.Out, answer), file.Close()); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func answerEach[T any](r io.Reader, w io.Writer, answer func(line) T) error {
	in, out := bufio.NewReaderSize(r, maxLine), json.NewEncoder(w)
	out.SetEscapeHTML(false)
	for number := 1; ; number++ {
		l := line{number: number}
		text, err := in.ReadSlice('\n')
		for errors.Is(err, bufio.ErrBufferFull) {
			l.err = errLongLine
			_, err = in.ReadSlice('\n')
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if l.err == nil {
			l.text = bytes.TrimSpace(text)
		}
		if l.err != nil || len(l.text) > 0 {
			if err := out.Encode(answer(l)); err != nil {
				return err
			}
		}
		if err != nil {
			return nil //nolint:nilerr // the input has ended
		}
	}
}

// decode reads the line's JSON object into v, and words any error for the
// person who wrote the line.
func (l line) decode(v any) error {
	switch {
	case l.err != nil:
		return l.err
	case !utf8.Valid(l.text) || bytes.IndexByte(l.text, 0) >= 0:
		return errors.New("the line isn't UTF-8: save the file as UTF-8")
	case l.text[0] != '{':
		return errors.New("the line isn't a JSON object: write one object a line")
	}
	err := json.Unmarshal(l.text, v)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the line isn't valid JSON: at byte %d, %w", syntax.Offset, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q is a JSON %s: make it %s", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], wrong.Value, jsonName(wrong.Type))
	}
	return err
}

func jsonName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a string"
	}
}

// A scalar is a JSON string, or the text of a number or a boolean.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if strings.ContainsRune(`"[{n`, rune(data[0])) {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}
