package runtime_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/runtime"
)

func offeredTimes(t *testing.T) player {
	p := askedForTime(t)
	p.user(p.state.Schema().Courtesy(1))
	p.bot(p.offer(visitTime, "08:00"), p.offer(visitTime, "09:00"), p.offer(visitTime, "19:00"))
	p.expect()
	return p
}

const whichTime = "ask_again appointment-time 08:00? 09:00? 19:00?"

func TestOneOfSeveralOffersIsChosen(t *testing.T) {
	for name, answer := range map[string]func(player) []runtime.Hypothesis{
		"by number":        func(p player) []runtime.Hypothesis { return []runtime.Hypothesis{p.choose(2)} },
		"from the end":     func(p player) []runtime.Hypothesis { return []runtime.Hypothesis{p.choose(-2)} },
		"after a no":       func(p player) []runtime.Hypothesis { return []runtime.Hypothesis{p.no(), p.choose(2)} },
		"by value":         func(p player) []runtime.Hypothesis { return []runtime.Hypothesis{p.sure(visitTime, "09:00")} },
		"by unclear words": func(p player) []runtime.Hypothesis { return []runtime.Hypothesis{p.heardTime("nine")} },
	} {
		t.Run(name, func(t *testing.T) {
			p := offeredTimes(t)
			p.user(answer(p)...)
			p.expect("confirm_intent " + fridayAtNine)
			assert.Empty(t, slices.Collect(p.state.StandingOffer()))
		})
	}
}

func TestAnOfferOfSeveralIsNeverTakenBlindly(t *testing.T) {
	p := offeredTimes(t)
	for i, answer := range []runtime.Hypothesis{p.yes(), p.state.Schema().Select(1), p.choose(4), p.choose(-4)} {
		p.user(answer)
		assert.Equal(t, i+1, p.state.Misunderstandings())
		if i == 0 {
			p.expect(whichTime)
		}
		p.holds(visitTime + "=<unset>")
	}
	p.expect(whichTime)
	p.user(p.choose(-1))
	p.holds(visitTime + "=19:00")
	assert.Zero(t, p.state.Misunderstandings())
}

func TestNoneOfThoseAsksAgain(t *testing.T) {
	p := offeredTimes(t)
	p.user(p.no())
	p.expect("ask_again " + visitTime)
	p.user(p.choose(1))
	p.holds(visitTime + "=<unset>")
}

func TestOptionsWithSeveralSlots(t *testing.T) {
	inTurns := func(p player) {
		p.bot(p.offer(visitDate, "2027-03-05"))
		p.bot(p.offer(visitTime, "08:00"), p.offer(clinician, "nurse"))
		p.bot(p.offer(visitTime, "09:00"), p.offer(clinician, "nurse"))
		p.bot(p.offer(visitTime, "10:00"), p.offer(clinician, "doctor"))
		p.expect()
	}
	p := atClinic(t)
	inTurns(p)
	p.user(p.choose(2))
	p.holds(visitDate+"=2027-03-05", visitTime+"=09:00", clinician+"=nurse")

	p = atClinic(t)
	inTurns(p)
	p.user(p.sure(clinician, "doctor"))
	p.holds(visitDate+"=2027-03-05", visitTime+"=10:00")

	p = atClinic(t)
	inTurns(p)
	p.user(p.sure(clinician, "nurse"))
	p.holds(visitTime + "=<unset>")

	// These values don't go in pairs.
	p = atClinic(t)
	p.bot(p.offer(visitTime, "08:00"), p.offer(visitTime, "09:00"), p.offer(clinician, "nurse"), p.offer(clinician, "doctor"))
	p.user(p.sure(clinician, "doctor"))
	p.expect("ask_again appointment-time 08:00? 09:00?")
}

func TestAnOfferPastTheLimitHasNoLastChoice(t *testing.T) {
	p := atClinic(t)
	for minute := range runtime.MaxChoices + 1 {
		p.bot(p.offer(visitTime, fmt.Sprintf("09:%02d", minute)))
	}
	p.expect()
	p.user(p.choose(-1))
	p.holds(visitTime + "=<unset>")
	p.user(p.choose(runtime.MaxChoices))
	p.holds(visitTime + "=09:15")
}

func TestCandidates(t *testing.T) {
	const question = "ask_again appointment-time 09:00? 21:00?"
	p := askedForTime(t)
	p.user(p.heardTime("nine"))
	assert.Zero(t, p.state.Misunderstandings())
	p.expect(question)
	for _, answer := range [][]runtime.Hypothesis{{}, {p.yes()}, {p.choose(3)}, {p.heardTime("nine")}} {
		p.user(answer...)
		p.expect(question)
	}
	assert.Equal(t, 4, p.state.Misunderstandings())
	p.user(p.choose(1))
	p.expect("confirm_intent " + fridayAtNine)

	p.user(p.yes(), p.heardTime("eight"))
	p.expect("ask_again appointment-time 08:00? 20:00?")
	p.user(p.no())
	p.expect("ask_again " + visitTime)
}

func TestADeniedCandidateIsNotChosen(t *testing.T) {
	p := askedForTime(t)
	slot, nine := valueIn(t, p.state, visitTime, "09:00")
	p.user(p.heardTime("nine"))
	p.follow()
	p.user(p.choose(1), slot.Deny(nine, 1))
	p.expect("ask_again " + visitTime)

	p.bot(slot.Offer(nine))
	p.user(p.heardTime("nine"), slot.Deny(nine, 1))
	assert.False(t, p.state.Slot(slot).IsSet())
}

func TestCandidatesWaitForTheirQuestion(t *testing.T) {
	p := askedForTime(t)
	p.user(p.slot(visitDate).Unclear(), p.heardTime("nine"))
	p.expect("ask_again " + visitDate)
	p.user(p.sure(visitDate, "2027-03-05"))
	p.expect("ask_again appointment-time 09:00? 21:00?")
}

func TestAnOfferKeepsTheFirstValueOfASlotThatWasAskedFor(t *testing.T) {
	p := askedForTime(t)
	p.bot(p.offer(clinician, "nurse"), p.offer(clinician, "doctor"), p.offer(visitTime, "09:00"), p.offer(visitTime, "10:00"))
	p.user(p.choose(1))
	p.expect("confirm_intent " + fridayAtNine)
}
