package proptest_test

import (
	"errors"
	"flag"
	"fmt"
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
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func TestSettings(t *testing.T) {
	t.Setenv("DSTGEN_DIALOGUES", "400")
	for _, s := range [][2]float32{{0, 0}, {1, 1}, {0.9, 0.3}} {
		var start travel.State
		require.NoError(t, start.Configure(runtime.OverwriteRatio(s[0]), runtime.ConfirmThreshold(s[1])))
		t.Run(fmt.Sprint(s), func(t *testing.T) { proptest.Check(t, start) })
	}
}

func TestEveryKeyOfASchema(t *testing.T) {
	source, err := load.Files([]string{"testdata/tangle.yaml"}, nil)
	require.NoError(t, err)
	schema, err := source.Runtime()
	require.NoError(t, err)
	proptest.CheckDynamic(t, runtime.NewState(schema))
}

// A recorder keeps a test's failures.
type recorder struct {
	testing.TB
	strings.Builder
}

func (r *recorder) Error(args ...any)                 { fmt.Fprint(r, args...) }
func (r *recorder) Errorf(format string, args ...any) { fmt.Fprintf(r, format, args...) }

func TestAFailureShrinksAndReplays(t *testing.T) {
	isWrong := func(s *travel.State) bool {
		return s.Next().Kind == runtime.StepCall && s.Hotel.Guests.Or(1) > 2 && s.Next().Intent.Transactional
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

func TestGeneratorsReachTheEdges(t *testing.T) {
	seen := map[string]int{}
	note := func(what string, ok bool) {
		if seen[what] += 0; ok {
			seen[what]++
		}
	}
	proptest.Always(t, travel.State{}, func(before, after *travel.State, turn proptest.Turn) error {
		note("empty turn", len(turn.User) == 0)
		note(after.Next().Kind.String(), true)
		note("transaction", after.Next().Kind == runtime.StepCall && after.Next().Intent.Transactional)
		for _, act := range turn.System {
			note("system "+act.Kind().String(), true)
		}
		changes, err := before.Dynamic().Clone().UpdateWithChanges(turn.User...)
		for _, change := range changes {
			note(change.Outcome.String(), true)
			note("cause "+change.Cause.String(), true)
		}
		for i, h := range turn.User {
			if note("user "+h.Kind().String(), true); h.Kind() != runtime.UserInform {
				continue
			}
			held := before.Dynamic().Slot(h.Slot()).Confidence()
			rivals := slices.DeleteFunc(slices.Clone(turn.User[:i]), func(r runtime.Hypothesis) bool { return r.Slot() != h.Slot() || r == h })
			note("confidence 0", h.Confidence() == 0)
			note("confidence 1", h.Confidence() == 1)
			note("exact ratio", held > 0 && h.Confidence() == held/2)
			note("many values", len(rivals) >= 3)
			note("tie", slices.ContainsFunc(rivals, func(r runtime.Hypothesis) bool { return r.Confidence() == h.Confidence() }))
		}
		return err
	})
	assert.Len(t, seen, 7+8+9+12+6+6, "the edges, steps, system acts, user acts, outcomes and causes")
	for what, count := range seen {
		assert.GreaterOrEqual(t, count, 5, what)
	}
}

func TestReplay(t *testing.T) {
	proptest.Replay(t, travel.State{}, "testdata/conversations")

	recorded, err := os.ReadFile("testdata/conversations/booking.jsonl")
	require.NoError(t, err)
	dir := t.TempDir()
	path := filepath.Join(dir, "booking.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(recorded), `"value":"friday"`, `"value":"monday"`, 1)), 0o666))
	r := &recorder{TB: t}
	proptest.Replay(r, travel.State{}, dir)
	assert.Contains(t, r.String(), "booking.jsonl:1: the state differs")
	assert.Contains(t, r.String(), "- hotel-day: \"monday\" (0.4) from turn 1\n  + hotel-day: \"friday\" (0.4) from turn 1\nIf the new")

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
	text := "\ufeff" + strings.Replace(line, "NOW", "2026-03-04 10:00", 1) + strings.Replace(line, "NOW", "2026-03-04T10:00:00-0500", 1)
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
	result := prop.ForAll(func(act runtime.SystemAct, h runtime.Hypothesis) bool {
		return proptest.Turn{System: []runtime.SystemAct{act}, User: []runtime.Hypothesis{h}}.Apply(runtime.NewState(travel.Schema())) == nil
	}, proptest.SystemActs(travel.Schema()), proptest.Hypotheses(travel.Schema())).Check(gopter.DefaultTestParametersWithSeed(1))
	fmt.Println(result.Status)
	// Output: PASSED
}
