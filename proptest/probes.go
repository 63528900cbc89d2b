package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// These invariants go on from the end of a dialogue, with turns of their own.

// A prober tries turns on a slot, and remembers them for the report.
type prober struct {
	runtime.State
	slot         *runtime.Slot
	value, other runtime.Value // equal only if the slot has one value
	confidence   float32
	tried        Dialogue
}

// probe runs a check on each slot that the last turn named.
func probe(check func(*prober) bool) func(*trial) error {
	return func(at *trial) error {
		for _, h := range at.turn.User {
			if !at.isLast || h.Slot() == nil {
				continue
			}
			p := &prober{State: at.copyOf(at.after), slot: h.Slot(), confidence: h.Confidence()}
			edges := edgeValues(p.slot)
			i := at.after.Turn() % len(edges)
			if p.value, p.other = edges[i], edges[(i+1)%len(edges)]; !check(p) {
				return fmt.Errorf("after the dialogue below, these turns give %s:%s", p.State, p.tried)
			}
		}
		return nil
	}
}

// play applies a turn, and returns what the slot then holds.
func (p *prober) play(turn Turn) runtime.Entry {
	p.tried = append(p.tried, turn)
	if err := turn.Apply(p.State); err != nil {
		panic(err)
	}
	return p.Slot(p.slot)
}

func (p *prober) hear(hyps ...runtime.Hypothesis) runtime.Entry { return p.play(Turn{User: hyps}) }

func holds(e runtime.Entry, v runtime.Value, confidence float32) bool {
	held, ok := e.Get()
	return ok && held == v && e.Confidence() == confidence
}

func denialsPrecedeInforms(p *prober) bool {
	p.hear(p.slot.Inform(p.value, 1))
	return holds(p.hear(p.slot.Inform(p.other, p.confidence), p.slot.Deny(p.value, 1)), p.other, p.confidence)
}

func statusesAreDistinct(p *prober) bool {
	slot := p.slot
	for status, h := range []runtime.Hypothesis{runtime.DontCare: slot.DontCare(1), runtime.Unknown: slot.Unknown(1)} {
		if h.Kind() == 0 {
			continue
		}
		p.hear(h)
		e := p.hear(slot.Deny(p.value, 1), slot.Deny(p.other, 1))
		if _, hasValue := e.Get(); hasValue || e.Status() != runtime.Status(status) {
			return false
		}
	}
	return holds(p.hear(slot.Inform(p.value, 1)), p.value, 1) && p.hear(slot.Deny(p.value, 1)).Status() == runtime.Unset
}

func agreementReinforces(p *prober) bool {
	was := p.Slot(p.slot)
	v, ok := was.Get()
	if !ok {
		return true
	}
	is := p.hear(p.slot.Inform(v, p.confidence))
	const rounding = 1e-6
	return is.Confidence() >= was.Confidence() && is.Confidence() >= p.confidence-rounding && is.Turn() == p.Turn()
}

func noOneIsStuck(p *prober) bool {
	const faintest = 0.05
	faint := p.slot.Inform(p.other, p.OverwriteRatio()/2)
	if p.value == p.other || faint.Confidence() < faintest {
		return true
	}
	p.ResetService(p.slot.Service())
	p.hear(p.slot.Inform(p.value, 1))
	if p.hear(faint).IsContested() || !p.hear(faint).IsContested() {
		return false
	}
	if step := p.Next(); step.Kind != runtime.StepConfirm || !step.Held.IsContested() {
		return false
	}
	for range int(1 / faintest) {
		if v, _ := p.play(Turn{[]runtime.SystemAct{p.slot.ConfirmHeld()}, []runtime.Hypothesis{faint}}).Get(); v == p.other {
			return true
		}
	}
	return false
}

func referencesReadTheOldState(p *prober) bool {
	i := slices.IndexFunc(p.Schema().Slots(), func(to *runtime.Slot) bool { return to != p.slot && to.CanCopy(p.slot) })
	if i < 0 {
		return true
	}
	to := p.Schema().Slots()[i]
	p.Reset()
	old, ok := translated(p.hear(p.slot.Inform(p.value, p.confidence)), to)
	p.hear(p.slot.Inform(p.other, 1), to.SameAs(p.slot, 0.75))
	return ok && holds(p.Slot(to), old, min(p.confidence, 0.75)) || !ok && p.Slot(to).Status() == runtime.Unset
}

func cooperationReachesTheCall(at *trial) error {
	schema := at.after.Schema()
	if !at.isLast || len(schema.Intents()) == 0 {
		return nil
	}
	wanted := schema.Intents()[(at.after.Turn()+len(at.turn.User))%len(schema.Intents())]
	if focus := at.after.Focus(); focus != nil && at.after.Intent(focus) != nil {
		wanted = at.after.Intent(focus)
	}
	s, said := at.copyOf(at.after), wanted.Start(1)
	for in := range at.after.Unfinished() {
		if err := s.Say(in.Failed()); err != nil {
			return err
		}
	}
	var steps []runtime.Step
	for patience := 2*len(schema.Slots()) + 3*len(schema.Intents()); len(steps) <= patience; {
		if err := s.Update(said); err != nil {
			return err
		}
		said = wanted.Start(1)
		known := len(steps)
		for step := range s.Steps() {
			if steps = append(steps, step); step.Kind == runtime.StepCall && step.Intent == wanted {
				return nil
			} else if len(steps) > patience {
				break
			}
			switch step.Kind {
			case runtime.StepAsk, runtime.StepAskAgain:
				said = step.Slot.Inform(edgeValues(step.Slot)[0], 1)
			case runtime.StepConfirm, runtime.StepConfirmIntent:
				said = schema.Yes(1)
			}
		}
		if len(steps) == known {
			break
		}
	}
	return fmt.Errorf("a user who wants %s and answers every question gets only: %s", wanted, list(steps))
}
