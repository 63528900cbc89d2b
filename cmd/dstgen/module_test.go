package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGoModAsPeopleSaveIt(t *testing.T) {
	for _, text := range []string{
		"module a.com/b\r\n\r\ngo 1.26\r\n",
		`module "a.com/b" // c`,
		"module (\n\ta.com/b\n)\n",
		"module a.com/b\nfuture x\n",
	} {
		inModule(t, "go.mod", text)
		_, importPath, err := findModule("out")
		require.NoError(t, err, text)
		assert.Equal(t, "a.com/b/out", importPath)
	}
	for text, want := range map[string]string{
		"":                       "no module line",
		"\ufeffmodule a.com/b\n": "without a byte order mark",
	} {
		inModule(t, "go.mod", text)
		_, _, err := findModule("out")
		assert.ErrorContains(t, err, want)
	}
}
