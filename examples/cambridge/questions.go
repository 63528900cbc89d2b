package main

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/cambridge/taxi"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/runtime"
)

var questions = map[*runtime.Slot]string{
	hotel.Day.Slot():         "what day will you be arriving",
	hotel.Stay.Slot():        "how many nights will you be staying",
	hotel.People.Slot():      "how many people will there be",
	restaurant.Day.Slot():    "what day would you like to dine",
	restaurant.Time.Slot():   "what time would you like",
	restaurant.People.Slot(): "how many people will there be",
	train.Departure.Slot():   "where will you be departing from",
	train.Destination.Slot(): "where would you like to go",
	train.Day.Slot():         "what day would you like to travel",
	train.People.Slot():      "how many tickets do you need",
	taxi.Departure.Slot():    "where will you be departing from",
	taxi.Destination.Slot():  "where would you like to go",
}

func question(slot *runtime.Slot) string {
	if text, ok := questions[slot]; ok {
		return capitalize(text) + "?"
	}
	return fmt.Sprintf("What %s would you like?", noun(slot))
}

// ask puts the intent's open questions together, two at a time.
func (t *turn) ask(step runtime.Step) {
	text := questions[step.Slot]
	for _, slot := range step.Intent.RequiredSlots() {
		if slot != step.Slot && !t.state.Dynamic().Slot(slot).IsSet() {
			text += " and " + questions[slot]
			t.record(slot.Ask())
			break
		}
	}
	t.say(step.Slot.Service(), capitalize(text)+"?")
}

// talk answers what the user says about the conversation itself.
func (t *turn) talk(step runtime.Step) {
	switch step.Kind {
	case runtime.StepHelp:
		t.say(nil, abilities)
		t.repeatQuestions()
	case runtime.StepRepeat:
		t.repeatQuestions()
	case runtime.StepRestart:
		t.say(nil, "Let's start again.")
	case runtime.StepBack:
		t.say(nil, "What would you like to change?")
	case runtime.StepHandover:
		t.say(nil, "I'm sorry, there is nobody else at this desk.")
	case runtime.StepSkip: // The next step asks again for what is required.
	default:
		t.say(nil, "I'm sorry, I can't do that.")
	}
}

// repeatQuestions asks again if the bot had asked for two things. A single question comes back as a step.
func (t *turn) repeatQuestions() {
	asked := slices.DeleteFunc(slices.Collect(t.before.Dynamic().Pending()), func(act runtime.SystemAct) bool {
		return act.Kind() != runtime.SystemAsk
	})
	if len(asked) < 2 {
		return
	}
	for _, act := range asked {
		t.say(act.Slot().Service(), question(act.Slot()))
	}
}

var (
	thanks    = phrases("thanks", "thank you", "appreciate")
	farewells = phrases("bye", "goodbye", "that's all", "that is all", "will be all", "all I need", "all I needed",
		"all for now", "all set", "that's it", "that is it", "everything I need", "everything I needed",
		"that's everything", "that is everything", "no thanks", "no thank you", "nothing else")
)

// close ends a reply that has asked nothing.
func (t *turn) close() {
	if t.asks() {
		return
	}
	if len(t.sentences) == 0 {
		declinesMore := t.hearsKind(runtime.UserNo) && t.says(thanks)
		switch {
		case declinesMore || t.says(farewells):
			t.say(nil, "Thank you for using our service. Have a great day!")
			return
		case t.says(thanks):
			t.say(nil, "You're welcome.")
		case t.state.Dynamic().Focus() == nil:
			t.say(nil, greeting)
			return
		}
	}
	t.say(nil, "Is there anything else I can help you with?")
	t.check(t.state.Say(cambridge.AskMore()))
}
