package spelling

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want int
	}{
		{"", "", 0}, {"north", "north", 0}, {"north", "nroth", 1}, {"north", "noth", 1},
		{"north", "south", 2}, {"café", "cafe", 1}, {"", "ab", 2}, {"north", "elsewhere", 4},
		{strings.Repeat("a", 65), strings.Repeat("a", 65), 4},
	} {
		assert.Equal(t, c.want, Distance(c.a, c.b, 3), "%q to %q", c.a, c.b)
		assert.Equal(t, c.want, Distance(c.b, c.a, 3), "%q to %q", c.b, c.a)
	}
}

func TestFold(t *testing.T) {
	for _, same := range [][2]string{
		{"Guest House", "guesthouse"}, {"full-size", "FULL_SIZE"}, {" Café\u00a0Crème ", "cafecreme"},
		{"Straße", "STRASSE"}, {"king’s lynn", "Kings Lynn"}, {"１–２", "1 - 2"},
	} {
		assert.Equal(t, Fold(same[0]), Fold(same[1]))
	}
	for _, different := range [][2]string{
		{"A-", "A"}, {"A+", "A"}, {"1-2", "12"}, {"1 2", "12"}, {"-1", "1"}, {"कम", "काम"}, {"か", "が"},
	} {
		assert.NotEqual(t, Fold(different[0]), Fold(different[1]))
	}
}

func TestWords(t *testing.T) {
	assert.Equal(t, []string{"check", "In", "date", "2"}, Words("checkIn_date (2)"))
	assert.Equal(t, []string{"HTTP", "Server", "IDs"}, Words("HTTPServer IDs"))
}

func TestAdvice(t *testing.T) {
	names := []string{"north", "south", "east"}
	assert.Equal(t, `did you mean "south"?`, Advice("Suoth", names))
	assert.Equal(t, `use "north", "south" or "east"`, Advice("up", names))
}
