package proptest

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/commands"
	"github.com/leanovate/gopter/gen"

	"github.com/dstgen/dstgen/runtime"
)

// compareWithModel plays the same turns on a state and on a model, as gopter commands.
func compareWithModel(t *testing.T, start runtime.State) {
	t.Helper()
	blank := start.Clone()
	blank.Reset()
	var smallest failure
	parameters := testParameters(t)
	// These dialogues are about twice as long as those for the invariants, so there are half as many.
	parameters.MinSize, parameters.MaxSize = mostTurns/2, 2*mostTurns
	parameters.MinSuccessfulTests = max(parameters.MinSuccessfulTests/2, 1)
	result := commands.Prop(&commands.ProtoCommands{
		NewSystemUnderTestFunc: func(commands.State) commands.SystemUnderTest {
			return &subject{state: blank.Clone(), failure: &smallest}
		},
		InitialStateGen: func(p *gopter.GenParameters) *gopter.GenResult {
			return gen.Const(modelState{newModel(blank), newScene(p.Rng, blank)})(p)
		},
		GenCommandFunc: func(s commands.State) gopter.Gen { return s.(modelState).commands },
	}).Check(parameters)
	smallest.report(t, blank, parameters, result)
}

// A subject is the real state under test, with the turns that it has had.
type subject struct {
	state   runtime.State
	played  Dialogue
	failed  bool
	failure *failure
}

// A modelState is what gopter carries from one command to the next.
type modelState struct {
	model
	scene *scene
}

func (modelState) String() string { return "a model" }

// commands generates the turns that the model knows.
func (s modelState) commands(p *gopter.GenParameters) *gopter.GenResult {
	sc := *s.scene
	sc.Rand = p.Rng
	sc.length = func(list *runtime.Slot) int { return s.records[list] }
	return gopter.NewGenResult(commands.Command(turnCommand(s.randomTurn(&sc))), func(v any) gopter.Shrink {
		return oneByOne(simplerTurns(Turn(v.(turnCommand)))).Map(func(t Turn) turnCommand { return turnCommand(t) })
	})
}

// A turnShape is one of the sorts of turn that the model knows.
type turnShape int

const (
	botAsks turnShape = iota
	botTells
	callSucceeds
	userStartsIntent
	userSpeaksOfSlots
)

var turnShapes = slices.Concat(
	times(4, botAsks),
	times(1, botTells),
	times(1, callSucceeds),
	times(1, userStartsIntent),
	times(5, userSpeaksOfSlots),
)

func (m model) randomTurn(s *scene) (t Turn) {
	const mostHypotheses = 4
	schema := s.state.Schema()
	slot := oneOf(s.Rand, s.slots)
	confidence := s.confidence(nil, nil)
	switch shape := oneOf(s.Rand, turnShapes); {
	case shape == botAsks:
		return m.randomQuestion(s, slot, confidence)
	case shape == botTells:
		slot = s.withValues(slot)
		answers := []runtime.Hypothesis{schema.Select(confidence), schema.Select(1), schema.Yes(1), schema.No(1)}
		t.System = append(t.System, slot.Tell(s.value(slot)))
		t.User = append(t.User, oneOf(s.Rand, answers))
	case shape == callSucceeds && len(s.intents) > 0:
		t.System = append(t.System, oneOf(s.Rand, s.intents).Succeeded())
	case shape == userStartsIntent && len(s.intents) > 0:
		t.User = append(t.User, oneOf(s.Rand, s.intents).Start(1))
	case slot.MaxItems > 0 && s.timesInTen(2):
		t.User = s.flood(slot)
	default:
		for range 1 + s.Intn(mostHypotheses) {
			t.User = append(t.User, s.aboutSlot(t.User))
		}
	}
	return t
}

