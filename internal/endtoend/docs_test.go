package endtoend

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/testutil/testmodule"
	"github.com/dstgen/dstgen/schemas"
)

func pages(t *testing.T) (paths []string) {
	for _, pattern := range []string{"README.md", "docs/*.md", "examples/*/README.md"} {
		found, err := filepath.Glob(filepath.Join(shareddata.Root(), pattern))
		require.NoError(t, err)
		require.NotEmpty(t, found)
		paths = append(paths, found...)
	}
	return paths
}

func page(t *testing.T, path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(shareddata.Root(), "docs", path)
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func blocks(t *testing.T, path, language string) (all []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page(t, path), -1) {
		all = append(all, match[1])
	}
	return all
}

func TestDocLinks(t *testing.T) {
	link, notInAnchor := regexp.MustCompile(`\]\(([^):# ]*)(#[^)]*)?\)`), regexp.MustCompile(`[^\w -]`)
	for _, path := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(page(t, path), -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); !assert.NoError(t, err, path) || match[2] == "" {
				continue
			}
			var anchors []string
			for line := range strings.Lines(page(t, target)) {
				if strings.HasPrefix(line, "#") {
					anchors = append(anchors, "#"+strings.ReplaceAll(strings.ToLower(strings.TrimSpace(notInAnchor.ReplaceAllString(line, ""))), " ", "-"))
				}
			}
			assert.Contains(t, anchors, match[2], path)
		}
	}
}

func TestDocSchemasLoad(t *testing.T) {
	for _, path := range pages(t) {
		for _, block := range blocks(t, path, "yaml") {
			files := fstest.MapFS{"schema.yaml": {Data: []byte(block)}}
			var overlays []string
			switch {
			case strings.HasPrefix(block, "services:"):
				files["overlay.yaml"], overlays = files["schema.yaml"], []string{"overlay.yaml"}
				files["schema.yaml"] = &fstest.MapFile{Data: []byte("{service_name: Hotels_1, slots: [{name: number_of_days}], intents: [{name: ReserveHotel}]}")}
			case strings.HasPrefix(block, "- name:"):
				files["schema.yaml"].Data = []byte("service_name: hotel\nslots:\n" + block)
			case strings.HasPrefix(block, " "): // an edit, which TestPropertiesPage makes
				continue
			}
			_, err := schemas.LoadFS(files, []string{"schema.yaml"}, overlays)
			assert.NoError(t, err, path)
		}
	}
}

// What the pages' fragments take for granted.
const preamble = `
var (
	ctx context.Context
	t *testing.T
	s, state, start travel.State
	name, key, text, userID, messageID string
	now time.Time
	userZone *time.Location
	in nlu.Input
	call struct{ Name, Arguments string }
	openMyBackend func(*testing.T) store.Backend
)
`

func TestDocFragmentsCompile(t *testing.T) {
	m := testmodule.New(t)
	source := "package docs\nimport (\n\"context\"\n\"testing\"\n\"time\"\ndialogue \"" + codegen.Module + "/generated/travel\"\n"
	for _, pkg := range strings.Fields(`generated/travel generated/travel/hotel generated/travel/taxi normalizers runtime proptest runtime/store
		runtime/store/sqlite runtime/store/storetest nlu nlu/lexical nlu/llm nlu/llm/openai nlu/rasa eval`) {
		source += fmt.Sprintf("%q\n", codegen.Module+"/"+pkg)
	}
	source += ")\n" + preamble
	for _, path := range pages(t) {
		for _, block := range blocks(t, path, "go") {
			switch source += "//line " + filepath.Base(path) + ":1\n"; {
			case strings.HasPrefix(block, "package "): // a whole file, which a test below runs
			case strings.HasPrefix(block, "func "):
				source += block
			default:
				source += "func _() error {\n" + block + "return nil\n}\n"
			}
		}
	}
	m.Write("docs.go", source)
	out, _ := m.Try("build", "-gcflags=-e", ".")
	require.Contains(t, out, "declared and not used", "the fragments weren't type-checked")
	for line := range strings.Lines(out) {
		assert.Regexp(t, `^# |and not used`, line)
	}
}

func starter(t *testing.T) *testmodule.Module {
	m := testmodule.New(t)
	m.Go("tool", "dstgen", "init")
	return m
}

func TestTutorial(t *testing.T) {
	m := starter(t)
	m.Write("main.go", blocks(t, "tutorial.md", "go")[0])
	m.Go("build", "-o", "bot.exe")
	var got string
	for line := range strings.Lines(blocks(t, "tutorial.md", "text")[0]) {
		if said, ok := strings.CutPrefix(line, "> "); ok { // each in a run of its own
			got += line + m.Run(said, "bot.exe")
		}
	}
	assert.Equal(t, blocks(t, "tutorial.md", "text")[0], got)
}

func TestPropertiesPage(t *testing.T) {
	m := starter(t)
	m.Write("order_test.go", blocks(t, "properties.md", "go")[1])
	out, err := m.Try("test", ".")
	require.Error(t, err)
	_, want, _ := strings.Cut(blocks(t, "properties.md", "text")[0], "\n") // after the line with the time
	assert.Contains(t, regexp.MustCompile(` +\n`).ReplaceAllString(out, "\n"), want)

	schema := page(t, filepath.Join(m.Dir, "schema.yaml"))
	m.Write("schema.yaml", strings.Replace(schema, "      type: time\n", blocks(t, "properties.md", "yaml")[0], 1))
	m.Go("generate")
	m.Go("test", ".")
}
