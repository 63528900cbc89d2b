package proptest_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/catering"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

// someDialogues returns random dialogues from a fixed seed.
func someDialogues(start runtime.State, count int) (all []proptest.Dialogue) {
	generate, parameters := proptest.Dialogues(start), gopter.DefaultGenParameters().CloneWithSeed(1)
	for range count {
		all = append(all, generate(parameters).Result.(proptest.Dialogue))
	}
	return all
}

func ruledStates(t *testing.T) []runtime.State {
	t.Helper()
	return []runtime.State{new(takeaway.State).Dynamic(), runtime.NewState(loadSchema(t, "testdata/knot.yaml"))}
}

// playLines reads lines as dst track does.
func playLines(t *testing.T, state runtime.State, lines string) {
	t.Helper()
	for text := range strings.Lines(lines) {
		var line struct {
			turnjson.Line
			Now string `json:"now"`
		}
		require.NoError(t, json.Unmarshal([]byte(text), &line))
		now, err := turnjson.ParseMoment(cmp.Or(line.Now, "2040-01-01 00:00"))
		require.NoError(t, err)
		turn, err := line.Read(state.Schema(), normalizers.Options{Now: now})
		require.NoError(t, err, lines)
		_, err = turn.Apply(state)
		require.NoError(t, err)
	}
}

func TestTheLinesOfADialogueGiveItsState(t *testing.T) {
	for _, start := range ruledStates(t) {
		for _, d := range someDialogues(start, 500) {
			want, got := start.Clone(), start.Clone()
			for _, turn := range d {
				require.NoError(t, turn.Apply(want))
				playLines(t, got, proptest.Dialogue{turn}.Lines())
				require.True(t, got.Equal(want), "%s\ngives %s, not %s", turn, got, want)
			}
		}
	}
}

// hasRangeWithoutCurrency reports whether a copy could make a new range, which allocates if an end has many digits.
func hasRangeWithoutCurrency(s runtime.State) bool {
	return slices.ContainsFunc(s.Schema().Slots(), func(slot *runtime.Slot) bool {
		return slot.Range && slot.Type == runtime.TypeMoney && slot.Currency == "" && s.Recall(slot).IsSet()
	})
}

// Counting allocations disturbs other tests that run in parallel, so Check doesn't do it.
func TestUpdatesAllocateNothing(t *testing.T) {
	if testrace.Enabled {
		t.Skip("under the race detector a pool drops what it holds")
	}
	for _, start := range ruledStates(t) {
		before, after := start.Clone(), start.Clone()
		for _, d := range someDialogues(start, 500) {
			after.CopyFrom(start)
			for _, turn := range d {
				require.NoError(t, after.Say(turn.System...))
				before.CopyFrom(after)
				allocations := testing.AllocsPerRun(3, func() {
					after.CopyFrom(before)
					_ = after.Update(turn.User...)
				})
				if !hasRangeWithoutCurrency(before) && !hasRangeWithoutCurrency(after) {
					require.Zero(t, allocations, "%s\n%s", before, turn)
				}
			}
		}
	}
}

func TestAFailureAboutRecordsShrinksAndReplays(t *testing.T) {
	isWrong := func(s *takeaway.State) bool {
		pizzas := s.Shop.Pizzas.All()
		return len(pizzas) > 1 && len(pizzas[1].Toppings.Get().Excluded) > 0
	}
	r := &recorder{TB: t}
	proptest.Always(r, takeaway.State{}, func(_, after *takeaway.State, _ proptest.Turn) error {
		if isWrong(after) {
			return errors.New("is fussy about the second pizza")
		}
		return nil
	})
	story, lines, _ := strings.Cut(r.String(), "As input for dst track:\n")
	assert.LessOrEqual(t, strings.Count(lines, `"act"`), 3, story)

	var state takeaway.State
	playLines(t, state.Dynamic(), lines)
	assert.True(t, isWrong(&state))
}

func TestGeneratorsReachTheEdgesOfListsAndRules(t *testing.T) {
	seen := map[string]int{}
	countIf := func(what string, happened bool) {
		count := seen[what] // What never happens must still get its zero.
		if happened {
			count++
		}
		seen[what] = count
	}
	proptest.Always(t, takeaway.State{}, func(before, after *takeaway.State, turn proptest.Turn) error {
		was, is, next := before.Shop.Pizzas.Len(), after.Shop.Pizzas.Len(), after.Next()
		asksAgain := func(slot *runtime.Slot) bool { return next.Kind == runtime.StepAskAgain && next.Slot == slot }
		countIf("several new records", is > was+1)
		countIf("a record goes", is > 0 && is < was)
		countIf("too many records", is == 8 && asksAgain(shop.Pizzas.Slot()))
		countIf("too many values", after.Shop.Dips.Len() == 3 && asksAgain(shop.Dips.Slot()))
		countIf("all the exclusions", len(after.Catering.Allergens.Get().Excluded) == 4)
		countIf("out of order", before.Catering.LastDay.IsSet() && asksAgain(catering.LastDay.Slot()))
		countIf("required if", next.Kind == runtime.StepAsk && next.Slot == shop.Address.Slot())
		countIf("an order", next.Kind == runtime.StepCall && next.Intent == shop.Order.Intent())
		countIf("a quote", next.Kind == runtime.StepCall && next.Intent == catering.RequestQuote.Intent())
		budget, hasBudget := after.Catering.Budget.Get()
		countIf("open above", hasBudget && !budget.HasTo)
		countIf("open below", hasBudget && !budget.HasFrom)
		countIf("many digits", strings.Contains(budget.String(), "1234567.89"))

		isReadBack := slices.Contains(turn.System, shop.Order.Confirm().Dynamic())
		saysYes := slices.ContainsFunc(turn.User, func(h runtime.Hypothesis) bool {
			return h.Kind() == runtime.UserYes
		})
		countIf("a yes with another record", isReadBack && saysYes && is != was)
		for _, h := range turn.User {
			countIf("guess", h.IsGuess())
			countIf("remove", h.Kind() == runtime.UserRemove && h.Record() < 0)
			countIf("add", h.Kind() == runtime.UserAdd)
			if h.Kind() == runtime.UserInform {
				_, record := h.Slot().Place()
				countIf("gap", record > is)
			}
		}
		return nil
	})
	const oftenEnough = 5
	for what, count := range seen {
		assert.GreaterOrEqual(t, count, oftenEnough, what)
	}
}

func TestReplayComparesListsAndRecords(t *testing.T) {
	const line = `{"id":"c","user":[{"act":"inform","slot":"shop-dips","value":"herb"},` +
		`{"act":"add","slot":"shop-pizzas"}],` +
		`"want":{"turn":1,"slots":{"shop-dips":{"status":"set","values":["garlic"],"conf":1,"turn":1}}}}`
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "order.jsonl"), []byte(line), 0o666))
	r := &recorder{TB: t}
	proptest.Replay(r, takeaway.State{}, dir)
	assert.Contains(t, r.String(), `+ shop-dips: ["herb"] without []`)
	assert.Contains(t, r.String(), "+ records of shop-pizzas: 1")
}
