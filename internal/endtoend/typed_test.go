package endtoend

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/sgdtest"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/testutil/testmodule"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/runtime"
)

// These find the declarations in generated code that testdata/typed/main.go needs by name.
var (
	serviceField = regexp.MustCompile(`(?m)^\t(\w+) (\w+)\.Slots$`)
	slotKey      = regexp.MustCompile(`(?m)^\t(\w+) = runtime\.New\w+Key`)
	intentKey    = regexp.MustCompile(`(?m)^\t(\w+) = schema\.Table\.IntentKey`)
)

// trackTyped generates a state, and returns what it holds after each line of a file.
func trackTyped(t *testing.T, m *testmodule.Module, lines string, flags ...string) (states []turnjson.State) {
	m.Generate("state", flags...)
	find := func(re *regexp.Regexp, name string) [][]string {
		return re.FindAllStringSubmatch(m.Read("state/"+name), -1)
	}
	var imports, body strings.Builder
	for _, service := range find(serviceField, "state.gen.go") {
		field, pkg := service[1], service[2]
		fmt.Fprintf(&imports, "import %q\n", testmodule.Path+"/state/"+pkg)
		for _, key := range find(slotKey, pkg+"/slots.gen.go") {
			fmt.Fprintf(&body, "bind(%s.%s, &s.%s.%[2]s)\n", pkg, key[1], field)
		}
		for _, key := range find(intentKey, pkg+"/slots.gen.go") {
			fmt.Fprintf(&body, "bindIntent(%s.%s, s.%s.%[2]s)\n", pkg, key[1], field)
		}
	}
	m.Write("bind.go", fmt.Sprintf("package main\n%sfunc bindAll() {\n%s}\n", &imports, &body))
	copyFile(t, m, "testdata/typed/main.go", "main.go")
	for line := range strings.Lines(m.Go("run", ".", lines)) {
		states = append(states, decode[turnjson.State](t, []byte(line)))
	}
	return states
}

func decode[T any](t *testing.T, data []byte) (v T) {
	require.NoError(t, json.Unmarshal(data, &v))
	return v
}

func TestConformance(t *testing.T) {
	t.Parallel()
	lines := shareddata.Path(t, "conformance/turns.jsonl")
	states := trackTyped(t, testmodule.New(t), lines, "--schema", shareddata.Path(t, "conformance/schema.json"))
	const turnsInFile = 2530
	require.Len(t, states, turnsInFile)
	data, err := os.ReadFile(lines)
	require.NoError(t, err)
	for i, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
		states[i].Next, states[i].Misunderstandings = nil, 0 // The reference tracker has neither.
		require.Equal(t, decode[struct{ Want turnjson.State }](t, line).Want, states[i], "line %d", i+1)
	}
}

func TestTypedAndDynamicAgreeOnSGD(t *testing.T) {
	t.Parallel()
	m, split := testmodule.New(t), sgdtest.NewSplit(t)
	schema := sgdtest.Runtime(t, split.Load(t))
	var lines bytes.Buffer
	var want []turnjson.State
	for i, dialogue := range split.Turns(t, schema) {
		state := runtime.NewState(schema)
		for _, turn := range dialogue {
			require.NoError(t, json.NewEncoder(&lines).Encode(turn.Line(fmt.Sprint(i))))
			_, err := turn.Apply(state)
			require.NoError(t, err)
			described := turnjson.Describe(state)
			described.Intents = nil // The typed program doesn't report them.
			data, err := json.Marshal(described)
			require.NoError(t, err)
			want = append(want, decode[turnjson.State](t, data))
		}
	}
	m.Write("turns.jsonl", lines.String())
	got := trackTyped(t, m, "turns.jsonl", "--schema", split.Schema, "--overlay", split.Overlay)
	require.Len(t, got, len(want))
	for i := range want {
		require.Equal(t, want[i], got[i], "line %d", i+1)
	}
	t.Logf("%d turns agree", len(want))
}
