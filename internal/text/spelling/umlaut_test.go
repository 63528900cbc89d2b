package spelling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWithoutUmlautE(t *testing.T) {
	for typed, want := range map[string]string{
		"fuenf": "funf", "maerz": "marz", "zwoelf": "zwolf", "neuen": "neuen", "teuer": "teuer", "bequem": "bequem", "": "",
	} {
		assert.Equal(t, want, string(WithoutUmlautE([]byte(typed))))
	}
}
