// Package testmodule lets tests use dstgen as a bot author does, from a module
// outside the checkout.
package testmodule

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/modfile"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// Path is the module's path.
const Path = "example.com/bot"

// A Module is a temporary module that requires the checkout.
type Module struct {
	Dir string
	Env []string // The go command gets these variables too.
	tb  testing.TB
}

// New makes a module with the checkout's own requirements, so that it builds
// from the module cache.
func New(tb testing.TB) *Module {
	tb.Helper()
	if testing.Short() {
		tb.Skip("compiles generated code")
	}
	m := &Module{Dir: stableDir(tb), tb: tb}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(shareddata.Root(), name))
		require.NoError(tb, err)
		return data
	}
	mod, err := modfile.Parse("go.mod", read("go.mod"), nil)
	require.NoError(tb, err)
	require.NoError(tb, mod.AddModuleStmt(Path))
	require.NoError(tb, mod.AddRequire(codegen.Module, "v0.0.0"))
	require.NoError(tb, mod.AddReplace(codegen.Module, "", shareddata.Root(), ""))
	data, err := mod.Format()
	require.NoError(tb, err)
	m.Write("go.mod", string(data))
	m.Write("go.sum", string(read("go.sum")))
	return m
}

// stableDir makes an empty folder that has the same path on each run of a test, and removes it when the test ends.
//
// A package's path is part of its key in the build cache, so nothing in a folder from tb.TempDir is ever found
// there. The flag -trimpath would cure that, but it compiles the checkout and all its libraries a second time.
func stableDir(tb testing.TB) string {
	const bytesInName = 8
	owner := sha256.Sum256([]byte(shareddata.Root() + " " + tb.Name()))
	for attempt := 0; ; attempt++ {
		dir := filepath.Join(os.TempDir(), fmt.Sprintf("testmodule-%x-%d", owner[:bytesInName], attempt))
		err := os.Mkdir(dir, 0o700)
		if errors.Is(err, fs.ErrExist) {
			continue // Another run is using this folder, or was killed before it could remove it.
		}
		require.NoError(tb, err)
		tb.Cleanup(func() { require.NoError(tb, os.RemoveAll(dir)) })
		return dir
	}
}

// Read returns the content of a file of the module.
func (m *Module) Read(name string) string {
	m.tb.Helper()
	data, err := os.ReadFile(filepath.Join(m.Dir, filepath.FromSlash(name)))
	require.NoError(m.tb, err)
	return string(data)
}

// Write writes a file of the module.
func (m *Module) Write(name, content string) {
	m.tb.Helper()
	path := filepath.Join(m.Dir, filepath.FromSlash(name))
	require.NoError(m.tb, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(m.tb, os.WriteFile(path, []byte(content), 0o666))
}

// Try runs the go command in the module, without the network, and returns its output.
func (m *Module) Try(args ...string) (string, error) {
	cmd := exec.CommandContext(m.tb.Context(), "go", args...)
	cmd.Dir = m.Dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-buildvcs=false")
	cmd.Env = append(cmd.Env, m.Env...)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// Go is like Try, but fails the test if the command does.
func (m *Module) Go(args ...string) string {
	m.tb.Helper()
	out, err := m.Try(args...)
	require.NoError(m.tb, err, "go %v:\n%s", args, out)
	return out
}

// Generate writes the code for schema files to the folder out.
func (m *Module) Generate(out string, flags ...string) {
	m.tb.Helper()
	m.Go(append([]string{"tool", "dstgen", "generate", "--out", out}, flags...)...)
}

// Run runs a program that was built in the module, and returns its output.
func (m *Module) Run(input, program string) string {
	m.tb.Helper()
	cmd := exec.CommandContext(m.tb.Context(), filepath.Join(m.Dir, program))
	cmd.Dir, cmd.Stdin = m.Dir, strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	require.NoError(m.tb, err, "%s", out)
	return string(out)
}
