package llm

import (
	"fmt"

	"github.com/dstgen/dstgen/internal/llmschema"
)

// exampleKeys are those of a made-up service. Each example repeats them, as each real message does.
const exampleKeys = `Slots:
"bikes-city" Where to hire them (text)
"bikes-kind" The kind (one of "road", "cargo")
"bikes-count" How many (int)
"bikes-day" The day (date)
"bikes-price" The cost (money)
Intents:
"bikes-Find" Look for bikes
"bikes-Hire" Book bikes

`

type example struct{ turn, intent, changes string }

// examples are worked turns for a small model, which learns the ops from these and not from the instructions.
// Few are empty, or it would find nothing in any turn.
var examples = worked([]example{
	{`{"utterance":"Lovely, thanks for your help."}`, llmschema.NoIntent, ``},
	{
		`{"utterance":"I'm looking for a cargo bike in Leeds"}`, "bikes-Find",
		`{"op": "inform", "value": "cargo", "slot": "bikes-kind"}, {"op": "inform", "value": "Leeds", "slot": "bikes-city"}`,
	},
	{
		`{"bot_acts":[{"act":"request","slot":"bikes-kind"}],"utterance":"I don't mind"}`, "bikes-Find",
		`{"op": "dontcare", "slot": "bikes-kind"}`,
	},
	{`{"bot_acts":[{"act":"offer"}],"utterance":"That sounds good. Please book it."}`, "bikes-Hire", `{"op": "affirm"}`},
	{
		`{"bot_acts":[{"act":"confirm"}],"utterance":"No, make it three bikes."}`, "bikes-Hire",
		`{"op": "negate"}, {"op": "inform", "value": "three", "slot": "bikes-count"}`,
	},
	{`{"utterance":"Hi, can you help me find some bikes?"}`, "bikes-Find", ``},
	{
		`{"bot_acts":[{"act":"offer"}],"utterance":"What does it cost? Which kind is it?"}`, "bikes-Find",
		`{"op": "request", "slot": "bikes-price"}, {"op": "request", "slot": "bikes-kind"}`,
	},
	{
		`{"bot_acts":[{"act":"request","slot":"bikes-city"}],"utterance":"I need 2 in Hull, for next Friday."}`, "bikes-Hire",
		`{"op": "inform", "value": "2", "slot": "bikes-count"}, {"op": "inform", "value": "Hull", "slot": "bikes-city"}, ` +
			`{"op": "inform", "value": "next Friday", "slot": "bikes-day"}`,
	},
})

func worked(examples []example) (messages []Message) {
	for _, e := range examples {
		reply := fmt.Sprintf(`{"intent": %q, "changes": [%s]}`, e.intent, e.changes)
		messages = append(messages, Message{Role: User, Text: exampleKeys + e.turn}, Message{Role: Assistant, Text: reply})
	}
	return messages
}
