package llm

// exampleSlots are those of a made-up service. Each example repeats them, as each real message does.
const exampleSlots = `Slots:
"bikes-city" Where to hire the bikes.
"bikes-kind" The kind of bike. (one of "road", "cargo", "electric")
"bikes-count" The number of bikes. (a whole number)
"bikes-day" The day of the hire. (a date)
"bikes-price" What it costs. (an amount of money)

`

// examples are worked turns for a small model, which learns the ops from these and not from the instructions.
var examples = worked([][2]string{
	{
		`{"utterance":"I'd like to hire an electric bike in Leeds"}`,
		`{"op": "intent", "slot": "bikes-Hire"}, {"op": "inform", "slot": "bikes-kind", "value": "electric"}, ` +
			`{"op": "inform", "slot": "bikes-city", "value": "Leeds"}`,
	},
	{
		`{"intents":["bikes-Hire"],"state":{"bikes-city":"Leeds","bikes-kind":"electric"},` +
			`"bot_acts":[{"act":"request","slot":"bikes-day"}],"bot_said":"For which day?","utterance":"Next Friday, please."}`,
		`{"op": "inform", "slot": "bikes-day", "value": "next Friday"}`,
	},
	{
		`{"intents":["bikes-Hire"],"state":{"bikes-count":"2","bikes-kind":"road"},` +
			`"bot_acts":[{"act":"confirm","slot":"bikes-count","value":"2"}],"bot_said":"Two bikes?","utterance":"No, make it three."}`,
		`{"op": "negate"}, {"op": "inform", "slot": "bikes-count", "value": "three"}`,
	},
	{
		`{"intents":["bikes-Hire"],"state":{"bikes-city":"Bath","bikes-count":"1"},` +
			`"bot_acts":[{"act":"confirm_intent","slot":"bikes-Hire"}],` +
			`"bot_said":"Shall I book one bike in Bath?","utterance":"Yes, that's right. How much is it?"}`,
		`{"op": "affirm"}, {"op": "request", "slot": "bikes-price"}`,
	},
	{
		`{"intents":["bikes-Hire"],"state":{"bikes-city":"York"},"bot_acts":[{"act":"offer","slot":"bikes-kind","value":"cargo"}],` +
			`"bot_said":"How about a cargo bike?","utterance":"That one sounds good."}`,
		`{"op": "select", "value": ""}`,
	},
	{`{"bot_said":"Your bikes are booked.","utterance":"Lovely, thanks for your help."}`, ``},
	{
		`{"intents":["bikes-Hire"],"state":{"bikes-kind":"road"},"bot_acts":[{"act":"request","slot":"bikes-city"}],` +
			`"bot_said":"In which city?","utterance":"In Hull, on the 4th of May."}`,
		`{"op": "inform", "slot": "bikes-city", "value": "Hull"}, {"op": "inform", "slot": "bikes-day", "value": "the 4th of May"}`,
	},
})

func worked(turns [][2]string) (messages []Message) {
	for _, turn := range turns {
		messages = append(messages,
			Message{Role: User, Text: exampleSlots + turn[0]},
			Message{Role: Assistant, Text: `{"changes": [` + turn[1] + `]}`})
	}
	return messages
}
