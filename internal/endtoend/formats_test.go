package endtoend

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/testutil/stricttest"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/runtime"
)

// checkFormats holds a file of JSON Schemas to the providers' rules, and returns
// its formats, with the reply's last.
func checkFormats(t *testing.T, data []byte) []llm.Format {
	t.Helper()
	var file struct {
		Reply llm.Format
		Tools []llm.Format
	}
	require.NoError(t, json.Unmarshal(data, &file))
	file.Tools = append(file.Tools, file.Reply)
	for _, format := range file.Tools {
		_, err := stricttest.Compile(format.Name, format.Schema)
		require.NoError(t, err, format.Name)
	}
	return file.Tools
}

func TestGoHasTheFormatsOfTheFile(t *testing.T) {
	for name, schema := range map[string]*runtime.Schema{"travel": travel.Schema(), "cambridge": cambridge.Schema()} {
		data, err := os.ReadFile("../../generated/" + name + "/" + codegen.FormatsFile)
		require.NoError(t, err)
		want, err := json.Marshal(checkFormats(t, data))
		require.NoError(t, err)
		tools := llm.NewTools(schema)
		got, err := json.Marshal(append(tools.All(), tools.Reply()))
		require.NoError(t, err)
		assert.Equal(t, string(want), string(got))
	}
}
