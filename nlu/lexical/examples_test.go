package lexical

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

func TestAnIntentIsKnownByItsExamplesAndItsName(t *testing.T) {
	schema := runtime.MustSchema(&runtime.Service{
		Name:  "account",
		Slots: []*runtime.Slot{{Name: "day", Type: runtime.TypeDate}},
		Intents: []*runtime.Intent{
			{Name: "A", Transactional: true, Examples: []string{"my card was stolen", "I have lost my wallet"}},
			{Name: "B", Transactional: true, Examples: []string{"I am travelling abroad", "can I use my card overseas?"}},
			{Name: "Reserve", Description: "Reserve a room.", Transactional: true},
			{Name: "Release", Description: "Release a reserved room.", Transactional: true},
		},
	})
	frontEnd, err := New(schema, Options{})
	require.NoError(t, err)
	for text, want := range map[string]string{
		"someone has stolen my purse": "intent account-A",
		"lost it on the bus":          "intent account-A",
		"off abroad for a bit":        "intent account-B",
		"id like to reserve a room":   "intent account-Reserve",
		"release the room":            "intent account-Release",
		"rainy weather":               "",
	} {
		assert.Equal(t, want, brief(play(t, schema, frontEnd, text)), text)
	}
}
