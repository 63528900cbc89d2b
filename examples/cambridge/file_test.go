package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// smallDB returns a folder of empty tables, apart from the given files.
func smallDB(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for _, name := range []string{"attraction", "hospital", "hotel", "police", "restaurant", "train"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name+"_db.json"), []byte("[]"), 0o666))
	}
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	return dir
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	want, err := loadDatabase(smallDB(t, map[string]string{
		"hotel_db.json": `[{"name": "acorn", "stars": "4", "parking": "yes"}]`,
		"train_db.json": `[{"trainID": "TR1", "departure": "ely", "destination": "cambridge", "day": "monday", ` +
			`"leaveAt": "07:50", "arriveBy": "08:07"}]`,
	}))
	require.NoError(t, err)
	got, err := loadDatabase(smallDB(t, map[string]string{
		"hotel_db.json":    "\ufeff" + `[{"Name": "acorn ", "stars": 4, "parking": true, "phone": null}]`,
		"hotel_db.json.gz": "stale",
		"train_db.json": `[{"TRAINID": "TR1", "departure": "Ely", "destination": "Cambridge", "day": "Monday", ` +
			`"leaveAt": "7:50", "arriveBy": "8:07"}]`,
	}))
	require.NoError(t, err)
	assert.Equal(t, want, got)

	for name, want := range map[string]string{
		"hotel_db.json": `entry 1: it has no "name"`,
		"train_db.json": `entry 1: it has no "trainid"`,
	} {
		_, err := loadDatabase(smallDB(t, map[string]string{name: "[{}]"}))
		assert.ErrorContains(t, err, want)
	}
}

func TestBadDialogues(t *testing.T) {
	const log = `{"log": [{"text": "Hi"}]}`
	for text, want := range map[string]string{
		"":                                  "empty or cut short",
		`{"a": ` + log:                      "empty or cut short",
		"[]":                                `it doesn't start with "{"`,
		"{} {}":                             "more JSON follows",
		`{"a": {"log": [{"txt": "Hi"}]}}`:   `entry "a": turn 1 has no "text"`,
		"{\"a\": {\"log\": \"caf\xe9\"}}":   "isn't UTF-8",
		`{"a":` + log + `,"A":` + log + "}": `entry "A": it is there twice`,
		"{" + strings.Repeat(" ", maxRead):  "larger than 8 MiB",
	} {
		dir := smallDB(t, map[string]string{"d.json": text})
		args := []string{"predict", "--db", dir, filepath.Join(dir, "d.json")}
		assert.ErrorContains(t, run(t.Context(), args, nil, io.Discard), want)
	}
}

func TestChatInputAsPeopleSaveIt(t *testing.T) {
	chat := func(input string) string {
		out := command(t, input, "chat", "--store", filepath.Join(t.TempDir(), "chat.db"))
		return strings.ReplaceAll(out, "you> ", "")
	}
	const saved = "A hotel in the north\r\n\r\n/RESET\r\n \r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved)
	for _, input := range []string{saved, utf16} {
		assert.Equal(t, chat("A hotel in the north\n/reset"), chat(input))
	}
	assert.Contains(t, chat("A hotel\rin the north\r"), "LF or CRLF")
	assert.Contains(t, chat("Caf\xe9 Jello"), "must be UTF-8")
	assert.Contains(t, chat(strings.Repeat("a", 100<<10)), "longer than 16 KiB")
}

func TestChatGoesOnAfterALongLine(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", ""} {
		longest := "/reset" + strings.Repeat(" ", maxLine-len("/reset"))
		input := longest + " " + cmp.Or(end, "\n") + strings.Repeat("a", 3*maxLine) + "\n" + longest + end
		out := command(t, input, "chat", "--store", filepath.Join(t.TempDir(), "chat.db"))
		assert.Equal(t, 2, strings.Count(out, "longer than 16 KiB"), "%q", end)
		assert.True(t, strings.HasSuffix(out, greeting+"\nyou> \n"), out)
	}
}

func TestTheLargestEntry(t *testing.T) {
	read := func(size int) error {
		dir := smallDB(t, map[string]string{"d.json": "{\r\n" + `"a": {"b": "` + strings.Repeat("x", size-len(`{"b": ""}`)) + `"}}`})
		return readEach(filepath.Join(dir, "d.json"), object, func(string, struct{}) error { return nil })
	}
	assert.NoError(t, read(maxEntry))
	assert.ErrorIs(t, read(maxEntry+1), errTooLarge)
}
