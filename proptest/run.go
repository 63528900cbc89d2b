package proptest

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/dstgen/dstgen/runtime"
)

const (
	seedVariable = "DSTGEN_SEED"
	defaultSeed  = 1

	dialoguesVariable = "DSTGEN_DIALOGUES"
	defaultDialogues  = 1500

	shrinksVariable = "DSTGEN_SHRINKS"
)

func fromEnvironment(tb testing.TB, name string, fallback int) int {
	tb.Helper()
	text := os.Getenv(name)
	if text == "" {
		return fallback
	}
	n, err := strconv.Atoi(text)
	isTooFew := name == dialoguesVariable && n < 1
	if err != nil || isTooFew {
		tb.Fatalf("%s is %q: make it a whole number, such as 100000", name, text)
	}
	return n
}

func testParameters(tb testing.TB) *gopter.TestParameters {
	tb.Helper()
	p := gopter.DefaultTestParametersWithSeed(int64(fromEnvironment(tb, seedVariable, defaultSeed)))
	p.MinSuccessfulTests = fromEnvironment(tb, dialoguesVariable, defaultDialogues)
	p.MaxShrinkCount = fromEnvironment(tb, shrinksVariable, p.MaxShrinkCount)
	return p
}

func genParameters(seed int64) *gopter.GenParameters {
	return gopter.DefaultGenParameters().CloneWithSeed(seed)
}

// opaque hides a dialogue from gopter, which would print each one that passes.
type opaque struct{ dialogue *Dialogue }

func forAll(tb testing.TB, start runtime.State, property func(Dialogue) error) {
	tb.Helper()
	dialogues := Dialogues(start)
	hide := func(d Dialogue) opaque { return opaque{&d} }
	generate := func(p *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(hide(dialogues(p).Result.(Dialogue)), func(v any) gopter.Shrink {
			return shrinkDialogue(*v.(opaque).dialogue).Map(hide)
		})
	}
	var smallest failure // Each failure that gopter finds is smaller than the last.
	parameters := testParameters(tb)
	passes := func(o opaque) bool { return smallest.passes(*o.dialogue, property) }
	result := prop.ForAll(passes, generate).Check(parameters)
	smallest.report(tb, start, parameters, result)
}

// A failure is a dialogue that broke a property.
type failure struct {
	dialogue Dialogue
	err      error
}

// passes runs a property, and keeps the dialogue if it fails or panics.
func (f *failure) passes(d Dialogue, property func(Dialogue) error) (ok bool) {
	defer func() {
		if r := recover(); r != nil {
			*f = failure{d, fmt.Errorf("panic: %v", r)}
		}
	}()
	err := property(d)
	if err != nil {
		*f = failure{d, err}
	}
	return err == nil
}

func (f *failure) report(tb testing.TB, start runtime.State, parameters *gopter.TestParameters, result *gopter.TestResult) {
	tb.Helper()
	if result.Passed() {
		return
	}
	if f.err == nil {
		reportCrash(tb, parameters, result)
		return
	}
	var story strings.Builder
	state := start.Clone()
	for _, turn := range f.dialogue {
		_ = turn.Apply(state) // If the turn is refused, that is the failure being reported.
		fmt.Fprintf(&story, "%s\n  state: %s\n", turn, state)
	}
	reportFailure(tb, f.err, parameters, result, fmt.Sprintf("%s\nAs input for dst track:\n%s", &story, f.dialogue.Lines()))
}

func reportFailure(tb testing.TB, err error, parameters *gopter.TestParameters, result *gopter.TestResult, story string) {
	tb.Helper()
	tb.Errorf("%v\n\nAfter %d dialogues with %s=%d, shrunk to:\n%s", err, result.Succeeded+1, seedVariable, parameters.Seed(), story)
}

// reportCrash is for a panic while a dialogue was being made up.
func reportCrash(tb testing.TB, parameters *gopter.TestParameters, result *gopter.TestResult) {
	tb.Helper()
	tb.Errorf("with %s=%d: %v\n%s", seedVariable, parameters.Seed(), result.Error, result.ErrorStack)
}
