// Package shareddata finds the public data that tests read from ../shared, beside
// the checkout.
package shareddata

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns the root of the checkout.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Glob returns the files under ../shared that match a pattern. If there are
// none it skips the test, or with CI=true fails it.
func Glob(tb testing.TB, pattern string) []string {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(Root(), "..", "shared", filepath.FromSlash(pattern)))
	if len(paths) == 0 {
		Missing(tb, "../shared/"+pattern+" is absent; docs/architecture.md says where the data comes from")
	}
	return paths
}

// Path is like Glob, for one file or folder.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	return Glob(tb, name)[0]
}

// Missing skips a test that lacks something, or with CI=true fails it.
func Missing(tb testing.TB, why string) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatal(why)
	}
	tb.Skip(why)
}
