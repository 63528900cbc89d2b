package jsonl

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func first(t *testing.T, r io.Reader) Line {
	for line, err := range Lines(r) {
		require.NoError(t, err)
		return line
	}
	require.Fail(t, "no lines")
	return Line{}
}

func TestTheLimitLeavesOutTheLineEnd(t *testing.T) {
	longest := "{" + strings.Repeat(" ", MaxLine-2) + "}"
	for _, end := range []string{"", "\n", "\r\n"} {
		assert.NoError(t, first(t, strings.NewReader(longest+end)).Decode(new(any)))
		assert.ErrorContains(t, first(t, strings.NewReader(" "+longest+end)).Decode(new(any)), "longer than 1 MiB")
	}
}

func TestALongLineIsRefusedBeforeItEnds(t *testing.T) {
	for part, want := range map[string]string{"xxx": "longer than 1 MiB", "{}\r": "CR alone"} {
		r := io.MultiReader(strings.NewReader(strings.Repeat(part, MaxLine)), iotest.ErrReader(assert.AnError))
		assert.ErrorContains(t, first(t, r).Decode(new(any)), want)
	}
}

func TestAWholeNumberWithAPoint(t *testing.T) {
	var v struct{ Turn int }
	assert.ErrorContains(t, first(t, strings.NewReader(`{"turn": 1.0}`)).Decode(&v), "without a point")
}
