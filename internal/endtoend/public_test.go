package endtoend

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/testutil/testmodule"
)

func schemaFlags(paths []string) []string {
	var flags []string
	for _, path := range paths {
		flags = append(flags, "--schema", path)
	}
	return flags
}

func copyFile(t *testing.T, m *testmodule.Module, from, to string) {
	data, err := os.ReadFile(filepath.FromSlash(from))
	require.NoError(t, err)
	m.Write(to, string(data))
}

// start runs the initialisers of generated packages, which check their tables.
func start(m *testmodule.Module, packages ...string) {
	var imports strings.Builder
	for _, name := range packages {
		fmt.Fprintf(&imports, "import _ %q\n", testmodule.Path+"/"+name)
	}
	m.Write("start/main.go", "package main\n"+imports.String()+"func main() {}\n")
	m.Go("run", "./start")
}

func TestPublicSchemasVetClean(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	m.Generate("sgd", schemaFlags(shareddata.Glob(t, "data/sgd/*/schema.json"))...)
	m.Generate("sgdx", schemaFlags(shareddata.Glob(t, "data/sgd-x/*/*/schema.json"))...)
	m.Generate("multiwoz", "--schema", shareddata.Path(t, "data/multiwoz/schema-2.2.json"))
	m.Go("vet", "./...")
	start(m, "sgd", "sgdx", "multiwoz")
}

func TestInit(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	m.Go("tool", "dstgen", "init")
	m.Go("generate", "./...")
	m.Go("vet", "./...")
	assert.Contains(t, m.Go("run", "."), "Ordering 1 large pizza for 19:30.")
}

func TestAwkwardSchema(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	copyFile(t, m, "testdata/awkward/schema.yaml", "schema.yaml")
	copyFile(t, m, "testdata/awkward/use_test.go", "use_test.go")
	m.Generate("state", "--schema", "schema.yaml")
	m.Go("vet", "./...")
	m.Go("test", ".")
}
