package runtime_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/runtime"
)

func TestSetAndClearLeaveTheQuestionStanding(t *testing.T) {
	p := askedForTime(t)
	turn := p.state.Turn()
	p.bot(p.set("appointment-room", "4"), p.slot(clinician).Clear())
	p.expect()
	assert.Equal(t, turn, p.state.Turn())
	assert.Equal(t, []runtime.SystemAct{p.slot(visitTime).Ask()}, slices.Collect(p.state.Pending()))
	p.holds("appointment-room=4", clinician+"=<unset>")

	p.bot(p.set(visitTime, "09:00"))
	p.expect("ask " + clinician)
}

func TestAYesDoesNotCoverWhatTheBotChanged(t *testing.T) {
	p := atReadBack(t)
	p.bot(p.set(visitTime, "10:00"))
	p.user(p.yes())
	p.expect("confirm_intent appointment-Book date=2027-03-05 time=10:00 clinician=nurse interpreter=false length=900")

	p = atReadBack(t)
	p.bot(p.slot(visitTime).Clear())
	p.user(p.yes())
	p.expect("ask " + visitTime)

	p = atReadBack(t)
	p.bot(p.set(visitTime, "09:00"), p.set("appointment-room", "4"), p.slot("appointment-services").Clear())
	p.user(p.yes())
	p.expect("call " + fridayAtNine)
}

func TestReject(t *testing.T) {
	p := atReadBack(t)
	p.bot(p.slot(visitTime).Reject())
	p.expect("ask_again " + visitTime)

	p = atReadBack(t)
	p.user(p.yes())
	assert.Equal(t, []string{"call " + bookVisit}, p.follow())
	p.bot(p.intent(bookVisit).Failed(), p.slot(visitTime).Reject(), p.offer(visitTime, "10:00"), p.offer(visitTime, "11:00"))
	p.expect()
	p.user(p.choose(-1))
	p.expect("confirm_intent appointment-Book date=2027-03-05 time=11:00 clinician=nurse interpreter=false length=900")
}

func TestKnowledgeOfListsAndRules(t *testing.T) {
	p := player{t, runtime.NewState(takeaway.Schema())}
	p.bot(p.set("shop-dips", "garlic"), p.set("shop-dips", "herb"), p.set("shop-pizzas[1].size", "large"))
	dips, garlic := valueIn(t, p.state, "shop-dips", "garlic")
	p.bot(dips.RejectValue(garlic))
	p.holds("shop-dips=herb", "shop-pizzas=1")
	p.expect("ask_again shop-dips")
	p.bot(p.slot("shop-pizzas").Clear())
	p.holds("shop-pizzas[1].size=<unset>")

	p.user(p.sure("catering-first_day", "2027-03-05"))
	p.bot(p.set("catering-last_day", "2027-03-04"))
	p.expect("ask_again catering-first_day")
}

func TestKeepOutlivesABooking(t *testing.T) {
	p := atReadBack(t)
	p.user(p.yes())
	p.expect("call " + fridayAtNine)
	p.holds(interpreter+"=false", patientNumber+"=123456", clinician+"=<unset>")
}

func TestAClearedArgumentIsReadBackAfterAReload(t *testing.T) {
	p := askedForTime(t)
	p.user(p.sure(visitTime, "09:00"), p.sure("appointment-services", "vaccination"))
	p.expect("confirm_intent " + fridayAtNine + " services=vaccination")
	p.bot(p.slot("appointment-services").Clear())
	require.NoError(t, p.state.UnmarshalBinary(p.state.AppendSnapshot(nil, nil)))
	p.user(p.yes())
	p.expect("confirm_intent " + fridayAtNine)
}
