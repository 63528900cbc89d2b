package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/runtime"
)

const cancelMonday = "appointment-Cancel date=2027-03-01"

func TestAnInterruptedIntentComesBackWithItsOwnValues(t *testing.T) {
	p := atReadBack(t)
	p.user(p.yes(), p.start(cancelVisit), p.sure(visitDate, "2027-03-01"))
	p.expect("confirm_intent " + cancelMonday)
	assert.Equal(t, []string{"Book"}, p.waiting("appointment"))
	p.user(p.yes())
	p.expect("call "+cancelMonday, "confirm_intent "+fridayAtNine)
	p.user(p.yes())
	p.expect("call " + fridayAtNine)
}

func TestAnInterruptionDoesNotTakeTheOthersValues(t *testing.T) {
	p := atReadBack(t)
	p.user(p.start(cancelVisit))
	p.expect("ask " + visitDate)
	p.user(p.sure(visitDate, "2027-03-01"), p.sure(clinician, "doctor"), p.sure("appointment-services", "vaccination"))
	p.expect("confirm_intent " + cancelMonday + " services=vaccination")
	p.user(p.cancel(cancelVisit))
	p.expect("confirm_intent appointment-Book date=2027-03-05 time=09:00 clinician=doctor interpreter=false length=900")
}

func TestASearchReadsTheInterruptedValues(t *testing.T) {
	p := askedForTime(t)
	p.user(p.start(findTimes))
	p.expect("call appointment-FindTimes date=2027-03-05 clinician=nurse", "ask "+visitTime)
}

func TestGoingBackToAWaitingIntent(t *testing.T) {
	p := atReadBack(t)
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-01"))
	p.expect("confirm_intent " + cancelMonday)
	p.user(p.start(bookVisit))
	p.expect("confirm_intent " + fridayAtNine)
	p.user(p.yes())
	p.expect("call "+fridayAtNine, "confirm_intent "+cancelMonday)
}

func TestCancellingAWaitingIntent(t *testing.T) {
	p := atReadBack(t)
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-01"))
	p.user(p.cancel(bookVisit))
	p.expect("confirm_intent " + cancelMonday)
	p.user(p.yes())
	p.expect("call " + cancelMonday)
}

func TestAFailedInterruptionHasOneTurnToBePutRight(t *testing.T) {
	p := atReadBack(t)
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-02"))
	p.follow()
	p.user(p.yes())
	p.follow()
	p.bot(p.intent(cancelVisit).Failed())
	p.expect()

	corrected := player{t, p.state.Clone()}
	corrected.user(p.sure(visitDate, "2027-03-01"))
	corrected.expect("confirm_intent " + cancelMonday)
	p.user(p.state.Schema().Courtesy(1))
	p.expect("confirm_intent " + fridayAtNine)
}

func TestNeedsRunsAnotherIntentFirst(t *testing.T) {
	p := atClinic(t)
	p.user(p.start("pharmacy-Refill"), p.sure("pharmacy-medicine", "insulin"), p.sure("pharmacy-branch", "station"))
	p.expect("ask " + patientNumber)
	p.user(p.sure(patientNumber, "123456"), p.sure(birthDate, "1980-05-01"))
	p.expect(verifyCall, "call pharmacy-CheckPrescription medicine=insulin", "ask pharmacy-pick_up")

	// The check was for another medicine.
	p.user(p.sure("pharmacy-medicine", "ibuprofen"), p.sure("pharmacy-pick_up", "2027-03-05"))
	assert.Equal(t, []string{"Refill"}, p.waiting("pharmacy"))
	const refill = "pharmacy-Refill medicine=ibuprofen pick_up=2027-03-05 branch=station packs=1"
	p.expect("call pharmacy-CheckPrescription medicine=ibuprofen", "confirm_intent "+refill)
	p.user(p.yes())
	p.expect("call " + refill)

	p.user(p.start(cancelVisit))
	p.expect("ask " + visitDate)
}

