package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/proptest/internal/model"
	"github.com/dstgen/dstgen/runtime"
)

// These invariants go on from the end of a dialogue, with turns of their own.

// A prober tries turns on a slot, and remembers them for the report.
type prober struct {
	runtime.State
	slot         *runtime.Slot
	value, other runtime.Value // These are equal only if the slot takes just one value.
	confidence   float32
	tried        Dialogue
}

// probe runs a check on each slot or field that the last turn named, other than lists.
func probe(check func(*prober) bool) func(*trial) error {
	return func(at *trial) error {
		if !at.isProbed {
			return nil
		}
		for _, h := range at.said {
			slot := h.Slot()
			if slot == nil || slot.MaxItems > 0 {
				continue
			}
			state := at.copyOf(at.after)
			if listOf(slot) != nil {
				slot = inRecord(slot, 0)
			}
			if listOf(slot) != nil || slot.Earlier() != nil || slot.Service().Resume {
				state.ResetService(slot.Service()) // The other slots must not rule out a value, nor an intent bring back its own.
			}
			edges := edgeValues(slot)
			i := at.after.Turn() % len(edges) // The turn varies the values from one dialogue to the next.
			p := &prober{
				State:      state,
				slot:       slot,
				value:      edges[i],
				other:      edges[(i+1)%len(edges)],
				confidence: max(h.Confidence(), state.NoiseFloor(slot)),
			}
			if !check(p) {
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
	// The statuses are spelled out, since a faulty runtime might make a hypothesis of the wrong kind.
	for _, c := range []struct {
		said runtime.Hypothesis
		want runtime.Status
	}{
		{slot.DontCare(1), runtime.DontCare},
		{slot.Unknown(1), runtime.Unknown},
	} {
		p.hear(c.said)
		e := p.hear(slot.Deny(p.value, 1), slot.Deny(p.other, 1))
		if _, hasValue := e.Get(); hasValue || e.Status() != c.want {
			return false
		}
	}
	informed := p.hear(slot.Inform(p.value, 1))
	if !holds(informed, p.value, 1) {
		return false
	}
	denied := p.hear(slot.Deny(p.value, 1))
	return denied.Status() == runtime.Unset
}

func agreementReinforces(p *prober) bool {
	was := p.Slot(p.slot)
	v, ok := was.Get()
	if !ok {
		return true
	}
	is := p.hear(p.slot.Inform(v, p.confidence))
	const rounding = 1e-6
	return is.Confidence() >= was.Confidence() &&
		is.Confidence() >= p.confidence-rounding &&
		is.Turn() == p.Turn()
}

// noOneIsStuck repeats a value that is too weak to overwrite the held one, until it gets through.
func noOneIsStuck(p *prober) bool {
	const faintest = 0.05 // A fainter value would need too many turns.
	faint := p.slot.Inform(p.other, ratioOf(p.State, p.slot)/2)
	if p.value == p.other || faint.Confidence() < max(faintest, p.NoiseFloor(p.slot)) {
		return true
	}
	p.ResetService(p.slot.Service())
	p.hear(p.slot.Inform(p.value, 1))
	for repeats := 1; repeats <= model.IgnoredUntilContested; repeats++ {
		held := p.hear(faint)
		shouldBeContested := repeats == model.IgnoredUntilContested
		if held.IsContested() != shouldBeContested {
			return false
		}
	}
	if step := firstQuestion(p.Clone()); step.Kind != runtime.StepConfirm || !step.Held.IsContested() {
		return false
	}
	insist := Turn{System: []runtime.SystemAct{p.slot.ConfirmHeld()}, User: []runtime.Hypothesis{faint}}
	for range int(1 / faintest) {
		held, _ := p.play(insist).Get()
		if held == p.other {
			return true
		}
	}
	return false
}

// firstQuestion takes the steps that are due, and returns the first that asks something.
func firstQuestion(s runtime.State) runtime.Step {
	for step := range s.Steps() {
		if _, isQuestion := questionOf(step); isQuestion {
			return step
		}
	}
	return runtime.Step{}
}

func referencesReadTheOldState(p *prober) bool {
	i := slices.IndexFunc(p.Schema().Slots(), func(to *runtime.Slot) bool {
		isOrdered := to.Earlier() != nil || p.slot.Earlier() != nil
		return to != p.slot && to.CanCopy(p.slot) && !isOrdered && p.NoiseFloor(to) == 0
	})
	if i < 0 {
		return true
	}
	to := p.Schema().Slots()[i]
	p.Reset()
	old, ok := translated(p.hear(p.slot.Inform(p.value, p.confidence)), to)
	const ofReference = 0.75 // A copy has the lesser of this confidence and its source's.
	p.hear(p.slot.Inform(p.other, 1), to.SameAs(p.slot, ofReference))
	if !ok {
		return p.Slot(to).Status() == runtime.Unset
	}
	return holds(p.Slot(to), old, min(p.confidence, ofReference))
}

func guessesNeedBacking(p *prober) bool {
	guess := p.slot.Inform(p.value, 1).AsGuess()
	p.Reset()
	held := p.hear(guess)
	if threshold := p.ConfirmThreshold(p.slot); threshold > 0 && held.Confidence() >= threshold {
		return false
	}
	p.Reset()
	backed := Turn{System: []runtime.SystemAct{p.slot.Confirm(p.value)}, User: []runtime.Hypothesis{guess}}
	return holds(p.play(backed), p.value, 1)
}

func onlySureRemovesApply(p *prober) bool {
	threshold := max(p.ConfirmThreshold(p.slot), p.NoiseFloor(p.slot))
	p.hear(p.slot.Inform(p.value, 1))
	if threshold > p.NoiseFloor(p.slot) {
		held := p.hear(p.slot.Remove(justBelow(threshold)))
		if step := firstQuestion(p.Clone()); !held.IsSet() || step.Kind != runtime.StepAskAgain {
			return false
		}
	}
	return p.hear(p.slot.Remove(threshold)).Status() == runtime.Unset
}
