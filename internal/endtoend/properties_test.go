package endtoend

import (
	"testing"

	"github.com/dstgen/dstgen/internal/testutil/testmodule"
)

// The tests of proptest run on the dynamic states of these schemas. This one adds their typed fields and arguments.
func TestGeneratedPropertiesPass(t *testing.T) {
	t.Parallel()
	m := testmodule.New(t)
	for name, path := range map[string]string{
		"everykey": "../codegen/testdata/every-key.yaml",
		"knot":     "../../proptest/testdata/knot.yaml",
	} {
		copyFile(t, m, path, name+".yaml")
		m.Generate(name, "--schema", name+".yaml", "--tests")
	}
	m.Go("test", "-run=TestStateProperties/invariants", "./...")
}
