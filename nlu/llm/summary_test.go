package llm

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

func TestAnIntentsFirstExamplesAreShownAsText(t *testing.T) {
	intent := &runtime.Intent{Name: "Trace", Description: "Find a parcel."}
	assert.Equal(t, "Find a parcel.", summarize(intent, en.Language))
	intent.Examples = []string{"it never\ncame", `where is "it"`, "lost", "late"}
	schema := runtime.MustSchema(&runtime.Service{Name: "post", Intents: []*runtime.Intent{intent}})
	assert.Contains(t, systemPrompt(nlu.Input{State: runtime.NewState(schema)}, Options{}),
		`"post-Trace" Find a parcel. (as in "it never came", "where is \"it\"", "lost")`+"\n")
}
