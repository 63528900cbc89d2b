package wording

import (
	"cmp"
	"fmt"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// Answer tells the user what is known of a slot.
func (w Writer) Answer(slot *runtime.Slot) string {
	known := w.state.Latest(slot)
	if !known.IsSet() {
		return fmt.Sprintf(w.Statements.NoAnswer, w.Name(slot))
	}
	return w.Tell(slot, w.Held(slot, known))
}

// Tell gives the user a value, which is in words.
func (w Writer) Tell(slot *runtime.Slot, value string) string {
	own, _ := w.fill(slot.In(w.tag).Prompts.Answer, subject{service: slot.Service(), slot: slot, value: value})
	return cmp.Or(own, fmt.Sprintf(w.Statements.Answer, w.Name(slot), value))
}

// Success says that a call worked, while the state still has its arguments. A search that has results needs no words.
func (w Writer) Success(intent *runtime.Intent, hasResults bool) string {
	switch own := w.intentPrompt(intent.In(w.tag).Prompts.Success, intent); {
	case own != "":
		return own
	case intent.Transactional:
		return fmt.Sprintf(w.Statements.Succeeded, w.Task(intent))
	case hasResults:
		return ""
	default:
		return w.Statements.Done
	}
}

// Failure says that a call didn't work.
func (w Writer) Failure(intent *runtime.Intent) string {
	return cmp.Or(w.intentPrompt(intent.In(w.tag).Prompts.Failure, intent), fmt.Sprintf(w.Statements.Failed, w.Task(intent)))
}

// Refusal says that a value can't be had.
func (w Writer) Refusal(slot *runtime.Slot, v runtime.Value) string {
	return fmt.Sprintf(w.Statements.Refused, w.quoted(slot, w.Value(slot, v.Text())), w.Name(slot))
}

// OutOfOrder says which slot another must follow.
func (w Writer) OutOfOrder(slot *runtime.Slot) string {
	return capitalised(fmt.Sprintf(w.Statements.OutOfOrder, w.Name(slot), w.ownName(slot.Earlier())))
}

// About fills in one of the sentences that take a task.
func (w Writer) About(format string, intent *runtime.Intent) string {
	return fmt.Sprintf(format, w.Task(intent))
}

// TakesBack reports whether a message has words such as "cancel that". A front end gives no cancel unless an intent is under way.
func (w Writer) TakesBack(text string) bool { return w.says(text, words.Cancel|words.Retract) }

// Amends reports whether a message has words such as "actually".
func (w Writer) Amends(text string) bool { return w.says(text, words.Amend) }

func (w Writer) says(text string, class words.Class) bool {
	said := w.language.Lexicon().Split(nil, text)
	for i := range said {
		if said[i].Is(class) && !words.IsNegated(said, i) {
			return true
		}
	}
	return false
}
