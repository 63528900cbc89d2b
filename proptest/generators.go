package proptest

import (
	"math/rand"
	"slices"

	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/runtime"
)

// Hypotheses generates each kind of [runtime.Hypothesis] that a schema has.
func Hypotheses(schema *runtime.Schema) gopter.Gen {
	blank := runtime.NewState(schema)
	return func(p *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(newScene(p.Rng, blank).hypothesis(nil), func(v any) gopter.Shrink {
			return oneByOne(simplerHypotheses(v.(runtime.Hypothesis)))
		})
	}
}

// SystemActs generates each kind of [runtime.SystemAct] that a schema has.
func SystemActs(schema *runtime.Schema) gopter.Gen {
	blank := runtime.NewState(schema)
	return func(p *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(newScene(p.Rng, blank).systemAct(), gopter.NoShrinker)
	}
}

const mostTurns = 16

// Dialogues generates a [Dialogue] that a state like start accepts.
//
// Each is about a few slots and values, so that they meet often. The bot mostly
// follows the next step and the user mostly answers it, so that intents reach
// their calls. The rest is noise: empty turns, many values for one slot, ties,
// and confidences of 0, of 1 and at the very limits of the state's settings.
func Dialogues(start runtime.State) gopter.Gen {
	return func(p *gopter.GenParameters) *gopter.GenResult {
		s := newScene(p.Rng, start.Clone())
		d := make(Dialogue, 1+p.Rng.Intn(mostTurns))
		for i := range d {
			d[i] = s.turn()
		}
		return gopter.NewGenResult(d, func(v any) gopter.Shrink { return shrinkDialogue(v.(Dialogue)) })
	}
}

// A scene is the part of a schema that one dialogue is about.
type scene struct {
	*rand.Rand
	state   runtime.State
	slots   []*runtime.Slot
	intents []*runtime.Intent
	values  map[*runtime.Slot][]runtime.Value
	noise   int // in tenths
}

func newScene(r *rand.Rand, state runtime.State) *scene {
	s := &scene{Rand: r, state: state, values: map[*runtime.Slot][]runtime.Value{}, noise: oneOf(r, []int{0, 1, 2, 3, 5, 7, 9})}
	schema := state.Schema()
	for range min(oneOf(r, []int{0, 1, 1, 1, 2, 2}), len(schema.Intents())) {
		s.addIntent(oneOf(r, schema.Intents()))
	}
	for range min(1+r.Intn(3), len(schema.Slots())) {
		s.slots = append(s.slots, oneOf(r, schema.Slots()))
	}
	for _, slot := range s.slots { // add the other ends of links, and what leads to them
		for _, key := range slot.CarryFrom {
			from, _ := schema.Slot(key)
			if s.slots = append(s.slots, from); len(from.Service().Intents) > 0 {
				s.intents = append(s.intents, oneOf(r, from.Service().Intents))
			}
		}
	}
	return s
}

func (s *scene) addIntent(intent *runtime.Intent) {
	s.intents = append(s.intents, intent)
	for range min(2, len(intent.Slots())) {
		s.slots = append(s.slots, oneOf(s.Rand, intent.Slots()))
	}
}

func (s *scene) tenths(n int) bool { return s.Intn(10) < n }

func (s *scene) value(slot *runtime.Slot) runtime.Value {
	if s.values[slot] == nil {
		edges := edgeValues(slot)
		s.values[slot] = []runtime.Value{oneOf(s.Rand, edges), anyValue(s.Rand, slot, edges), anyValue(s.Rand, slot, edges)}
	}
	return oneOf(s.Rand, s.values[slot])
}

// turn plays and returns the next turn.
func (s *scene) turn() (t Turn) {
	var asked runtime.Step
	if !s.tenths(s.noise / 2) {
		t.System, asked = s.followSteps()
	}
	for s.tenths(s.noise / 2) {
		t.System = append(t.System, s.systemAct())
		_ = s.state.Say(t.System[len(t.System)-1]) // a refusal is for the properties to report
	}
	if !s.tenths(s.noise / 2) {
		t.User = s.reply(asked)
	}
	for s.tenths(min(s.noise, 7)) {
		t.User = append(t.User, s.hypothesis(t.User))
	}
	_ = s.state.Update(t.User...)
	return t
}

// followSteps returns the acts of the next steps, and the last of the steps.
func (s *scene) followSteps() (acts []runtime.SystemAct, last runtime.Step) {
	probe := s.state.Clone()
	for last = range probe.Steps() {
		known := len(acts)
		switch last.Kind {
		case runtime.StepAnswer:
			acts = append(acts, last.Slot.Tell(s.value(last.Slot)))
		case runtime.StepAsk, runtime.StepAskAgain:
			acts = append(acts, last.Slot.Ask())
		case runtime.StepConfirm:
			acts = append(acts, last.Slot.ConfirmHeld())
		case runtime.StepConfirmIntent:
			acts = append(acts, last.Intent.Confirm())
		case runtime.StepCall:
			acts = append(acts, oneOf(s.Rand, []runtime.SystemAct{last.Intent.Succeeded(), last.Intent.Succeeded(), last.Intent.Failed()}))
		}
		if _ = probe.Say(acts[known:]...); len(acts) > len(s.state.Schema().Slots())+len(s.state.Schema().Intents()) {
			break // steps that never end are for the properties to report
		}
	}
	_ = s.state.Say(acts...)
	return acts, last
}

// reply is what a helpful user would say.
func (s *scene) reply(asked runtime.Step) []runtime.Hypothesis {
	confidence := s.confidence(asked.Slot, nil)
	if s.tenths(6) {
		confidence = oneOf(s.Rand, []float32{1, 0.9, 0.75})
	}
	var h runtime.Hypothesis
	switch pending := slices.Collect(s.state.Pending()); {
	case asked.Kind == runtime.StepAsk || asked.Kind == runtime.StepAskAgain:
		s.slots = append(s.slots, asked.Slot)
		h = asked.Slot.Inform(s.value(asked.Slot), confidence)
	case len(pending) > 0 && s.tenths(8):
		h = s.state.Schema().Yes(confidence)
	case len(pending) > 0:
		h = s.state.Schema().No(confidence)
	case len(s.intents) > 0 && s.tenths(7):
		h = oneOf(s.Rand, s.intents).Start(confidence)
	default:
		h = s.hypothesis(nil)
	}
	return []runtime.Hypothesis{h}
}
