// Package textfile opens text files as people save them, and writes them whole.
package textfile

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open returns a file's contents, decoded by [Decode].
func Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	text, err := Decode(path, file)
	if err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return struct {
		io.Reader
		io.Closer
	}{text, file}, nil
}

// Decode unpacks r if its name ends in .gz, and returns it as UTF-8 without a
// byte order mark.
func Decode(name string, r io.Reader) (io.Reader, error) {
	if isGzip(name) {
		unpacked, err := gzip.NewReader(r)
		if err != nil {
			return nil, fmt.Errorf("the name ends in .gz, but it isn't gzipped: %w", err)
		}
		r = unpacked
	}
	return UTF8(r), nil
}

func isGzip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".gz") }

// UTF8 returns r as UTF-8 without a byte order mark.
func UTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// Ext returns a file's extension in lower case, looking past .gz.
func Ext(name string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
}
