package endtoend

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// A listedPackage is what go list says of a package, without its tests.
type listedPackage struct {
	ImportPath string
	Imports    []string
	Deps       []string // These are imported directly or not.
}

func listPackages(t *testing.T) (all []listedPackage) {
	cmd := exec.CommandContext(t.Context(), "go", "list", "-json=ImportPath,Imports,Deps", "./...")
	cmd.Dir = shareddata.Root()
	out, err := cmd.Output()
	require.NoError(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listedPackage
		require.NoError(t, decoder.Decode(&pkg))
		all = append(all, pkg)
	}
	require.NotEmpty(t, all)
	return all
}

// folderOf returns the folder of one of the project's own packages.
func folderOf(importPath string) (folder string, isOwn bool) {
	return strings.CutPrefix(importPath, codegen.Module+"/")
}

// isWithin reports whether a path is root itself or lies below it.
func isWithin(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

func hasWord(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

// groupOf returns the group that has a folder, and the entry of the group that matches it.
func groupOf(folder string) (g group, entry string, ok bool) {
	for _, g := range groups {
		for entry := range strings.FieldsSeq(g.folders) {
			root, isTree := strings.CutSuffix(entry, "/...")
			if folder == root || (isTree && isWithin(folder, root)) {
				return g, root, true
			}
		}
	}
	return group{}, "", false
}

func TestGroupsImportOnlyEarlierGroups(t *testing.T) {
	var earlier []string
	for _, g := range groups {
		assert.Subset(t, earlier, strings.Fields(g.mayImport), "%s may import only the groups above it", g.name)
		assert.NotContains(t, earlier, g.name)
		earlier = append(earlier, g.name)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	for _, pkg := range listPackages(t) {
		folder, _ := folderOf(pkg.ImportPath)
		g, _, ok := groupOf(folder)
		if !ok {
			t.Errorf("%s is in no group: add it to the table in groups_test.go", folder)
			continue
		}
		for _, imported := range pkg.Imports {
			checkImport(t, g, folder, imported)
		}
		for name, root := range heavyLibraries {
			isLinked := slices.ContainsFunc(pkg.Deps, func(dep string) bool { return isWithin(dep, root) })
			if isLinked && !hasWord(g.mayLink, name) {
				t.Errorf("%s links %s, which the group %s may not", folder, name, g.name)
			}
		}
	}
}

// checkImport checks one import of the package in folder, which belongs to g.
func checkImport(t *testing.T, g group, folder, importPath string) {
	imported, isOwn := folderOf(importPath)
	if !isOwn {
		return
	}
	other, _, ok := groupOf(imported)
	if !ok || other.name == g.name {
		return // A package that is in no group is reported on its own.
	}
	if !hasWord(g.mayImport, other.name) {
		t.Errorf("%s imports %s, but the group %s may not import the group %s", folder, imported, g.name, other.name)
	}
	if isWithin(imported, "internal/testutil") {
		t.Errorf("%s imports %s, which is only for tests", folder, imported)
	}
	if isWithin(folder, "examples") && isWithin(imported, "internal") {
		t.Errorf("%s imports %s, but an example uses only the public API", folder, imported)
	}
}

// goFolders returns the folders of the checkout that hold Go files, including those of other modules.
func goFolders(t *testing.T) (folders []string) {
	err := fs.WalkDir(os.DirFS(shareddata.Root()), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isIgnoredByGo := entry.Name() == "testdata" || strings.IndexAny(entry.Name(), "._") == 0
		switch {
		case isIgnoredByGo && entry.IsDir():
			return fs.SkipDir
		case !isIgnoredByGo && path.Ext(name) == ".go":
			folders = append(folders, path.Dir(name))
		}
		return nil
	})
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	slices.Sort(folders)
	return slices.Compact(folders)
}

func TestArchitecturePageNamesEveryFolder(t *testing.T) {
	text := page(t, "architecture.md")
	var missing []string
	for _, folder := range goFolders(t) {
		if _, entry, ok := groupOf(folder); ok {
			folder = entry // The root of a tree of generated code stands for all of it.
		}
		if !strings.Contains(text, "`"+folder+"`") && !slices.Contains(missing, folder) {
			missing = append(missing, folder)
		}
	}
	assert.Empty(t, missing, "docs/architecture.md must name each of these folders in full, between backquotes")
}
