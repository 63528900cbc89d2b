package runtime_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

// editedClinic returns the clinic's schema with some texts replaced, given in pairs.
func editedClinic(t *testing.T, pairs ...string) *runtime.Schema {
	source, err := os.ReadFile("../schemas/clinic/clinic.yaml")
	require.NoError(t, err)
	for pair := range slices.Chunk(pairs, 2) {
		require.Contains(t, string(source), pair[0])
	}
	edited := strings.NewReplacer(pairs...).Replace(string(source))
	schema, err := schemas.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(edited)}}, []string{"s.yaml"}, nil)
	require.NoError(t, err)
	return schema
}

func relayFrom(p player) *relay { return &relay{T: p.T, data: p.state.AppendSnapshot(nil, nil)} }

// play is like on, for a script.
func (r *relay) play(schema *runtime.Schema, script func(player)) {
	r.Helper()
	r.on(schema, func(s runtime.State) { script(player{r.T, s}) })
}

// steps is like expect, for a state that has leftovers.
func (p player) steps() (steps []string) {
	for step := range p.state.Steps() {
		steps = append(steps, p.describe(step))
		if step.Kind == runtime.StepCall {
			p.bot(p.state.Call(step.Intent).Succeeded())
		}
	}
	return steps
}

// interruptedBooking returns a booking for Friday that waits while Monday's cancellation is read back.
func interruptedBooking(t *testing.T) player {
	p := atReadBack(t)
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-01"))
	p.expect("confirm_intent appointment-Cancel date=2027-03-01")
	return p
}

var withoutNurse = []string{"[doctor, nurse, physiotherapist]", "[doctor, physiotherapist]"}

func TestAnInterruptedIntentFollowsTheSchema(t *testing.T) {
	for name, c := range map[string]struct {
		edits     []string
		next      string
		hasMisfit bool
	}{
		"a renamed slot": {
			edits: []string{"name: clinician,", "name: staff, former_names: [clinician],", "clinician", "staff"},
			next:  "confirm_intent " + strings.Replace(fridayAtNine, "clinician", "staff", 1),
		},
		"a removed slot": {
			edits: []string{"clinician", "staff"},
			next:  "ask appointment-staff",
		},
		"a slot that became a list": {
			edits: []string{"noise_floor: 0.2", "max_items: 2"},
			next:  "confirm_intent " + fridayAtNine,
		},
		"a removed value": {edits: withoutNurse, next: "ask " + clinician, hasMisfit: true},
		"a bound that only the waiting value is past": {
			edits: []string{"appointment., type: date}", "appointment., type: date, max: 2027-03-02}"},
			next:  "ask " + visitDate, hasMisfit: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := relayFrom(interruptedBooking(t))
			r.play(editedClinic(t, c.edits...), func(p player) {
				assert.Equal(t, c.hasMisfit, r.kept.Misfits() != nil)
				p.user(p.yes())
				assert.Equal(t, []string{"call appointment-Cancel date=2027-03-01", c.next}, p.steps())
			})
		})
	}
}

func TestAnIntentIsNotResumedWithAnothersValue(t *testing.T) {
	for _, edits := range [][]string{
		{"appointment., type: date}", "appointment., type: date, keep: true}"},
		{"resume: true", "resume: false"},
	} {
		r := relayFrom(interruptedBooking(t))
		r.play(editedClinic(t, edits...), func(p player) {
			require.ErrorContains(t, r.kept.Err(), "appointment-Book was interrupted")
			p.user(p.yes())
			assert.Equal(t, []string{"call appointment-Cancel date=2027-03-01"}, p.steps())
		})
	}
}

func TestAnOldReplicaPassesOnAWaitingValue(t *testing.T) {
	older := editedClinic(t, "appointment., type: date}", "appointment., type: date, max: 2027-03-02}")
	r := relayFrom(interruptedBooking(t))
	r.play(older, func(p player) { p.user(); p.steps() })
	r.play(clinic.Schema(), func(p player) {
		p.user(p.yes())
		assert.Contains(t, p.steps(), "confirm_intent "+fridayAtNine)
	})

	// The room then goes to another intent, which mustn't get the value.
	r = relayFrom(interruptedBooking(t))
	r.play(older, func(p player) { p.user(p.cancel(bookVisit)) })
	assert.NotContains(t, string(r.data), "2027-03-05")
}

