package lexical

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUnreadWordsAreReported(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/stances.yaml")
	for text, want := range map[string][]string{
		"Sunday": nil,
		"not Sunday, sorry, Monday would be best":       nil,
		"Sunday, and my address is 9 Weir Lane":         nil,
		"Sunday, we'll bring a naïve golden retriever":  {"naïve golden retriever"},
		"Sunday, but oars aren't negotiable":            {"oars aren't negotiable"},
		"Sunday" + strings.Repeat(" please", mostWords): {" please"},
	} {
		var got []string
		for _, s := range play(t, schema, frontEnd, "hire a boat / ?boat-date / "+text).Unread {
			got = append(got, text[s.Start:s.End])
		}
		assert.Equal(t, want, got, text)
	}
}
