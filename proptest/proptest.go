// Package proptest tests a bot's dialogue state with random conversations, on
// gopter. One line checks every invariant of the tracker on the bot's own
// schema, with the settings of the state that it is given:
//
//	proptest.Check(t, travel.State{})
//
// [Always] checks a property of the author's own, and [Replay] recorded
// conversations. A failure shrinks to a few turns, which are printed for people
// and as input for dst track. For other kinds of property, [Dialogues],
// [Hypotheses], [SystemActs] and [Values] are plain gopter generators.
//
// Runs are repeatable. The environment variable DSTGEN_SEED picks another seed,
// and DSTGEN_DIALOGUES another number of dialogues.
package proptest

import (
	"errors"
	"testing"

	"github.com/dstgen/dstgen/runtime"
)

// State is met by a pointer to a generated state S.
type State[S any] interface {
	*S
	Dynamic() runtime.State
}

// Check tests the tracker's invariants on random dialogues from start, and
// compares it with a plain model of the rules. docs/properties.md lists them.
func Check[S any, P State[S]](t *testing.T, start S) {
	t.Helper()
	first := P(&start).Dynamic()
	first.CopyFrom(repeatable(t, first))
	checkSchema(t, first, func() []watcher { return []watcher{typedWatcher{P(new(start))}} })
}

// CheckDynamic is like [Check], for a schema that is known only at run time.
func CheckDynamic(t *testing.T, start runtime.State) {
	t.Helper()
	checkSchema(t, repeatable(t, start), func() []watcher { return nil })
}

// repeatable returns a copy of a state without [runtime.RandomCallKeys], so that the same turns give equal states.
func repeatable(t *testing.T, s runtime.State) runtime.State {
	t.Helper()
	plain := new(runtime.Slot) // It has no settings of its own.
	fixed := runtime.NewState(s.Schema())
	err := errors.Join(
		fixed.Configure(runtime.OverwriteRatio(s.OverwriteRatio()), runtime.ConfirmThreshold(s.ConfirmThreshold(plain))),
		fixed.Configure(runtime.NoiseFloor(s.NoiseFloor(plain))),
		fixed.UnmarshalBinary(s.AppendSnapshot(nil, nil)))
	if err != nil {
		t.Fatal(err)
	}
	return fixed
}

func checkSchema(t *testing.T, start runtime.State, more func() []watcher) {
	t.Helper()
	if len(start.Schema().Slots()) == 0 {
		t.Skip("the schema has no slots")
	}
	requireValues(t, start.Schema())
	t.Run("model", func(t *testing.T) { compareWithModel(t, start) })
	t.Run("invariants", func(t *testing.T) {
		// The invariants take several times as long for each turn as the model does.
		const share = 3
		parameters := testParameters(t)
		parameters.MinSuccessfulTests = max(parameters.MinSuccessfulTests/share, 1)
		watchers := func() []watcher { return append(more(), invariantWatcher{}) }
		play{start: start, watchers: watchers}.run(t, parameters)
	})
}

// compareWithModel starts from a new conversation, since the model can't read a state.
func compareWithModel(t *testing.T, start runtime.State) {
	t.Helper()
	blank, reached := start.Clone(), reach{}
	blank.Reset()
	p := play{start: blank, watchers: func() []watcher {
		return []watcher{newSafetyWatcher(), newNeedsWatcher(), resumeWatcher{}, newModelWatcher(blank), reached}
	}}
	if p.run(t, testParameters(t)) {
		reached.complete(t, p, goalsOf(blank))
		t.Log(reached)
	}
}

// Always tests that a property holds after every turn of random dialogues from
// start. The property gets copies of the state just before the user spoke and
// just after, and returns an error if it is broken.
func Always[S any, P State[S]](tb testing.TB, start S, property func(before, after *S, turn Turn) error) {
	tb.Helper()
	requireValues(tb, P(&start).Dynamic().Schema())
	forAll(tb, P(&start).Dynamic(), func(d Dialogue) error {
		state := start
		for _, turn := range d {
			if err := P(&state).Dynamic().Say(turn.System...); err != nil {
				return err
			}
			before := state
			if err := P(&state).Dynamic().Update(turn.User...); err != nil {
				return err
			}
			if err := property(&before, new(state), turn); err != nil {
				return err
			}
		}
		return nil
	})
}

// Benchmark measures a turn, with its system acts, over random dialogues from start.
func Benchmark[S any, P State[S]](b *testing.B, start S) {
	b.Helper()
	requireValues(b, P(&start).Dynamic().Schema())
	const count = 200
	generate, parameters := Dialogues(P(&start).Dynamic()), genParameters(defaultSeed)
	dialogues, turns := make([]Dialogue, count), 0
	for i := range dialogues {
		dialogues[i] = generate(parameters).Result.(Dialogue)
	}
	state := P(new(start))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		*state = start
		for _, turn := range dialogues[i%count] {
			if err := turn.Apply(state.Dynamic()); err != nil {
				b.Fatal(err)
			}
			turns++
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(turns), "ns/turn")
}
