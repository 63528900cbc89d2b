package main

import (
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/dstgen/dstgen/internal/codegen"
)

// findModule returns the go.mod that governs dir, which need not exist yet, and
// the import path of dir.
func findModule(dir string) (goMod, importPath string, err error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", "", err
	}
	root, below := abs, "" // The search climbs from dir, and below is the way back down to it.
	for {
		goMod = filepath.Join(root, "go.mod")
		data, err := os.ReadFile(goMod)
		switch {
		case err == nil:
			name, err := modulePath(goMod, data)
			return goMod, path.Join(name, below), err
		case !errors.Is(err, fs.ErrNotExist):
			return "", "", err
		case root == filepath.Dir(root):
			return "", "", fmt.Errorf("%s is not inside a Go module: run \"go mod init\" first", dir)
		}
		below = path.Join(filepath.Base(root), below)
		root = filepath.Dir(root)
	}
}

// modulePath parses go.mod as the go command does, which refuses a byte order mark.
func modulePath(goMod string, data []byte) (string, error) {
	file, err := modfile.ParseLax(goMod, data, nil)
	if err != nil {
		return "", fmt.Errorf("%w; correct the file, and save it as UTF-8 without a byte order mark", err)
	}
	if file.Module == nil {
		return "", fmt.Errorf("%s has no module line: add one", goMod)
	}
	return file.Module.Mod.Path, nil
}

// locate works out the import path and package name of the folder out.
func locate(out, pkg string) (codegen.Options, error) {
	_, importPath, err := findModule(out)
	if err != nil {
		return codegen.Options{}, err
	}
	if err := module.CheckImportPath(importPath); err != nil {
		//nolint:staticcheck // The message starts with a capital because Go is a name.
		return codegen.Options{}, fmt.Errorf("Go can't import the folder %s (%w): choose another --out", out, err)
	}
	if pkg == "" {
		pkg = handwrittenPackage(out)
	}
	if pkg == "" {
		unversioned, _, _ := module.SplitPathVersion(importPath)
		pkg = codegen.PackageName(path.Base(unversioned), "state")
	}
	return codegen.Options{ImportPath: importPath, Package: pkg}, nil
}

// handwrittenPackage returns the package of the other Go files in dir, or "".
func handwrittenPackage(dir string) string {
	context := build.Default
	context.ReadDir = func(dir string) ([]fs.FileInfo, error) {
		entries, err := os.ReadDir(dir)
		var infos []fs.FileInfo
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && !isGenerated(filepath.Join(dir, entry.Name())) {
				infos = append(infos, info)
			}
		}
		return infos, err
	}
	found, _ := context.ImportDir(dir, 0) // With no Go files, the name is "".
	return found.Name
}
