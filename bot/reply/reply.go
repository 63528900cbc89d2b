// Package reply puts steps and values into words for people. Package bot uses the same wording, and
// a loop of your own can use this one without it. docs/replies.md shows how a schema changes the words.
//
// The results are plain text, and may hold what the user typed. Escape them for HTML or Markdown.
package reply

import (
	"time"

	"github.com/dstgen/dstgen/bot/internal/wording"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A Writer words one conversation, as it is at each call. It changes nothing.
type Writer struct{ words wording.Writer }

// New returns a writer for a state. A date has its year unless it is in the months after options.Now,
// which is the present if it is zero. It is an error if the program lacks options.Language.
func New(state runtime.State, options normalizers.Options) (Writer, error) {
	if _, err := registry.For(options.Language); err != nil {
		return Writer{}, err
	}
	if options.Now.IsZero() {
		options.Now = time.Now()
	}
	return Writer{wording.New(state, options.Now, options.Language)}, nil
}

// Step words a step from [runtime.State.Next], before or after it is taken. After a
// misunderstanding it puts a question another way. It returns "" for a wait or a repeat.
func (w Writer) Step(step runtime.Step) string { return w.words.Step(step) }

// Question words what the bot last asked or offered. If there is nothing, it says what the bot can do.
func (w Writer) Question() string {
	if question := w.words.Question(); question != "" {
		return question
	}
	return w.words.Opening()
}

// Suggestions returns up to ten answers to that question, for buttons. A button sends its text as the user's message.
func (w Writer) Suggestions() []string { return w.words.Suggestions() }

// Value words one value of a slot, such as "Friday 6 March" or "7:30 pm".
func (w Writer) Value(slot *runtime.Slot, v runtime.Value) string {
	return w.words.Value(slot, v.Text())
}

// Slot words all that a slot holds, such as "2 large pizzas with ham". It returns "" for one that is unset.
func (w Writer) Slot(slot *runtime.Slot) string { return w.words.Slot(slot) }
