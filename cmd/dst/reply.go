package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// respond takes the next steps, and words them from the schema alone. There is no
// service behind the chat, so each call succeeds and returns nothing.
func respond(state runtime.State, heard nlu.Result) (lines []string, err error) {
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
		lines = append(lines, wordsFor(state, step))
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
			return fmt.Sprintf("The %s is %s.", label(step.Slot), known.Text())
		}
		return fmt.Sprintf("A real bot would look up the %s here.", label(step.Slot))
	case runtime.StepAskAgain:
		return "Sorry, that wasn't clear. " + question(step.Slot)
	case runtime.StepAsk:
		if step.Held.Status() != runtime.Unset {
			return "I can't go on without it. " + question(step.Slot)
		}
		return question(step.Slot)
	case runtime.StepConfirm:
		return fmt.Sprintf("To be sure, %s: %s?", label(step.Slot), spoken(step.Held))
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

// someOf lists alternatives, and only counts the last ones of a long list.
func someOf(items []string) string {
	const most = 8
	switch {
	case len(items) == 1:
		return items[0]
	case len(items) > most:
		named := items[:most-1]
		return fmt.Sprintf("%s or %d more", strings.Join(named, ", "), len(items)-len(named))
	default:
		last := len(items) - 1
		return strings.Join(items[:last], ", ") + " or " + items[last]
	}
}

// plain turns a name such as BookRoom into words.
func plain(name string) string {
	return cmp.Or(strings.ToLower(strings.Join(spelling.Words(name), " ")), name)
}

func label(slot *runtime.Slot) string {
	return plain(strings.TrimPrefix(slot.Name, slot.Service().Name+"-"))
}

// inSentence makes a description fit the middle of a sentence.
func inSentence(description, name string) string {
	first, rest, _ := strings.Cut(strings.TrimRight(description, ". \n"), " ")
	return cmp.Or(strings.TrimSpace(strings.ToLower(first)+" "+rest), name)
}

func task(intent *runtime.Intent) string { return inSentence(intent.Description, plain(intent.Name)) }

func question(slot *runtime.Slot) string {
	var hint string
	switch {
	case slot.Type == runtime.TypeEnum:
		var names []string
		for _, term := range slot.Values {
			names = append(names, term.Name)
		}
		hint = " (" + someOf(names) + ")"
	case slot.Type == runtime.TypeBool:
		hint = " (yes or no)"
	case slot.Min != "" && slot.Max != "":
		hint = fmt.Sprintf(" (%s to %s)", slot.Min, slot.Max)
	}
	return fmt.Sprintf("Please tell me %s%s.", inSentence(slot.Description, "the "+label(slot)), hint)
}

func spoken(e runtime.Entry) string {
	switch e.Status() {
	case runtime.DontCare:
		return "any"
	case runtime.Unknown:
		return "you don't know"
	default:
		return e.Text()
	}
}

func describeCall(state runtime.State, intent *runtime.Intent) string {
	var arguments []string
	for slot, v := range state.Arguments(intent) {
		arguments = append(arguments, fmt.Sprintf("%s: %s", label(slot), v.Text()))
	}
	if arguments == nil {
		return task(intent)
	}
	return fmt.Sprintf("%s (%s)", task(intent), strings.Join(arguments, ", "))
}
