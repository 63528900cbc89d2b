package runtime_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/generated/clinic/caller"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func assertHides(t *testing.T, secret string, holders ...any) {
	t.Helper()
	for _, holder := range holders {
		var out bytes.Buffer
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q"} {
			fmt.Fprintf(&out, verb+"\n"+verb+"\n", holder, []any{holder})
		}
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "held", holder)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "held", holder)
		assert.NotRegexp(t, secret, out.String(), "a %T", holder)
	}
}

func TestRecoveryShowsNoSecret(t *testing.T) {
	const secret = `\b(7391[1-3]|14782[23])\b` // The last is what an adjustment leads to.
	schemaWith := func(most string) *runtime.Schema {
		return runtime.MustSchema(&runtime.Service{
			Name: "card", Resume: true,
			Slots: []*runtime.Slot{{Name: "pin", Type: runtime.TypeInt, Max: most, Sensitive: true}},
			Intents: []*runtime.Intent{
				{Name: "Pay", Transactional: true, Required: []string{"pin"}},
				{Name: "Block", Transactional: true, Required: []string{"pin"}},
			},
		})
	}
	const key = "card-pin"
	p := player{t, runtime.NewState(schemaWith("999999"))}
	require.NoError(t, p.state.Configure(runtime.NoiseFloor(0.2)))
	pin, first := valueIn(t, p.state, key, "73911")
	_, second := valueIn(t, p.state, key, "73912")
	for _, turn := range []struct {
		system []runtime.SystemAct
		user   []runtime.Hypothesis
	}{
		{user: []runtime.Hypothesis{pin.Inform(first, 0.1)}},
		{user: []runtime.Hypothesis{pin.OneOf([]runtime.Value{first, second}, 1)}},
		{system: []runtime.SystemAct{pin.Offer(first), pin.Offer(second)}, user: []runtime.Hypothesis{p.choose(1)}},
		{user: []runtime.Hypothesis{p.adjust(key, "73912")}},
		{system: []runtime.SystemAct{pin.RejectValue(first), pin.Set(second)}, user: []runtime.Hypothesis{p.start("card-Pay")}},
		{user: []runtime.Hypothesis{p.start("card-Block"), pin.Inform(first, 1)}},
		{user: []runtime.Hypothesis{p.state.Schema().Restart(1)}},
	} {
		p.bot(turn.system...)
		assertHides(t, secret, p.state, turn.system, turn.user)
		for choice := range p.state.Choices(pin) {
			assertHides(t, secret, choice)
		}
		changes, err := p.state.UpdateWithChanges(turn.user...)
		require.NoError(t, err)
		kept, err := runtime.NewState(schemaWith("9")).Restore(p.state.AppendSnapshot(nil, nil))
		require.NoError(t, err)
		assertHides(t, secret, p.state, changes, p.state.Next(), p.state.Slot(pin), kept, kept.Err(), turn.user[0])
	}
	_, err := pin.AdjustText("73913 more", normalizers.Options{}, 1)
	require.Error(t, err)
	assertHides(t, secret, err)
}

func TestAGeneratedStateShowsNoSecretCandidate(t *testing.T) {
	var s clinic.State
	slot, may := valueIn(t, s.Dynamic(), birthDate, "1980-05-06")
	_, june := valueIn(t, s.Dynamic(), birthDate, "1980-06-05")
	h := slot.OneOf([]runtime.Value{may, june}, 1)
	require.NoError(t, s.Dynamic().Update(h))
	require.Len(t, slices.Collect(s.Dynamic().Choices(caller.DateOfBirth.Slot())), 2)
	assertHides(t, "1980-0", h, s, &s, s.Caller, s.Next())
}

func TestRedactAttrHidesASliceOfChoices(t *testing.T) {
	var s clinic.State
	slot, may := valueIn(t, s.Dynamic(), birthDate, "1980-05-06")
	_, june := valueIn(t, s.Dynamic(), birthDate, "1980-06-05")
	require.NoError(t, s.Dynamic().Update(slot.OneOf([]runtime.Value{may, june}, 1)))
	var out bytes.Buffer
	logger := slog.New(slog.NewJSONHandler(&out, &slog.HandlerOptions{ReplaceAttr: runtime.RedactAttr}))
	logger.Info("", "choices", slices.Collect(s.Dynamic().Choices(slot)))
	assert.Contains(t, out.String(), `"choices":["<redacted>","<redacted>"]`)
}
