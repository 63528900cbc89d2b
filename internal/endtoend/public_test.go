package endtoend

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/codegen"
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

func TestMenusVetCleanAndStart(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	m.Generate("pizza", "--schema", shareddata.Path(t, "data/orders/pizza.json"))
	m.Generate("burger", "--schema", shareddata.Path(t, "data/orders/burger.json"))
	m.Write("main.go", `package main
import ("unsafe"; "example.com/bot/burger"; "example.com/bot/pizza"; "`+codegen.Module+`/generated/takeaway")
func main() {
	println("pizza", unsafe.Sizeof(pizza.State{}), "burger", unsafe.Sizeof(burger.State{}), "takeaway", unsafe.Sizeof(takeaway.State{}))
}`)
	m.Go("vet", "./...")
	t.Log("bytes of a state:", m.Go("run", "."))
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

	gates := make([]string, 300) // A list packs the values of a smaller enum.
	for i := range gates {
		gates[i] = fmt.Sprint("g", i)
	}
	copyFile(t, m, "testdata/lists/schema.yaml", "lists.yaml")
	m.Write("lists.yaml", strings.Replace(m.Read("lists.yaml"), "GATES", strings.Join(gates, ", "), 1))
	copyFile(t, m, "testdata/lists/use_test.go", "lists_test.go")
	m.Generate("shapes", "--schema", "lists.yaml")

	m.Go("vet", "./...")
	m.Go("test", ".")
	if runsLongTests() {
		m.Env = []string{"GOOS=linux", "GOARCH=386"}
		m.Go("build", "./...")
	}
}
