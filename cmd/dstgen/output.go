package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dstgen/dstgen/internal/codegen"
)

// A change is one file that differs from what the schema gives.
type change struct {
	kind, path string
	source     []byte
}

// The kinds of change.
const (
	changed  = "changed"
	missing  = "missing"
	orphaned = "orphaned"
)

// compare returns the changes that would make the folder out hold files. It
// refuses to plan over a file that dstgen didn't write.
func compare(out string, files []codegen.File) ([]change, error) {
	var changes []change
	var refusals []error
	wanted := map[string]bool{}
	for _, file := range files {
		path := filepath.Join(out, filepath.FromSlash(file.Path))
		wanted[path] = true
		old, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			changes = append(changes, change{missing, path, file.Source})
		case err != nil:
			refusals = append(refusals, err)
		case !codegen.HasHeader(old) && len(old) > 0:
			refusals = append(refusals,
				fmt.Errorf("%s wasn't written by dstgen: move it, or choose another --out", path))
		// Git may check files out with CRLF.
		case !bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), file.Source):
			changes = append(changes, change{changed, path, file.Source})
		}
	}
	for _, path := range ownFiles(out) {
		if !wanted[path] {
			changes = append(changes, change{kind: orphaned, path: path})
		}
	}
	return changes, errors.Join(refusals...)
}

func isGenerated(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const enough = 2 * len(codegen.Header) // It leaves room for a byte order mark, or for the JSON before the header.
	start, _ := io.ReadAll(io.LimitReader(file, int64(enough)))
	return codegen.HasHeader(start)
}

// ownFiles lists the Go files that dstgen wrote for the folder out. A folder
// beneath it with a state of its own is the output of another schema.
func ownFiles(out string) []string {
	dirs := []string{out, filepath.Join(out, filepath.FromSlash(codegen.TableDir))}
	entries, _ := os.ReadDir(out) // It need not exist yet.
	for _, entry := range entries {
		dir := filepath.Join(out, entry.Name())
		if entry.IsDir() && !isGenerated(filepath.Join(dir, codegen.RootFile)) {
			dirs = append(dirs, dir)
		}
	}
	var paths []string
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			isGoFile := entry.Type().IsRegular() && strings.HasSuffix(path, ".go")
			if isGoFile && isGenerated(path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// apply makes the changes. Every new file is written beside its place before
// any is moved in, so that a full disk leaves the old code whole.
func apply(out string, changes []change) error {
	staged := map[string]string{}
	defer func() {
		for _, temp := range staged {
			_ = os.Remove(temp)
			removeIfEmpty(out, filepath.Dir(temp))
		}
	}()
	for _, c := range changes {
		if c.kind != orphaned {
			temp, err := stage(c)
			if temp != "" {
				staged[c.path] = temp
			}
			if err != nil {
				return err
			}
		}
	}
	for _, c := range changes {
		if c.kind == orphaned {
			if err := os.Remove(c.path); err != nil {
				return err
			}
			removeIfEmpty(out, filepath.Dir(c.path))
		} else if err := os.Rename(staged[c.path], c.path); err != nil {
			return err
		}
		delete(staged, c.path)
	}
	return nil
}

// stage writes a change to a hidden file beside its place.
func stage(c change) (temp string, err error) {
	dir := filepath.Dir(c.path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	temp = filepath.Join(dir, fmt.Sprintf(".%s.%d.tmp", filepath.Base(c.path), os.Getpid()))
	return temp, os.WriteFile(temp, c.source, 0o666)
}

func removeIfEmpty(out, dir string) {
	if dir != filepath.Clean(out) {
		_ = os.Remove(dir) // It fails if anything is left.
	}
}
