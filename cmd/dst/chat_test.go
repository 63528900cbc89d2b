package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/nlu"
)

func TestChatResumes(t *testing.T) {
	args := []string{"chat", "--store", "sqlite:" + filepath.Join(t.TempDir(), "chat.db"), "--id", "ann"}
	out, stderr, code := dst("\ufeffBook the Old Bell\r\n\r\nfri\r\n", args...)
	require.Equal(t, cli.ExitOK, code, stderr)
	const question = "bot> Shall I book a hotel room (name: The Old Bell, day: friday, guests: 1)?\n"
	assert.Contains(t, out, "hotel-day: stored friday")
	assert.Contains(t, out, question)

	out, _, _ = dst("yes\n/reset\n/state\n/quit\nunread", args...)
	assert.Contains(t, out, question+"you> yes\n")
	assert.Contains(t, out, "Here a real bot would book a hotel room")
	assert.True(t, strings.HasSuffix(out, "state: turn 0\nyou> /quit\n"), out)
}

func TestChatAsksAgainAfterAQualifiedYes(t *testing.T) {
	out, _, _ := dst("Book the Old Bell for Friday\nsure, after I ask my wife\n", "chat")
	assert.Contains(t, out, "bot> I need a plain yes before I go ahead.\nbot> Shall I book a hotel room")
	assert.NotContains(t, out, "Here a real bot would")
}

func TestChatPrintsEscapesAsText(t *testing.T) {
	input := "book a room\nOld \x1b]0;x\a\x1b[2J\u202eInn\n" + strings.Repeat("a", 20<<10) + "\nnever mind\n"
	out, _, code := dst(input, "chat")
	assert.Equal(t, cli.ExitOK, code)
	assert.Contains(t, out, "hotel-name: stored")
	assert.False(t, strings.ContainsAny(out, "\x1b\a\u202e"))
	assert.Contains(t, out, "longer than 16 KiB")
	assert.Contains(t, out, "I won't book a hotel room.")
}

func TestChatRefusesWhatItWouldMisread(t *testing.T) {
	for line, want := range map[string]string{
		"Caf\xe9 Inn":       "isn't UTF-8",
		"I\x00n\x00n\x00":   "isn't UTF-8",
		"Old Inn\rfriday\r": "CR alone",
	} {
		out, _, _ := dst("book a room\n"+line+"\n", "chat")
		assert.Contains(t, out, want)
		assert.NotContains(t, out, "hotel-name: stored")
	}
}

func TestChatAtItsLimits(t *testing.T) {
	const request = "book a room"
	padded := func(padding string, size int) string { return request + strings.Repeat(padding, size-len(request)) }
	for _, c := range []struct {
		name, line string
		isRead     bool
	}{
		{"the longest utterance", padded(".", nlu.MaxTextLength), true},
		{"a longer utterance", padded(".", nlu.MaxTextLength+1), false},
		{"the longest line", padded(" ", textfile.MaxLine), true},
		{"a longer line", padded(" ", textfile.MaxLine+1), false},
		{"a line that is cut inside a character", strings.Repeat("é", textfile.MaxLine), false},
		{"a command in a longer line", "/quit" + strings.Repeat(" ", 2*textfile.MaxLine), false},
	} {
		for _, rest := range []string{"", "\n/state\n", "\r\n/state\r\n"} {
			out, stderr, code := dst(c.line+rest, "chat")
			require.Equal(t, cli.ExitOK, code, "%s, then %q: %s", c.name, rest, stderr)
			assert.Equal(t, c.isRead, strings.Contains(out, "state: turn 1"), "%s, then %q", c.name, rest)
			assert.Equal(t, !c.isRead, strings.Contains(out, "longer than 16 KiB"), "%s, then %q", c.name, rest)
			assert.Equal(t, rest != "", strings.Contains(out, "you> /state"), "%s, then %q", c.name, rest)
		}
	}
}