func TestASuccessCountsOnlyForItsOwnValues(t *testing.T) {
	for name, change := range map[string]func(player){
		"said":    func(p player) { p.user(p.yes(), p.sure(patientNumber, "654321")) },
		"set":     func(p player) { p.bot(p.set(patientNumber, "654321")); p.user(p.yes()) },
		"cleared": func(p player) { p.bot(p.slot(birthDate).Clear()); p.user(p.yes()) },
	} {
		t.Run(name, func(t *testing.T) {
			p := atReadBack(t)
			assert.True(t, p.state.HasSucceeded(p.intent("caller-Verify")))
			change(p)
			p.expect("ask " + birthDate)
		})
	}
}

func TestAFailedNeedIsNotCalledAgainUnasked(t *testing.T) {
	p := atClinic(t)
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-01"), p.sure(patientNumber, "123456"), p.sure(birthDate, "1980-05-02"))
	assert.Equal(t, []string{"call caller-Verify"}, p.follow())
	p.bot(p.intent("caller-Verify").Failed())
	p.bot(p.intent(cancelVisit).Confirm())
	p.user(p.yes())
	p.expect()

	givesUp := player{t, p.state.Clone()}
	givesUp.user(p.cancel("caller-Verify"))
	givesUp.expect()
	assert.Nil(t, givesUp.state.Intent(p.intent(cancelVisit).Service()))

	p.user(p.sure(birthDate, "1980-05-01"))
	p.expect(verifyCall, "confirm_intent "+cancelMonday)
}

func TestANeedOfTheSameServiceLeavesTheGoalsValues(t *testing.T) {
	p := player{t, runtime.NewState(runtime.MustSchema(&runtime.Service{
		Name:  "bank",
		Slots: []*runtime.Slot{{Name: "account"}, {Name: "pin"}, {Name: "payee"}},
		Intents: []*runtime.Intent{
			{Name: "Verify", Transactional: true, SkipConfirm: true, Required: []string{"account", "pin"}},
			{Name: "Pay", Transactional: true, Needs: "Verify", Required: []string{"account", "payee"}},
		},
	}))}
	p.user(p.start("bank-Pay"), p.sure("bank-payee", "Nora"), p.sure("bank-account", "1"))
	p.expect("ask bank-pin")

	cancels := player{t, p.state.Clone()}
	cancels.user(p.cancel("bank-Pay"))
	cancels.expect()

	p.user(p.sure("bank-pin", "7"))
	p.expect("call bank-Verify account=1 pin=7", "confirm_intent bank-Pay account=1 payee=Nora")
	p.user(p.yes())
	p.expect("call bank-Pay account=1 payee=Nora")
	p.user(p.start("bank-Pay"), p.sure("bank-payee", "Ada"), p.sure("bank-account", "1"))
	p.expect("confirm_intent bank-Pay account=1 payee=Ada")
	p.user(p.sure("bank-account", "2"))
	p.expect("ask bank-pin")
}

func TestAPlainTurnLetsTheNextIntentBegin(t *testing.T) {
	p := verified(t)
	p.user(p.start(findTimes), p.sure(visitDate, "2027-03-05"))
	p.user(p.start(cancelVisit), p.sure(visitDate, "2027-03-01"))
	p.bot(p.intent(cancelVisit).Failed())
	p.user(p.slot("appointment-room").Request())
	p.expect("answer appointment-room", "call appointment-FindTimes date=2027-03-05")
}

func TestAWaitingIntentThatAnotherNeedsWaitsNoLonger(t *testing.T) {
	p := verified(t)
	p.user(p.start("pharmacy-CheckPrescription"))
	p.user(p.start("pharmacy-ChangeBranch"))
	p.user(p.start("pharmacy-Refill"), p.sure("pharmacy-medicine", "insulin"))
	assert.Equal(t, []string{"Refill", "ChangeBranch"}, p.waiting("pharmacy"))
	p.expect("call pharmacy-CheckPrescription medicine=insulin", "ask pharmacy-pick_up")
}

