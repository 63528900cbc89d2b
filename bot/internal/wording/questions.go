package wording

import (
	"cmp"
	"fmt"
	"unicode"

	"github.com/dstgen/dstgen/runtime"
)

// Step words a step. After a misunderstanding, it puts a question another way.
func (w Writer) Step(step runtime.Step) string {
	switch step.Kind {
	case runtime.StepAnswer:
		return w.Answer(step.Slot)
	case runtime.StepCall:
		return fmt.Sprintf(w.Statements.Calling, w.Task(step.Intent)+inBrackets(w.Arguments(step.Intent)))
	case runtime.StepAsk, runtime.StepAskAgain:
		return w.askForValue(step)
	case runtime.StepConfirm:
		return w.withGuidance(w.confirm(step.Slot, step.Held), step)
	case runtime.StepConfirmIntent:
		return w.withGuidance(w.readBack(step.Intent), step)
	case runtime.StepAskChange:
		usual := fmt.Sprintf(w.Questions.AskChange, w.Task(step.Intent))
		return w.withGuidance(cmp.Or(w.intentPrompt(step.Intent.In(w.tag).Prompts.AskChange, step.Intent), usual), step)
	default:
		return w.talk(step)
	}
}

func (w Writer) withGuidance(question string, step runtime.Step) string {
	if w.state.Misunderstandings() == 0 {
		return question
	}
	return Sentences(question, w.howToAnswer(step))
}

func (w Writer) askForValue(step runtime.Step) string {
	slot := step.Slot
	choices := w.choices(slot)
	isAgain := step.Kind == runtime.StepAskAgain || w.state.Misunderstandings() > 0
	switch {
	case step.Kind == runtime.StepAskAgain && len(choices) > 0:
		return w.withGuidance(fmt.Sprintf(w.Questions.Which, w.Name(slot), series(choices, w.Values.Or)), step)
	case slot.HasRecords() && w.state.Len(slot) > 0:
		return fmt.Sprintf(w.Questions.AskRecords, w.records(slot), w.noun(slot))
	case isAgain && slot.IsList() && w.state.Len(slot) > 0:
		return fmt.Sprintf(w.Questions.AskItems, w.items(slot))
	case w.state.Misunderstandings() > 0:
		usual := Sentences(fmt.Sprintf(w.Questions.StillNeed, w.Name(slot)), w.howToAnswer(step))
		return cmp.Or(w.slotPrompt(slot.In(w.tag).Prompts.AskAgain, slot), usual)
	case isAgain:
		return cmp.Or(w.slotPrompt(slot.In(w.tag).Prompts.AskAgain, slot), w.Ask(slot))
	case step.Held.Status() == runtime.DontCare || step.Held.Status() == runtime.Unknown:
		return Sentences(w.Statements.Required, w.Ask(slot))
	default:
		return w.Ask(slot)
	}
}

// Ask asks for a value as if for the first time.
func (w Writer) Ask(slot *runtime.Slot) string {
	if own := w.slotPrompt(slot.In(w.tag).Prompts.Ask, slot); own != "" {
		return own
	}
	if list, _ := slot.Place(); list != nil {
		return fmt.Sprintf(w.Questions.AskField, w.recordName(slot), w.wanted(slot), inBrackets(w.hint(slot)))
	}
	return w.withTask(slot, fmt.Sprintf(w.Questions.Ask, w.wanted(slot), inBrackets(w.hint(slot))))
}

func (w Writer) confirm(slot *runtime.Slot, held runtime.Entry) string {
	if !held.IsSet() {
		return w.withTask(slot, fmt.Sprintf(w.Questions.ConfirmAny, w.Name(slot)))
	}
	return w.confirmValue(slot, w.Held(slot, held))
}

func (w Writer) confirmValue(slot *runtime.Slot, value string) string {
	usual := w.withTask(slot, fmt.Sprintf(w.Questions.Confirm, w.quoted(slot, value), w.Name(slot)))
	return cmp.Or(w.valuePrompt(slot.In(w.tag).Prompts.Confirm, slot, value), usual)
}

// withTask says which request a question is about, if the user has several under way.
func (w Writer) withTask(slot *runtime.Slot, question string) string {
	own := w.state.Intent(slot.Service())
	for service := range w.state.Active() {
		other := w.state.Intent(service)
		isRival := other != nil && other != own && other.Transactional && other.Needed() == nil
		if own != nil && isRival && own.Needed() != other {
			return fmt.Sprintf(w.Questions.ForTask, w.Task(own), w.afterColon(question))
		}
	}
	return question
}

func (w Writer) afterColon(sentence string) string {
	if w.Names.HasCapitalNouns {
		return sentence
	}
	return withFirst(sentence, unicode.ToLower)
}

// readBack says every argument, whatever the prompt, since a yes covers them all.
func (w Writer) readBack(intent *runtime.Intent) string {
	own, named := w.fill(intent.In(w.tag).Prompts.Confirm, subject{service: intent.Service(), intent: intent})
	question := cmp.Or(own, fmt.Sprintf(w.Questions.ShallI, w.Task(intent)))
	if rest := w.Arguments(intent, named...); rest != "" {
		return Sentences(fmt.Sprintf(w.Questions.ReadBack, rest), question)
	}
	return question
}

// choices words the values that the user may pick from.
func (w Writer) choices(slot *runtime.Slot) (choices []string) {
	for v := range w.state.Choices(slot) {
		choices = append(choices, w.Value(slot, v.Text()))
	}
	return choices
}

// Opening asks what the user wants, when nothing is under way.
func (w Writer) Opening() string {
	if own := w.servicePrompt(func(p runtime.ServicePrompts) string { return p.Greeting }); own != "" {
		return own
	}
	var tasks []string
	for _, intent := range w.tasks() {
		tasks = append(tasks, w.Task(intent))
	}
	if tasks == nil {
		return w.Questions.Open
	}
	return fmt.Sprintf(w.Questions.Tasks, w.someOf(tasks))
}

// Greeting answers a hello.
func (w Writer) Greeting() string {
	return cmp.Or(w.servicePrompt(func(p runtime.ServicePrompts) string { return p.Greeting }), Sentences(w.Statements.Hello, w.Opening()))
}

// tasks returns the intents that a user would ask for, which those that only others need are not.
func (w Writer) tasks() (tasks []*runtime.Intent) {
	isNeeded := map[*runtime.Intent]bool{}
	for _, intent := range w.state.Schema().Intents() {
		isNeeded[intent.Needed()] = true
	}
	for _, intent := range w.state.Schema().Intents() {
		if !isNeeded[intent] {
			tasks = append(tasks, intent)
		}
	}
	return tasks
}
