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
	"path/filepath"
)

// Write makes a file of what write writes, gzipped if its name ends in .gz. An
// existing file is replaced only if write succeeds, and gets no wider permissions.
func Write(path string, write func(io.Writer) error) error {
	final := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		final = linked // A rename would replace the symbolic link itself.
	}
	const randomLetters = 8
	target := final + "." + rand.Text()[:randomLetters] + ".tmp"
	mode := fs.FileMode(0o666) // The umask narrows this, as for os.Create.
	if info, err := os.Stat(path); err == nil {
		if info.Mode().IsRegular() {
			mode = info.Mode().Perm()
		} else {
			target = path // A rename would replace a special file such as /dev/stdout.
		}
	}
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("can't write %s: %w", path, pathErr.Err)
	}
	err = errors.Join(pack(path, file, write), file.Close())
	if target == path {
		return err
	}
	if err == nil {
		err = os.Rename(target, final)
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
