package runtime_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// atClinic starts a conversation in the memory of a generated state.
func atClinic(t *testing.T) player { return player{t, new(clinic.State).Dynamic()} }

func (p player) start(key string) runtime.Hypothesis      { return p.intent(key).Start(1) }
func (p player) cancel(key string) runtime.Hypothesis     { return p.intent(key).Cancel(1) }
func (p player) choose(number int) runtime.Hypothesis     { return p.state.Schema().Choose(number, 1) }
func (p player) sure(key, text string) runtime.Hypothesis { return p.inform(key, text, 1) }

func (p player) heardTime(words string) runtime.Hypothesis {
	h, _ := p.slot(visitTime).InformText(words, normalizers.Options{}, 0.9)
	return h
}

func (p player) adjust(key, amount string) runtime.Hypothesis {
	p.Helper()
	h, err := p.slot(key).AdjustText(amount, normalizers.Options{}, 0.9)
	require.NoError(p, err)
	return h
}

func (p player) set(key, text string) runtime.SystemAct {
	p.Helper()
	slot, v := valueIn(p.T, p.state, key, text)
	return slot.Set(v)
}

// expect takes the next steps, has each call succeed, and compares them with some descriptions.
// It also checks that the state comes through both of its stored forms at each step.
func (p player) expect(want ...string) {
	p.Helper()
	var steps []string
	p.checkStored()
	for step := range p.state.Steps() {
		steps = append(steps, p.describe(step))
		if step.Kind == runtime.StepCall {
			p.bot(p.state.Call(step.Intent).Succeeded())
		}
		p.checkStored()
		require.Less(p, len(steps), 10, steps)
	}
	require.Equal(p, want, steps, p.state.String())
}

// describe adds the arguments of a call or a read-back, and the choices of a question.
func (p player) describe(step runtime.Step) string {
	text := step.String()
	if step.Kind == runtime.StepCall || step.Kind == runtime.StepConfirmIntent {
		for slot, v := range p.state.Arguments(step.Intent) {
			text += fmt.Sprintf(" %s=%s", slot.Name, v.Text())
		}
	}
	if step.Kind == runtime.StepAskAgain {
		for v := range p.state.Choices(step.Slot) {
			text += " " + v.Text() + "?"
		}
	}
	return text
}

func (p player) checkStored() {
	p.Helper()
	fromBinary, fromJSON := runtime.NewState(p.state.Schema()), p.state.Clone()
	require.NoError(p, fromBinary.Configure(runtime.NoiseFloor(p.state.NoiseFloor(new(runtime.Slot)))))
	require.NoError(p, fromBinary.UnmarshalBinary(p.state.AppendSnapshot(nil, nil)))
	text, err := p.state.MarshalJSON()
	require.NoError(p, err)
	require.NoError(p, fromJSON.UnmarshalJSON(text))
	require.True(p, p.state.Equal(fromBinary), "%s", text)
	require.True(p, p.state.Equal(fromJSON), "%s", text)
}

// holds checks slots, given as "key=text".
func (p player) holds(pairs ...string) {
	p.Helper()
	for _, pair := range pairs {
		key, text, _ := strings.Cut(pair, "=")
		assert.Equal(p, text, p.state.Slot(p.slot(key)).Text(), key)
	}
}

func (p player) waiting(service string) (keys []string) {
	found, err := p.state.Schema().Service(service)
	require.NoError(p, err)
	for _, in := range slices.Collect(p.state.Waiting(found)) {
		keys = append(keys, in.Name)
	}
	return keys
}

const (
	patientNumber = "caller-patient_number"
	birthDate     = "caller-date_of_birth"
	visitDate     = "appointment-date"
	visitTime     = "appointment-time"
	clinician     = "appointment-clinician"
	interpreter   = "appointment-interpreter"

	bookVisit   = "appointment-Book"
	cancelVisit = "appointment-Cancel"
	findTimes   = "appointment-FindTimes"

	verifyCall   = "call caller-Verify patient_number=123456 date_of_birth=1980-05-01"
	fridayAtNine = "appointment-Book date=2027-03-05 time=09:00 clinician=nurse interpreter=false length=900"
)

// verified returns a conversation whose caller has been verified.
func verified(t *testing.T) player {
	p := atClinic(t)
	p.user(p.start("caller-Verify"), p.sure(patientNumber, "123456"), p.sure(birthDate, "1980-05-01"))
	p.expect(verifyCall)
	return p
}

// askedForTime returns a booking that lacks only its time.
func askedForTime(t *testing.T) player {
	p := verified(t)
	p.user(p.start(bookVisit), p.sure(visitDate, "2027-03-05"), p.sure(clinician, "nurse"), p.sure(interpreter, "false"))
	p.expect("ask " + visitTime)
	return p
}

// atReadBack returns a booking that has been read back.
func atReadBack(t *testing.T) player {
	p := askedForTime(t)
	p.user(p.sure(visitTime, "09:00"))
	p.expect("confirm_intent " + fridayAtNine)
	return p
}
