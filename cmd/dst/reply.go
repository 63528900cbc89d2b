package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// respond takes the next steps, and words them from the schema alone. There is no
// service behind the chat, so each call succeeds and returns nothing.
func respond(state runtime.State, heard nlu.Result, changes runtime.Changes) (lines []string, err error) {
	isQualifiedYes := func(r nlu.Rejection) bool { return errors.Is(r.Err, nlu.ErrQualifiedYes) }
	if slices.ContainsFunc(heard.Rejected, isQualifiedYes) {
		lines = append(lines, "I need a plain yes before I go ahead.")
	} else if len(heard.Hypotheses) == 0 {
		lines = append(lines, "I found nothing in that for this schema.")
	}
	for _, h := range heard.Hypotheses {
		if h.Kind() == runtime.UserCancel {
			state.ResetService(h.Intent().Service())
			lines = append(lines, fmt.Sprintf("I won't %s.", task(h.Intent())))
		}
	}
	isWaiting := false
	for step := range state.Steps() {
		line := wordsFor(state, step)
		if step.Kind == runtime.StepAskAgain {
			line = whyAgain(state, step.Slot, heard, changes) + " " + line
		}
		lines = append(lines, line)
		isWaiting = awaitsAnswer(step)
		if step.Kind == runtime.StepCall {
			if err := state.Say(step.Intent.Succeeded()); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case isWaiting:
		return lines, nil
	case len(heard.Hypotheses) == 0:
		return append(lines, offerOfHelp(state.Schema())), nil
	case len(heard.Hypotheses) == 1 && heard.Hypotheses[0].Kind() == runtime.UserNo:
		return append(lines, "All right."), nil
	default:
		return append(lines, "Anything else?"), state.Say(state.Schema().AskMore())
	}
}

// awaitsAnswer reports whether the step is a question.
func awaitsAnswer(step runtime.Step) bool {
	return step.Kind != runtime.StepAnswer && step.Kind != runtime.StepCall
}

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
	isUnclear := slices.Contains(heard.Hypotheses, slot.Unclear())
	switch {
	case brokeRule:
		return fmt.Sprintf("The %s must be after the %s.", fullLabel(state, slot), plain(slot.After))
	case slot.MaxItems > 0 && state.Len(slot) == slot.MaxItems && !isUnclear:
		return fmt.Sprintf("I can take no more than %d for the %s.", slot.MaxItems, fullLabel(state, slot))
	default:
		return "Sorry, that wasn't clear."
	}
}

// questionAgain shows what a list has, since the answer will add to that.
func questionAgain(state runtime.State, slot *runtime.Slot) string {
	if slot.IsList() && state.Len(slot) > 0 {
		return fmt.Sprintf("I have %s. What shall I add or take off?", spokenItems(state, slot))
	}
	return question(state, slot)
}
