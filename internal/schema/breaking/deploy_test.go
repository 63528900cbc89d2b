package breaking_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/breaking"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func TestCallsSurviveEveryHarmlessChange(t *testing.T) {
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 200
	properties := gopter.NewProperties(parameters)
	var reached coverage
	properties.Property("no call is lost or made again", prop.ForAllNoShrink(func(seed int64) string {
		return tryRandomDeploy(t, seed, &reached)
	}, gen.Int64()))
	properties.TestingRun(t)

	const oftenEnough = 100
	assert.Greater(t, min(reached.deploys, reached.unfinished, reached.finished), oftenEnough)
	t.Logf("%+v", reached)
}

// coverage counts the harmless deploys, and the calls that were stored across them.
type coverage struct{ deploys, unfinished, finished int }

// tryRandomDeploy returns what went wrong, or "".
func tryRandomDeploy(t *testing.T, seed int64, reached *coverage) string {
	e := &editor{Rand: rand.New(rand.NewSource(seed))}
	e.addService()
	e.addService()
	older, olderText := e.load(t)
	for range 1 + e.Intn(4) {
		e.edit()
	}
	newer, newerText := e.load(t)
	findings, err := breaking.Compare(older, newer)
	require.NoError(t, err)
	if len(findings) > 0 {
		return ""
	}
	reached.deploys++
	d := deploy{T: t, coverage: reached}
	d.older, err = older.Runtime()
	require.NoError(t, err)
	d.newer, err = newer.Runtime()
	require.NoError(t, err)

	const dialoguesPerDeploy = 8
	dialogues := proptest.Dialogues(runtime.NewState(d.older))
	parameters := gopter.DefaultGenParameters().CloneWithSeed(seed)
	for range dialoguesPerDeploy {
		dialogue, _ := dialogues(parameters).Retrieve()
		if err := d.play(dialogue.(proptest.Dialogue), e); err != nil {
			return fmt.Sprintf("%v\nold schema: %s\nnew schema: %s", err, olderText, newerText)
		}
	}
	return ""
}

type deploy struct {
	*testing.T
	*coverage
	older, newer *runtime.Schema
}

// play takes the calls of a dialogue, leaves some unfinished, and tries the deploy after each turn.
func (d deploy) play(dialogue proptest.Dialogue, e *editor) error {
	s := runtime.NewState(d.older)
	for _, turn := range dialogue {
		require.NoError(d, turn.Apply(s))
		if step := s.Next(); step.Kind == runtime.StepCall {
			require.NoError(d, s.Take(step))
			call := s.Call(step.Intent)
			outcomes := [][]runtime.SystemAct{nil, nil, {call.Succeeded()}, {call.Failed()}}
			require.NoError(d, s.Say(pick(e, outcomes)...))
		}
		if err := d.check(s); err != nil {
			return fmt.Errorf("%w, in %s", err, s)
		}
	}
	return nil
}

func (d deploy) check(before runtime.State) error {
	after := runtime.NewState(d.newer)
	require.NoError(d, after.UnmarshalBinary(before.AppendSnapshot(nil, nil)))
	for _, service := range d.older.Services() {
		was := before.Intent(service)
		if was == nil {
			continue
		}
		is, err := d.newer.Intent(was.Key())
		require.NoError(d, err)
		wasUnfinished := slices.Contains(slices.Collect(before.Unfinished()), was)
		if wasUnfinished != slices.Contains(slices.Collect(after.Unfinished()), is) {
			return fmt.Errorf("%s joined or left the unfinished calls", was)
		}
		if hasStepsLeft(before, was) {
			continue
		}
		if wasUnfinished {
			d.unfinished++
		} else {
			d.finished++
		}
		if hasStepsLeft(after, is) {
			return fmt.Errorf("%s is called again", was)
		}
		if before.Call(was).Key("c") != after.Call(is).Key("c") {
			return fmt.Errorf("the call of %s has another key", was)
		}
	}
	return nil
}

// hasStepsLeft reports whether the bot still works towards a call of an intent,
// once the user has repeated every value, which ends all doubts and changes nothing.
func hasStepsLeft(s runtime.State, in *runtime.Intent) bool {
	s = s.Clone()
	for _, service := range s.Schema().Services() {
		if service != in.Service() {
			s.ResetService(service)
		}
	}
	var repeats []runtime.Hypothesis
	for _, slot := range in.Service().Slots {
		switch held := s.Slot(slot); held.Status() {
		case runtime.Set:
			v, _ := held.Get()
			repeats = append(repeats, slot.Inform(v, 1))
		case runtime.DontCare:
			repeats = append(repeats, slot.DontCare(1))
		case runtime.Unknown:
			repeats = append(repeats, slot.Unknown(1))
		}
	}
	return s.Update(repeats...) != nil || s.Next().Kind != runtime.StepWait
}
