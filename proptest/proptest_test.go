package proptest_test

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func TestSettings(t *testing.T) {
	t.Setenv("DSTGEN_DIALOGUES", "400")
	for _, s := range []struct{ ratio, threshold float32 }{{0, 0}, {1, 1}, {0.9, 0.3}} {
		var start travel.State
		require.NoError(t, start.Configure(runtime.OverwriteRatio(s.ratio), runtime.ConfirmThreshold(s.threshold)))
		t.Run(fmt.Sprint(s), func(t *testing.T) { proptest.Check(t, start) })
	}
}

func TestRandomCallKeysBreakNoInvariant(t *testing.T) {
	fewerDialogues(t, "100")
	var start travel.State
	require.NoError(t, start.Configure(runtime.RandomCallKeys()))
	proptest.Check(t, start)
	proptest.CheckDynamic(t, start.Dynamic())
}

func TestEveryKeyOfASchema(t *testing.T) {
	proptest.CheckDynamic(t, runtime.NewState(loadSchema(t, "testdata/tangle.yaml")))
}

// A recorder keeps a test's failures.
type recorder struct {
	testing.TB
	strings.Builder
}

func (r *recorder) Error(args ...any)                 { fmt.Fprint(r, args...) }
func (r *recorder) Errorf(format string, args ...any) { fmt.Fprintf(r, format, args...) }

func callsTransaction(s *travel.State) bool {
	next := s.Next()
	return next.Kind == runtime.StepCall && next.Intent.Transactional
}

func TestAFailureShrinksAndReplays(t *testing.T) {
	isWrong := func(s *travel.State) bool {
		return callsTransaction(s) && s.Hotel.Guests.Or(1) > 2
	}
	r := &recorder{TB: t}
	proptest.Always(r, travel.State{}, func(_, after *travel.State, _ proptest.Turn) error {
		if isWrong(after) {
			return errors.New("books for a crowd")
		}
		return nil
	})
	story, lines, _ := strings.Cut(r.String(), "As input for dst track:\n")
	assert.Regexp(t, `^books for a crowd\n\nAfter \d+ dialogues with DSTGEN_SEED=\d+`, story)
	assert.LessOrEqual(t, strings.Count(lines, "\n"), 2, story)

	var state travel.State
	for l, err := range jsonl.Lines(strings.NewReader(lines)) {
		require.NoError(t, err)
		var line turnjson.Line
		require.NoError(t, l.Decode(&line))
		turn, err := line.Read(travel.Schema(), normalizers.Options{})
		require.NoError(t, err)
		_, err = turn.Apply(state.Dynamic())
		require.NoError(t, err)
	}
	assert.True(t, isWrong(&state))
}

// mustBeReached has the unusual turns, and the kinds of step, act and change, that random dialogues must contain.
var mustBeReached = []any{
	"empty turn", "transaction", "confidence 0", "confidence 1", "exact ratio", "many values", "tie",

	runtime.StepWait, runtime.StepAnswer, runtime.StepAskAgain, runtime.StepConfirm,
	runtime.StepAsk, runtime.StepConfirmIntent, runtime.StepAskChange, runtime.StepCall,

	runtime.SystemAsk, runtime.SystemConfirm, runtime.SystemOffer, runtime.SystemTell, runtime.SystemOfferIntent,
	runtime.SystemConfirmIntent, runtime.SystemSucceeded, runtime.SystemFailed, runtime.SystemAskMore,

	runtime.UserInform, runtime.UserDeny, runtime.UserDontCare, runtime.UserUnknown,
	runtime.UserRequest, runtime.UserSameAs, runtime.UserUnclear, runtime.UserYes,
	runtime.UserNo, runtime.UserSelect, runtime.UserStart, runtime.UserCancel,

	runtime.Stored, runtime.Reinforced, runtime.Overwritten, runtime.Ignored, runtime.Denied, runtime.Carried,

	runtime.CauseSaid, runtime.CauseYes, runtime.CauseNo, runtime.CauseOffer, runtime.CauseReference, runtime.CauseLink,
}

