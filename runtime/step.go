package runtime

import (
	"fmt"
	"iter"
	"log/slog"

	"github.com/dstgen/dstgen/internal/enum"
)

// A StepKind says what a [Step] does. More may be added.
type StepKind uint8

// The kinds of step.
const (
	StepWait          StepKind = iota // Nothing is left to do until the user speaks.
	StepAnswer                        // Tell the user the Slot that they asked for.
	StepAskAgain                      // Ask for the Slot, since what they gave it was unclear or didn't fit. It may have [State.Choices].
	StepConfirm                       // Ask whether the Slot is what is Held.
	StepAsk                           // Ask for a Slot that the Intent requires.
	StepConfirmIntent                 // Read back the Intent's arguments, and ask to go ahead.
	StepAskChange                     // Ask what to change, since the user said no to that.
	StepCall                          // Call the Intent.

	// These answer talk about the conversation. If the bot had asked about one slot, they name it.
	StepRepeat   // Say the last reply again. A question that a step can ask then follows as one.
	StepHelp     // Explain what the user can say. The question follows likewise.
	StepSkip     // Say whether the question can be skipped. If it can't, it is the next step.
	StepRestart  // Say that the conversation starts again.
	StepBack     // Undo the last answer, or say that the bot can't.
	StepHandover // Pass the user to a person, or say that there is none. No step follows in this turn.

	stepKindCount = iota
)

// A stepKindInfo has what is true of one kind of step.
type stepKindInfo struct {
	name  string
	about subject

	// says is the system act that taking the step amounts to, if there is one.
	says SystemKind

	talk talkSet // The step answers this talk.
}

var stepKinds = [stepKindCount]stepKindInfo{
	StepWait:          {name: "wait"},
	StepAnswer:        {name: "answer", about: aboutSlot},
	StepAskAgain:      {name: "ask_again", about: aboutSlot, says: SystemAsk},
	StepConfirm:       {name: "confirm", about: aboutSlot, says: SystemConfirm},
	StepAsk:           {name: "ask", about: aboutSlot, says: SystemAsk},
	StepConfirmIntent: {name: "confirm_intent", about: aboutIntent, says: SystemConfirmIntent},
	StepAskChange:     {name: "ask_change", about: aboutIntent, says: SystemAskChange},
	StepCall:          {name: "call", about: aboutIntent},
	StepRepeat:        {name: "repeat", talk: wantsRepeat},
	StepHelp:          {name: "help", talk: wantsHelp},
	StepSkip:          {name: "skip", talk: wantsSkip},
	StepRestart:       {name: "restart", talk: wantsRestart},
	StepBack:          {name: "back", talk: wantsBack},
	StepHandover:      {name: "handover", talk: wantsHandover},
}

var stepKindNames = enum.NamesOf[StepKind](stepKinds[:], func(info stepKindInfo) string { return info.name })

// String returns the kind's name in dst track.
func (k StepKind) String() string { return stepKindNames.String(k) }

// A Step is what a form-filling policy would do next.
type Step struct {
	Kind   StepKind
	Slot   *Slot
	Held   Entry // Held is what the state holds about Slot.
	Intent *Intent
}

// String describes the step, as in "confirm hotel-day=friday".
func (s Step) String() string {
	switch {
	case s.Kind == StepConfirm:
		return fmt.Sprintf("%s %s=%s", s.Kind, s.Slot, s.Held.quoted())
	case s.Slot != nil:
		return fmt.Sprintf("%s %s", s.Kind, s.Slot)
	case s.Intent != nil:
		return fmt.Sprintf("%s %s", s.Kind, s.Intent)
	default:
		return s.Kind.String()
	}
}

// LogValue implements [slog.LogValuer].
func (s Step) LogValue() slog.Value { return slog.StringValue(s.String()) }

// Take records that the bot has taken a step from [State.Next], which then
// moves on. After a call, also say whether it [Call.Succeeded].
func (s State) Take(step Step) error {
	if step.Kind == StepWait {
		return nil
	}
	if !step.isCompleteFor(s.schema) {
		return fmt.Errorf("%w: the step %q is incomplete, or belongs to another schema", ErrUnknownSlot, step.Kind)
	}
	switch {
	case step.Kind == StepAnswer:
		s.flag(step.Slot.index, answered)
	case step.Kind == StepCall:
		s.takeCall(step.Intent)
	case stepKinds[step.Kind].talk != 0:
		s.takeTalk(step.Kind)
	default:
		return s.Say(step.systemAct())
	}
	return nil
}

func (s Step) systemAct() SystemAct {
	info := stepKinds[s.Kind]
	if info.about == aboutIntent {
		return s.Intent.systemAct(info.says)
	}
	return SystemAct{schema: s.Slot.schema, slot: s.Slot, kind: info.says}
}

// isCompleteFor reports whether the step names what its kind needs, in a schema.
func (s Step) isCompleteFor(schema *Schema) bool {
	switch {
	case s.Kind >= stepKindCount:
		return false
	case s.Slot != nil && (s.Slot.schema != schema || s.Slot.isOfNoRecord()):
		return false
	case s.Intent != nil && s.Intent.service.schema != schema:
		return false
	}
	switch stepKinds[s.Kind].about {
	case aboutSlot:
		return s.Slot != nil
	case aboutIntent:
		return s.Intent != nil
	default:
		return true
	}
}

// Steps yields each next step after taking it, until it is the user's turn. The
// loop's body does what the step says, and may call [State.Say].
func (s State) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for step := s.Next(); step.Kind != StepWait; step = s.Next() {
			_ = s.Take(step) // A step from Next is complete.
			if !yield(step) {
				return
			}
		}
	}
}
