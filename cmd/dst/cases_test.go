package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

// A chatCase is a conversation of a kind that other bots have got wrong.
type chatCase struct {
	Kind, Schema, Now string
	Lines             []map[string]any
	Want              map[string]*string // Nil wants no value.
	Call              *bool
}

const right, missed, wrong = "right", "missed", "wrong"

func TestChatCases(t *testing.T) {
	path := shareddata.Path(t, "cases/chats.jsonl")
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	counts := map[string]int{}
	for line := range strings.Lines(string(data)) {
		var c chatCase
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		last := c.play(t, filepath.Dir(path))
		verdict := c.judge(last)
		counts[verdict]++
		if verdict != right {
			t.Logf("%s: %s: %v", verdict, c.Kind, c.Lines[len(c.Lines)-1]["text"])
		}
		assert.False(t, c.isWronglyCalled(last), "a call must not follow: %s", line)
	}
	t.Logf("%d right, %d missed, %d wrong", counts[right], counts[missed], counts[wrong])
	assert.Positive(t, counts[right])
}

func (c *chatCase) play(t *testing.T, folder string) (last tracked) {
	var input strings.Builder
	for _, line := range c.Lines {
		line["id"], line["now"], line["follow"] = "case", c.Now, true
		require.NoError(t, json.NewEncoder(&input).Encode(line))
	}
	out, stderr, code := dst(input.String(), "track", "--schema", filepath.Join(folder, c.Schema))
	require.Equal(t, cli.ExitOK, code, stderr+out)
	answers := slices.Collect(strings.Lines(out))
	require.NoError(t, json.Unmarshal([]byte(answers[len(answers)-1]), &last))
	return last
}

func calls(answer tracked) bool {
	return slices.ContainsFunc(answer.Steps, func(step *turnjson.Step) bool { return step.Step == "call" })
}

func (c *chatCase) isWronglyCalled(last tracked) bool {
	return c.Call != nil && !*c.Call && calls(last)
}

func (c *chatCase) judge(last tracked) string {
	if c.isWronglyCalled(last) {
		return wrong
	}
	verdict := right
	if len(last.NeedsConfirm) > 0 || c.Call != nil && *c.Call && !calls(last) {
		verdict = missed
	}
	for key, want := range c.Want {
		got := last.Slots[key].Value
		isAsked := slices.Contains(last.NeedsConfirm, key) ||
			slices.ContainsFunc(last.Steps, func(step *turnjson.Step) bool { return step.Slot == key })
		switch {
		case bareValue(got) == bareValue(want):
		case got != nil && !isAsked:
			return wrong
		default:
			verdict = missed
		}
	}
	return verdict
}

// bareValue drops what doesn't tell two values apart.
func bareValue(value *string) string {
	if value == nil {
		return ""
	}
	return strings.NewReplacer(" ", "", "(", "", ")", "", "-", "").Replace(strings.ToLower(*value))
}
