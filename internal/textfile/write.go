package textfile

import (
	"bufio"
	"compress/gzip"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Write makes a file of what write writes, gzipped if its name ends in .gz. An
// existing file is replaced only if write succeeds.
func Write(path string, write func(io.Writer) error) error {
	target := path + "." + rand.Text()[:8] + ".tmp"
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		target = path // such as /dev/stdout, which a rename would replace
	}
	file, err := os.Create(target)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("can't write %s: %w", path, pathErr.Err)
	}
	err = errors.Join(pack(path, file, write), file.Close())
	if target == path {
		return err
	}
	if err == nil {
		err = os.Rename(target, path)
	}
	if err != nil {
		_ = os.Remove(target)
	}
	return err
}

func pack(name string, w io.Writer, write func(io.Writer) error) error {
	if isGzip(name) {
		packer := gzip.NewWriter(w)
		return errors.Join(write(packer), packer.Close())
	}
	buffer := bufio.NewWriter(w)
	return errors.Join(write(buffer), buffer.Flush())
}
