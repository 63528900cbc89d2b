package spelling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestIsSlip(t *testing.T) {
	for _, typed := range []string{"icleand", "icelnd", "icelland", "iceladn"} {
		assert.True(t, IsSlip(typed, "iceland"), typed)
	}
	for _, typed := range []string{"iceland", "ireland", "celand", "icelan", "icelands", "iclnd", ""} {
		assert.False(t, IsSlip(typed, "iceland"), typed)
	}
	assert.False(t, IsSlip("pants", "paint"))
}
