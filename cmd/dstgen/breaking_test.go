package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/cli"
)

func TestBreaking(t *testing.T) {
	inModule(t, "old.yaml", twoServices,
		"a.yaml", "{service_name: a, slots: [{name: y}]}",
		"b.yaml", "{service_name: b, slots: [{name: count}]}",
		"former.yaml", "services: {a: {slots: {y: {former_names: [x], go_name: X}}}}",
		"named.yaml", "services: {b: {go_name: Bee}}")
	const call = "breaking --old old.yaml --new a.yaml --new b.yaml"

	stdout, _ := run(t, 1, call)
	assert.Equal(t, `old.yaml:1:35: the slot "a-x" was removed: if it was renamed, list "x" in former_names`+
		" (slot-removed; breaks callers and stored state)\n", stdout)

	stdout, stderr := run(t, 0, call+" --new-overlay former.yaml")
	assert.Empty(t, stdout+stderr)
	stdout, _ = run(t, 0, call+" --new-overlay former.yaml --json")
	assert.JSONEq(t, `{"findings": []}`, stdout)

	// Not through run, which turns backslashes into slashes on Windows.
	var out bytes.Buffer
	args := strings.Fields("breaking --old b.yaml --old-overlay named.yaml --new b.yaml --json")
	assert.Equal(t, 1, program.Run(args, cli.Streams{Out: &out, Err: io.Discard}))
	assert.JSONEq(t, `{"findings": [{"file": "b.yaml", "line": 1, "column": 16, "rule": "go-name-changed",
		"breaks_callers": true, "breaks_stored_state": false, "fix": "keep the Go name with go_name: Bee",
		"message": "the service \"b\" is now B in Go, not Bee, and its package is b, not bee"}]}`, out.String())
}

func TestBreakingRefusesBadCallsAndFiles(t *testing.T) {
	inModule(t, "s.yaml", twoServices, "typo.yaml", "{service_name: a, slot: []}")
	for _, call := range []string{"", "--old s.yaml", "--new s.yaml", "--old s.yaml --new s.yaml extra"} {
		stdout, stderr := run(t, 2, "breaking "+call)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, "--help")
	}
	stdout, stderr := run(t, 1, "breaking --old absent.yaml --new typo.yaml")
	assert.Empty(t, stdout)
	assert.Contains(t, stderr, "absent.yaml: ")
	assert.Contains(t, stderr, "typo.yaml:1:19: unknown key")
}

func TestFormerNamesReachTheGeneratedTable(t *testing.T) {
	inModule(t, "s.yaml", `
service_name: hotel
former_names: [inn]
slots: [{name: area, former_names: [zone], possible_values: [centre], former_values: {centre: [middle, center]}}]
intents: [{name: Book, former_names: [Reserve]}]`)
	run(t, 0, generate)
	table := strings.Join(strings.Fields(tree(t)["out/internal/schema/schema.gen.go"]), " ")
	assert.Contains(t, table, `Name: "hotel", FormerNames: []string{"inn"},`)
	assert.Contains(t, table, `Name: "area", FormerNames: []string{"zone"},`)
	assert.Contains(t, table, `Name: "Book", FormerNames: []string{"Reserve"},`)
	assert.Contains(t, table, `FormerValues: map[string]string{ "center": "centre", "middle": "centre", },`)
}
