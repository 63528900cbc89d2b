package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func schemaWithPIN(t *testing.T) string {
	const schema = `
- service_name: cards
  slots:
    - {name: count, type: int, min: 1, max: 5}
    - {name: day, type: date}
    - {name: pin, type: text, sensitive: true}
  intents:
    - {name: Order, is_transactional: true, required_slots: [count, day, pin]}
`
	path := filepath.Join(t.TempDir(), "schema.yaml")
	require.NoError(t, os.WriteFile(path, []byte(schema), 0o666))
	return path
}

func TestChatNotesQuoteNoSecret(t *testing.T) {
	out, _, _ := dst("order cards\n73911\n2\nswordfish\n/state\n", "chat", "--schema", schemaWithPIN(t))
	assert.Contains(t, out, "rejected: cards-count")
	assert.Contains(t, out, "rejected: cards-day")
	for line := range strings.Lines(out) {
		if !strings.HasPrefix(line, "you> ") {
			assert.NotRegexp(t, "73911|swordfish", line)
		}
	}
}

func TestTrackQuotesNoSecret(t *testing.T) {
	schema := schemaWithPIN(t)
	for line, want := range map[string]string{
		`"system":[{"act":"request","slot":"cards-count"}],"text":"it is 73911"`:    `"rejected":["cards-count`,
		`"user":[{"act":"inform","slot":"cards-count","value":73911}]`:              "user act 1: cards-count",
		`"user":[{"act":"deny","slot":"cards-day","value":"my pin is 73911"}]`:      "user act 1: cards-day",
		`"user":[{"act":"inform","slot":"cards-count","value":["73911"]}]`:          `"error"`,
		`"user":[],"system":[{"act":"confirm","slot":"cards-count","value":73911}]`: "system act 1: cards-count",
		`"user":"my pin is 73911"`: `"error"`,
		`"user":[73911]`:           `"error"`,
		`"text":73911`:             `"error"`,
	} {
		start := `{"id":"a","user":[{"act":"intent","intent":"cards-Order"}]}` + "\n"
		out, stderr, _ := dst(start+`{"id":"a",`+line+"}\n", "track", "--schema", schema, "--changes")
		assert.Contains(t, out, want)
		assert.NotContains(t, out+stderr, "73911")
	}
}
