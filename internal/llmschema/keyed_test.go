package llmschema_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/runtime"
)

func TestASmallModelHasRoomForMoreChangesToAnOrder(t *testing.T) {
	for schema, most := range map[*runtime.Schema]string{travel.Schema(): "6", takeaway.Schema(): "24"} {
		assert.Contains(t, string(llmschema.KeyedReply(schema, llmschema.Keys{}, false).Schema), `"maxItems":`+most)
	}
}
