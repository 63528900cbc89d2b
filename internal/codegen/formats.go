package codegen

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/internal/schema/load"
)

// JSON has no comments, so the header is the first member. It stands outside the
// schemas, in which a provider may refuse a keyword that it doesn't know.
var (
	notice = strings.TrimPrefix(Header, "// ")
	header = regexp.MustCompile(`^\x{feff}?(// |\s*\{\s*"\$comment":\s*")` + regexp.QuoteMeta(notice))
)

// HasHeader reports whether a file that starts with source is one that dstgen wrote.
func HasHeader(source []byte) bool { return header.Match(source) }

// formatsFile writes the JSON Schemas for language models.
func formatsFile(source *load.Schema) ([]byte, error) {
	schema, err := source.Runtime()
	if err != nil {
		return nil, err
	}
	data, err := json.MarshalIndent(struct {
		Comment string           `json:"$comment"`
		Reply   llmschema.Format `json:"reply"`
		Tools   []llmschema.Tool `json:"tools"`
	}{notice, llmschema.Reply(schema), llmschema.Tools(schema)}, "", "  ")
	return append(data, '\n'), err
}
