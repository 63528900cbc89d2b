package main

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

func wordsFor(state runtime.State, step runtime.Step) string {
	switch step.Kind {
	case runtime.StepAnswer:
		if known := state.Recall(step.Slot); known.IsSet() {
			return fmt.Sprintf("The %s is %s.", fullLabel(state, step.Slot), spoken(state, step.Slot, known))
		}
		return fmt.Sprintf("A real bot would look up the %s here.", label(step.Slot))
	case runtime.StepAskAgain:
		return questionAgain(state, step.Slot)
	case runtime.StepAsk:
		if step.Held.Status() != runtime.Unset {
			return "I can't go on without it. " + question(state, step.Slot)
		}
		return question(state, step.Slot)
	case runtime.StepConfirm:
		return fmt.Sprintf("To be sure, %s: %s?", fullLabel(state, step.Slot), spoken(state, step.Slot, step.Held))
	case runtime.StepConfirmIntent:
		return fmt.Sprintf("Shall I %s?", describeCall(state, step.Intent))
	case runtime.StepAskChange:
		return "What shall I change?"
	case runtime.StepCall:
		return fmt.Sprintf("Here a real bot would %s.", describeCall(state, step.Intent))
	default:
		return fmt.Sprintf("Here a real bot would take the step %s.", step.Kind)
	}
}

// openQuestion repeats what the bot asked last.
func openQuestion(state runtime.State) string {
	var step runtime.Step
	// The last question wins, so an intent's confirmation outranks those of its arguments.
	for act := range state.Pending() {
		if kind, ok := stepFor[act.Kind()]; ok {
			step = runtime.Step{Kind: kind, Slot: act.Slot(), Intent: act.Intent()}
		}
	}
	if step.Kind == runtime.StepWait {
		return offerOfHelp(state.Schema())
	}
	if step.Slot != nil {
		step.Held = state.Slot(step.Slot)
	}
	if step.Kind == runtime.StepAsk && len(choicesOf(state, step.Slot)) > 0 {
		step.Kind = runtime.StepAskAgain
	}
	return wordsFor(state, step)
}

// stepFor gives the step that asks each of the bot's questions.
var stepFor = map[runtime.SystemKind]runtime.StepKind{
	runtime.SystemAsk:           runtime.StepAsk,
	runtime.SystemConfirm:       runtime.StepConfirm,
	runtime.SystemConfirmIntent: runtime.StepConfirmIntent,
	runtime.SystemAskChange:     runtime.StepAskChange,
}

func offerOfHelp(schema *runtime.Schema) string {
	var tasks []string
	for _, intent := range schema.Intents() {
		tasks = append(tasks, task(intent))
	}
	if tasks == nil {
		return "What would you like?"
	}
	return fmt.Sprintf("I can %s. What would you like?", someOf(tasks))
}

func question(state runtime.State, slot *runtime.Slot) string {
	switch list, _ := slot.Place(); {
	case list != nil && slot.Description != "":
		wanted := inSentence(slot.Description, "the "+label(slot))
		return fmt.Sprintf("For %s, please tell me %s%s.", recordName(state, slot), wanted, hint(slot))
	case list != nil:
		return fmt.Sprintf("What %s for %s%s?", label(slot), recordName(state, slot), hint(slot))
	case slot.HasRecords() && state.Len(slot) > 0:
		return fmt.Sprintf(`I have %s. What shall I add or change? You can say "the first %s", or "another".`,
			spokenRecords(state, slot), noun(slot))
	default:
		return fmt.Sprintf("Please tell me %s%s.", inSentence(slot.Description, "the "+label(slot)), hint(slot))
	}
}

// whyAgain says why a slot is asked for again.
func whyAgain(state runtime.State, slot *runtime.Slot, heard nlu.Result, changes runtime.Changes) string {
	brokeRule := slices.ContainsFunc(changes, func(c runtime.Change) bool {
		return c.Slot == slot && c.Cause == runtime.CauseOrder
	})
	isUnclear := slices.ContainsFunc(heard.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserUnclear && h.Slot() == slot
	})
	switch {
	case brokeRule:
		return fmt.Sprintf("The %s must be after the %s.", fullLabel(state, slot), plain(slot.After))
	case slot.MaxItems > 0 && state.Len(slot) == slot.MaxItems && !isUnclear:
		return fmt.Sprintf("I can take no more than %d for the %s.", slot.MaxItems, fullLabel(state, slot))
	case len(choicesOf(state, slot)) > 0 && state.Misunderstandings() == 0:
		return "" // The user was clear enough for the question to name the readings.
	default:
		return "Sorry, that wasn't clear."
	}
}

// questionAgain names the choices, or else shows what a list has, since the answer will add to that.
func questionAgain(state runtime.State, slot *runtime.Slot) string {
	if choices := choicesOf(state, slot); len(choices) > 0 {
		return fmt.Sprintf("For the %s, do you mean %s?", fullLabel(state, slot), series(choices, "or"))
	}
	if slot.IsList() && state.Len(slot) > 0 {
		return fmt.Sprintf("I have %s. What shall I add or take off?", spokenItems(state, slot))
	}
	return question(state, slot)
}
