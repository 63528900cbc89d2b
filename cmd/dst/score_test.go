package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
)

const scoreData = "../../eval/testdata/responses/"

func dstScore(args ...string) (stdout, stderr string, code int) {
	return dst("", append([]string{
		"score", "--goals", scoreData + "goals.json", "--booked", scoreData + "booked.json",
		"--references", scoreData + "references.json", "--db", scoreData + "db",
	}, args...)...)
}

func TestScoreJSON(t *testing.T) {
	out, stderr, code := dstScore("--json", scoreData+"predictions.json")
	require.Equal(t, cli.ExitOK, code, stderr)
	var got map[string]any
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	assert.InDelta(t, 66.67, got["inform"], 0.01)
	assert.InDelta(t, 33.33, got["success"], 0.01)
	require.IsType(t, 0.0, got["bleu"])
	assert.InDelta(t, 50+got["bleu"].(float64), got["combined"], 0.01)
	assert.Len(t, got["verdicts"], 3)
	assert.Contains(t, out, "BLEU is against the given references")
}

func TestScoreKeepsTextAsText(t *testing.T) {
	predictions := filepath.Join(t.TempDir(), "\u202e.json")
	page := filepath.Join(t.TempDir(), "report.html")
	const withMarkup = `{"visit": [{"response": "<b>[name]", "state": {"attraction": {"type": "<b>"}}}]}`
	require.NoError(t, os.WriteFile(predictions, []byte(withMarkup), 0o600))
	out, stderr, code := dstScore("--html", page, predictions)
	require.Equal(t, cli.ExitOK, code, stderr)
	assert.NotContains(t, out, "\u202e")
	html, err := os.ReadFile(page)
	require.NoError(t, err)
	assert.Contains(t, string(html), "&lt;b&gt;[name]")
	assert.NotContains(t, string(html), "<b>")
	for _, text := range []string{out, string(html)} {
		assert.Contains(t, text, "BLEU is against the given references")
		assert.Contains(t, text, "Missing, and not scored: 3 dialogues")
	}
}

func TestScoreExitCodes(t *testing.T) {
	_, _, code := dst("", "score", scoreData+"predictions.json")
	assert.Equal(t, cli.ExitUsage, code)
	_, _, code = dstScore()
	assert.Equal(t, cli.ExitUsage, code)
	_, stderr, code := dstScore(scoreData + "goals.json")
	assert.Equal(t, cli.ExitFinding, code)
	assert.Contains(t, stderr, "isn't a list of turns")
}