func TestChoicesEndWhenOneIsGone(t *testing.T) {
	p := askedForTime(t)
	p.bot(p.slot(clinician).Clear(), p.offer(clinician, "doctor"), p.offer(clinician, "nurse"), p.offer(clinician, "physiotherapist"))
	relayFrom(p).play(editedClinic(t, withoutNurse...), func(p player) {
		p.user(p.choose(2))
		p.holds(clinician + "=<unset>")
		assert.Equal(t, []string{"ask_again " + clinician}, p.steps())
	})
}

func TestANeedThatIsAddedComesBeforeTheCall(t *testing.T) {
	p := player{t, runtime.NewState(editedClinic(t, "      needs: caller-Verify\n", ""))}
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-01"))
	p.expect("confirm_intent appointment-Cancel date=2027-03-01")
	relayFrom(p).play(clinic.Schema(), func(p player) {
		p.user(p.yes())
		assert.Equal(t, []string{"ask " + patientNumber}, p.steps())
	})
}

func TestANeedThatIsRemovedHoldsNothingUp(t *testing.T) {
	p := verified(t)
	p.user(p.start("pharmacy-Refill"))
	p.expect("ask pharmacy-medicine")
	newer := editedClinic(t, "      needs: caller-Verify\n", "", "      needs: CheckPrescription\n", "", "resume: true", "resume: false")
	relayFrom(p).play(newer, func(p player) {
		p.user(p.sure("pharmacy-medicine", "insulin"))
		assert.Equal(t, []string{"ask pharmacy-pick_up"}, p.steps())
	})
}

func TestASuccessDoesNotOutliveItsValueOnAnotherReplica(t *testing.T) {
	const verify = "caller-Verify"
	relayFrom(verified(t)).play(editedClinic(t, "[0-9]{6}", "[0-9]{7}"), func(p player) {
		p.user(p.sure(patientNumber, "7654321"))
		assert.False(t, p.state.HasSucceeded(p.intent(verify)))
	})

	older := editedClinic(t, "Verify", "Identify")
	for number, holds := range map[string]bool{"": true, "654321": false} {
		r := relayFrom(verified(t))
		r.play(older, func(p player) {
			if number == "" {
				p.user()
			} else {
				p.user(p.sure(patientNumber, number))
			}
		})
		r.play(clinic.Schema(), func(p player) { assert.Equal(t, holds, p.state.HasSucceeded(p.intent(verify)), number) })
	}
}

// recoveries returns conversations that only use what needs no schema key, and ones that use the keys.
func recoveries(t *testing.T) (keyless, keyed []player) {
	offer, candidates, talk, misheard := atClinic(t), atClinic(t), atClinic(t), atClinic(t)
	offer.bot(offer.offer(visitTime, "08:00"), offer.offer(clinician, "nurse"), offer.offer(visitTime, "09:00"))
	candidates.user(candidates.heardTime("eight"))
	talk.bot(talk.slot(visitDate).Ask())
	talk.user(clinic.Schema().Help(1))
	misheard.user()

	faint, goal, several := atClinic(t), verified(t), interruptedBooking(t)
	faint.user(faint.inform(clinician, "nurse", 0.1))
	goal.user(goal.start("pharmacy-Refill"))
	several.user(several.sure("appointment-services", "vaccination"))
	several.user(several.start(findTimes))
	return []player{offer, candidates, talk, misheard}, []player{faint, verified(t), goal, interruptedBooking(t), several}
}

func TestOnlyTheKeysOfRecoveryNeedFormat2(t *testing.T) {
	const formatAt = len("dst")
	keyless, keyed := recoveries(t)
	for format, players := range map[byte][]player{1: keyless, 2: keyed} {
		for _, p := range players {
			assert.Equal(t, format, p.state.AppendSnapshot(nil, nil)[formatAt], p.state.String())
		}
	}
}
