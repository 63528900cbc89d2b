package main

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxEntry is the most bytes of one dialogue or row. A file may have any number.
const maxEntry = 8 * mebibyte

// maxRead is how much is read in search of an entry's end. It leaves room for the key and the space before it.
const maxRead = maxEntry + mebibyte

const mebibyte = 1 << 20

var errTooLarge = fmt.Errorf("it is larger than %d MiB", maxEntry/mebibyte)

// The shapes of a file.
const list, object json.Delim = '[', '{'

func asUTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// readEach visits each entry of a file's list or object. A list's keys are empty.
func readEach[T any](path string, shape json.Delim, visit func(key string, entry T) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var r io.Reader = file
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		r, err = gzip.NewReader(file)
	}
	if err == nil {
		err = decodeEach(&meter{r: asUTF8(r), left: maxRead}, shape, visit)
	}
	switch _, isSyntax := errors.AsType[*json.SyntaxError](err); {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s: the file is empty or cut short", path)
	case isSyntax:
		return fmt.Errorf("%s: %w; it must be JSON in UTF-8, and named .gz if gzipped", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

func decodeEach[T any](in *meter, shape json.Delim, visit func(string, T) error) error {
	d := json.NewDecoder(in)
	opening, err := d.Token()
	if err != nil {
		return err
	}
	if opening != shape {
		return fmt.Errorf("it doesn't start with %q", shape)
	}
	for number := 1; d.More(); number++ {
		key := ""
		place := strconv.Itoa(number)
		if shape == object {
			token, err := d.Token()
			if err != nil {
				return fmt.Errorf("entry %s: %w", place, err)
			}
			key, _ = token.(string)
			place = strconv.Quote(key)
		}
		entry, err := decodeEntry[T](d)
		if err == nil {
			err = visit(key, entry)
		}
		if err != nil {
			return fmt.Errorf("entry %s: %w", place, err)
		}
		in.left = maxRead
	}
	if _, err := d.Token(); err != nil {
		return err
	}
	switch _, err := d.Token(); {
	case err == nil:
		return errors.New("more JSON follows its end")
	case errors.Is(err, io.EOF):
		return nil
	default:
		return err
	}
}

func decodeEntry[T any](d *json.Decoder) (entry T, err error) {
	var raw json.RawMessage
	if err := d.Decode(&raw); err != nil {
		return entry, err
	}
	switch {
	case len(raw) > maxEntry:
		err = errTooLarge
	case !utf8.Valid(raw): // encoding/json would turn such bytes into other text.
		err = errors.New("it isn't UTF-8: save the file as UTF-8")
	case raw[0] != '{':
		err = errors.New("it isn't a JSON object")
	default:
		err = json.Unmarshal(raw, &entry)
	}
	return entry, err
}

// A meter fails once it has read left bytes. It fills each buffer, because a
// json.Decoder scans a run of space anew after each read.
type meter struct {
	r    io.Reader
	left int
}

func (m *meter) Read(p []byte) (n int, err error) {
	if m.left == 0 {
		return 0, errTooLarge
	}
	p = p[:min(len(p), m.left)]
	for n < len(p) && err == nil {
		var more int
		more, err = m.r.Read(p[n:])
		n += more
	}
	m.left -= n
	return n, err
}
