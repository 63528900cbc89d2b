package endtoend

import (
	"testing"

	"github.com/stretchr/testify/assert"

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

func TestPublicSchemasVetClean(t *testing.T) {
	t.Parallel()
	for _, dataSet := range []struct {
		name, schemas string
		isLong        bool
	}{
		{name: "multiwoz", schemas: "data/multiwoz/schema-2.2.json"},
		{name: "sgd", schemas: "data/sgd/*/schema.json", isLong: true},
		{name: "sgdx", schemas: "data/sgd-x/*/*/schema.json", isLong: true},
	} {
		t.Run(dataSet.name, func(t *testing.T) {
			t.Parallel()
			m := testmodule.New(t)
			m.Generate(dataSet.name, schemaFlags(shareddata.Glob(t, dataSet.schemas))...)
			if dataSet.isLong && !runsLongTests() {
				t.Skipf("the code was generated; set %s=1 to compile it too", longTestsVariable)
			}
			vetAndStart(m, dataSet.name)
		})
	}
}

func TestInit(t *testing.T) {
	t.Parallel()
	m := starterBot(t)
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
