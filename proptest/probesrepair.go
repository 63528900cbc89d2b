package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// These probes are those of docs/repair.md, and of the noise floor.

// talkKinds are the kinds of talk about the conversation.
var talkKinds = []runtime.UserKind{
	runtime.UserRepeat, runtime.UserHelp, runtime.UserSkip, runtime.UserRestart, runtime.UserBack, runtime.UserHandover,
}

func talkIsNoValue(p *prober) bool {
	s := p.Schema()
	for _, c := range []struct {
		said runtime.Hypothesis
		want runtime.StepKind
	}{
		{s.Repeat(1), runtime.StepRepeat},
		{s.Help(1), runtime.StepHelp},
		{s.Skip(1), runtime.StepSkip},
		{s.Restart(1), runtime.StepRestart},
		{s.Back(1), runtime.StepBack},
		{s.Handover(1), runtime.StepHandover},
	} {
		p.Reset()
		held := p.play(Turn{System: []runtime.SystemAct{p.slot.Confirm(p.value)}, User: []runtime.Hypothesis{c.said}})
		if held.Status() != runtime.Unset || p.Next().Kind != c.want || p.Misunderstandings() != 0 {
			return false
		}
	}
	return true
}

// knowledgeIsNoTurn sets and clears the slot while the bot awaits the answer to another question.
func knowledgeIsNoTurn(p *prober) bool {
	turn, question := p.Turn(), p.Schema().AskMore()
	if p.Say(question, p.slot.Set(p.value)) != nil || !holds(p.Slot(p.slot), p.value, 1) {
		return false
	}
	if p.Say(p.slot.Clear()) != nil || p.Slot(p.slot).Status() != runtime.Unset {
		return false
	}
	return p.Turn() == turn && slices.Contains(slices.Collect(p.Pending()), question)
}

// noiseIsNotHeard repeats a value from just below the floor, which shows only once the two together reach that.
func noiseIsNotHeard(p *prober) bool {
	floor := p.NoiseFloor(p.slot)
	const faintest = 0.001 // Rounding would hide the sum of two fainter values.
	if floor < faintest || listOf(p.slot) != nil {
		return true
	}
	p.Reset()
	faint := p.slot.Inform(p.value, justBelow(floor))
	if p.hear(faint).Status() != runtime.Unset || p.Recall(p.slot).Status() != runtime.Unset || p.Next().Kind != runtime.StepWait {
		return false
	}
	return p.hear(faint).IsSet()
}
