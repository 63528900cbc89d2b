package nlu_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/nlu/rasa"
	"github.com/dstgen/dstgen/runtime"
)

func TestNoErrorQuotesASecretThatIsSaidAtTheWrongQuestion(t *testing.T) {
	const pin, text = "73911", "my pin is 73911"
	b := newBench(t)
	tools := llm.NewTools(b.schema)
	book := tools.For(b.intent("restaurant-BookTable")).Name
	duckling := `{"entity": "number", "text": "73911", "value": 73911, "extractor": "DucklingEntityExtractor"}`
	for name, c := range map[string]struct {
		frontEnd nlu.FrontEnd
		want     error // It is nil for a value that its slot can't read.
	}{
		"lexical":               {b.lexical(), nil},
		"llm's value":           {model(changes("inform restaurant-people " + pin)), nil},
		"llm's words":           {model(changes("deny restaurant-date " + text)), nil},
		"llm's op":              {model(changes("PIN" + pin)), llm.ErrInvalidReply},
		"llm's slot":            {model(changes("inform " + pin)), runtime.ErrUnknownSlot},
		"llm's intent":          {model(changes("intent " + pin)), runtime.ErrUnknownIntent},
		"llm's service":         {model(changes("open " + pin)), runtime.ErrUnknownService},
		"llm's reference":       {model(changes("refer restaurant-name " + text)), runtime.ErrUnknownSlot},
		"llm's prose":           {model(text), llm.ErrInvalidReply},
		"llm's number":          {model(`{"changes": 73911}`), llm.ErrInvalidReply},
		"a tool's name":         {b.tool(pin, "{}"), runtime.ErrUnknownIntent},
		"a tool's parameter":    {b.tool(book, `{"73911": ""}`), runtime.ErrUnknownSlot},
		"a tool's argument":     {b.tool(book, `{"people": 73911}`), nil},
		"a tool's changes":      {b.tool(tools.Reply().Name, changes("request "+pin)), runtime.ErrUnknownSlot},
		"Rasa's intent":         {b.rasa(pin), runtime.ErrUnknownIntent},
		"Rasa's entity":         {b.rasa("inform", `{"entity": "73911", "value": 1}`), runtime.ErrUnknownSlot},
		"Rasa's role":           {b.rasa("inform", `{"entity": "x", "role": "73911"}`), runtime.ErrUnknownSlot},
		"Rasa's value":          {b.rasa("inform", `{"entity": "people", "value": "73911"}`), nil},
		"Rasa's invalid number": {b.rasa("inform", `{"start": 73911.5}`), rasa.ErrInvalidReply},
		"Duckling's number":     {b.rasa("inform", duckling), nil},
	} {
		state := b.readBack("restaurant-BookTable", "name=Luigi's", "date=2026-03-06", "time=19:00")
		result, err := c.frontEnd.Understand(t.Context(), nlu.Input{Text: text, State: state, Options: wednesday})
		if err == nil {
			require.NotEmpty(t, result.Rejected, name)
			err = result.Rejected[0].Err
		}
		if c.want != nil {
			require.ErrorIs(t, err, c.want, name)
		}
		assert.NotContains(t, fmt.Sprintf("%v %#v %v", err, err, result.Rejected), pin, name)
	}
}
