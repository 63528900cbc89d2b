package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/generated/clinic/appointment"
	"github.com/dstgen/dstgen/generated/clinic/caller"
	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func TestRepeatAndHelpLeaveTheQuestionStanding(t *testing.T) {
	schema := clinic.Schema()
	p := askedForTime(t)
	p.user(schema.Help(1))
	p.expect("help "+visitTime, "ask "+visitTime)
	p.user(p.heardTime("nine"))
	p.follow()
	p.user(schema.Repeat(1))
	p.expect("repeat "+visitTime, "ask_again appointment-time 09:00? 21:00?")

	p = askedForTime(t)
	p.user(schema.Courtesy(1))
	p.bot(p.offer(visitTime, "09:00"))
	p.user(schema.Repeat(1))
	p.expect("repeat")
	p.user(p.yes())
	p.expect("confirm_intent " + fridayAtNine)

	// A read-back has to be the bot's latest words.
	p.user(schema.Help(1))
	p.user(p.yes())
	p.expect("confirm_intent " + fridayAtNine)
}

func TestTalkAllowsNoCall(t *testing.T) {
	schema := clinic.Schema()
	for _, talk := range []runtime.Hypothesis{schema.Repeat(1), schema.Help(1), schema.Skip(1), schema.Back(1)} {
		p := atReadBack(t)
		p.user(p.yes(), talk)
		p.expect(talk.Kind().String(), "confirm_intent "+fridayAtNine)
		p.user(p.yes(), talk.WithConfidence(0.1))
		p.expect("confirm_intent " + fridayAtNine)
	}
	p := atReadBack(t)
	p.user(p.yes(), schema.Handover(1))
	p.expect("handover")
	p.user(schema.Courtesy(1))
	p.expect("confirm_intent " + fridayAtNine)
}

func TestSkip(t *testing.T) {
	p := askedForTime(t)
	p.user(clinic.Schema().Skip(1))
	p.expect("skip "+visitTime, "ask "+visitTime)
	p.user(p.sure(visitTime, "09:00"), p.inform("appointment-length", "1800", 0.3))
	p.expect("confirm appointment-length=1800")
	p.user(clinic.Schema().Skip(1))
	p.expect("skip appointment-length", "confirm_intent "+fridayAtNine)
}

func TestRestart(t *testing.T) {
	p := atReadBack(t)
	p.user(p.start(cancelVisit))
	p.user(clinic.Schema().Restart(0.5))
	assert.Equal(t, 1, p.state.Misunderstandings())
	p.user(clinic.Schema().Restart(1), p.sure(clinician, "doctor"))
	p.expect("restart")
	assert.Empty(t, p.waiting("appointment"))
	p.holds(visitDate+"=<unset>", patientNumber+"=123456", clinician+"=doctor")
}

func TestRepairsAllocateNothing(t *testing.T) {
	nine, err := appointment.Time.InformText("nine", normalizers.Options{}, 0.9)
	require.Error(t, err)
	day, ten := normalizers.NewDate(2027, 3, 5), normalizers.NewTime(10, 0)
	buffer := make([]byte, 0, 4096)
	var isWaiting bool
	allocations := testing.AllocsPerRun(100, func() {
		var s clinic.State
		_ = s.Say(caller.PatientNumber.Set("123456"), caller.Verify.Succeeded())
		_ = s.Update(appointment.Book.Start(1), appointment.Date.Inform(day, 1), nine, appointment.Clinician.Inform(1, 0.1))
		_ = s.Update(clinic.Help(1))
		_ = s.Update(clinic.Choose(1, 1), runtime.AdjustDate(appointment.Date, 1, 1))
		_ = s.Say(appointment.Time.Reject(), appointment.Time.Offer(ten), appointment.Time.Offer(normalizers.NewTime(11, 0)))
		_ = s.Update(appointment.Time.Inform(ten, 1))
		_ = s.Update(appointment.Cancel.Start(1), appointment.Date.Inform(day, 1))
		buffer = s.Dynamic().AppendSnapshot(buffer[:0], nil)
		_ = s.Update(appointment.Cancel.Cancel(1))
		isWaiting = s.Next().Slot == appointment.Clinician.Slot() && s.Appointment.Date.Or(day) == day.AddDays(1)
	})
	assert.True(t, isWaiting)
	if !testrace.Enabled {
		assert.Zero(t, allocations)
	}
}
