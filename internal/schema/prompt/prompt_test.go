package prompt

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFill(t *testing.T) {
	values := map[string]string{"guests": "4", "name": "{guests} [x]"}
	for source, want := range map[string]string{
		"A table for { guests }[ at {time}]?": "A table for 4?",
		"[For {guests} at {time}. ]Go ahead?": "Go ahead?",
		"For {name}[, {guests}]":              "For {guests} [x], 4",
		"{{guests}} [[sic]]\n":                "{guests} [sic]",
		"At {time}?":                          "",
	} {
		p, err := Parse(source)
		require.NoError(t, err, source)
		text, _, isComplete := p.Fill(func(name string) string { return values[name] })
		assert.Equal(t, want, text)
		assert.Equal(t, want != "", isComplete, source)
	}
}

func TestParseRefusesWhatIsUnbalanced(t *testing.T) {
	for _, source := range []string{"{a", "a}", "[a", "a]", "[a [b] c]"} {
		_, err := Parse(source)
		assert.ErrorContains(t, err, "double it", source)
	}
}
