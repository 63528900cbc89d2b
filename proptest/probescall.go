package proptest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// These invariants go on from the call that a cooperative user has reached.

// probeCall runs a check on a copy of that conversation, if the call is a transaction's.
func probeCall(check func(*cooperation) error) func(*trial) error {
	return func(at *trial) error {
		if at.called == nil || !at.called.wanted.Transactional {
			return nil
		}
		c := *at.called
		c.State = c.Clone()
		if err := check(&c); err != nil {
			return fmt.Errorf("after the dialogue below, a user goes on to the call of %s, and %w", c.wanted, err)
		}
		return nil
	}
}

func (c *cooperation) isUnfinished() bool {
	return slices.Contains(slices.Collect(c.Unfinished()), c.wanted)
}

// callsAgain takes the next steps, and reports whether the call is among them.
func (c *cooperation) callsAgain() bool {
	for step := range c.Steps() {
		if step.Kind == runtime.StepCall && step.Intent == c.wanted {
			return true
		}
	}
	return false
}

func yesLastsOneTurn(c *cooperation) error {
	if c.wanted.SkipConfirm {
		return nil
	}
	c.CopyFrom(c.beforeCall)
	if err := c.Update(); err != nil || !c.callsAgain() {
		return err
	}
	return errors.New("it is still due a turn after the yes")
}

func callsAreMadeOnce(c *cooperation) error {
	call := c.Call(c.wanted)
	if err := c.UnmarshalBinary(c.AppendSnapshot(nil, nil)); err != nil {
		return err
	}
	if !c.isUnfinished() || c.Call(c.wanted) != call {
		return errors.New("saving and loading loses the call or its key")
	}
	if err := c.Update(c.wanted.Start(1), c.Schema().Yes(1)); err != nil {
		return err
	}
	if c.callsAgain() || !c.isUnfinished() || c.Call(c.wanted) != call {
		return errors.New("asking for it again, before its outcome, starts another")
	}
	return nil
}

func outcomesKeepToTheirCall(c *cooperation) error {
	first := c.Call(c.wanted)
	othersWait := len(slices.Collect(c.Waiting(c.wanted.Service()))) > 0
	if err := c.Say(first.Succeeded()); err != nil {
		return err
	}
	for _, slot := range c.slots {
		isLeft := slot.Service() == c.wanted.Service() && c.Slot(slot).Status() != runtime.Unset
		mayStay := c.wanted.KeepSlots || cmp.Or(listOf(slot), slot).Keep || othersWait
		if isLeft && !mayStay {
			return fmt.Errorf("its success leaves %s=%s for the next order", slot, c.Slot(slot))
		}
	}
	// The outcome comes again while a second order is being filled, and once more when that has been called.
	if err := c.Update(c.wanted.Start(1)); err != nil {
		return err
	}
	if err := c.ignores(first); err != nil {
		return err
	}
	if err := c.reachCall(); err != nil || c.isHopeless {
		return err
	}
	if c.Call(c.wanted).Key("") == first.Key("") {
		return errors.New("a second order has the same key")
	}
	return c.ignores(first)
}

func (c *cooperation) ignores(old runtime.Call) error {
	before := c.Clone()
	if err := c.Say(old.Succeeded(), old.Failed()); err != nil || c.Equal(before) {
		return err
	}
	return fmt.Errorf("its late outcome changes the next order from %s to %s", before, c.State)
}