// randomQuestion has the bot confirm or offer a value. The user may say yes or no, and may give a value.
func (m model) randomQuestion(s *scene, slot *runtime.Slot, confidence float32) Turn {
	schema := s.state.Schema()
	answers := []runtime.Hypothesis{schema.Yes(confidence), schema.No(confidence)}
	if m.records[slot] > 0 && s.timesInTen(2) {
		return Turn{System: []runtime.SystemAct{slot.ConfirmHeld()}, User: []runtime.Hypothesis{oneOf(s.Rand, answers)}}
	}
	slot = s.withValues(slot)
	question := oneOf(s.Rand, []runtime.SystemAct{slot.Confirm(s.value(slot)), slot.Offer(s.value(slot))})
	if items := m.lists[slot]; len(items) > 0 {
		aboutOne := slot.Confirm(oneOf(s.Rand, items).Value)
		question = oneOf(s.Rand, []runtime.SystemAct{question, aboutOne, slot.ConfirmHeld()})
	}
	if held := m.slots[slot]; held.status == runtime.Set && s.timesInTen(5) {
		question = slot.Confirm(held.value)
	}
	t := Turn{System: []runtime.SystemAct{question}}
	if s.timesInTen(7) {
		t.User = append(t.User, oneOf(s.Rand, answers))
	}
	if s.timesInTen(4) {
		t.User = append(t.User, s.perhapsGuess(slot.Inform(s.value(slot), s.confidence(slot, t.User))))
	}
	return t
}

// A turnCommand is a turn as a gopter command.
type turnCommand Turn

// String says little, since the report of a failure has the whole dialogue.
func (turnCommand) String() string { return "a turn" }

func (turnCommand) PreCondition(commands.State) bool { return true }

func (c turnCommand) Run(sut commands.SystemUnderTest) commands.Result {
	s := sut.(*subject)
	s.played = append(s.played, Turn(c))
	_ = Turn(c).Apply(s.state) // A refusal shows as a difference from the model.
	return s
}

func (c turnCommand) NextState(state commands.State) commands.State {
	s := state.(modelState)
	s.model = s.after(Turn(c))
	return s
}

func (turnCommand) PostCondition(state commands.State, result commands.Result) *gopter.PropResult {
	s := result.(*subject)
	if !s.failed {
		s.failed = !s.failure.passes(s.played, func(Dialogue) error { return state.(modelState).differs(s.state) })
	}
	return gopter.NewPropResult(!s.failed, "")
}

func (b belief) describes(e runtime.Entry) bool {
	v, _ := e.Get()
	return b.isSame(belief{status: e.Status(), value: v}) &&
		b.confidence == e.Confidence() &&
		b.turn == e.Turn() &&
		b.isContested() == e.IsContested()
}

func (m model) differs(state runtime.State) error {
	const name = "the tracker agrees with its model"
	for _, slot := range m.all {
		if err := m.differsIn(state, slot); err != nil {
			return violation(name, err)
		}
	}
	step := state.Next()
	if step.Kind == runtime.StepAnswer || step.Kind == runtime.StepCall {
		step = firstQuestion(state.Clone())
	}
	asksAgain := step.Kind == runtime.StepAskAgain
	if asksAgain != (len(m.askAgain) > 0) || (asksAgain && !m.askAgain[step.Slot]) {
		wanted := slices.Collect(maps.Keys(m.askAgain))
		return violation(name, fmt.Errorf("the bot should ask again for %s, and its step is %s", list(wanted), step))
	}
	return nil
}

func (m model) differsIn(state runtime.State, slot *runtime.Slot) error {
	want, items := m.slots[slot], m.lists[slot]
	switch {
	case slot.HasRecords() && state.Len(slot) != m.records[slot]:
		return fmt.Errorf("%s should have %d records", slot, m.records[slot])
	case slot.IsList() && !slices.Equal(slices.Collect(state.Items(slot)), items):
		var described []string
		for _, item := range items {
			described = append(described, fmt.Sprintf("%s (%v)", item, item.Confidence))
		}
		return fmt.Errorf("%s should hold %v", slot, described)
	case len(items) == 0 && m.records[slot] == 0 && !want.describes(state.Slot(slot)):
		return fmt.Errorf("%s should be %s %s (%v) from turn %d, with %d informs ignored",
			slot, want.status, want.value, want.confidence, want.turn, want.ignored)
	default:
		return nil
	}
}
