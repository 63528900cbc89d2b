package proptest

import (
	"fmt"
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

type subject struct {
	state   runtime.State
	played  Dialogue
	failed  bool
	failure *failure
}

type modelState struct {
	model
	scene *scene
}

func (modelState) String() string { return "a model" }

// commands generates the turns that the model knows.
func (s modelState) commands(p *gopter.GenParameters) *gopter.GenResult {
	c := *s.scene
	c.Rand = p.Rng
	var t Turn
	slot, schema := oneOf(c.Rand, c.slots), c.state.Schema()
	confidence := c.confidence(nil, nil)
	switch n := c.Intn(12); {
	case n < 4:
		t.System = append(t.System, oneOf(c.Rand, []runtime.SystemAct{slot.Confirm(c.value(slot)), slot.Offer(c.value(slot))}))
		if held := s.slots[slot]; held.status == runtime.Set && c.tenths(5) {
			t.System[0] = slot.Confirm(held.value)
		}
		if c.tenths(7) {
			t.User = append(t.User, oneOf(c.Rand, []runtime.Hypothesis{schema.Yes(confidence), schema.No(confidence)}))
		}
		if c.tenths(4) {
			t.User = append(t.User, slot.Inform(c.value(slot), c.confidence(slot, t.User)))
		}
	case n == 4:
		t.System = append(t.System, slot.Tell(c.value(slot)))
		t.User = append(t.User, oneOf(c.Rand, []runtime.Hypothesis{schema.Select(confidence), schema.Select(1), schema.Yes(1), schema.No(1)}))
	case n == 5 && len(c.intents) > 0:
		t.System = append(t.System, oneOf(c.Rand, c.intents).Succeeded())
	case n == 6 && len(c.intents) > 0:
		t.User = append(t.User, oneOf(c.Rand, c.intents).Start(1))
	default:
		for range 1 + c.Intn(4) {
			t.User = append(t.User, c.aboutSlot(t.User))
		}
	}
	return gopter.NewGenResult(commands.Command(turnCommand(t)), func(v any) gopter.Shrink {
		return oneByOne(simplerTurns(Turn(v.(turnCommand)))).Map(func(t Turn) turnCommand { return turnCommand(t) })
	})
}

type turnCommand Turn

func (turnCommand) String() string                   { return "a turn" } // the report has the dialogue
func (turnCommand) PreCondition(commands.State) bool { return true }

func (c turnCommand) Run(sut commands.SystemUnderTest) commands.Result {
	s := sut.(*subject)
	s.played = append(s.played, Turn(c))
	_ = Turn(c).Apply(s.state) // a refusal shows as a difference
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

func (m model) differs(state runtime.State) error {
	for _, slot := range state.Schema().Slots() {
		want, e := m.slots[slot], state.Slot(slot)
		v, _ := e.Get()
		if !want.isSame(belief{status: e.Status(), value: v}) || want.confidence != e.Confidence() || want.turn != e.Turn() ||
			want.ignored >= 2 != e.IsContested() {
			return violation("the tracker agrees with its model", fmt.Errorf("%s should be %s %s (%v) from turn %d, with %d informs ignored",
				slot, want.status, want.value, want.confidence, want.turn, want.ignored))
		}
	}
	return nil
}
