package endtoend

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// mayLink has the public packages and the heavy libraries that each package may
// reach, directly or not. A package goes by its longest prefix here.
var mayLink = map[string]string{
	"normalizers":             "",
	"runtime":                 "normalizers",
	"runtime/store":           "normalizers runtime runtime/store",
	"runtime/store/sqlite":    "normalizers runtime runtime/store sqlite",
	"runtime/store/postgres":  "normalizers runtime runtime/store pgx",
	"runtime/store/redis":     "normalizers runtime runtime/store go-redis",
	"runtime/store/storetest": "normalizers runtime runtime/store testify",
	"schemas":                 "normalizers runtime",
	"generated":               "normalizers runtime generated",
	"proptest":                "normalizers runtime gopter",
	"nlu":                     "normalizers runtime nlu",
	"nlu/llm":                 "normalizers runtime nlu invopop",
	"nlu/llm/openai":          "normalizers runtime nlu nlu/llm invopop openai-go",
	"eval":                    "normalizers runtime schemas nlu",
	"cmd/dstgen":              "normalizers runtime schemas jennifer invopop",
}

var heavy = []string{"sqlite", "pgx", "go-redis", "openai-go", "invopop", "jennifer", "gopter", "testify"}

func layerOf(pkg string) (layer string) {
	for prefix := range mayLink {
		if (pkg == prefix || strings.HasPrefix(pkg, prefix+"/")) && len(prefix) > len(layer) {
			layer = prefix
		}
	}
	return layer
}

func TestImportsRunOneWay(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}|{{join .Deps " "}}`, "./...")
	cmd.Dir = shareddata.Root()
	out, err := cmd.Output()
	require.NoError(t, err)
	for line := range strings.Lines(strings.ReplaceAll(string(out), codegen.Module+"/", "./")) {
		direct, deps, _ := strings.Cut(line, "|")
		pkg := strings.TrimPrefix(strings.Fields(direct)[0], "./")
		switch top, _, _ := strings.Cut(pkg, "/"); {
		case top == "examples":
			assert.NotContains(t, direct, "./internal", "an example uses only the public API")
			continue
		case top == "internal" || top == "benchmarks" || pkg == "cmd/dst":
			continue
		}
		require.NotEmpty(t, layerOf(pkg), "add %s to mayLink", pkg)
		allowed := strings.Fields(mayLink[layerOf(pkg)])
		for dep := range strings.FieldsSeq(deps) {
			if own, ok := strings.CutPrefix(dep, "./"); ok && !strings.HasPrefix(own, "internal/") {
				assert.Contains(t, allowed, layerOf(own), "%s links %s", pkg, own)
			} else if i := slices.IndexFunc(heavy, func(name string) bool { return strings.Contains(dep, "/"+name) }); i >= 0 && !ok {
				assert.Contains(t, allowed, heavy[i], "%s links %s", pkg, dep)
			}
		}
	}
}
