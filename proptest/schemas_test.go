package proptest_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func loadSchema(t *testing.T, path string) *runtime.Schema {
	t.Helper()
	source, err := load.Files([]string{path}, nil)
	require.NoError(t, err)
	schema, err := source.Runtime()
	require.NoError(t, err)
	return schema
}

// fewerDialogues shortens a run, unless the environment asks for a number.
func fewerDialogues(t *testing.T, count string) {
	t.Helper()
	t.Setenv("DSTGEN_DIALOGUES", cmp.Or(os.Getenv("DSTGEN_DIALOGUES"), count))
}

func TestListsAndRulesMeet(t *testing.T) {
	proptest.CheckDynamic(t, runtime.NewState(loadSchema(t, "testdata/knot.yaml")))
}

func TestInterruptionsNeedsAndNoiseMeet(t *testing.T) {
	proptest.CheckDynamic(t, runtime.NewState(loadSchema(t, "testdata/maze.yaml")))
}

func TestANoiseFloorForEverySlot(t *testing.T) {
	fewerDialogues(t, "200")
	for _, name := range []string{"knot", "tangle", "maze"} {
		for _, floor := range []float32{0.2, 0.7, 1} {
			start := runtime.NewState(loadSchema(t, "testdata/"+name+".yaml"))
			require.NoError(t, start.Configure(runtime.NoiseFloor(floor)))
			t.Run(fmt.Sprint(name, " ", floor), func(t *testing.T) { proptest.CheckDynamic(t, start) })
		}
	}
}

func TestListsAndRulesWithSettings(t *testing.T) {
	fewerDialogues(t, "200")
	for _, s := range []struct{ ratio, threshold float32 }{{0, 0}, {1, 1}, {0.9, 0.3}} {
		start := runtime.NewState(loadSchema(t, "testdata/knot.yaml"))
		require.NoError(t, start.Configure(runtime.OverwriteRatio(s.ratio), runtime.ConfirmThreshold(s.threshold)))
		t.Run(fmt.Sprint(s), func(t *testing.T) { proptest.CheckDynamic(t, start) })
	}
}

func TestTheGeneratorsSchema(t *testing.T) {
	fewerDialogues(t, "300")
	proptest.CheckDynamic(t, runtime.NewState(loadSchema(t, "../internal/codegen/testdata/every-key.yaml")))
}

func TestSharedSchemas(t *testing.T) {
	fewerDialogues(t, "150")
	for _, pattern := range []string{"data/orders/*.json", "cases/*.json"} {
		for _, path := range shareddata.Glob(t, pattern) {
			name := filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)
			t.Run(name, func(t *testing.T) { proptest.CheckDynamic(t, runtime.NewState(loadSchema(t, path))) })
		}
	}
}

// One dialogue reaches little, so here the steering has to get to all that each schema allows.
func TestOddSchemasReachAllThatTheyAllow(t *testing.T) {
	fewerDialogues(t, "1")
	for name, text := range map[string]string{
		"no intents": `slots: [{name: x, type: bool}]`,
		"one value":  `slots: [{name: x, possible_values: [only], confirm_threshold: 0}], intents: [{name: Go}]`,
		"a list":     `slots: [{name: x, type: int, max_items: 1}], intents: [{name: Go, required_slots: [x]}]`,
		"records":    `slots: [{name: x, max_items: 1, fields: [{name: y, type: int, max_items: 1}]}]`,
		"no room": `slots: [{name: x, type: time, min: "10:00"}, {name: y, type: time, max: "10:00", after: x}],
			intents: [{name: Go, is_transactional: true, required_slots: [x, y]}]`,
		"a rare link": `slots: [{name: x, type: int}, {name: y, type: int, min: 1, max: 1, carry_from: [a-x]}],
			intents: [{name: Go, is_transactional: true, required_slots: [y]}]`,
	} {
		path := filepath.Join(t.TempDir(), "schema.yaml")
		require.NoError(t, os.WriteFile(path, []byte("[{service_name: a, "+strings.ReplaceAll(text, "\t", " ")+"}]"), 0o666))
		t.Run(name, func(t *testing.T) { proptest.CheckDynamic(t, runtime.NewState(loadSchema(t, path))) })
	}
}
