package fuzzy

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPartialMatch(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		ratio int
	}{
		{"kings cross", "london kings cross", 100},
		{"fen ditton", "pizza hut fen dittan", 90}, // 9 of 10
		{"cafe uno", "caffe uno", 88},              // 7 of 8, in "caffe un" or "affe uno"
		// "on guest house" would give 90, but no shared run lines up with it.
		{"acorn guest house", "alpha-milton guest house", 85}, // 14 of 17 and 16
		{"", "", 100},
	} {
		assert.True(t, PartialMatch(c.a, c.b, c.ratio), c.a)
		assert.True(t, PartialMatch(c.b, c.a, c.ratio), c.a)
		assert.Equal(t, c.ratio == 100, PartialMatch(c.a, c.b, min(c.ratio+1, 100)), c.a)
	}
	assert.False(t, PartialMatch("", "ely", 90))
}
