package runtime_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

// A vendingCall is a conversation in which a purchase has been called, and has no outcome yet.
type vendingCall struct {
	runtime.State
	buy, stock *runtime.Intent
	call       runtime.Call
}

func openVendingCall(t *testing.T) vendingCall {
	schema := schemaFrom(t, `{service_name: vend, slots: [{name: item}, {name: floor}], intents: [
		{name: Buy, is_transactional: true, confirm: false, required_slots: [item, floor]},
		{name: Stock, required_slots: [item]}]}`)
	v := vendingCall{State: runtime.NewState(schema), buy: schema.Intents()[0], stock: schema.Intents()[1]}
	informs(t, v.State, "vend-item", "crisps")
	informs(t, v.State, "vend-floor", "roof")
	require.Equal(t, []string{"call vend-Buy"}, v.start(t, v.buy))
	v.call = v.Call(v.buy)
	return v
}

func (v vendingCall) start(t *testing.T, in *runtime.Intent) (steps []string) {
	require.NoError(t, v.Update(in.Start(1)))
	for step := range v.Steps() {
		steps = append(steps, step.String())
	}
	require.NoError(t, v.UnmarshalBinary(v.AppendSnapshot(nil, nil)))
	return steps
}

func TestASuccessDuringASearchUsesUpItsOrder(t *testing.T) {
	for _, searchEndsFirst := range []bool{false, true} {
		v := openVendingCall(t)
		require.Equal(t, []string{"call vend-Stock"}, v.start(t, v.stock))
		assert.NotEqual(t, v.call.Key("c"), v.Call(v.stock).Key("c"))
		outcomes := []runtime.SystemAct{v.call.Succeeded(), v.Call(v.stock).Succeeded()}
		if searchEndsFirst {
			slices.Reverse(outcomes)
		}
		require.NoError(t, v.Say(outcomes...))
		assert.Equal(t, runtime.StepWait, v.Next().Kind, "the search is left alone")
		assert.Empty(t, slices.Collect(v.Unfinished()))
		assert.Contains(t, v.start(t, v.buy)[0], "ask vend-", "the paid order must not be made again")
	}
}

func TestComingBackToAnOpenCallKeepsItsKey(t *testing.T) {
	v := openVendingCall(t)
	informs(t, v.State, "vend-floor", "cellar")
	assert.NotEqual(t, v.call, v.Call(v.buy))
	informs(t, v.State, "vend-floor", "roof")
	assert.Equal(t, v.call, v.Call(v.buy))

	require.NoError(t, v.Say(v.call.Succeeded()))
	assert.Equal(t, runtime.StepWait, v.Next().Kind)

	informs(t, v.State, "vend-item", "crisps")
	informs(t, v.State, "vend-floor", "roof")
	require.Equal(t, []string{"call vend-Buy"}, v.start(t, v.buy))
	assert.NotEqual(t, v.call, v.Call(v.buy), "after the outcome, the same order is a second one")
}
