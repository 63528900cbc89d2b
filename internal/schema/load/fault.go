package load

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"
)

// A Fault is one thing wrong with a schema or an overlay.
type Fault struct {
	Pos     token.Position
	Message string // It gives the cause, then the fix.
}

// Error returns "file:line:column: message".
func (f Fault) Error() string { return f.Pos.String() + ": " + f.Message }

// Faults is the error for files that have faults.
type Faults []Fault

// Add appends a fault.
func (fs *Faults) Add(pos token.Position, format string, args ...any) {
	*fs = append(*fs, Fault{pos, fmt.Sprintf(format, args...)})
}

// Err returns the faults sorted by position and without repeats, or nil if
// there are none.
func (fs Faults) Err() error {
	if len(fs) == 0 {
		return nil
	}
	sorted := slices.SortedFunc(slices.Values(fs), func(a, b Fault) int {
		return cmp.Or(ComparePositions(a.Pos, b.Pos), cmp.Compare(a.Message, b.Message))
	})
	return Faults(slices.Compact(sorted))
}

// ComparePositions orders positions by file, then line, then column.
func ComparePositions(a, b token.Position) int {
	return cmp.Or(cmp.Compare(a.Filename, b.Filename), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

// Error returns one line for each fault.
func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}
