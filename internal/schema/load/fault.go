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
	Message string // the cause, then the fix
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
	return Faults(slices.Compact(slices.SortedFunc(slices.Values(fs), func(a, b Fault) int {
		return cmp.Or(
			cmp.Compare(a.Pos.Filename, b.Pos.Filename), cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column), cmp.Compare(a.Message, b.Message))
	})))
}

// Error returns one line for each fault.
func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}
