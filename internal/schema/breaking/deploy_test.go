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
	"github.com/dstgen/dstgen/runtime"
)

func TestCallsSurviveEveryHarmlessChange(t *testing.T) {
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 300
	properties := gopter.NewProperties(parameters)
	var reached coverage
	properties.Property("no call is lost or made again", prop.ForAllNoShrink(func(seed int64) string {
		return tryRandomDeploy(t, seed, &reached)
	}, gen.Int64()))
	properties.TestingRun(t)

	const oftenEnough = 100
	assert.Greater(t, min(reached.deploys, reached.unfinished, reached.finished, reached.withItems, reached.withRecords), oftenEnough)
	assert.Greater(t, min(reached.waiting, reached.succeeded), oftenEnough)
	t.Logf("%+v", reached)
}

// coverage counts the harmless deploys, and the calls, lists and intents that were stored across them.
type coverage struct{ deploys, unfinished, finished, withItems, withRecords, waiting, succeeded int }

// tryRandomDeploy returns what went wrong, or "".
func tryRandomDeploy(t *testing.T, seed int64, reached *coverage) string {
	e := &editor{Rand: rand.New(rand.NewSource(seed))}
	e.isPlain = e.Intn(3) == 0
	e.addService()
	e.addService()
	older, olderText, err := e.load()
	require.NoError(t, err, "%s", olderText)
	for range 1 + e.Intn(4) {
		e.edit()
	}
	newer, newerText, err := e.load()
	if err != nil {
		return ""
	}
	findings, err := breaking.Compare(older, newer)
	require.NoError(t, err)
	if slices.ContainsFunc(findings, func(f breaking.Finding) bool { return f.Breaks&breaking.StoredState != 0 }) {
		return ""
	}
	d := deploy{T: t, coverage: reached, isHarmless: len(findings) == 0}
	if d.isHarmless {
		reached.deploys++
	}
	d.older, err = older.Runtime()
	require.NoError(t, err)
	d.newer, err = newer.Runtime()
	require.NoError(t, err)

	const dialoguesPerDeploy = 8
	parameters := gopter.DefaultGenParameters().CloneWithSeed(seed)
	for range dialoguesPerDeploy {
		turns := e.turnsTowardsCalls()
		if e.isPlain {
			turns = anyTurns(d.older, parameters)
		}
		if err := d.play(turns, e); err != nil {
			return fmt.Sprintf("%v\nold schema: %s\nnew schema: %s", err, olderText, newerText)
		}
	}
	return ""
}

type deploy struct {
	*testing.T
	*coverage
	older, newer *runtime.Schema
	isHarmless   bool // Otherwise it breaks callers alone, and the values must still open.
}

// play takes the calls of a dialogue, leaves some unfinished, and tries the deploy after each turn.
func (d deploy) play(turns []turn, e *editor) error {
	s := runtime.NewState(d.older)
	for _, turn := range turns {
		require.NoError(d, turn(s))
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
	if err := after.UnmarshalBinary(before.AppendSnapshot(nil, nil)); err != nil {
		return err
	}
	if err := d.checkValues(before, after); err != nil || !d.isHarmless {
		return err
	}
	if err := d.checkSequences(before, after); err != nil {
		return err
	}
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
		if hasStepsLeft(before, was) || isAwaitingNeed(before, was) {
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

// checkSequences compares the intents that wait, and the successes that others need.
func (d deploy) checkSequences(before, after runtime.State) error {
	for _, was := range d.older.Intents() {
		is, err := d.newer.Intent(was.Key())
		require.NoError(d, err)
		place := slices.Index(slices.Collect(before.Waiting(was.Service())), was)
		if place != slices.Index(slices.Collect(after.Waiting(is.Service())), is) {
			return fmt.Errorf("%s has another place among the waiting intents", was)
		}
		if before.HasSucceeded(was) != after.HasSucceeded(is) {
			return fmt.Errorf("%s gained or lost its success", was)
		}
		if place >= 0 {
			d.waiting++
		}
		if before.HasSucceeded(was) {
			d.succeeded++
		}
	}
	return nil
}

func (d deploy) checkValues(before, after runtime.State) error {
	for _, was := range withFields(before, d.older.Slots()) {
		is, err := d.newer.Slot(was.Key())
		require.NoError(d, err)
		if held, opened := valueOf(before, was), valueOf(after, is); held != opened {
			return fmt.Errorf("%s had %s, and opened with %s", was, held, opened)
		}
		switch {
		case before.Len(was) == 0:
		case was.HasRecords():
			d.withRecords++
		default:
			d.withItems++
		}
	}
	return nil
}

func isAwaitingNeed(s runtime.State, in *runtime.Intent) bool {
	return in.Needed() != nil && !s.HasSucceeded(in.Needed())
}

// hasStepsLeft reports whether the bot still works towards a call of an intent,
// once the user has repeated every value, which ends all doubts and changes nothing.
func hasStepsLeft(s runtime.State, in *runtime.Intent) bool {
	s = s.Clone()
	needed := in.Needed()
	for _, service := range s.Schema().Services() {
		if service != in.Service() && (needed == nil || service != needed.Service()) {
			s.ResetService(service)
		}
	}
	var repeats []runtime.Hypothesis
	for _, slot := range withFields(s, in.Service().Slots) {
		for item := range s.Items(slot) {
			if item.Excluded {
				repeats = append(repeats, slot.Deny(item.Value, 1))
			} else {
				repeats = append(repeats, slot.Inform(item.Value, 1))
			}
		}
		switch held := s.Slot(slot); held.Status() {
		case runtime.Set:
			if v, _ := held.Get(); slot.MaxItems == 0 {
				repeats = append(repeats, slot.Inform(v, 1))
			}
		case runtime.DontCare:
			repeats = append(repeats, slot.DontCare(1))
		case runtime.Unknown:
			repeats = append(repeats, slot.Unknown(1))
		}
	}
	return s.Update(repeats...) != nil || s.Next().Kind != runtime.StepWait
}
