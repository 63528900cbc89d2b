package textfile

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func hello(w io.Writer) error {
	_, err := io.WriteString(w, "hello")
	return err
}

func read(path string) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(file)
	return string(text), err
}

func TestErrorsNameTheCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.GZ")
	_, err := read(path)
	assert.ErrorIs(t, err, os.ErrNotExist)
	_, err = read(filepath.Dir(path))
	assert.ErrorContains(t, err, "it is a folder")

	require.NoError(t, Write(path, hello))
	packed, err := os.ReadFile(path)
	require.NoError(t, err)
	for content, want := range map[string]string{
		"":                              "the file is empty",
		"plain text, unpacked":          "take .gz off its name",
		string(packed[:5]):              "cut short or damaged",
		string(packed[:len(packed)-1]):  "cut short or damaged",
		string(packed) + "and the rest": "cut short or damaged",
	} {
		require.NoError(t, os.WriteFile(path, []byte(content), 0o666))
		_, err := read(path)
		assert.ErrorContains(t, err, want)
	}
}

func TestWriteKeepsALinkAndAPrivateMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path, link := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Symlink(path, link))
	require.NoError(t, Write(link, hello))
	text, err := read(path)
	require.NoError(t, err)
	assert.Equal(t, "hello", text)
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}