func TestGeneratorsReachTheEdges(t *testing.T) {
	seen := map[any]int{}
	countIf := func(what string, happened bool) {
		if happened {
			seen[what]++
		}
	}
	proptest.Always(t, travel.State{}, func(before, after *travel.State, turn proptest.Turn) error {
		countIf("empty turn", len(turn.User) == 0)
		countIf("transaction", callsTransaction(after))
		seen[after.Next().Kind]++
		for _, act := range turn.System {
			seen[act.Kind()]++
		}
		changes, err := before.Dynamic().Clone().UpdateWithChanges(turn.User...)
		for _, change := range changes {
			seen[change.Outcome]++
			seen[change.Cause]++
		}
		for i, h := range turn.User {
			seen[h.Kind()]++
			if h.Kind() != runtime.UserInform {
				continue
			}
			held := before.Dynamic().Slot(h.Slot()).Confidence()
			rivals := slices.DeleteFunc(slices.Clone(turn.User[:i]), func(r runtime.Hypothesis) bool {
				return r.Slot() != h.Slot() || r == h
			})
			isAsStrong := func(r runtime.Hypothesis) bool { return r.Confidence() == h.Confidence() }
			countIf("confidence 0", h.Confidence() == 0)
			countIf("confidence 1", h.Confidence() == 1)
			countIf("exact ratio", held > 0 && h.Confidence() == held*before.Dynamic().OverwriteRatio())
			countIf("many values", len(rivals) >= 3)
			countIf("tie", slices.ContainsFunc(rivals, isAsStrong))
		}
		return err
	})
	assert.ElementsMatch(t, mustBeReached, slices.Collect(maps.Keys(seen)))
	const oftenEnough = 5
	for what, count := range seen {
		assert.GreaterOrEqual(t, count, oftenEnough, "%T %[1]v", what)
	}
}

func TestReplay(t *testing.T) {
	proptest.Replay(t, travel.State{}, "testdata/conversations")

	recorded, err := os.ReadFile("testdata/conversations/booking.jsonl")
	require.NoError(t, err)
	dir := t.TempDir()
	path := filepath.Join(dir, "booking.jsonl")
	altered := strings.Replace(string(recorded), `"value":"friday"`, `"value":"monday"`, 1)
	require.NoError(t, os.WriteFile(path, []byte(altered), 0o666))
	r := &recorder{TB: t}
	proptest.Replay(r, travel.State{}, dir)
	assert.Contains(t, r.String(), "booking.jsonl:1: the state differs")
	assert.Contains(t, r.String(), "- hotel-day: \"monday\" (0.4) from turn 1\n"+
		"  + hotel-day: \"friday\" (0.4) from turn 1\nIf the new")

	require.NoError(t, flag.Set("dstgen.update", "true"))
	proptest.Replay(t, travel.State{}, dir)
	require.NoError(t, flag.Set("dstgen.update", "false"))
	updated, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(recorded), string(updated))

	r.Reset()
	proptest.Replay(r, travel.State{}, t.TempDir())
	assert.Contains(t, r.String(), "has no .jsonl files")
}

func TestReplayReadsLinesAsTrackDoes(t *testing.T) {
	const line = `{"id":"c","message_id":1,"now":"NOW","user":[],"Want":{"turn":1}}` + "\r\n\r\n"
	text := "\ufeff" + strings.Replace(line, "NOW", "2026-03-04 10:00", 1) +
		strings.Replace(line, "NOW", "2026-03-04T10:00:00-0500", 1)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "A.JSONL"), []byte(text), 0o666))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "._A.JSONL"), []byte("\x00\x05"), 0o666))
	require.NoError(t, os.Mkdir(filepath.Join(dir, "old.jsonl"), 0o777))
	proptest.Replay(t, travel.State{}, dir)
}

func ExampleValues() {
	result := prop.ForAll(func(v runtime.Value) bool {
		again, err := hotel.Guests.Slot().Parse(v.Text(), normalizers.Options{})
		return err == nil && again == v
	}, proptest.Values(hotel.Guests.Slot())).Check(gopter.DefaultTestParametersWithSeed(1))
	fmt.Println(result.Status)
	// Output: PASSED
}

func ExampleHypotheses() {
	schema := travel.Schema()
	isAccepted := func(act runtime.SystemAct, h runtime.Hypothesis) bool {
		turn := proptest.Turn{System: []runtime.SystemAct{act}, User: []runtime.Hypothesis{h}}
		return turn.Apply(runtime.NewState(schema)) == nil
	}
	property := prop.ForAll(isAccepted, proptest.SystemActs(schema), proptest.Hypotheses(schema))
	result := property.Check(gopter.DefaultTestParametersWithSeed(1))
	fmt.Println(result.Status)
	// Output: PASSED
}
