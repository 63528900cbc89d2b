// Package schemas loads the files that describe a bot's services.
//
// A schema file is an SGD schema.json, as JSON or YAML, with optional keys for
// what SGD can't say. An overlay file holds those keys for a schema that
// someone else owns. Slots without a type have one inferred. docs/schema.md is
// the reference for both formats.
//
// Bots with generated code don't need this package. It serves programs that
// meet their schema at run time.
package schemas

import (
	"errors"
	"go/token"
	"io/fs"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/runtime"
)

// Load reads schema files, applies the overlay files to them in order, and
// checks the result. A file whose name ends in .json is JSON, and any other is
// YAML; .gz may follow. A service that is repeated identically counts once.
//
// If the files are at fault, the error is a [Faults] with all that was found.
func Load(schemaFiles, overlayFiles []string) (*runtime.Schema, error) {
	return finish(load.Files(schemaFiles, overlayFiles))
}

// LoadFS is like [Load], for files in fsys.
func LoadFS(fsys fs.FS, schemaFiles, overlayFiles []string) (*runtime.Schema, error) {
	return finish(load.FS(fsys, schemaFiles, overlayFiles))
}

func finish(schema *load.Schema, err error) (*runtime.Schema, error) {
	if err == nil {
		return schema.Runtime()
	}
	found, ok := errors.AsType[load.Faults](err)
	if !ok {
		return nil, err
	}
	faults := make(Faults, len(found))
	for i, f := range found {
		faults[i] = Fault(f)
	}
	return nil, faults
}

// A Fault is one thing wrong with a schema or an overlay.
type Fault struct {
	Pos     token.Position
	Message string // It gives the cause, then the fix.
}

// Error returns "file:line:column: message".
func (f Fault) Error() string { return load.Fault(f).Error() }

// Faults is the error for files that have faults, in the order of their positions.
type Faults []Fault

// Error returns one line for each fault.
func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}
