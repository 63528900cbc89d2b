package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

// A player plays a conversation on any schema, with slots and intents named by key.
type player struct {
	*testing.T
	state runtime.State
}

func (p player) slot(key string) *runtime.Slot {
	p.Helper()
	slot, err := p.state.Schema().Slot(key)
	require.NoError(p, err)
	return slot
}

func (p player) intent(key string) *runtime.Intent {
	p.Helper()
	intent, err := p.state.Schema().Intent(key)
	require.NoError(p, err)
	return intent
}

func (p player) inform(key, text string, confidence float32) runtime.Hypothesis {
	p.Helper()
	slot, v := valueIn(p.T, p.state, key, text)
	return slot.Inform(v, confidence)
}

func (p player) offer(key, text string) runtime.SystemAct {
	p.Helper()
	slot, v := valueIn(p.T, p.state, key, text)
	return slot.Offer(v)
}

func (p player) confirm(key, text string) runtime.SystemAct {
	p.Helper()
	slot, v := valueIn(p.T, p.state, key, text)
	return slot.Confirm(v)
}

func (p player) yes() runtime.Hypothesis { return p.state.Schema().Yes(1) }
func (p player) no() runtime.Hypothesis  { return p.state.Schema().No(1) }

func (p player) user(hyps ...runtime.Hypothesis) {
	p.Helper()
	require.NoError(p, p.state.Update(hyps...))
}

func (p player) bot(acts ...runtime.SystemAct) {
	p.Helper()
	require.NoError(p, p.state.Say(acts...))
}

// follow takes the next steps, and describes them.
func (p player) follow() (steps []string) {
	for step := range p.state.Steps() {
		steps = append(steps, step.String())
	}
	return steps
}
