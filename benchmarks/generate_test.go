package benchmarks

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// sgdServices is the number of services in SGD's train, dev and test sets together.
const sgdServices = 45

// sgdTimes returns one schema file with renamed copies of all SGD's services.
func sgdTimes(b *testing.B, copies int) []byte {
	services := map[string]map[string]json.RawMessage{}
	for _, path := range shareddata.Glob(b, "data/sgd/*/schema.json") {
		for n := range copies {
			data, err := os.ReadFile(path)
			require.NoError(b, err)
			var list []map[string]json.RawMessage
			require.NoError(b, json.Unmarshal(data, &list))
			for _, service := range list {
				var name string
				require.NoError(b, json.Unmarshal(service["service_name"], &name))
				name = fmt.Sprintf("c%d%s", n, name)
				service["service_name"] = json.RawMessage(`"` + name + `"`)
				services[name] = service
			}
		}
	}
	var list []map[string]json.RawMessage
	for _, service := range services {
		list = append(list, service)
	}
	data, err := json.MarshalIndent(list, "", "  ")
	require.NoError(b, err)
	return data
}

// BenchmarkGenerate loads, checks and renders a schema, without writing files.
func BenchmarkGenerate(b *testing.B) {
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprintf("services=%d", sgdServices*copies), func(b *testing.B) {
			files := fstest.MapFS{"schema.json": {Data: sgdTimes(b, copies)}}
			for b.Loop() {
				schema, err := load.FS(files, []string{"schema.json"}, nil)
				require.NoError(b, err)
				require.Len(b, schema.Services, sgdServices*copies)
				_, err = codegen.Generate(schema, codegen.Options{ImportPath: "example.com/sgd", Package: "sgd"})
				require.NoError(b, err)
			}
		})
	}
}
