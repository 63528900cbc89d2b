package endtoend

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testmodule"
)

const longTestsVariable = "DSTGEN_LONG_TESTS"

func runsLongTests() bool { return os.Getenv(longTestsVariable) == "1" }

// starterBot returns a module in which dstgen init has run.
func starterBot(t *testing.T) *testmodule.Module {
	m := testmodule.New(t)
	m.Go("tool", "dstgen", "init")
	return m
}

func copyFile(t *testing.T, m *testmodule.Module, from, to string) {
	data, err := os.ReadFile(filepath.FromSlash(from))
	require.NoError(t, err)
	m.Write(to, string(data))
}

// vetAndStart vets the module, then runs the initialisers of generated packages, which check their tables.
func vetAndStart(m *testmodule.Module, packages ...string) {
	m.Go("vet", "./...")
	var imports strings.Builder
	for _, name := range packages {
		fmt.Fprintf(&imports, "import _ %q\n", testmodule.Path+"/"+name)
	}
	m.Write("start/main.go", "package main\n"+imports.String()+"func main() {}\n")
	m.Go("run", "./start")
}
