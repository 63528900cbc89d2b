package main

import (
	"context"
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/cambridge/taxi"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

const (
	abilities = "I can help with hotels, restaurants, attractions, trains and taxis in Cambridge."
	greeting  = abilities + " What are you looking for?"
)

// Typed text isn't misheard, so less needs confirming than by default.
var settings = []runtime.Setting{runtime.ConfirmThreshold(0.5)}

type bot struct {
	db       *database
	frontEnd nlu.FrontEnd
}

func newBot(dir string) (*bot, error) {
	db, err := loadDatabase(dir)
	if err != nil {
		return nil, err
	}
	frontEnd, err := lexical.New(cambridge.Schema(), lexical.Options{Values: db.knownValues(), Talk: true})
	return &bot{db, frontEnd}, err
}

// A turn is one reply in the making.
type turn struct {
	reply
	db        *database
	utterance string
	heard     []runtime.Hypothesis
	state     *cambridge.State
	before    cambridge.State // the state before the user spoke
	err       error
}

// respond applies a user's turn to the state, and takes the next steps.
func (b *bot) respond(ctx context.Context, state *cambridge.State, text string) (reply, error) {
	result, err := b.frontEnd.Understand(ctx, nlu.Input{Text: text, State: state.Dynamic()})
	if err != nil {
		return reply{}, err
	}
	t := &turn{db: b.db, utterance: text, heard: result.Hypotheses, state: state, before: *state}
	t.completeNames()
	t.heard = slices.DeleteFunc(slices.Clone(t.heard), func(h runtime.Hypothesis) bool {
		return b.db.isUnlikelyValue(h) || t.isNoJourney(h) || t.onlyDescribesVenue(h)
	})
	t.inferAnother()
	t.inferWishes()
	t.inferBooking()
	t.inferRefusal()
	t.inferRide()
	t.inferStation()
	t.inferDetails()
	t.inferChoice()
	if err := state.Dynamic().Update(t.heard...); err != nil {
		return reply{}, err
	}
	t.answerRequests()
	for step := state.Next(); t.err == nil && t.isDue(step); step = state.Next() {
		t.take(step)
	}
	t.repeatReference()
	t.close()
	return t.reply, t.err
}

// isDue reports whether to take a step now. It leaves a question about something
// that the user has turned away from, and a booking that they haven't asked for.
func (t *turn) isDue(step runtime.Step) bool {
	switch {
	case step.Kind == runtime.StepWait:
		return false
	case step.Kind == runtime.StepAskAgain:
		return !t.says(farewells)
	case step.Kind == runtime.StepAsk:
		service := step.Slot.Service()
		if service != t.state.Dynamic().Focus() {
			return false
		}
		return t.spokeOf(service) || !t.isLeaving()
	case isBooking(step):
		return t.isAskedFor(step.Intent)
	default:
		return true
	}
}

func (t *turn) isLeaving() bool { return t.says(thanks) || t.says(farewells) }

func (t *turn) take(step runtime.Step) {
	switch step.Kind {
	case runtime.StepConfirm:
		t.say(step.Slot.Service(), "Just to be sure, did you say ["+step.Slot.Name+"]?", step.Held.String())
	case runtime.StepAskAgain:
		t.say(step.Slot.Service(), "Sorry, I didn't catch that. "+question(step.Slot))
	case runtime.StepAsk:
		if nameSlots[step.Slot.Service()] != nil && !t.settleVenue(step.Intent) {
			return
		}
		t.ask(step)
	case runtime.StepCall:
		t.call(step) // A call records its own outcome.
		return
	default:
		t.talk(step)
	}
	t.check(t.state.Take(step))
}

func (t *turn) call(step runtime.Step) {
	switch step.Intent.Service() {
	case train.Service:
		t.callTrains(step)
	case taxi.Service:
		t.callTaxi(step)
	default:
		t.callVenues(step)
	}
}

func phrases(texts ...string) *normalizers.Vocabulary {
	return normalizers.NewVocabulary(normalizers.Term{Name: texts[0], Synonyms: texts[1:]})
}

func (t *turn) says(phrases *normalizers.Vocabulary) bool {
	for range phrases.Find(t.utterance) {
		return true
	}
	return false
}

func (t *turn) spokeOf(service *runtime.Service) bool {
	return t.hears(func(h runtime.Hypothesis) bool {
		isItsSlot := h.Slot() != nil && h.Slot().Service() == service
		isItsIntent := h.Intent() != nil && h.Intent().Service() == service
		return isItsSlot || isItsIntent
	})
}

// isOpen reports whether neither the state nor this turn has anything for a slot.
func (t *turn) isOpen(slot *runtime.Slot) bool {
	return t.state.Dynamic().Slot(slot).Status() == runtime.Unset && !t.changesSlot(slot)
}

// changesSlot reports whether the turn says more of a slot than to ask for it.
func (t *turn) changesSlot(slot *runtime.Slot) bool {
	return t.hears(func(h runtime.Hypothesis) bool { return h.Slot() == slot && h.Kind() != runtime.UserRequest })
}

func (t *turn) hears(f func(runtime.Hypothesis) bool) bool { return slices.ContainsFunc(t.heard, f) }

func (t *turn) hearsKind(kind runtime.UserKind) bool {
	return t.hears(func(h runtime.Hypothesis) bool { return h.Kind() == kind })
}

func (t *turn) hearsIntentOutside(service *runtime.Service) bool {
	return t.hears(func(h runtime.Hypothesis) bool { return h.Intent() != nil && h.Intent().Service() != service })
}

func (t *turn) record(acts ...runtime.SystemAct) { t.check(t.state.Dynamic().Say(acts...)) }

// check keeps the turn's first error, which respond returns.
func (t *turn) check(err error) {
	if t.err == nil {
		t.err = err
	}
}

// gaveSlotOf reports whether the turn has a value for one of an intent's slots.
func (t *turn) gaveSlotOf(intent *runtime.Intent) bool {
	return t.hears(func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserInform && slices.Contains(intent.Slots(), h.Slot())
	})
}