// atBank returns a conversation in which paying needs a check, and that needs an account to be opened.
func atBank(t *testing.T) player {
	return player{t, runtime.NewState(runtime.MustSchema(
		&runtime.Service{Name: "pay", Intents: []*runtime.Intent{{Name: "Send", Needs: "bank-Check"}}},
		&runtime.Service{
			Name: "bank",
			Slots: []*runtime.Slot{
				{Name: "account"},
				{Name: "holders", MaxItems: 2, Fields: []*runtime.Slot{{Name: "age", Type: runtime.TypeInt}}},
			},
			Intents: []*runtime.Intent{
				{Name: "Open", Required: []string{"account"}, Optional: []string{"holders"}},
				{Name: "Check", Needs: "Open"},
			},
		}))}
}

func TestAnOldFailureDoesNotHoldUpANeed(t *testing.T) {
	p := atBank(t)
	p.user(p.start("bank-Check"), p.sure("bank-account", "1"))
	p.follow()
	p.bot(p.intent("bank-Open").Succeeded(), p.intent("bank-Check").Failed())
	p.user(p.sure("bank-account", "2"))
	p.user(p.start("pay-Send"))
	p.expect("call bank-Open account=2", "call bank-Check", "call pay-Send")
}

func TestANewFieldOfZeroTakesBackASuccess(t *testing.T) {
	p := atBank(t)
	p.user(p.sure("bank-account", "1"), p.sure("bank-holders[1].age", "40"))
	p.bot(p.intent("bank-Open").Succeeded())
	p.user(p.sure("bank-holders[2].age", "0"))
	assert.False(t, p.state.HasSucceeded(p.intent("bank-Open")))
}

func TestStartingAFailedNeedWithWhatNeedsItHasOneResult(t *testing.T) {
	p := atClinic(t)
	p.bot(p.intent("caller-Verify").Failed())
	other, verify := player{t, p.state.Clone()}, p.intent("caller-Verify").Start(0.9)
	p.user(p.start(cancelVisit), verify)
	other.user(verify, p.start(cancelVisit))
	assert.True(t, p.state.Equal(other.state))
}

func TestASuccessWithoutARequiredValueDoesNotCoverTheUsers(t *testing.T) {
	p := atClinic(t)
	verify := p.intent("caller-Verify")
	p.bot(verify.Succeeded(), p.set(patientNumber, "123456"))
	p.user(p.start(cancelVisit))
	assert.True(t, p.state.HasSucceeded(verify), "the bot's own knowledge may follow its success")

	p = atClinic(t)
	p.bot(verify.Succeeded())
	p.user(p.start(cancelVisit), p.sure(patientNumber, "654321"))
	p.expect("ask " + birthDate)
}

func TestANoDoesNotSetOffTheCallThatComesBack(t *testing.T) {
	p := player{t, runtime.NewState(runtime.MustSchema(&runtime.Service{
		Name: "room", Resume: true,
		Slots: []*runtime.Slot{{Name: "day"}, {Name: "until"}},
		Intents: []*runtime.Intent{
			{Name: "Find", Required: []string{"day"}},
			{Name: "Extend", Transactional: true, SkipConfirm: true, Required: []string{"until"}},
		},
	}))}
	p.user(p.start("room-Extend"))
	p.user(p.start("room-Find"), p.sure("room-until", "noon"))
	p.expect("ask room-day")

	finished := player{t, p.state.Clone()}
	finished.user(p.sure("room-day", "today"))
	finished.expect("call room-Find day=today", "call room-Extend until=noon")

	p.user(p.no(), p.cancel("room-Find"))
	assert.Equal(t, []string{"ask_change room-Extend"}, p.follow())
	p.user(p.no())
	assert.Equal(t, []string{"ask_change room-Extend"}, p.follow())
	p.user(p.yes())
	p.expect("call room-Extend until=noon")
}
