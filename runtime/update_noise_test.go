package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

func TestAFaintValueIsRememberedButUnset(t *testing.T) {
	p := atClinic(t)
	changes, err := p.state.UpdateWithChanges(p.inform(clinician, "nurse", 0.15))
	require.NoError(t, err)
	assert.Equal(t, "appointment-clinician: faint nurse (0.15), said", changes[0].String())
	p.expect()
	p.holds(clinician + "=<unset>")
	assert.False(t, p.state.Recall(p.slot(clinician)).IsSet())

	p.user(p.inform(clinician, "doctor", 0.05))
	p.user(p.inform(clinician, "nurse", 0.15))
	p.expect("confirm appointment-clinician=nurse")

	slot, nurse := valueIn(t, p.state, clinician, "nurse")
	p.user(slot.Deny(nurse, 0.2))
	p.expect()
	p.holds(clinician + "=<unset>")
}

func TestNoiseIsNoReasonToAsk(t *testing.T) {
	p := atReadBack(t)
	require.NoError(t, p.state.Configure(runtime.NoiseFloor(0.2)))
	noise := []runtime.Hypothesis{
		p.inform(visitTime, "19:00", 0.1), p.inform("appointment-services", "vaccination", 0.1), p.inform("appointment-length", "600", 0.1),
		p.intent(cancelVisit).Start(0.1), p.state.Schema().No(0.1),
	}
	for range 3 {
		p.user(noise[0], noise[1], noise[3])
		p.expect("confirm_intent " + fridayAtNine)
	}
	assert.Equal(t, 3, p.state.Misunderstandings())
	p.user(append(noise, p.yes())...)
	p.expect("call " + fridayAtNine)
}

func TestASlotsOwnOverwriteRatio(t *testing.T) {
	p := atClinic(t)
	p.user(p.inform(patientNumber, "123456", 0.9), p.inform(clinician, "nurse", 0.9))
	p.user(p.inform(patientNumber, "654321", 0.8), p.inform(clinician, "doctor", 0.8))
	p.holds(patientNumber+"=123456", clinician+"=doctor")
}

func TestAFaintRepeatOfAValueThatGoesStaysFaint(t *testing.T) {
	p := atClinic(t)
	slot, nurse := valueIn(t, p.state, clinician, "nurse")
	for _, takeOut := range []runtime.Hypothesis{slot.Remove(1), slot.Deny(nurse, 1)} {
		p.user(slot.Inform(nurse, 1))
		changes, err := p.state.UpdateWithChanges(takeOut, slot.Inform(nurse, 0.1))
		require.NoError(t, err)
		assert.Equal(t, "appointment-clinician: faint nurse (0.1), said", changes[1].String())
		p.expect()
	}
}
