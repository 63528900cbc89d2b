package main

import (
	"fmt"

	"github.com/dstgen/dstgen/runtime"
)

// answerTalk words a step about the conversation itself, and reports false for any other.
func (r *responder) answerTalk(step runtime.Step) (statements []string, ok bool) {
	switch step.Kind {
	case runtime.StepRepeat:
		return r.last.statements, true // The question follows as a step, or when the reply closes.
	case runtime.StepHelp:
		return helpWith(r.state, r.state.Next()), true
	case runtime.StepSkip:
		return []string{answerToSkip(r.state, step.Slot)}, true
	case runtime.StepRestart:
		return []string{"All right, let's start again."}, true
	case runtime.StepBack:
		return []string{`I can't go back, but you can correct any answer, or say "start again".`}, true
	case runtime.StepHandover:
		return []string{"Here a real bot would pass you to a person."}, true
	default:
		return nil, false
	}
}

func helpWith(state runtime.State, next runtime.Step) []string {
	const always = `At any time you can say "repeat that", "never mind", "start again" or "talk to a person".`
	if guidance := howToAnswer(state, next); guidance != "" {
		return []string{guidance, always}
	}
	return []string{always}
}

// answerToSkip takes the slot that the bot had asked about, or nil.
func answerToSkip(state runtime.State, slot *runtime.Slot) string {
	switch next := state.Next(); {
	case slot != nil && next.Slot == slot:
		return fmt.Sprintf("I can't skip that, since I need the %s.", fullLabel(state, slot))
	case slot != nil:
		return fmt.Sprintf("All right, I'll skip the %s.", fullLabel(state, slot))
	case next.Kind == runtime.StepConfirmIntent || next.Kind == runtime.StepAskChange:
		return "I can't skip that, since I need your yes before I go ahead."
	default:
		return "There is no question to skip."
	}
}

// rephrased puts a step's question another way, for a user whose last answer wasn't understood.
func rephrased(state runtime.State, step runtime.Step) string {
	asksForValue := step.Kind == runtime.StepAsk || step.Kind == runtime.StepAskAgain
	if asksForValue && step.Slot.MaxItems == 0 && len(choicesOf(state, step.Slot)) == 0 {
		return fmt.Sprintf("I still need the %s. %s", fullLabel(state, step.Slot), howToAnswer(state, step))
	}
	if asksForValue && step.Slot.HasRecords() && state.Len(step.Slot) > 0 {
		return wordsFor(state, step) // It has its own examples.
	}
	return wordsFor(state, step) + " " + howToAnswer(state, step)
}

// howToAnswer says what a step's question takes, or returns "" if the step is none.
func howToAnswer(state runtime.State, step runtime.Step) string {
	switch step.Kind {
	case runtime.StepAsk, runtime.StepAskAgain:
		if len(choicesOf(state, step.Slot)) > 0 {
			return `You can name one, or say "the first" or "the last".`
		}
		return fmt.Sprintf("You can say %s.", whatFits(step.Slot))
	case runtime.StepConfirm, runtime.StepConfirmIntent:
		return `You can say "yes" or "no", or correct me.`
	case runtime.StepAskChange:
		return `You can give a new value, or say "never mind".`
	default:
		return ""
	}
}

var answersOfType = map[runtime.Type]string{
	runtime.TypeInt:      "a whole number",
	runtime.TypeNumber:   "a number",
	runtime.TypeMoney:    "an amount of money",
	runtime.TypeDate:     `a date, such as "tomorrow" or "June 3"`,
	runtime.TypeTime:     `a time, such as "9:30 am"`,
	runtime.TypeDuration: `a length of time, such as "half an hour"`,
}

func whatFits(slot *runtime.Slot) string {
	switch {
	case slot.HasRecords():
		var fields []string
		for _, field := range slot.Record(0) {
			fields = append(fields, label(field))
		}
		return fmt.Sprintf("the %s of each %s", series(fields, "and"), noun(slot))
	case slot.Type == runtime.TypeEnum:
		return someOf(valueNames(slot))
	case slot.Type == runtime.TypeBool:
		return `"yes" or "no"`
	case answersOfType[slot.Type] != "":
		return answersOfType[slot.Type] + hint(slot)
	default:
		return fmt.Sprintf("just the %s, with no other words", label(slot))
	}
}
