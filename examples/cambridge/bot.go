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

const greeting = "I can help with hotels, restaurants, attractions, trains and taxis in Cambridge. What are you looking for?"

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
	frontEnd, err := lexical.New(cambridge.Schema(), lexical.Options{Values: db.knownValues()})
	return &bot{db, frontEnd}, err
}

// A turn is one reply in the making.
type turn struct {
	reply
	db        *database
	utterance string
	heard     []runtime.Hypothesis
	state     *cambridge.State
	before    cambridge.State // a copy is a snapshot
	err       error
}

// respond applies a user's turn to the state, and takes the next steps.
func (b *bot) respond(ctx context.Context, state *cambridge.State, text string) (reply, error) {
	result, err := b.frontEnd.Understand(ctx, nlu.Input{Text: text, State: state.Dynamic()})
	if err != nil {
		return reply{}, err
	}
	t := &turn{db: b.db, utterance: text, state: state, before: *state}
	t.heard = slices.DeleteFunc(result.Hypotheses, func(h runtime.Hypothesis) bool { return b.db.isUnlikelyName(h) || t.isNoJourney(h) })
	t.inferAnother()
	t.inferWishes()
	t.inferRefusal()
	t.inferRide()
	t.inferStation()
	t.inferDetails()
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

// isDue leaves a question about something that the user has turned away from.
func (t *turn) isDue(step runtime.Step) bool {
	switch step.Kind {
	case runtime.StepWait:
		return false
	case runtime.StepAsk:
		return step.Slot.Service() == t.state.Dynamic().Focus() && (t.spokeOf(step.Slot.Service()) || !t.says(thanks) && !t.says(farewells))
	default:
		return step.Kind != runtime.StepCall || !step.Intent.Transactional || t.isAskedFor(step.Intent)
	}
}

func (t *turn) take(step runtime.Step) {
	switch {
	case step.Kind == runtime.StepConfirm:
		t.say(step.Slot.Service(), "Just to be sure, did you say ["+step.Slot.Name+"]?", step.Held.String())
	case step.Kind == runtime.StepAskAgain:
		t.say(step.Slot.Service(), "Sorry, I didn't catch that. "+question(step.Slot))
	case step.Kind == runtime.StepAsk:
		if nameSlots[step.Slot.Service()] != nil && !t.settleVenue(step.Intent) {
			return
		}
		t.ask(step)
	case step.Intent.Service() == train.Service:
		t.callTrains(step)
		return
	case step.Intent.Service() == taxi.Service:
		t.callTaxi(step)
		return
	default:
		t.callVenues(step)
		return
	}
	t.check(t.state.Take(step))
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
	return slices.ContainsFunc(t.heard, func(h runtime.Hypothesis) bool {
		return h.Slot() != nil && h.Slot().Service() == service || h.Intent() != nil && h.Intent().Service() == service
	})
}

// isOpen reports whether neither the state nor this turn has anything for a slot.
func (t *turn) isOpen(slot *runtime.Slot) bool {
	return t.state.Dynamic().Slot(slot).Status() == runtime.Unset &&
		!t.hears(func(h runtime.Hypothesis) bool { return h.Slot() == slot && h.Kind() != runtime.UserRequest })
}

func (t *turn) hears(f func(runtime.Hypothesis) bool) bool { return slices.ContainsFunc(t.heard, f) }

func (t *turn) record(acts ...runtime.SystemAct) { t.check(t.state.Dynamic().Say(acts...)) }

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
