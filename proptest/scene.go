package proptest

import (
	"math/rand"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A scene is the part of a schema that one random dialogue is about, with the state that the dialogue has reached.
//
// Any change to the odds, or to the order in which random numbers are drawn, changes the dialogues that a seed gives.
// A seed that an author noted would then no longer repeat their failure.
type scene struct {
	*rand.Rand
	state   runtime.State
	slots   []*runtime.Slot
	intents []*runtime.Intent
	values  map[*runtime.Slot][]runtime.Value // Each slot gets a few values, so that they recur.
	noise   int                               // This is how often the speakers stray, in tenths.

	isPlain bool // The dialogues of a plain schema have no removes or guesses.
}

// A scene picks one number from each of these lists.
var (
	noiseLevels  = []int{0, 1, 2, 3, 5, 7, 9}
	intentCounts = []int{0, 1, 1, 1, 2, 2}
)

const (
	slotsPerIntent = 2
	mostOtherSlots = 3

	// mostUserNoise limits the odds, in tenths, of one more stray hypothesis, which keeps turns short.
	mostUserNoise = 7
)

// clearConfidences are those of a user who was understood well.
var clearConfidences = []float32{1, 0.9, 0.75}

func newScene(r *rand.Rand, state runtime.State) *scene {
	s := &scene{
		Rand:   r,
		state:  state,
		values: map[*runtime.Slot][]runtime.Value{},
		noise:  oneOf(r, noiseLevels),

		isPlain: isPlain(state.Schema()),
	}
	schema := state.Schema()
	for range min(oneOf(r, intentCounts), len(schema.Intents())) {
		s.addIntent(oneOf(r, schema.Intents()))
	}
	for range min(1+r.Intn(mostOtherSlots), len(schema.Slots())) {
		s.slots = append(s.slots, oneOf(r, schema.Slots()))
	}
	for _, slot := range s.slots {
		s.addSourcesOf(slot)
	}
	if !s.isPlain {
		s.addRuledSlots()
	}
	return s
}

func (s *scene) addIntent(intent *runtime.Intent) {
	s.intents = append(s.intents, intent)
	for range min(slotsPerIntent, len(intent.Slots())) {
		s.slots = append(s.slots, oneOf(s.Rand, intent.Slots()))
	}
}

// addSourcesOf adds the slots that a slot carries values from, and an intent of each one's service.
func (s *scene) addSourcesOf(slot *runtime.Slot) {
	for _, key := range slot.CarryFrom {
		from, _ := s.state.Schema().Slot(key)
		s.slots = append(s.slots, from)
		if intents := from.Service().Intents; len(intents) > 0 {
			s.intents = append(s.intents, oneOf(s.Rand, intents))
		}
	}
}

// timesInTen is true n times in ten.
func (s *scene) timesInTen(n int) bool { return s.Intn(10) < n }

// oneTimeIn is true one time in n.
func (s *scene) oneTimeIn(n int) bool { return s.Intn(n) == 0 }

// strays decides whether a speaker departs from an orderly dialogue.
func (s *scene) strays() bool { return s.timesInTen(s.noise / 2) }

func (s *scene) value(slot *runtime.Slot) runtime.Value {
	if s.values[slot] == nil {
		edges := edgeValues(slot)
		s.values[slot] = []runtime.Value{
			oneOf(s.Rand, edges),
			anyValue(s.Rand, slot, edges),
			anyValue(s.Rand, slot, edges),
		}
		s.values[slot] = append(s.values[slot], s.nearValues(slot, s.values[slot][0])...)
	}
	return oneOf(s.Rand, s.values[slot])
}

// turn plays and returns the next turn. If the state refuses an act, it is for the properties to report that.
func (s *scene) turn() (t Turn) {
	var asked runtime.Step
	if !s.strays() {
		t.System, asked = s.followSteps()
	}
	for s.strays() {
		act := s.systemAct()
		t.System = append(t.System, act)
		_ = s.state.Say(act)
	}
	if !s.strays() {
		t.User = append(t.User, s.reply(asked))
	}
	if !s.isPlain {
		t.User = append(t.User, s.ruledExtras(asked)...)
	}
	for s.timesInTen(min(s.noise, mostUserNoise)) {
		t.User = append(t.User, s.hypothesis(t.User))
	}
	_ = s.state.Update(t.User...)
	return t
}

// followSteps returns the acts of the next steps, and the last of the steps.
func (s *scene) followSteps() (acts []runtime.SystemAct, last runtime.Step) {
	schema := s.state.Schema()
	mostActs := len(schema.Slots()) + len(schema.Intents())
	ahead := s.state.Clone()
	for last = range ahead.Steps() {
		more := s.actsFor(last)
		acts = append(acts, more...)
		_ = ahead.Say(more...)
		if len(acts) > mostActs {
			break // Steps that never end are for the properties to report.
		}
	}
	_ = s.state.Say(acts...)
	return acts, last
}

// actsFor returns what a bot says when it takes a step. Two calls in three succeed.
func (s *scene) actsFor(step runtime.Step) []runtime.SystemAct {
	var act runtime.SystemAct
	switch step.Kind {
	case runtime.StepAnswer:
		if step.Slot.HasRecords() {
			return nil // No act tells all the records.
		}
		act = step.Slot.Tell(s.value(step.Slot))
	case runtime.StepAsk, runtime.StepAskAgain:
		act = step.Slot.Ask()
	case runtime.StepConfirm:
		act = step.Slot.ConfirmHeld()
	case runtime.StepConfirmIntent:
		act = step.Intent.Confirm()
	case runtime.StepCall:
		act = oneOf(s.Rand, []runtime.SystemAct{step.Intent.Succeeded(), step.Intent.Succeeded(), step.Intent.Failed()})
	default:
		return nil
	}
	return []runtime.SystemAct{act}
}

// reply is what a helpful user would say.
func (s *scene) reply(asked runtime.Step) runtime.Hypothesis {
	confidence := s.confidence(asked.Slot, nil)
	if s.timesInTen(6) {
		confidence = oneOf(s.Rand, clearConfidences)
	}
	awaitsAnswer := len(slices.Collect(s.state.Pending())) > 0
	switch {
	case asked.Kind == runtime.StepAsk || asked.Kind == runtime.StepAskAgain:
		s.slots = append(s.slots, asked.Slot)
		slot := s.withValues(asked.Slot)
		return s.perhapsGuess(slot.Inform(s.value(slot), confidence))
	case awaitsAnswer && s.timesInTen(8):
		return s.state.Schema().Yes(confidence)
	case awaitsAnswer:
		return s.state.Schema().No(confidence)
	case len(s.intents) > 0 && s.timesInTen(7):
		return oneOf(s.Rand, s.intents).Start(confidence)
	default:
		return s.hypothesis(nil)
	}
}
