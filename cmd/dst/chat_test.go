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
	const question = "bot> Please check: name: The Old Bell; day: Friday; guests: 1. Shall I book a hotel room?\n"
	assert.Contains(t, out, "hotel-day: stored friday")
	assert.Contains(t, out, question)

	out, _, _ = dst("yes\n/reset\n/state\n/quit\nunread", args...)
	assert.Contains(t, out, question+"you> yes\n")
	assert.Contains(t, out, "I will now book a hotel room")
	assert.True(t, strings.HasSuffix(out, "state: turn 0\nyou> /quit\n"), out)
}

func TestChatAsksAgainAfterAQualifiedYes(t *testing.T) {
	out, _, _ := dst("Book the Old Bell for Friday\nsure, after I ask my wife\n", "chat")
	assert.Contains(t, out, "bot> I need a plain yes before I go ahead.\nbot> Please check: ")
	assert.NotContains(t, out, "a real bot would")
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

func TestChatTakesAnOrder(t *testing.T) {
	lines := []string{
		"two large pizzas with ham and no olives, a pizza with mushrooms, and a garlic dip", "small", "add onions",
		"add onions to the second one", "herb, chilli and bbq too", "take off the herb",
		"I'll collect between 6 and 7pm", "April May", "07700 900461", "/state", "yes",
		"catering from June 3 for at least 40 guests", "June 1 2026", "the 5th", "nora at example dot org",
	}
	out, stderr, code := dst(strings.Join(lines, "\n"),
		"chat", "--schema", "../../schemas/takeaway/takeaway.yaml", "--now", "2026-03-04T10:00:00Z")
	require.Equal(t, cli.ExitOK, code, stderr)
	const order = "2 large pizzas with ham but no olives; 1 small pizza with mushrooms and onions"
	for _, want := range []string{
		"bot> What size for the second pizza: small, medium or large?",
		"bot> Sorry, that wasn't clear. I have 2 large pizzas",
		"bot> I can take no more than 3 for the dips. I have garlic, herb and chilli.",
		"dips: garlic and chilli but no herb; time: 6 pm to 7 pm. Shall I order " + order + "?",
		"shop-pizzas[2].size=small",
		"bot> I will now order pizza (" + order,
		"bot> The last day must be after the first day.",
		"first day: Wednesday 3 June; last day: Friday 5 June; guests: at least 40; email: nora@example.org",
	} {
		assert.Contains(t, out, want)
	}
}
