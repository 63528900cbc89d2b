package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

func cooperationReachesTheCall(at *trial) error {
	schema := at.after.Schema()
	if !at.isProbed || len(schema.Intents()) == 0 {
		return nil
	}
	// The user wants the intent that is under way, or else one that varies from one dialogue to the next.
	wanted := schema.Intents()[(at.after.Turn()+len(at.said))%len(schema.Intents())]
	if focus := at.after.Focus(); focus != nil && at.after.Intent(focus) != nil {
		wanted = at.after.Intent(focus)
	}
	s := at.copyOf(at.after)
	for in := range at.after.Unfinished() {
		if err := s.Say(in.Failed()); err != nil {
			return err
		}
	}
	c := cooperation{State: s, wanted: wanted, slots: at.slots}
	if err := c.reachCall(); err != nil || c.isHopeless {
		return err
	}
	at.called = &c
	return nil
}

// A cooperation is a conversation with a user who wants an intent and answers every question.
type cooperation struct {
	runtime.State
	wanted *runtime.Intent
	slots  []*runtime.Slot

	isHopeless bool          // The bot asked for a slot whose bounds leave no room after the one that it follows.
	beforeCall runtime.State // This is the state after the user last spoke.
}

// reachCall fails unless the intent is called. It takes that step, and says no outcome.
func (c *cooperation) reachCall() error {
	const stepsPerSlot, stepsPerIntent = 2, 3 // These allow for asking, confirming and, for an intent, calling.
	mostSteps := stepsPerSlot*len(c.slots) + stepsPerIntent*len(c.Schema().Intents())
	var steps []runtime.Step
	said, mayAskAgain := c.request(), c.wanted.Needed() != nil
	c.beforeCall = c.Clone()
	for len(steps) <= mostSteps && !c.isHopeless {
		if err := c.Update(said...); err != nil {
			return err
		}
		c.beforeCall.CopyFrom(c.State)
		stepsBefore := len(steps)
		for step := range c.Steps() {
			if step.Kind == runtime.StepCall && step.Intent == c.wanted {
				return nil
			}
			if step.Kind == runtime.StepCall && c.wanted.Needed() != nil {
				_ = c.Say(c.Call(step.Intent).Succeeded()) // Other calls may have to be over first.
			}
			steps = append(steps, step)
			if len(steps) > mostSteps {
				break
			}
		}
		switch {
		case len(steps) > stepsBefore:
			said = c.answer(steps[len(steps)-1])
		case mayAskAgain: // A need that has failed is tried again only when the user asks.
			said, mayAskAgain = c.request(), false
		default:
			return c.deadEnd(steps)
		}
	}
	if c.isHopeless {
		return nil
	}
	return c.deadEnd(steps)
}

func (c *cooperation) deadEnd(steps []runtime.Step) error {
	return fmt.Errorf("a user who wants %s and answers every question gets only: %s", c.wanted, list(steps))
}

// request asks for the intent, and for whatever waits in the other services that it needs, since that comes first there.
func (c *cooperation) request() []runtime.Hypothesis {
	said := []runtime.Hypothesis{c.wanted.Start(1)}
	for needed := c.wanted.Needed(); needed != nil; needed = needed.Needed() {
		waiting := slices.Collect(c.Waiting(needed.Service()))
		if len(waiting) > 0 && needed.Service() != c.wanted.Service() {
			said = append(said, waiting[0].Start(1))
		}
	}
	return said
}

func (c *cooperation) answer(step runtime.Step) []runtime.Hypothesis {
	slot := step.Slot
	isAsked := step.Kind == runtime.StepAsk || (step.Kind == runtime.StepAskAgain && slot.MaxItems == 0)
	switch {
	case step.Kind == runtime.StepConfirm || step.Kind == runtime.StepConfirmIntent || step.Kind == runtime.StepAskChange:
		return []runtime.Hypothesis{c.Schema().Yes(1)}
	case !isAsked: // A list that is asked for again may be full, so the user leaves it as it is.
		return []runtime.Hypothesis{c.wanted.Start(1)}
	case slot.HasRecords():
		return []runtime.Hypothesis{slot.AddRecord(1)}
	case slot.Earlier() != nil || c.isFollowed(slot):
		hyps, ok := earliestValues(slot)
		c.isHopeless = !ok
		return hyps
	default:
		return []runtime.Hypothesis{slot.Inform(edgeValues(slot)[0], 1)}
	}
}

func (c *cooperation) isFollowed(slot *runtime.Slot) bool {
	return slices.ContainsFunc(c.slots, func(later *runtime.Slot) bool { return later.Earlier() == slot })
}

// earliestValues gives a slot and those that it follows their earliest values, which leave the most room for the others.
func earliestValues(slot *runtime.Slot) (hyps []runtime.Hypothesis, ok bool) {
	for ; slot != nil; slot = slot.Earlier() {
		v, hasRoom := earliestValue(slot)
		if !hasRoom {
			return nil, false
		}
		hyps = append(hyps, slot.Inform(v, 1))
	}
	return hyps, true
}
