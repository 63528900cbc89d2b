package runtime

import (
	"fmt"
	"iter"
	"log/slog"

	"github.com/dstgen/dstgen/internal/enum"
)

// A StepKind says what a [Step] does. More may be added.
type StepKind uint8

// The kinds of step, in the order of their priority.
const (
	StepWait          StepKind = iota // nothing is left to do until the user speaks
	StepAnswer                        // tell the user the Slot that they asked for
	StepAskAgain                      // the value that they gave the Slot was unclear
	StepConfirm                       // ask whether the Slot is what is Held
	StepAsk                           // ask for a Slot that the Intent requires
	StepConfirmIntent                 // read back the Intent's arguments, and ask to go ahead
	StepAskChange                     // the user said no to that: ask what to change
	StepCall                          // call the Intent
)

var stepKinds = enum.Names[StepKind]{"wait", "answer", "ask_again", "confirm", "ask", "confirm_intent", "ask_change", "call"}

// String returns the kind's name in dst track.
func (k StepKind) String() string { return stepKinds.String(k) }

// A Step is what a form-filling policy would do next.
type Step struct {
	Kind   StepKind
	Slot   *Slot
	Held   Entry // what the state holds about Slot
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

// Next returns the next step, and changes nothing. A bot that follows it calls
// [State.Take]; one with a policy of its own calls [State.Say] instead.
func (s State) Next() Step {
	for slot := range s.flagged(requested) {
		if !s.has(slot, answered) {
			return s.step(StepAnswer, slot)
		}
	}
	if s.isWaiting() {
		return Step{}
	}
	for slot := range s.flagged(unclear) {
		return s.step(StepAskAgain, slot)
	}
	if slot := s.mostRecentDoubt(); slot != nil {
		return s.step(StepConfirm, slot)
	}
	var next Step
	var latest uint32
	for _, service := range s.schema.services {
		step := s.stepOf(s.Intent(service))
		if step.Kind == StepCall && step.Intent.Transactional { // a question about another service would put it off
			return step
		}
		if step.Kind != StepWait && (next.Kind == StepWait || s.lastTouched(service) > latest) {
			next, latest = step, s.lastTouched(service)
		}
	}
	return next
}

// isWaiting reports whether the bot has asked something since the user spoke.
func (s State) isWaiting() bool {
	for range s.flagged(asked | confirming | justOffered) {
		return true
	}
	p := s.dialogue().pending
	return p.offered != 0 || p.confirming != 0 || p.question != 0
}

func (s State) step(kind StepKind, slot *Slot) Step {
	return Step{kind, slot, s.Slot(slot), s.Intent(slot.service)}
}

// mostRecentDoubt returns a contested slot, or else the weak one that was set last.
func (s State) mostRecentDoubt() (doubt *Slot) {
	for _, slot := range s.schema.slots {
		switch b := s.beliefAt(slot.index); {
		case b.Status() == Unset:
		case b.IsContested():
			return slot
		case s.isWeak(slot) && (doubt == nil || b.Turn() > s.beliefAt(doubt.index).Turn()):
			doubt = slot
		}
	}
	return doubt
}

func (s State) stepOf(in *Intent) Step {
	if in == nil || s.phase(in) >= called {
		return Step{}
	}
	for _, slot := range in.RequiredSlots() {
		if !s.beliefAt(slot.index).IsSet() {
			return s.step(StepAsk, slot)
		}
	}
	switch ph := s.phase(in); {
	case ph == declined:
		return Step{Kind: StepAskChange, Intent: in}
	case ph == confirmed || !in.Transactional || in.SkipConfirm:
		return Step{Kind: StepCall, Intent: in}
	default:
		return Step{Kind: StepConfirmIntent, Intent: in}
	}
}

// Take records that the bot has taken a step from [State.Next], which then
// moves on. After a call, also say whether it [Intent.Succeeded].
func (s State) Take(step Step) error {
	var act SystemAct
	switch {
	case step.Kind == StepWait:
		return nil
	case step.Slot != nil && step.Slot.schema != s.schema, step.Intent != nil && step.Intent.service.schema != s.schema,
		step.Slot == nil && step.Kind <= StepAsk, step.Intent == nil && step.Kind > StepAsk:
		return fmt.Errorf("%w: the step %q is incomplete, or belongs to another schema", ErrUnknownSlot, step.Kind)
	case step.Kind == StepAnswer:
		s.flag(step.Slot.index, answered)
		return nil
	case step.Kind == StepCall:
		s.finish(step.Intent, false)
		s.progress(step.Intent.service).phase = calling
		return nil
	case step.Kind == StepAskChange:
		act = step.Intent.AskChange()
	case step.Kind == StepConfirmIntent:
		act = step.Intent.Confirm()
	case step.Kind == StepConfirm:
		act = step.Slot.ConfirmHeld()
	default:
		act = step.Slot.Ask()
	}
	return s.Say(act)
}

// Steps yields each next step after taking it, until it is the user's turn. The
// loop's body does what the step says, and may call [State.Say].
func (s State) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for step := s.Next(); step.Kind != StepWait; step = s.Next() {
			if _ = s.Take(step); !yield(step) { // a step from Next is complete
				return
			}
		}
	}
}

// Unfinished yields the intents whose call has been taken as a step, and has
// neither [Intent.Succeeded] nor [Intent.Failed]. After a crash, they may or may
// not have reached their service. Settle them before the next update: a changed
// argument, a cancel or another intent of the service replaces such a call.
func (s State) Unfinished() iter.Seq[*Intent] { return s.intentsIn(calling) }

func (s State) intentsIn(ph phase) iter.Seq[*Intent] {
	return func(yield func(*Intent) bool) {
		for _, service := range s.schema.services {
			if in := s.Intent(service); in != nil && s.phase(in) == ph && !yield(in) {
				return
			}
		}
	}
}

// Arguments yields the slots that an intent would be called with, and their
// values or defaults. Like a generated argument struct, it leaves out the
// default of a search for which the user said that anything will do.
func (s State) Arguments(in *Intent) iter.Seq2[*Slot, Value] {
	return func(yield func(*Slot, Value) bool) {
		for _, slot := range in.slots {
			v, ok := s.Slot(slot).Get()
			if !ok && (in.Transactional || s.Slot(slot).Status() != DontCare) {
				v, ok = in.Default(slot)
			}
			if ok && !yield(slot, v) {
				return
			}
		}
	}
}
