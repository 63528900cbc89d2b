package main

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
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
	options := normalizers.Options{Clock: normalizers.Clock24}
	result, err := b.frontEnd.Understand(ctx, nlu.Input{Text: text, State: state.Dynamic(), Options: options})
	if err != nil {
		return reply{}, err
	}
	t := &turn{db: b.db, utterance: text, heard: result.Hypotheses, state: state, before: *state}
	t.inferRide()
	if err := state.Dynamic().Update(t.heard...); err != nil {
		return reply{}, err
	}
	t.answerRequests()
	for step := state.Next(); t.err == nil && t.isDue(step); step = state.Next() {
		t.take(step)
	}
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
		return true
	}
}

func (t *turn) take(step runtime.Step) {
	switch {
	case step.Kind == runtime.StepConfirm:
		t.say(step.Slot.Service(), "Just to be sure, did you say ["+step.Slot.Name+"]?", step.Held.String())
	case step.Kind == runtime.StepAskAgain:
		t.say(step.Slot.Service(), "Sorry, I didn't catch that. "+question(step.Slot))
	case step.Kind == runtime.StepAsk:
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

var questions = map[*runtime.Slot]string{
	hotel.Day.Slot(): "what day will you be arriving", hotel.Stay.Slot(): "how many nights will you be staying", hotel.People.Slot(): "how many people will there be",
	restaurant.Day.Slot(): "what day would you like to dine", restaurant.Time.Slot(): "what time would you like", restaurant.People.Slot(): "how many people will there be",
	train.Departure.Slot(): "where will you be departing from", train.Destination.Slot(): "where would you like to go",
	train.Day.Slot(): "what day would you like to travel", train.People.Slot(): "how many tickets do you need",
	taxi.Departure.Slot(): "where will you be departing from", taxi.Destination.Slot(): "where would you like to go",
}

func question(slot *runtime.Slot) string {
	if text, ok := questions[slot]; ok {
		return capitalize(text) + "?"
	}
	return fmt.Sprintf("What %s would you like?", noun(slot))
}

// ask puts the intent's open questions together, two at a time.
func (t *turn) ask(step runtime.Step) {
	text := questions[step.Slot]
	for _, slot := range step.Intent.RequiredSlots() {
		if slot != step.Slot && !t.state.Dynamic().Slot(slot).IsSet() {
			text += " and " + questions[slot]
			t.record(slot.Ask())
			break
		}
	}
	t.say(step.Slot.Service(), capitalize(text)+"?")
}

var (
	thanks    = phrases("thanks", "thank you", "appreciate")
	farewells = phrases("bye", "goodbye", "that's all", "that is all", "will be all", "all I need", "all I needed", "all for now", "all set",
		"that's it", "that is it", "everything I need", "everything I needed", "that's everything", "that is everything", "no thanks", "no thank you", "nothing else")
)

// close ends a reply that has asked nothing.
func (t *turn) close() {
	isNo := slices.ContainsFunc(t.heard, func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserNo })
	switch {
	case t.asks():
		return
	case len(t.sentences) == 0 && (t.says(farewells) || isNo && t.says(thanks)):
		t.say(nil, "Thank you for using our service. Have a great day!")
		return
	case len(t.sentences) == 0 && t.says(thanks):
		t.say(nil, "You're welcome.")
	case len(t.sentences) == 0 && t.state.Dynamic().Focus() == nil:
		t.say(nil, greeting)
		return
	}
	t.say(nil, "Is there anything else I can help you with?")
	t.check(t.state.Say(cambridge.AskMore()))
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

func (t *turn) record(acts ...runtime.SystemAct) { t.check(t.state.Dynamic().Say(acts...)) }

func (t *turn) check(err error) {
	if t.err == nil {
		t.err = err
	}
}

// book pretends to, and returns a reference that is the same for the same booking.
func (t *turn) book(intent *runtime.Intent, what string) string {
	for _, v := range t.state.Dynamic().Arguments(intent) {
		what += " " + v.Text()
	}
	t.record(intent.Succeeded())
	sum := sha256.Sum256([]byte(what))
	return base32.StdEncoding.EncodeToString(sum[:5])
}
